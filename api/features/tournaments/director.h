/* What the server does for championships with nobody asking. */
#ifndef API_FEATURES_TOURNAMENTS_DIRECTOR_H
#define API_FEATURES_TOURNAMENTS_DIRECTOR_H

#include "api/http/request.h"

/* Takes in the games that have ended, makes the tables that are due, and pairs automatic rounds. */
enum error director_serve(struct work *work, const struct services *services);

/* Deletes those that have long had no account to organise them or play in them. */
enum error director_purge(struct work *work, const struct services *services);

#endif
