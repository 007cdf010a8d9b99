/* Every folder of api/features. The build writes the list. */
#ifndef API_CLI_FEATURES_H
#define API_CLI_FEATURES_H

#include "api/http/request.h"

/* Ends with NULL. */
extern const struct feature *const features[];

#endif
