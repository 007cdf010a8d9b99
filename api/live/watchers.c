#include "api/live/watchers.h"

#include <stdlib.h>

#include "api/base/memory.h"

/* Players are let in beyond this, and the sockets that one account may hold bound them. */
enum { MAX_SPECTATORS = 256, MAX_SPECTATORS_OF_AN_ADDRESS = MAX_SPECTATORS / 4 };

/* Prints the update that `events` make or, with none, a snapshot. Returns where it starts. */
static size_t print_frame(const struct committed *committed, const struct table *table,
                          uint8_t seat, const struct events *events, int64_t wall,
                          struct effects *effects)
{
    size_t offset = effects->bytes.length;
    struct view view;
    table_view(table, seat, &view);
    if (events)
        frames_print_update(&effects->bytes, &committed->names, &view, events);
    else
        frames_print_snapshot(&effects->bytes, &committed->names, &view, wall);
    buffer_append(&effects->bytes, "", 1);
    return offset;
}

static void send_frame(const struct watcher *watcher, size_t offset, struct effects *effects)
{
    effects_add(effects,
                (struct effect){.type = EFFECT_FRAME, .to = watcher->socket, .offset = offset},
                NULL);
}

struct latecomer {
    const struct committed *committed;
    const struct watcher *watcher;
    int64_t since;
    int64_t wall;
    struct effects *effects;
};

/* Shows a past moment as the seat that the watcher had then could see it. */
static void show(void *context, const struct table *table, const struct events *events)
{
    const struct latecomer *late = context;
    uint8_t seat = table_seat_of(table, &late->watcher->user);
    send_frame(late->watcher,
               print_frame(late->committed, table, seat, events, late->wall, late->effects),
               late->effects);
}

static void catch_up(struct latecomer late)
{
    const struct committed *committed = late.committed;
    /* Nobody ever had a view at seq 0, so updates from there would apply to nothing. */
    if (late.since < 1 || !recent_reaches(&committed->recent, late.since))
        show(&late, &committed->table, NULL);
    else if (late.since < committed->table.seq)
        recent_replay(&committed->recent, late.since, show, &late);
}

static enum standing standing_at(const struct table *table, const struct watcher *watcher)
{
    if (table_seat_of(table, &watcher->user) == NO_SEAT)
        return SPECTATING;
    return table_in_progress(table) ? PLAYING : SEATED;
}

static void set_standing(struct watcher *watcher, enum standing standing, const struct problem *why,
                         struct effects *effects)
{
    watcher->standing = standing;
    effects_add(
        effects,
        (struct effect){.type = EFFECT_STANDING, .to = watcher->socket, .standing = standing}, why);
}

static void drop(struct watchers *watchers, struct watcher *watcher, const struct problem *why,
                 struct effects *effects)
{
    set_standing(watcher, NOT_WATCHING, why, effects);
    *watcher = watchers->items[--watchers->count];
}

/* For a newcomer, and for a player who has left their seat and so had the code. */
static enum error check_place_for_spectator(const struct watchers *watchers,
                                            const struct committed *committed,
                                            struct limit_key address, struct problem *problem)
{
    size_t all = 0;
    size_t of_address = 0;
    for (size_t i = 0; i < watchers->count; i++) {
        const struct watcher *watcher = &watchers->items[i];
        if (watcher->standing != SPECTATING)
            continue;
        all++;
        of_address += memcmp(&watcher->address, &address, sizeof address) == 0;
    }
    if (table_access((struct access){.is_embargoed = committed->is_embargoed}))
        return fail(problem, ERROR_FORBIDDEN, TABLE_IS_EMBARGOED);
    if (all >= MAX_SPECTATORS)
        return fail(problem, ERROR_TOO_MANY_SPECTATORS, "a table has at most %d spectators",
                    MAX_SPECTATORS);
    if (of_address >= MAX_SPECTATORS_OF_AN_ADDRESS && !limit_key_is_none(address))
        return fail(problem, ERROR_TOO_MANY_SPECTATORS,
                    "a table has at most %d spectators from one address",
                    MAX_SPECTATORS_OF_AN_ADDRESS);
    return OK;
}

