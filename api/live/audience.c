#include "api/live/audience.h"

#include <stdlib.h>
#include <string.h>

#include "api/live/frames.h"
#include "api/live/update.h"

/* Players are let in beyond this, and the sockets that one account may hold bound them. */
enum { MAX_SPECTATORS = 256, MAX_SPECTATORS_OF_AN_ADDRESS = MAX_SPECTATORS / 4 };

/* The update that `events` make or, with none, a snapshot. The caller frees the text. */
static char *frame_for(uint8_t seat, const struct ledger *ledger, const struct table *table,
                       const struct events *events)
{
    struct view view;
    table_view(table, seat, &view);
    if (events) {
        struct buffer update = {0};
        update_print(&update, ledger, &view, events);
        return update.data;
    }
    json_t *snapshot = frames_snapshot(ledger, &view);
    char *text = json_dumps(snapshot, JSON_COMPACT);
    json_decref(snapshot);
    if (!text)
        abort(); /* only for want of memory */
    return text;
}

static bool is_only_play(const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type != EVENT_ACTED && events->items[i].type != EVENT_TRICK_WON)
            return false;
    }
    return events->count > 0;
}

static void send_text(const struct audience *audience, const struct watcher *watcher,
                      const char *text, const struct events *events)
{
    audience->outlet->send(audience->outlet->context, &watcher->socket, text,
                           events && is_only_play(events));
}

struct latecomer {
    const struct audience *audience;
    const struct ledger *ledger;
    const struct watcher *watcher;
    int64_t since;
};

/* Shows a past moment as the seat that the watcher had then could see it; or, with no events, now.
 */
static void show(void *context, const struct table *table, const struct events *events)
{
    const struct latecomer *late = context;
    if (events && table->seq <= late->since)
        return;
    char *text = frame_for(table_seat_of(table, &late->watcher->user), late->ledger, table, events);
    send_text(late->audience, late->watcher, text, events);
    free(text);
}

static void catch_up(const struct audience *audience, const struct ledger *ledger,
                     const struct watcher *watcher, int64_t since)
{
    struct latecomer late = {audience, ledger, watcher, since};
    /* Nobody ever had a view at seq 0, so updates from there would apply to nothing. */
    if (since < 1 || since < ledger->earlier.seq || since > ledger->table.seq) {
        show(&late, &ledger->table, NULL);
    } else if (since < ledger->table.seq) {
        struct table table = ledger->earlier;
        ledger_replay(&table, ledger->recent.data, ledger->recent.length, show, &late);
    }
}

static enum error check_place_for_spectator(const struct audience *audience,
                                            const struct table *table, struct limit_key address,
                                            struct problem *problem)
{
    size_t all = 0;
    size_t of_address = 0;
    for (size_t i = 0; i < audience->count; i++) {
        const struct watcher *watcher = &audience->watchers[i];
        if (table_seat_of(table, &watcher->user) != NO_SEAT)
            continue;
        all++;
        of_address += memcmp(&watcher->address, &address, sizeof address) == 0;
    }
    if (all >= MAX_SPECTATORS)
        return fail(problem, ERROR_TOO_MANY_SPECTATORS, "a table has at most %d spectators",
                    MAX_SPECTATORS);
    if (of_address >= MAX_SPECTATORS_OF_AN_ADDRESS && !limit_key_is_none(address))
        return fail(problem, ERROR_TOO_MANY_SPECTATORS,
                    "a table has at most %d spectators from one address",
                    MAX_SPECTATORS_OF_AN_ADDRESS);
    return OK;
}

enum error audience_add(struct audience *audience, const struct ledger *ledger,
                        struct watcher watcher, int64_t since, struct problem *problem)
{
    audience_remove(audience, &watcher.socket);
    if (table_seat_of(&ledger->table, &watcher.user) == NO_SEAT &&
        check_place_for_spectator(audience, &ledger->table, watcher.address, problem))
        return problem->error;
    audience->watchers = must_resize(audience->watchers, (audience->count + 1) * sizeof watcher);
    audience->watchers[audience->count++] = watcher;
    catch_up(audience, ledger, &watcher, since);
    return OK;
}

void audience_remove(struct audience *audience, const struct id *socket)
{
    for (size_t i = 0; i < audience->count; i++) {
        if (id_equal(&audience->watchers[i].socket, socket)) {
            audience->watchers[i] = audience->watchers[--audience->count];
            return;
        }
    }
}

void audience_clear(struct audience *audience)
{
    free(audience->watchers);
    audience->watchers = NULL;
    audience->count = 0;
}

void audience_announce(const struct audience *audience, const struct ledger *ledger,
                       const struct events *events)
{
    char *texts[SEATS + 1] = {0}; /* one for each seat, and one for all the spectators */
    for (size_t i = 0; i < audience->count; i++) {
        uint8_t seat = table_seat_of(&ledger->table, &audience->watchers[i].user);
        char **text = &texts[seat == NO_SEAT ? SEATS : seat];
        if (!*text)
            *text = frame_for(seat, ledger, &ledger->table, events);
        send_text(audience, &audience->watchers[i], *text, events);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
}

void audience_catch_up(const struct audience *audience, const struct ledger *ledger, int64_t since)
{
    for (size_t i = 0; i < audience->count; i++)
        catch_up(audience, ledger, &audience->watchers[i], since);
}

unsigned audience_seats(const struct audience *audience, const struct table *table)
{
    unsigned seats = 0;
    for (size_t i = 0; i < audience->count; i++) {
        uint8_t seat = table_seat_of(table, &audience->watchers[i].user);
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return seats;
}
