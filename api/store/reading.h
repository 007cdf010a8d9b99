/* Reading a table from the database, with no room. These functions wait for PostgreSQL. */
#ifndef API_STORE_READING_H
#define API_STORE_READING_H

#include "api/db/db.h"
#include "api/store/committed.h"
#include "api/store/transcript.h"

/* As of one moment. Its bytes are the work's. */
enum error store_fetch(struct work *work, const struct id *id, struct stored_table *stored);

/* The table as it stands. Even after a failure, `committed` must be cleared. */
enum error store_load(struct work *work, const struct stored_table *stored,
                      struct committed *committed);

/* Its whole game. The transcript is the work's. */
enum error store_read(struct work *work, const struct id *id, struct transcript *transcript);

/*
 * For a game, ended or not, whose scored hands the user may see: a row of `players`, `ended_at` and
 * `you`. Otherwise NULL, with the work's problem set. `code` is as it was typed, or NULL.
 */
const struct rows *store_find_visible(struct work *work, const struct id *id, const char *user,
                                      const char *code);

/* The same for one of the staff, when a report that they may see names the game. */
const struct rows *store_find_reported(struct work *work, const struct id *id, const char *staff);

/* From a column that players_json() made. A seat with no person is left as it is. */
void store_read_people(const json_t *players, struct person people[SEATS]);

#endif