static void drop_outsiders(struct watchers *watchers, const struct table *table,
                           struct effects *effects)
{
    for (size_t left = watchers->count; left > 0; left--) {
        struct watcher *watcher = &watchers->items[left - 1];
        struct problem why;
        if (!watcher->is_outsider || has_taken_seat(table, &watcher->user))
            continue;
        fail(&why, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
        drop(watchers, watcher, &why, effects);
    }
}

void watchers_note_outsiders(struct watchers *watchers, const struct table *table,
                             const struct notice *notice, struct effects *effects)
{
    for (size_t i = 0; i < watchers->count; i++)
        watchers->items[i].is_outsider |= notice_lists(notice, &watchers->items[i].user);
    drop_outsiders(watchers, table, effects);
}

/* Those who have sat down give up their places before those who have got up ask for one. */
static void review(struct watchers *watchers, const struct committed *committed,
                   struct effects *effects)
{
    drop_outsiders(watchers, &committed->table, effects);
    for (size_t i = 0; i < watchers->count; i++) {
        enum standing standing = standing_at(&committed->table, &watchers->items[i]);
        if (standing != SPECTATING && standing != watchers->items[i].standing)
            set_standing(&watchers->items[i], standing, NULL, effects);
    }
    for (size_t left = watchers->count; left > 0; left--) {
        struct watcher *watcher = &watchers->items[left - 1];
        struct problem problem;
        if (standing_at(&committed->table, watcher) == watcher->standing)
            continue;
        if (check_place_for_spectator(watchers, committed, watcher->address, &problem))
            drop(watchers, watcher, &problem, effects);
        else
            set_standing(watcher, SPECTATING, NULL, effects);
    }
}

static struct watcher *find(const struct watchers *watchers, const struct id *socket)
{
    for (size_t i = 0; i < watchers->count; i++) {
        if (id_equal(&watchers->items[i].socket, socket))
            return &watchers->items[i];
    }
    return NULL;
}

enum error watchers_add(struct watchers *watchers, const struct committed *committed,
                        struct watcher watcher, int64_t since, int64_t wall,
                        struct effects *effects, struct problem *problem)
{
    enum standing standing = standing_at(&committed->table, &watcher);
    if (!find(watchers, &watcher.socket)) {
        if (standing == SPECTATING &&
            check_place_for_spectator(watchers, committed, watcher.address, problem))
            return problem->error;
        set_standing(&watcher, standing, NULL, effects);
        watchers->items = must_resize(watchers->items, (watchers->count + 1) * sizeof watcher);
        watchers->items[watchers->count++] = watcher;
    }
    catch_up((struct latecomer){committed, &watcher, since, wall, effects});
    return OK;
}

void watchers_remove(struct watchers *watchers, const struct id *socket, struct effects *effects)
{
    struct watcher *watcher = find(watchers, socket);
    if (watcher)
        drop(watchers, watcher, NULL, effects);
}

static bool is_only_play(const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        enum event_type type = events->items[i].type;
        if (type != EVENT_ACTED && type != EVENT_TRICK_WON && type != EVENT_HAND_SCORED)
            return false;
    }
    return true;
}

void watchers_announce(struct watchers *watchers, const struct committed *committed,
                       const struct events *events, int64_t wall, struct effects *effects)
{
    const struct table *table = &committed->table;
    bool is_update = committed->recent.count > 0;
    size_t offsets[SEATS + 1]; /* one frame for each seat, and one for all the spectators */
    unsigned printed = 0;
    /* Of mere play, only the seat whose turn it is hears more than a spectator. */
    bool is_public = is_update && is_only_play(events);
    for (size_t i = 0; i < watchers->count; i++) {
        uint8_t seat = table_seat_of(table, &watchers->items[i].user);
        if (is_public && seat != table_turn(table))
            seat = NO_SEAT;
        int place = seat == NO_SEAT ? SEATS : seat;
        if (!(printed & 1U << place))
            offsets[place] =
                print_frame(committed, table, seat, is_update ? events : NULL, wall, effects);
        printed |= 1U << place;
        send_frame(&watchers->items[i], offsets[place], effects);
    }
    if (!is_only_play(events))
        review(watchers, committed, effects);
}

/* Whoever may not stay is turned away first, or they would be shown what came after they left. */
void watchers_catch_up(struct watchers *watchers, const struct committed *committed, int64_t since,
                       int64_t wall, struct effects *effects)
{
    review(watchers, committed, effects);
    for (size_t i = 0; i < watchers->count; i++)
        catch_up((struct latecomer){committed, &watchers->items[i], since, wall, effects});
}

void watchers_dismiss(struct watchers *watchers, const struct problem *why, struct effects *effects)
{
    while (watchers->count > 0)
        drop(watchers, watchers->items, why, effects);
}

unsigned watchers_seats(const struct watchers *watchers, const struct table *table)
{
    unsigned seats = 0;
    for (size_t i = 0; i < watchers->count; i++) {
        uint8_t seat = table_seat_of(table, &watchers->items[i].user);
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return seats;
}

void watchers_clear(struct watchers *watchers)
{
    free(watchers->items);
    *watchers = (struct watchers){0};
}
