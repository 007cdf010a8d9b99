#include "tests/sim/cluster/truth.h"

#include <sodium.h>
#include <stdlib.h>

#include "api/game/game_json.h"
#include "tests/sim/cluster/world.h"
#include "tests/sim/invariants.h"

struct moment {
    struct table table;
    struct command command;
    struct events events;
};

/* Of somebody who has been deleted or merged. */
struct former_seat {
    struct id person;
    uint8_t seat;
};

struct history {
    struct buffer moments; /* from seq 0 */
    struct deadlines deadlines;
    uint32_t answered;
    int times_counted;
    struct buffer former_seats;
};

static struct memory_store store;
static int64_t store_clock_error;
static struct history histories[MOST_TABLES];
static struct totals totals;

struct memory_store *truth_store(void)
{
    store.true_now = WORLD_EPOCH + world_now();
    store.now = store.true_now + store_clock_error;
    return &store;
}

void truth_set_store_clock(int64_t error)
{
    store_clock_error = error;
    for (int i = 0; i < store.table_count; i++) {
        if (histories[i].deadlines.clock_lead < error)
            histories[i].deadlines.clock_lead = error;
    }
}

void truth_clear(void)
{
    for (int i = 0; i < store.table_count; i++) {
        buffer_clear(&histories[i].moments);
        buffer_clear(&histories[i].former_seats);
        histories[i] = (struct history){0};
    }
    memory_clear(&store);
    store_clock_error = 0;
}

struct totals truth_totals(void)
{
    return totals;
}

static int number_of(const struct id *table)
{
    return (int)(memory_find(&store, table) - store.tables);
}

static const struct moment *moment_at(int table, uint32_t seq)
{
    return (const struct moment *)histories[table].moments.data + seq;
}

const struct table *truth_at(const struct id *table, uint32_t seq)
{
    return &moment_at(number_of(table), seq)->table;
}

const struct table *truth_latest(const struct id *table)
{
    return truth_at(table, memory_find(&store, table)->seq);
}

uint32_t truth_answered(const struct id *table)
{
    return histories[number_of(table)].answered;
}

/* ---- What is stored -------------------------------------------------------------------------- */

static int times_cut(int table, const char *cut)
{
    int times = 0;
    for (uint32_t seq = 1; seq <= store.tables[table].seq; seq++) {
        const struct command *command = &moment_at(table, seq)->command;
        times += command->type == COMMAND_CUT && strcmp(command->cut, cut) == 0;
    }
    return times;
}

/* Of the newest entry, a cut. Whoever has changed seats since their last may cut again. */
static bool repeats_cut(int table, uint32_t seq)
{
    const struct moment *cut = moment_at(table, seq);
    const struct id *player = &cut->table.seats[cut->command.seat].player;
    while (--seq > 0 && table_seat_of(&moment_at(table, seq)->table, player) == cut->command.seat) {
        const struct command *command = &moment_at(table, seq)->command;
        if (command->type == COMMAND_CUT && strcmp(command->cut, cut->command.cut) == 0)
            return true;
    }
    return false;
}

static void record(int table, const struct journal_write *write, const struct writer *writer)
{
    struct history *history = &histories[table];
    struct moment next = *moment_at(table, write->seq - 1);
    struct table before = next.table;
    if (!entry_decode(write->entry.bytes, write->entry.length, &next.command) ||
        table_step(&next.table, &next.command, &next.events) != STEP_CHANGED)
        world_fail("table %d: entry %u does not follow from those before", table, write->seq);
    assert_sound(&next.table);
    deadlines_follow(&history->deadlines, table, &before, &next.command, &next.table, writer);
    if (next.command.type == COMMAND_DEAL &&
        before.sealed_seq <= store.tables[table].restored_seq && !before.arrangement.shares_deals)
        world_fail("table %d dealt a seed that was in a backup", table);
    buffer_append(&history->moments, &next, sizeof next);
    if (next.command.type == COMMAND_CUT && repeats_cut(table, write->seq))
        world_fail("table %d: the cut %s was applied twice", table, next.command.cut);

    totals.entries++;
    world_note((uint64_t)table << 24 ^ write->seq << 8 ^ next.command.action);
}

void truth_write(struct journal_write *write, const struct writer *writer)
{
    const struct table_row *row = memory_find(truth_store(), &write->table);
    int table = number_of(&write->table);
    memory_write(&store, write);
    if (write->outcome != WRITE_STORED)
        return;
    if (row->owner != writer->name || row->epoch != write->epoch)
        world_fail("table %d: a node that is not its one owner has written", table);
    record(table, write, writer);
}

