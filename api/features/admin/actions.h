/* Changes to accounts and to the word filter; private to this feature. The dispatcher audits each.
 */
#ifndef API_FEATURES_ADMIN_ACTIONS_H
#define API_FEATURES_ADMIN_ACTIONS_H

#include "api/http/request.h"

enum error admin_set_role(struct request *request);
enum error admin_reset_username(struct request *request);
enum error admin_add_word(struct request *request);
enum error admin_remove_word(struct request *request);

#endif
