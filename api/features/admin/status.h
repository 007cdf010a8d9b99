/* What everybody is told: the announcement, and whether games may begin; private to this feature.
 */
#ifndef API_FEATURES_ADMIN_STATUS_H
#define API_FEATURES_ADMIN_STATUS_H

#include "api/http/request.h"

enum error get_status(struct request *request);
enum error admin_announce(struct request *request);
enum error admin_remove_announcement(struct request *request);
enum error admin_get_maintenance(struct request *request);
enum error admin_stop_new_games(struct request *request);
enum error admin_allow_new_games(struct request *request);

#endif
