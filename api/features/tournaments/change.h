/*
 * One change to a championship. It begins by taking the championship's lock, so changes take turns
 * on every node; it notes in the log whatever it does; and it ends in change_commit() of commit.h.
 */
#ifndef API_FEATURES_TOURNAMENTS_CHANGE_H
#define API_FEATURES_TOURNAMENTS_CHANGE_H

#include "api/features/tournaments/championship.h"
#include "api/http/request.h"

struct change {
    struct championship championship; /* as it was when last loaded */
    struct work *work;
    const struct services *services;
    const char *actor; /* NULL for the server, or a slip */
    bool by_organiser;
    bool pairs_anew;     /* it changes who meets whom */
    bool is_stalled;     /* an automatic round could not be paired, and waits for another change */
    bool tables_are_due; /* sooner than the rooms would find by themselves */
    uint64_t rescored;   /* in duplicate, a bit for each round with a new result */
    json_t *log;
    const struct rows
        *invitations; /* these two have frames to publish after the commit, or are NULL */
    const struct rows *summonses;
    int64_t next_table_at; /* by the database's clock; 0 if none is waiting to be made */
};

enum error change_begin(struct change *change, struct work *work, const struct services *services,
                        const char *id, const char *actor);

/* Of the championship that the request names. */
enum error change_by_anybody(struct change *change, struct request *request);
enum error change_by_organiser(struct change *change, struct request *request);

/* With no lock. */
enum error require_organiser(struct request *request);

enum error refuse_non_organiser(struct work *work);

/* After writing to it. */
enum error change_reload(struct change *change);

/* Fails if the request names a `revision`, and it is not the one stored. */
enum error check_revision(struct request *request, long long stored);

/* Takes over `details`. Returns the entry, which may be given a `subject` or another `actor`. */
json_t *change_log(struct change *change, const char *action, json_t *details);

/* The same with the match's round, table and pairs among the details. */
json_t *change_log_match(struct change *change, const char *action, int match, json_t *details);

#endif
