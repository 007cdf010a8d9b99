#include "api/live/rooms.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

#include "api/base/index.h"
#include "api/base/timers.h"
#include "api/store/due_schedule.h"

enum { MAX_ROOMS_TOGETHER = 64 };

struct slot {
    struct timer timer; /* first, so that the heap leads back here */
    struct index_entry entry;
    TAILQ_ENTRY(slot) link;
    bool is_queued;
    bool is_mirror;          /* as the metric has it */
    struct limit_key opener; /* the address that it counts against; zeros for none */
    struct room room;
};

struct rooms {
    struct rooms_options options;
    struct rooms_outlet outlet;
    struct room_context context;
    struct health health;
    struct index slots;
    atomic_int count;
    atomic_bool stopping;

    int depth; /* of calls into this file: only the outermost runs the two queues */
    TAILQ_HEAD(, room_request) arrivals;
    TAILQ_HEAD(, slot) run_queue;
    struct timers timers;
    int64_t timer_at; /* as last set */

    int64_t clock_gap; /* between the two clocks, at the last batch */
    struct due_schedule listing;
};

static struct room_context *context_now(struct rooms *rooms)
{
    struct room_context *context = &rooms->context;
    context->micros = clock_micros();
    context->now = context->micros / 1000;
    context->wall = clock_now();
    return context;
}

/* ---- Opening, stepping and closing ----------------------------------------------------------- */

int rooms_count(const struct rooms *rooms)
{
    return rooms->count;
}

enum error rooms_check_vacancy(const struct rooms *rooms, struct problem *problem)
{
    if (rooms_count(rooms) >= rooms->options.max_tables)
        return fail(problem, ERROR_BUSY, "the server has as many tables as it can hold");
    return OK;
}

/* NULL if the server, or the opener's address, has as many as it may. */
static struct slot *find_or_open(struct rooms *rooms, const struct id *id, struct limit_key opener,
                                 struct problem *problem)
{
    struct slot *slot = index_find(&rooms->slots, id);
    if (slot || rooms_check_vacancy(rooms, problem) ||
        (!limit_key_is_none(opener) &&
         limiter_hold(rooms->options.limiter, LIMIT_ADDRESS_TABLES, opener, problem)))
        return slot;
    slot = must_alloc(sizeof *slot);
    slot->opener = opener;
    room_init(&slot->room, id, context_now(rooms));
    index_add(&rooms->slots, &slot->entry, id, slot);
    metric_set(METRIC_TABLES, ++rooms->count);
    return slot;
}

static void discard(struct rooms *rooms, struct slot *slot)
{
    if (slot->is_queued)
        TAILQ_REMOVE(&rooms->run_queue, slot, link);
    timers_set(&rooms->timers, &slot->timer, NEVER);
    index_remove(&rooms->slots, &slot->entry);
    metric_set(METRIC_TABLES, --rooms->count);
    if (!limit_key_is_none(slot->opener))
        limiter_release(rooms->options.limiter, LIMIT_ADDRESS_TABLES, slot->opener);
    room_clear(&slot->room);
    free(slot);
}

static void answer(struct room_request *request, const struct committed *table,
                   const struct problem *problem)
{
    static const struct problem none;
    if (request->answer)
        request->answer(request, table, problem ? problem : &none);
    else
        free(request);
}

static void begin_load(struct rooms *rooms, const struct slot *slot)
{
    struct table_load *load = must_alloc(sizeof *load);
    load->id = slot->room.id;
    load->client = slot->opener;
    load->gift = slot->room.gift;
    rooms->options.io.load(rooms->options.io.context, load);
}

static void perform(struct rooms *rooms, const struct slot *slot, const struct effect *effect)
{
    const struct rooms_io *io = &rooms->options.io;
    const struct rooms_outlet *outlet = &rooms->outlet;
    const char *bytes = rooms->context.effects.bytes.data;
    switch (effect->type) {
    case EFFECT_FRAME:
        outlet->send(outlet->context, &effect->to, bytes + effect->offset);
        break;
    case EFFECT_STANDING:
        outlet->on_standing(outlet->context, &effect->to, &slot->room.id, effect->standing,
                            effect->problem);
        break;
    case EFFECT_ANSWER:
        answer(effect->request, &slot->room.committed, effect->problem);
        break;
    case EFFECT_MESSAGE:
        mesh_send(rooms->options.mesh, &effect->to, CHANNEL_TABLES, bytes + effect->offset,
                  effect->length);
        break;
    case EFFECT_WRITE:
        io->write(io->context, effect->write);
        break;
    case EFFECT_LOAD:
        begin_load(rooms, slot);
        break;
    case EFFECT_SEARCH:
        io->search(io->context, effect->search);
        break;
    case EFFECT_PROBE:
        io->probe(io->context);
        break;
    }
}

