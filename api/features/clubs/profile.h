/* Founding, changing and closing a club; private to this feature. */
#ifndef API_FEATURES_CLUBS_PROFILE_H
#define API_FEATURES_CLUBS_PROFILE_H

#include "api/http/request.h"

enum error get_club(struct request *request);
enum error create_club(struct request *request);
enum error update_club(struct request *request);
enum error delete_club(struct request *request);
enum error admin_delete_club(struct request *request);
enum error admin_reset_club(struct request *request);

#endif
