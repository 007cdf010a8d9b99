/* The running tables. They live on the loop's thread; other threads reach them by live_ask(). */
#ifndef API_LIVE_LIVE_H
#define API_LIVE_LIVE_H

#include "api/base/id.h"
#include "api/base/limiter.h"
#include "api/base/loop.h"
#include "api/db/db.h"
#include "api/live/bus.h"

enum live_op {
    /* Answered from the committed state, even while a commit is under way. */
    LIVE_VIEW,
    LIVE_WATCH,   /* socket, since */
    LIVE_UNWATCH, /* socket */
    /* Answered once the change is stored. Each is safe to repeat; see table_message.c. */
    LIVE_SIT, /* seat, or_any_seat, or else matched and registered */
    LIVE_LEAVE,
    LIVE_START,
    LIVE_ACT,     /* turn, action */
    LIVE_CUT,     /* cut, commitment */
    LIVE_REMATCH, /* rematch */
    LIVE_RENAME,
};

/* Plain data, so that it can be copied to another thread. */
struct live_request {
    enum live_op op;
    struct id table;
    struct person who;
    struct limit_key address; /* that a room opened for it counts against; zeros for none */
    struct code code;         /* opens a private table to somebody with no seat */

    struct id socket;
    int64_t since; /* -1 for a snapshot */
    uint8_t seat;  /* NO_SEAT for any */
    bool or_any_seat;
    bool matched; /* by quick play, which draws the seat */
    bool registered;
    int64_t turn;
    action_t action;
    char cut[MAX_CUT_LENGTH + 1];
    bool has_commitment;
    uint8_t commitment[COMMITMENT_BYTES];
    struct id rematch;
};

/* Fills in what the validated fields of a frame or a body give: turn, action, cut, code... */
void live_request_read(struct live_request *request, const json_t *fields);

/*
 * Where the frames for watchers go. `send` must not call back into the tables. A frame that is only
 * play changes nothing of who is at a game in progress.
 */
struct live_outlet {
    void (*send)(void *context, const struct id *socket, const char *frame, bool is_only_play);
    void *context;
};

struct live_options {
    struct loop *loop;
    struct mesh *mesh;
    struct bus *bus;
    const struct db_target *database;
    struct limiter *limiter;
    int max_tables; /* in memory */
    int pace_ms;
};

struct live;

/* Before the loop starts. It then loads the tables that were running, by itself. */
struct live *live_start(const struct live_options *options);

/* Before the loop starts. */
void live_connect(struct live *live, struct live_outlet outlet);

/* From outside the loop, while it still runs. Whatever has not been stored is refused. */
void live_stop(struct live *live);

/* After the loop has stopped. */
void live_free(struct live *live);

/* From any thread: whether changes are being stored now. */
bool live_is_ready(struct live *live);

/* From any thread: fails unless any table can be played here, those of other nodes too. */
enum error live_check_ready(struct live *live, struct problem *problem);

/* From any thread: fails if the server has as many tables in memory as it may. */
enum error live_check_vacancy(struct live *live, struct problem *problem);

/* On the loop. `done`, unless NULL, is called exactly once, perhaps before this returns. */
void live_submit(struct live *live, const struct live_request *request,
                 void (*done)(void *context, const struct problem *problem), void *context);

/*
 * From any other thread: waits for the answer, and gives the asker's view, owned by the arena.
 * NULL on failure. After a few seconds it gives up, though a change under way may still be stored.
 */
json_t *live_ask(struct live *live, const struct live_request *request, struct arena *arena,
                 struct problem *problem);

#endif
