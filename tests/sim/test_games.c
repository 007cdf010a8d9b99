/* Whole tables on virtual time, under random rules, with people who do all that people can. */
#include <string.h>

#include "engine/bot/bot.h"
#include "tests/sim/invariants.h"
#include "tests/sim/secrecy.h"
#include "tests/unit/table_fixture.h"

enum { TABLES = 200, PLAYERS = 7, MAX_CHANGES = 10000, MAX_DUTIES_UNATTENDED = 5000 };

/* What the tables went through, to show that the checks had something to bite on. */
struct coverage {
    int results[STEP_INVALID + 1];
    int changes[COMMAND_COUNT];
    int duties[DUTY_CALL_OFF + 1];
    int occupants[SEAT_KEPT + 1];
    int endings[TABLE_ABANDONED + 1];
};

struct sim {
    struct rng rng;
    struct table table;
    int64_t now;
    int pace;
    struct command journal[MAX_CHANGES];
    struct coverage seen;
};

static int below(struct sim *sim, int bound)
{
    return rng_below(&sim->rng, bound);
}

static bool one_in(struct sim *sim, int chances)
{
    return below(sim, chances) == 0;
}

static struct table_settings random_settings(struct sim *sim)
{
    struct table_settings settings = {0};
    settings.rules.variant = (uint8_t)below(sim, 2);
    settings.rules.sant_vicenc = (uint8_t)below(sim, 3);
    settings.rules.doubling = (uint8_t)below(sim, 2);
    settings.rules.blind_partner = one_in(sim, 2);
    settings.rules.target = (uint16_t)(31 + below(sim, one_in(sim, 10) ? 271 : 71));
    settings.rules.max_hands = (uint16_t)(one_in(sim, 3) ? 1 + below(sim, 4) : 0);
    settings.rules.max_minutes = (uint16_t)(one_in(sim, 3) ? 1 + below(sim, 20) : 0);
    settings.rules.turn_seconds = (uint16_t)(1 + below(sim, 60));
    settings.is_private = one_in(sim, 2);
    settings.quick = !settings.is_private && one_in(sim, 2);
    settings.awaited_seats = (uint8_t)(one_in(sim, 2) ? below(sim, ALL_SEATS + 1) : 0);
    return settings;
}

static enum step_result submit(struct sim *sim, struct command command)
{
    command.now = sim->now;
    command.dealer = (uint8_t)below(sim, SEATS);
    command_add_deal(&command, &sim->rng);
    assert_step_keeps_secrets(&sim->table, &command, &sim->rng);

    struct table before;
    memcpy(&before, &sim->table, sizeof before);
    struct events events;
    enum step_result result = table_step(&sim->table, &command, &events);
    sim->seen.results[result]++;
    bool opens_empty = command.type == COMMAND_ARRANGE || command.type == COMMAND_OFFER;
    assert_int_equal(events.count > 0, result == STEP_CHANGED && !opens_empty);
    if (result != STEP_CHANGED) {
        assert_memory_equal(&sim->table, &before, sizeof before);
        return result;
    }
    assert_true(before.seq < MAX_CHANGES);
    sim->journal[before.seq] = command;
    assert_follows(&before, &sim->table);
    assert_sound(&sim->table);
    assert_views_keep_secrets(&sim->table, &sim->rng);
    sim->seen.changes[command.type]++;
    for (int seat = 0; seat < SEATS; seat++)
        sim->seen.occupants[sim->table.seats[seat].occupant]++;
    return result;
}

/* A crash: all that is left is the journal, and it must give the same table. */
static void assert_replays(const struct sim *sim)
{
    struct table rebuilt;
    table_init(&rebuilt, &sim->table.settings);
    for (uint32_t i = 0; i < sim->table.seq; i++) {
        struct events events;
        assert_int_equal(table_step(&rebuilt, &sim->journal[i], &events), STEP_CHANGED);
    }
    assert_memory_equal(&rebuilt, &sim->table, sizeof rebuilt);
}

static void do_duty(struct sim *sim, struct agenda agenda)
{
    static const uint8_t commands[] = {
        [DUTY_START] = COMMAND_START,     [DUTY_DEAL] = COMMAND_DEAL,
        [DUTY_BOT_TURN] = COMMAND_ACT,    [DUTY_TIMEOUT] = COMMAND_ACT,
        [DUTY_ABANDON] = COMMAND_ABANDON, [DUTY_CALL_OFF] = COMMAND_ABANDON,
    };
    assert_int_not_equal(agenda.duty, DUTY_NONE);
    sim->seen.duties[agenda.duty]++;
    if (agenda.at > sim->now)
        sim->now = agenda.at;
    struct command command = {.type = commands[agenda.duty],
                              .by_server = true,
                              .seat = table_turn(&sim->table),
                              .turn = sim->table.turn_number};
    if (command.type == COMMAND_ACT) {
        struct view view;
        table_bot_view(&sim->table, command.seat, &view);
        struct outlook outlook = outlook_of(&view);
        command.action = bot_choose(&outlook, BOT_CLUB, &sim->rng);
    }
    assert_int_equal(submit(sim, command), STEP_CHANGED);
}

static void let_time_pass(struct sim *sim, int64_t duration)
{
    int64_t until = sim->now + duration;
    while (table_agenda(&sim->table, sim->pace).at <= until)
        do_duty(sim, table_agenda(&sim->table, sim->pace));
    sim->now = until;
}

static void take_turn(struct sim *sim)
{
    struct view view;
    table_view(&sim->table, table_turn(&sim->table), &view);
    if (!view.legal)
        return;
    struct outlook outlook = outlook_of(&view);
    action_t action = one_in(sim, 4) ? rng_pick(&sim->rng, view.legal)
                                     : bot_choose(&outlook, BOT_CLUB, &sim->rng);
    struct command command = {
        .type = COMMAND_ACT, .seat = view.you, .turn = view.turn_number, .action = action};
    assert_int_equal(submit(sim, command), STEP_CHANGED);
}

