/* An account's export, which is streamed since nothing bounds its length. */
#ifndef API_FEATURES_ACCOUNT_EXPORT_H
#define API_FEATURES_ACCOUNT_EXPORT_H

#include "api/http/request.h"

enum error export_reply(struct request *request, const char *user);

#endif
