/* A stored championship, in the form that engine/tournament takes. The work's arena owns it. */
#ifndef API_FEATURES_TOURNAMENTS_CHAMPIONSHIP_H
#define API_FEATURES_TOURNAMENTS_CHAMPIONSHIP_H

#include "api/base/id.h"
#include "api/db/db.h"
#include "engine/tournament/tournament.h"

/* These two have what the engine has no use for. */
struct stored_pair {
    struct id id;
    struct id_text id_text;
    const char *name; /* a team's, or NULL */
    int number;
    int revision;
};

struct stored_match {
    struct id id;
    int table_number; /* -1 for a bye */
    int revision;
    int64_t starts_at;                            /* -1 if it has no set time */
    const char *table_id, *table_code, *reported; /* each may be NULL */
};

struct championship {
    struct work *work;
    const char *id;
    const struct rows *head; /* its own row */
    const json_t *settings;
    bool is_online;
    int version;
    int rounds_paired;
    struct tournament tournament;
    struct entrant *entrants;         /* the tournament's, to be written to */
    struct tournament_match *matches; /* likewise; by round and table */
    struct stored_pair *pair_rows;    /* one for each entrant, and then those that await a player */
    int pair_count;
    struct stored_match *match_rows; /* one for each match */
    const struct rows *deal_rows;    /* in duplicate, one for each round; otherwise NULL */
    void *workspace;
};

/* It takes several queries, so the caller holds its lock, or is in a snapshot. */
enum error championship_load(struct championship *championship, struct work *work, const char *id);

/* The row of the pair or the match with that id. -1, with the problem set, if there is none. */
int championship_find_pair(const struct championship *championship, const char *id);
int championship_find_match(const struct championship *championship, const char *id);

/* NULL and 0 for NO_ENTRANT. */
const char *championship_pair_id(const struct championship *championship, int row);
int championship_pair_number(const struct championship *championship, int row);

const char *championship_match_id(const struct championship *championship, int row);

static inline bool championship_is_duplicate(const struct championship *championship)
{
    return championship->tournament.regulations.format == FORMAT_DUPLICATE;
}

/* With no result, and with neither side withdrawn. */
bool championship_awaits(const struct championship *championship, int match);

/* Those who are in the first round, or were when it was paired. */
int championship_starters(const struct championship *championship);

/* How an outcome is stored. A forfeit's is also the API's `forfeit`. */
const char *outcome_name(enum outcome outcome);
enum outcome outcome_named(const char *name);

/* The engine's error as the API's, with its cause. OK for TOURNAMENT_OK. */
enum error championship_fail(const struct championship *championship, enum tournament_error error);

enum error refuse_missing_tournament(struct work *work);
enum error refuse_missing_match(struct work *work);

static inline const char *number_text(struct work *work, long long number)
{
    return arena_printf(&work->arena, "%lld", number);
}

#endif