/* After a room's step, with the range of its effects. False if it has closed, and is gone. */
static bool settle(struct rooms *rooms, struct slot *slot, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        perform(rooms, slot, effects_at(&rooms->context.effects, i));

    bool is_open = slot->room.state != ROOM_CLOSED;
    bool is_mirror = is_open && room_is_mirror(&slot->room);
    if (is_mirror != slot->is_mirror)
        metric_add(METRIC_MIRRORS, is_mirror ? 1 : -1);
    slot->is_mirror = is_mirror;
    if (!is_open)
        discard(rooms, slot);
    return is_open;
}

static void make_runnable(struct rooms *rooms, struct slot *slot)
{
    if (!slot->is_queued)
        TAILQ_INSERT_TAIL(&rooms->run_queue, slot, link);
    slot->is_queued = true;
}

/* All step before any frame is sent, since each send leaves the caches cold for our own code. */
static void feed_together(struct rooms *rooms, struct slot *const *slots, size_t count,
                          struct room_input input)
{
    struct room_context *context = context_now(rooms);
    size_t starts[MAX_ROOMS_TOGETHER + 1];
    assert(rooms->depth == 1 && effects_count(&context->effects) == 0);
    starts[0] = 0;
    for (size_t i = 0; i < count; i++) {
        room_take(&slots[i]->room, context, &input);
        starts[i + 1] = effects_count(&context->effects);
    }
    for (size_t i = 0; i < count; i++) {
        if (settle(rooms, slots[i], starts[i], starts[i + 1]))
            make_runnable(rooms, slots[i]);
    }
    effects_reset(&context->effects);
}

static void feed(struct rooms *rooms, struct slot *slot, struct room_input input)
{
    feed_together(rooms, &slot, 1, input);
}

struct broadcast {
    struct rooms *rooms;
    struct room_input input;
};

static void feed_one(void *slot, void *context)
{
    const struct broadcast *broadcast = context;
    feed(broadcast->rooms, slot, broadcast->input);
}

static void feed_all(struct rooms *rooms, struct room_input input)
{
    index_each(&rooms->slots, feed_one, &(struct broadcast){rooms, input});
}

/* ---- The run queue --------------------------------------------------------------------------- */

