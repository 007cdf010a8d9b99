/* What a user says of themselves: name, bio, language and their clients' settings. */
#ifndef API_FEATURES_ACCOUNT_PROFILE_H
#define API_FEATURES_ACCOUNT_PROFILE_H

#include "api/http/request.h"

enum error profile_update(struct request *request);
enum error profile_get(struct request *request);
enum error profile_remove_bio(struct request *request);

#endif