void truth_create(const struct new_table *table, bool is_from_backup)
{
    struct table_row *row = memory_insert(truth_store(), table);
    struct history *history = &histories[number_of(&table->id)];
    history->deadlines.clock_lead = store_clock_error;
    struct moment empty = {0};
    table_init(&empty.table, &table->settings);
    buffer_append(&history->moments, &empty, sizeof empty);
    struct journal_write writes[MAX_OPENING_WRITES];
    size_t count = creation_writes(table, store.now, writes);
    for (size_t i = 0; i < count; i++)
        truth_write(&writes[i], &(struct writer){.began_at = world_now()});
    row->restored_seq = is_from_backup ? row->seq : 0;
}

static enum error count_game(struct work *work, const struct ended_game *game, const void *context)
{
    (void)work;
    (void)context;
    int table = number_of(&game->table);
    const struct game *real = &truth_latest(&game->table)->game;
    if (memcmp(game->transcript->table.game.score, real->score, sizeof real->score) != 0)
        world_fail("table %d is counted with another score than it had", table);
    if (game->has_just_ended && ++histories[table].times_counted > 1)
        world_fail("table %d is counted twice", table);
    totals.games += game->has_just_ended;
    return OK;
}

void truth_fold(void)
{
    memory_fold(truth_store(), count_game, NULL);
}

bool truth_is_settled(bool with_set_times, bool or_fail)
{
    for (int table = 0; table < store.table_count; table++) {
        const struct table_row *row = &store.tables[table];
        if (histories[table].times_counted == 1 || (row->starts_at && !with_set_times))
            continue;
        if (or_fail)
            world_fail("table %d is stuck at seq %u, %s, with the owner %s", table, row->seq,
                       phase_name(row->phase), row->owner ? row->owner : "none");
        return false;
    }
    return true;
}

/* ---- What is told ---------------------------------------------------------------------------- */

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Names are not part of a table's story, and nor is the time at which it is told. */
static const char *past_aside(const char *text)
{
    if (starts_with(text, "\"user\":{"))
        return strchr(text, '}') + 1;
    return starts_with(text, "\"user\":") || starts_with(text, "\"now\":") ? strchr(text, ',')
                                                                           : text;
}

static bool tells_story(const char *frame, const struct table_row *row, const struct moment *moment,
                        uint8_t seat)
{
    struct table_names names = {.id = row->id, .code = row->code};
    struct buffer story = {0};
    struct view view;
    table_view(&moment->table, seat, &view);
    if (starts_with(frame, "{\"type\":\"update\""))
        frames_print_update(&story, &names, &view, &moment->events);
    else
        frames_print_snapshot(&story, &names, &view, 0);
    const char *told = story.data;
    for (; *frame && *frame == *told; frame++, told++) {
        if (*frame == '"' && (frame[1] == 'u' || frame[1] == 'n')) {
            frame = past_aside(frame);
            told = past_aside(told);
        }
    }
    bool is_same = *frame == *told;
    buffer_clear(&story);
    return is_same;
}

static bool shows_seed(const char *frame, const struct deal_proof *deal)
{
    char hex[2 * SEED_BYTES + 1];
    return strstr(frame, sodium_bin2hex(hex, sizeof hex, deal->sealed.seed, SEED_BYTES));
}

/* From the frame's text and the real hands, so that it rests on no view. */
static bool shows_secret(const char *frame, const struct table *table, uint8_t seat)
{
    card_set hidden = 0;
    for (int other = 0; other < SEATS; other++) {
        if (other != seat || table->seats[seat].occupant == SEAT_JOINING)
            hidden |= table->hand.held[other];
    }
    for (const char *quote = frame; (quote = strchr(quote, '"')); quote++) {
        char name[4] = {0};
        size_t length = quote[1] >= '1' && quote[1] <= '9' ? strcspn(quote + 1, "\"") : 0;
        if (length != 2 && length != 3)
            continue;
        action_t card = action_from(memcpy(name, quote + 1, length));
        if (action_is_card(card) && set_has(hidden, card))
            return true;
    }
    return shows_seed(frame, &table->next_deal) || (hidden && shows_seed(frame, &table->deal));
}

/* An ended table's seats change hands with no entry. */
static uint8_t seat_by_store(const struct table_row *row, const struct id *user)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (id_equal(&row->holders[seat], user))
            return (uint8_t)seat;
    }
    return NO_SEAT;
}

