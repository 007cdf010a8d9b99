/*
 * Counts of wrong passwords, kept in the database so that all nodes share them. A subject, such as
 * a name, may be guessed at ten times and then once a minute. So that a stranger who takes all
 * those turns does not shut the owner out, a name has a reserve of turns besides, which are only
 * for addresses that have hardly been wrong about it.
 */
#ifndef API_AUTH_GUESSES_H
#define API_AUTH_GUESSES_H

#include "api/base/limiter.h"
#include "api/db/db.h"

struct guess {
    const char *subject;
    const struct limit_key *address; /* NULL for a subject that no stranger can guess at */
    bool from_reserve;
};

/* Refuses it, or locks its subject until the transaction ends, so that guesses cannot overlap. */
enum error guess_begin(struct work *work, struct guess *guess);

enum error guess_count_wrong(struct work *work, const struct guess *guess);

enum error guesses_purge(struct work *work);

#endif