static void route(struct rooms *rooms, struct room_request *request)
{
    struct problem problem;
    struct slot *slot = NULL;
    problem.error = OK;
    if (rooms->stopping)
        fail(&problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    else if (request->op == OP_UNWATCH)
        slot = index_find(&rooms->slots, &request->table);
    else
        slot = find_or_open(rooms, &request->table, request->address, &problem);
    if (slot)
        feed(rooms, slot, (struct room_input){.type = INPUT_REQUEST, .request = request});
    else
        answer(request, NULL, problem.error ? &problem : NULL);
}

/* A timer that rings early costs less than putting it off at each move, here and in end_call(). */
static void advance(struct rooms *rooms, struct slot *slot)
{
    TAILQ_REMOVE(&rooms->run_queue, slot, link);
    slot->is_queued = false;
    if (rooms->stopping)
        return;
    int64_t next_at = room_advance(&slot->room, &rooms->context);
    if (settle(rooms, slot, 0, effects_count(&rooms->context.effects)))
        timers_hasten(&rooms->timers, &slot->timer, next_at);
    effects_reset(&rooms->context.effects);
}

static void list_due_if_time(struct rooms *rooms)
{
    int64_t now = rooms->context.now;
    if (!rooms->stopping && !rooms->health.paused && mesh_has_lease(rooms->options.mesh, now) &&
        due_schedule_take_turn(&rooms->listing, now))
        rooms->options.io.list_due(rooms->options.io.context);
}

static void begin_call(struct rooms *rooms)
{
    if (rooms->depth++ == 0)
        context_now(rooms);
}

static void end_call(struct rooms *rooms)
{
    while (rooms->depth == 1 &&
           !(TAILQ_EMPTY(&rooms->arrivals) && TAILQ_EMPTY(&rooms->run_queue))) {
        struct room_request *request = TAILQ_FIRST(&rooms->arrivals);
        if (request) {
            TAILQ_REMOVE(&rooms->arrivals, request, link);
            route(rooms, request);
        } else {
            advance(rooms, TAILQ_FIRST(&rooms->run_queue));
        }
    }
    if (--rooms->depth > 0)
        return;
    list_due_if_time(rooms);
    int64_t timer_at = timers_next(&rooms->timers);
    if (timer_at < rooms->timer_at && !rooms->stopping) {
        rooms->timer_at = timer_at;
        rooms->options.io.set_timer(rooms->options.io.context, timer_at);
    }
}

/* ---- Inputs ---------------------------------------------------------------------------------- */

void rooms_submit(struct rooms *rooms, struct room_request *request)
{
    rooms->depth++;
    TAILQ_INSERT_TAIL(&rooms->arrivals, request, link);
    end_call(rooms);
}

void rooms_on_timer(struct rooms *rooms)
{
    begin_call(rooms);
    rooms->timer_at = NEVER;
    for (struct timer *due; (due = timers_take_due(&rooms->timers, rooms->context.now));)
        make_runnable(rooms, (struct slot *)due);
    end_call(rooms);
}

static void end_downtime(struct rooms *rooms)
{
    due_schedule_hasten(&rooms->listing);
    feed_all(rooms, (struct room_input){.type = INPUT_DOWNTIME});
}

void rooms_on_batch(struct rooms *rooms, const struct batch *batch)
{
    begin_call(rooms);
    int64_t clock_gap = rooms->context.wall - rooms->context.now;
    /* After the wall clock is set, each deadline on show has to be given again. */
    bool clock_was_set = llabs(clock_gap - rooms->clock_gap) > CLOCK_STEP_MS;
    rooms->clock_gap = clock_gap;
    if (health_note(&rooms->health, batch, rooms->context.now) || clock_was_set)
        end_downtime(rooms);
    for (size_t done = 0; done < batch->count;) {
        struct slot *slots[MAX_ROOMS_TOGETHER];
        size_t count = 0;
        while (count < MAX_ROOMS_TOGETHER && done < batch->count)
            slots[count++] = index_find(&rooms->slots, &batch->writes[done++]->table);
        feed_together(rooms, slots, count, (struct room_input){.type = INPUT_WRITTEN});
    }
    end_call(rooms);
}

void rooms_on_load(struct rooms *rooms, struct table_load *load)
{
    begin_call(rooms);
    if (load->problem.error)
        committed_clear(&load->committed);
    feed(rooms, index_find(&rooms->slots, &load->id),
         (struct room_input){.type = INPUT_LOADED, .load = load});
    free(load);
    end_call(rooms);
}

void rooms_on_search(struct rooms *rooms, struct bot_search *search)
{
    begin_call(rooms);
    struct slot *slot = index_find(&rooms->slots, &search->table);
    bots_on_search(&rooms->context.bots, search);
    if (slot)
        feed(rooms, slot, (struct room_input){.type = INPUT_BOT_CHOICE, .search = search});
    free(search);
    end_call(rooms);
}

void rooms_on_due(struct rooms *rooms, const struct due_table *tables, size_t count)
{
    begin_call(rooms);
    for (size_t i = 0; tables && i < count && !rooms->stopping; i++) {
        struct problem full;
        struct slot *slot = find_or_open(rooms, &tables[i].id, (struct limit_key){0}, &full);
        if (slot)
            feed(rooms, slot, (struct room_input){.type = INPUT_DUE, .due = &tables[i]});
        if (!id_is_none(&tables[i].heir))
            due_schedule_note_sharing(&rooms->listing, rooms->context.now);
    }
    due_schedule_end_turn(&rooms->listing, tables != NULL, rooms->context.now);
    end_call(rooms);
}

void rooms_on_notice(struct rooms *rooms, const struct notice *notice)
{
    begin_call(rooms);
    if (notice->type == NOTICE_USER_RENAMED)
        feed_all(rooms, (struct room_input){.type = INPUT_RENAMED, .person = &notice->user});
    else if (notice->type == NOTICE_USER_GONE || notice->type == NOTICE_USER_BANNED)
        feed_all(rooms, (struct room_input){.type = INPUT_REASSIGNED, .person = &notice->user});
    else if (notice->type == NOTICE_CLUB_LEFT)
        feed_all(rooms, (struct room_input){.type = INPUT_CLUB_LEFT, .notice = notice});
    else if (notice->type == NOTICE_NEWS_LOST)
        feed_all(rooms, (struct room_input){.type = INPUT_NEWS_LOST});
    else if (notice->type == NOTICE_IN_DOUBT || notice->type == NOTICE_TABLES_DUE)
        due_schedule_hasten(&rooms->listing);
    end_call(rooms);
}

/* A room that is opened here finds out, by loading, whether this node is the owner after all. */
static bool on_message(void *context, const struct id *node, const uint8_t *body, size_t length)
{
    struct rooms *rooms = context;
    struct table_message message;
    struct problem full;
    if (!table_message_decode(body, length, &message))
        return false;
    if (rooms->stopping || message.type == TABLE_MESSAGE_UNKNOWN)
        return true;
    begin_call(rooms);
    bool opens = message.type == TABLE_FOLLOW || message.type == TABLE_ASK;
    struct slot *slot = opens ? find_or_open(rooms, &message.table, (struct limit_key){0}, &full)
                              : index_find(&rooms->slots, &message.table);
    struct table_message reply;
    if (slot) {
        feed(rooms, slot,
             (struct room_input){.type = INPUT_MESSAGE, .node = node, .message = &message});
    } else if (!opens && table_message_refusal(&message, &reply)) {
        struct buffer bytes = {0};
        table_message_encode(&reply, &bytes);
        mesh_send(rooms->options.mesh, node, CHANNEL_TABLES, bytes.data, bytes.length);
        buffer_clear(&bytes);
    }
    end_call(rooms);
    return true;
}

static void on_peer_event(void *context, const struct id *node, enum mesh_event event)
{
    struct rooms *rooms = context;
    if (rooms->stopping)
        return;
    begin_call(rooms);
    if (event == PEER_MISSED || event == PEER_BACK || event == PEER_GONE || event == NODE_SURE)
        feed_all(rooms,
                 (struct room_input){.type = INPUT_PEER_EVENT, .node = node, .event = event});
    if (event == NODE_BACK)
        end_downtime(rooms);
    if (event == PEER_MET)
        due_schedule_note_sharing(&rooms->listing, rooms->context.now);
    /* The tables that have no owner are shared out by who is there. */
    if (event == PEER_MET || event == PEER_GONE)
        due_schedule_hasten(&rooms->listing);
    end_call(rooms);
}

struct visit {
    void (*run)(struct room *room, const struct room_context *context, void *visitor);
    const struct room_context *context;
    void *visitor;
};

static void visit_one(void *slot, void *context)
{
    const struct visit *visit = context;
    visit->run(&((struct slot *)slot)->room, visit->context, visit->visitor);
}

void rooms_visit(struct rooms *rooms, size_t part, size_t parts,
                 void (*visit)(struct room *room, const struct room_context *context,
                               void *visitor),
                 void *visitor)
{
    index_each_in_part(&rooms->slots, part, parts, visit_one,
                       &(struct visit){visit, context_now(rooms), visitor});
}

/* ---- Starting and stopping ------------------------------------------------------------------- */

struct rooms *rooms_new(const struct rooms_options *options)
{
    struct rooms *rooms = must_alloc(sizeof *rooms);
    rooms->options = *options;
    rooms->context = (struct room_context){
        .pace_ms = options->pace_ms,
        .limits_addresses = limiter_enabled(options->limiter),
        .health = &rooms->health,
        .mesh = options->mesh,
        .waiting = metrics_of_queue("table_requests", 0),
        .bots.threads = options->bot_threads,
    };
    randombytes_buf(&rooms->context.bots.rng, sizeof rooms->context.bots.rng);
    health_init(&rooms->health, context_now(rooms)->now);
    rooms->clock_gap = rooms->context.wall - rooms->context.now;
    rooms->timer_at = NEVER;
    TAILQ_INIT(&rooms->arrivals);
    TAILQ_INIT(&rooms->run_queue);
    limiter_fit(options->limiter, LIMIT_ADDRESS_TABLES, options->max_tables);
    metric_set(METRIC_TABLES_MAX, options->max_tables);
    mesh_listen(options->mesh, CHANNEL_TABLES,
                (struct mesh_listener){on_message, on_peer_event, rooms});
    return rooms;
}

void rooms_connect(struct rooms *rooms, struct rooms_outlet outlet)
{
    rooms->outlet = outlet;
}

bool rooms_are_storing(const struct rooms *rooms)
{
    return health_is_ready(&rooms->health, clock_steady());
}

bool rooms_are_stopping(const struct rooms *rooms)
{
    return rooms->stopping;
}

void rooms_wind_down(struct rooms *rooms)
{
    rooms->stopping = true;
}

void rooms_stop(struct rooms *rooms)
{
    rooms->stopping = true;
    begin_call(rooms);
    feed_all(rooms, (struct room_input){.type = INPUT_STOP});
    end_call(rooms);
}

void rooms_free(struct rooms *rooms)
{
    index_clear(&rooms->slots);
    timers_clear(&rooms->timers);
    effects_clear(&rooms->context.effects);
    free(rooms->context.bots.choices);
    free(rooms);
}
