/* Choosing who plays with whom, among those who wait. It is pure: docs/seeks.md states its rules.
 */
#ifndef API_FEATURES_SEEKS_MATCHMAKING_H
#define API_FEATURES_SEEKS_MATCHMAKING_H

#include "api/base/arena.h"
#include "api/base/id.h"
#include "engine/rules/game.h"

/* After this long, somebody plays with whoever there is. */
enum { SEEK_PATIENCE_MS = 15000 };

/* One player, or two partners. */
struct party {
    int size;
    struct id people[2];
    int rating;
    unsigned variants; /* a bit for each enum variant that they will play */
    bool was_let_down;
    int64_t waited_ms;
    const struct id *shunned; /* those whom they are not to meet, in the order of their bytes */
    size_t shunned_count;
};

struct match {
    enum variant variant;
    struct id seats[SEATS];
    bool is_pair[TEAMS];
};

struct matches {
    struct match *items;
    size_t count;
};

/* The parties come in the order of the queue. The arena owns the result. */
struct matches matchmaking_run(struct arena *arena, const struct party *parties, size_t count);

#endif
