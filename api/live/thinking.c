#include "api/live/thinking.h"

#include <sodium.h>
#include <stdlib.h>

#include "api/base/metrics.h"
#include "api/base/thread.h"
#include "api/live/room.h"
#include "engine/bot/bot.h"

enum {
    MAX_SEARCHES = 1024,
    USUAL_SEARCH_MS = 5,
    /* A search may take this long even if the pause is shorter, as it is at a pace of 0. */
    PATIENCE_MS = 250,
};

/* Only the loop's thread changes it. */
struct thinkers {
    struct live *live;
    struct workers *workers;
    int threads;
    int searches; /* begun, and not yet heard of */
    struct rng rng;
};

struct bot_search {
    struct job job;
    struct task task;
    struct thinkers *thinkers;
    struct id table;
    struct thought thought;
    struct outlook outlook;
    enum bot_level level;
    struct rng rng;
};

struct thinkers *thinkers_start(struct live *live)
{
    struct thinkers *thinkers = must_alloc(sizeof *thinkers);
    thinkers->live = live;
    thinkers->threads = (thread_cores() + 1) / 2;
    thinkers->workers = workers_start("bots", NULL, thinkers->threads, MAX_SEARCHES);
    randombytes_buf(&thinkers->rng, sizeof thinkers->rng);
    return thinkers;
}

void thinkers_stop(struct thinkers *thinkers)
{
    workers_stop(thinkers->workers);
}

void thinkers_free(struct thinkers *thinkers)
{
    workers_free(thinkers->workers);
    free(thinkers);
}

/* A stored turn's position never changes, so the answer is good whatever befell the room. */
static void hear_answer(void *context)
{
    struct bot_search *search = context;
    struct room *room = index_find(&search->thinkers->live->rooms, &search->table);
    search->thinkers->searches--;
    if (room && room->thought.turn == search->thought.turn) {
        room->thought = search->thought;
        room_advance(room);
    }
    free(search);
}

static void run_search(void *context, struct db *unused)
{
    (void)unused;
    struct bot_search *search = context;
    struct live *live = search->thinkers->live;
    thread_give_way();
    if (!live->stopping && clock_now() < search->thought.give_way_at) {
        search->thought.action = bot_choose(&search->outlook, search->level, &search->rng);
        search->thought.state = THOUGHT_READY;
    }
    loop_post(live->options.loop, &search->task, hear_answer, search);
}

/* Those that are ahead of it must fit in the pause. With no pause, a thread must be free. */
static bool has_time_for_another(const struct thinkers *thinkers, int64_t pause_left)
{
    int64_t wait = (int64_t)(thinkers->searches / thinkers->threads) * USUAL_SEARCH_MS;
    return thinkers->searches < MAX_SEARCHES && (wait == 0 || wait < pause_left);
}

static bool submit(struct thinkers *thinkers, const struct bot_search *wanted)
{
    struct problem problem;
    struct bot_search *search = must_alloc(sizeof *search);
    *search = *wanted;
    search->thinkers = thinkers;
    search->rng.state = rng_next(&thinkers->rng);
    if (workers_submit(thinkers->workers, &search->job, run_search, search, &problem)) {
        free(search);
        return false;
    }
    thinkers->searches++;
    return true;
}

static struct outlook outlook_at(const struct table *table)
{
    struct view view;
    table_bot_view(table, table_turn(table), &view);
    return outlook_of(&view);
}

static enum bot_level level_at(const struct table *table)
{
    return seat_bot_level(&table->seats[table_turn(table)], &table->settings);
}

static struct thought begin_thought(const struct room *room, int64_t pause_end, int64_t now)
{
    const struct table *table = &room->ledger.table;
    struct thinkers *thinkers = room->live->thinkers;
    struct bot_search search = {
        .table = room->ledger.id,
        .thought = {.turn = table->turn_number,
                    .state = THOUGHT_AWAITED,
                    .give_way_at = pause_end > now + PATIENCE_MS ? pause_end : now + PATIENCE_MS},
        .outlook = outlook_at(table),
        .level = level_at(table),
    };
    if (!bot_searches(&search.outlook, search.level))
        search.thought.state = THOUGHT_NEEDLESS;
    else if (!has_time_for_another(thinkers, pause_end - now) || !submit(thinkers, &search))
        search.thought.state = THOUGHT_REFUSED;
    return search.thought;
}

int64_t thinking_prepare(struct room *room, int64_t pause_end, int64_t now)
{
    if (room->thought.turn != room->ledger.table.turn_number)
        room->thought = begin_thought(room, pause_end, now);
    return room->thought.state == THOUGHT_AWAITED ? room->thought.give_way_at : pause_end;
}

static action_t choose(struct room *room)
{
    const struct table *table = &room->ledger.table;
    const struct thought *thought = &room->thought;
    struct outlook outlook = outlook_at(table);
    struct rng *rng = &room->live->thinkers->rng;
    if (!bot_searches(&outlook, level_at(table)))
        return bot_choose(&outlook, level_at(table), rng);

    bool is_current = thought->turn == table->turn_number;
    if (is_current && thought->state == THOUGHT_READY) {
        metric_add(METRIC_BOT_SEARCHES, 1);
        return thought->action;
    }
    bool is_late = is_current && thought->state == THOUGHT_AWAITED;
    metric_add(metric_with(METRIC_BOT_GIVE_WAYS, is_late ? "late" : "busy", NULL), 1);
    return bot_choose(&outlook, BOT_CLUB, rng);
}

struct command thinking_conclude(struct room *room)
{
    const struct table *table = &room->ledger.table;
    return (struct command){.type = COMMAND_ACT,
                            .by_server = true,
                            .seat = table_turn(table),
                            .turn = table->turn_number,
                            .action = choose(room)};
}
