/* An online championship's tables. They are made under its lock, so none is made twice. */
#ifndef API_FEATURES_TOURNAMENTS_ONLINE_H
#define API_FEATURES_TOURNAMENTS_ONLINE_H

#include "api/features/tournaments/change.h"

/* Gives each open match its result, if its games are over, or else the table that it needs now. */
enum error online_advance(struct change *change);

/* Lets go of tables whose matches are gone or decided. It locks their rows, so it comes last. */
enum error online_call_off_unwanted(struct change *change);

/* Those in the column `tables` that have not started. */
enum error online_call_off(struct change *change, const struct rows *unwanted);

#endif
