/*
 * The bots' choices. A search runs on threads of its own during the bot's pause. If they are too
 * busy, or the answer is late, the club's policy plays instead, so that nobody waits.
 */
#ifndef API_LIVE_THINKING_H
#define API_LIVE_THINKING_H

#include "engine/table/step.h"

struct live;
struct room;
struct thinkers;

enum thought_state { THOUGHT_NEEDLESS, THOUGHT_AWAITED, THOUGHT_READY, THOUGHT_REFUSED };

/* A room's search. It owns nothing, so the room may close or load again at any time. */
struct thought {
    uint16_t turn; /* the one that it is about; it means nothing for any other */
    enum thought_state state;
    action_t action;
    int64_t give_way_at;
};

struct thinkers *thinkers_start(struct live *live);

/* From outside the loop, while it still runs. */
void thinkers_stop(struct thinkers *thinkers);

void thinkers_free(struct thinkers *thinkers);

/*
 * For a bot's turn whose pause ends at `pause_end`. Starts its search if it needs one, and returns
 * when to act. The room is advanced when the answer comes.
 */
int64_t thinking_prepare(struct room *room, int64_t pause_end, int64_t now);

/* The action of a bot for the seat to act. It never searches: it takes what is ready. */
struct command thinking_conclude(struct room *room);

#endif