/* A request may be on its way as its sender is deleted or merged. */
static uint8_t former_seat(int table, const struct id *user)
{
    const struct buffer *former = &histories[table].former_seats;
    const struct former_seat *seats = (const struct former_seat *)former->data;
    for (size_t i = 0; i < former->length / sizeof *seats; i++) {
        if (id_equal(&seats[i].person, user))
            return seats[i].seat;
    }
    return NO_SEAT;
}

void truth_delete_person(const struct id *person, const struct id *heir)
{
    for (int table = 0; table < store.table_count; table++) {
        struct former_seat former = {*person, seat_by_store(&store.tables[table], person)};
        if (former.seat != NO_SEAT)
            buffer_append(&histories[table].former_seats, &former, sizeof former);
    }
    memory_delete_person(truth_store(), person, heir);
}

uint32_t truth_check_frame(const struct id *id, const struct id *user, int64_t told,
                           const char *frame)
{
    int table = number_of(id);
    const struct table_row *row = &store.tables[table];
    uint32_t seq = (uint32_t)strtoul(strstr(frame, "\"seq\":") + strlen("\"seq\":"), NULL, 10);
    if (seq > row->seq)
        world_fail("table %d: seq %u was announced before it was stored", table, seq);
    if (starts_with(frame, "{\"type\":\"update\"") ? seq != told + 1 : seq < told)
        world_fail("table %d: a watcher was sent seq %u after %ld", table, seq, (long)told);

    const struct moment *moment = moment_at(table, seq);
    uint8_t seat = table_seat_of(&moment->table, user);
    bool is_true = tells_story(frame, row, moment, seat);
    if (!is_true && table_has_ended(&moment->table)) {
        seat = seat_by_store(row, user);
        is_true = tells_story(frame, row, moment, seat);
    }
    if (!is_true && table_has_ended(&moment->table)) {
        seat = former_seat(table, user);
        is_true = tells_story(frame, row, moment, seat);
    }
    if (shows_secret(frame, &moment->table, seat))
        world_fail("table %d: seat %d was shown a hidden card or seed: %s", table, seat, frame);
    if (!is_true)
        world_fail("table %d: a watcher heard another story than the stored one: %s", table, frame);
    bool had_seat = table_seat_of(&moment_at(table, seq - 1)->table, user) != NO_SEAT;
    if (row->is_embargoed && seat == NO_SEAT && !had_seat &&
        (strstr(frame, "\"acted\"") || strstr(frame, "\"snapshot\"")))
        world_fail("table %d is under embargo, and a spectator was sent %s", table, frame);
    totals.frames++;
    world_note(seq);
    return seq;
}

void truth_note_relay(const struct id *table, const struct id *user, struct relay relay)
{
    uint8_t seat = table_seat_of(truth_at(table, relay.seq), user);
    if (seat != NO_SEAT)
        histories[number_of(table)].deadlines.relays[seat] = relay;
}

static bool was_carried_out(int table, const struct room_request *request, uint32_t seq)
{
    const struct table *then = &moment_at(table, seq)->table;
    if (request->op == OP_START)
        return then->stage != STAGE_WAITING;
    if (request->op == OP_CUT)
        return times_cut(table, request->cut) > 0;
    for (; request->op == OP_ACT && seq > 0; seq--) {
        const struct command *command = &moment_at(table, seq)->command;
        if (command->type == COMMAND_ACT && command->turn == request->turn)
            return command->action == request->action;
    }
    for (; request->op == OP_SIT && seq > 0; seq--) {
        if (table_seat_of(&moment_at(table, seq)->table, &request->who.id) != NO_SEAT)
            return true;
    }
    if (request->op == OP_SIT)
        return table_has_ended(then) &&
               (seat_by_store(&store.tables[table], &request->who.id) != NO_SEAT ||
                former_seat(table, &request->who.id) != NO_SEAT);
    return request->op != OP_ACT;
}

void truth_check_answer(const struct room_request *request, const struct committed *committed,
                        uint32_t answered)
{
    int table = number_of(&request->table);
    uint32_t seq = committed->table.seq;
    if (seq > store.tables[table].seq)
        world_fail("table %d: seq %u was in an answer before it was stored", table, seq);
    if (!was_carried_out(table, request, seq))
        world_fail("table %d: op %d was answered, but not stored", table, request->op);
    if (request->op < OP_UNWATCH && seq < answered)
        world_fail("table %d: a read showed seq %u after %u was answered", table, seq, answered);
    if (request->op > OP_UNWATCH && seq > histories[table].answered)
        histories[table].answered = seq;
}
