/* Mutes and bans. */
#ifndef API_CONDUCT_SANCTIONS_H
#define API_CONDUCT_SANCTIONS_H

#include "api/db/db.h"
#include "engine/table/table.h"

enum sanction { SANCTION_MUTE, SANCTION_BAN };

/* ERROR_MUTED or ERROR_BANNED while one is in force. Its detail is the moderator's reason. */
enum error sanction_check(struct work *work, const struct id *user, enum sanction kind);

#endif