/* Any request from anybody, with no regard for whether it makes sense. */
static void send_anything(struct sim *sim)
{
    static const uint8_t types[] = {
        COMMAND_OPEN,     COMMAND_SIT,      COMMAND_SIT,    COMMAND_SIT,  COMMAND_LEAVE,
        COMMAND_PRESENCE, COMMAND_PRESENCE, COMMAND_RENAME, COMMAND_CUT,  COMMAND_START,
        COMMAND_ACT,      COMMAND_ACT,      COMMAND_ACT,    COMMAND_ACT,  COMMAND_REMATCH,
        COMMAND_TRANSFER, COMMAND_KEEP,     COMMAND_RESEED, COMMAND_SWAP, COMMAND_REMOVE,
        COMMAND_HOST,
    };
    struct command command = {.type = types[below(sim, sizeof types)]};
    command.seat = one_in(sim, 10) ? NO_SEAT : (uint8_t)below(sim, SEATS);
    command.to_seat = (uint8_t)below(sim, SEATS);
    command.id = id_numbered(below(sim, PLAYERS));
    command.turn = (uint16_t)(sim->table.turn_number + (one_in(sim, 3) ? below(sim, 3) - 1 : 0));
    command.action = (action_t)below(sim, ACTION_COUNT + 2);
    command.connected = (uint8_t)below(sim, ALL_SEATS + 1);
    command.seen = (uint8_t)(1 << below(sim, 2 * SEATS) & ALL_SEATS);
    command.cut[0] = (char)('a' + below(sim, 2));
    submit(sim, command);
}

static void crash(struct sim *sim)
{
    assert_replays(sim);
    int64_t played = sim->table.played_ms;
    sim->now += below(sim, (int)DAY);
    submit(sim, (struct command){.type = COMMAND_RESUME, .by_server = true});
    assert_int_equal(sim->table.played_ms, played);
    assert_true(table_deadline(&sim->table) >=
                sim->now + sim->table.settings.rules.turn_seconds * SECOND);
}

static void live_a_moment(struct sim *sim)
{
    let_time_pass(sim, below(sim, one_in(sim, 30) ? 90000 : 1500));
    if (one_in(sim, 150))
        crash(sim);
    else if (one_in(sim, 3))
        send_anything(sim);
    else
        take_turn(sim);
}

static void everybody_goes(struct sim *sim)
{
    submit(sim, (struct command){.type = COMMAND_PRESENCE, .connected = 0});
    for (int duties = 0; !table_has_ended(&sim->table); duties++) {
        assert_true(duties < MAX_DUTIES_UNATTENDED);
        do_duty(sim, table_agenda(&sim->table, sim->pace));
    }
}

/* By its host, for others, or by the server. */
static void open_table(struct sim *sim)
{
    if (!one_in(sim, 3)) {
        if (!one_in(sim, 5) || submit(sim, (struct command){.type = COMMAND_OFFER}) != STEP_CHANGED)
            submit(sim, (struct command){.type = COMMAND_OPEN, .id = id_numbered(0)});
        return;
    }
    struct command command = {.type = COMMAND_ARRANGE, .starts_at = sim->now + below(sim, 60000)};
    command.arrangement.kept_seats_only = one_in(sim, 2);
    command.arrangement.needs_everybody = one_in(sim, 3);
    command.arrangement.shares_deals = one_in(sim, 2);
    submit(sim, command);
    for (int seat = 0; seat < SEATS; seat++) {
        if (!one_in(sim, 4))
            submit(sim, (struct command){
                            .type = COMMAND_KEEP, .seat = (uint8_t)seat, .id = id_numbered(seat)});
    }
}

static void run_table(struct sim *sim, uint64_t seed)
{
    sim->rng = (struct rng){seed};
    sim->now = 1000 * DAY;
    sim->pace = one_in(sim, 4) ? 0 : PACE;
    struct table_settings settings = random_settings(sim);
    table_init(&sim->table, &settings);
    open_table(sim);
    int moments = below(sim, one_in(sim, 4) ? 200 : 3000);
    for (; moments > 0 && !table_has_ended(&sim->table); moments--)
        live_a_moment(sim);
    everybody_goes(sim);
    for (int i = 0; i < 10; i++)
        send_anything(sim);
    assert_replays(sim);
    sim->seen.endings[table_phase(&sim->table)]++;
}

static void assert_all_happened(const char *what, const int *counts, int first, int last)
{
    for (int i = first; i <= last; i++) {
        if (counts[i] == 0)
            fail_msg("no table met %s %d", what, i);
    }
}

TEST(tables_stay_sound_keep_secrets_and_end)
{
    static struct sim sim;
    for (uint64_t seed = 1; seed <= TABLES; seed++)
        run_table(&sim, seed);
    assert_all_happened("result", sim.seen.results, STEP_CHANGED, STEP_INVALID);
    assert_all_happened("command", sim.seen.changes, COMMAND_OPEN, COMMAND_COUNT - 1);
    assert_all_happened("duty", sim.seen.duties, DUTY_START, DUTY_CALL_OFF);
    assert_all_happened("occupant", sim.seen.occupants, SEAT_EMPTY, SEAT_KEPT);
    assert_all_happened("ending", sim.seen.endings, TABLE_FINISHED, TABLE_ABANDONED);
    assert_true(sim.seen.endings[TABLE_FINISHED] > TABLES / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_stay_sound_keep_secrets_and_end),
    };
    return cmocka_run_group_tests_name("games", tests, NULL, NULL);
}
