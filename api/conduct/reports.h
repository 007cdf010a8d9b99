/* Reports, as staff may see them. */
#ifndef API_CONDUCT_REPORTS_H
#define API_CONDUCT_REPORTS_H

#include "api/db/db.h"

/* A row of `user_id` and `game_id`, either of which may be null. NULL on failure. */
const struct rows *report_find(struct work *work, const char *id, bool is_admin);

#endif
