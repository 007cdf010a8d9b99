/* What a room keeps packed for catching up must replay to exactly what its watchers were told. */
#include "api/base/memory.h"
#include "api/game/frames.h"
#include "api/store/recent.h"
#include "tests/unit/table_fixture.h"

enum { GAMES = 12, CHANGES = 300 };

struct story {
    struct buffer changes[CHANGES + 1]; /* by seq */
    int64_t next_seq;                   /* that a replay is to visit */
};

/* The update and the view of each seat, and the times that no frame shows. */
static struct buffer describe(const struct table *table, const struct events *events)
{
    static const struct table_names nobody;
    struct buffer text = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        struct view view;
        table_view(table, (uint8_t)seat, &view);
        frames_print_update(&text, &nobody, &view, events);
        frames_print_view(&text, &nobody, &view, 0);
    }
    buffer_number(&text, (uint64_t)table->played_ms);
    buffer_number(&text, (uint64_t)table->times.attended_at);
    return text;
}

static void check_change(void *context, const struct table *table, const struct events *events)
{
    struct story *story = context;
    struct buffer text = describe(table, events);
    assert_int_equal(table->seq, story->next_seq++);
    assert_string_equal(text.data, story->changes[table->seq].data);
    buffer_clear(&text);
}

static struct command any_command(const struct table *table, struct rng *rng)
{
    /* The clock may be set back, and a game put down for longer than an action's bytes can say. */
    static const int64_t gaps[] = {0,       1,   700, 70 * SECOND, (1 << 24) - 1,
                                   1 << 24, DAY, -1,  -MINUTE};
    struct command command = {.type = COMMAND_DEAL,
                              .now = table->times.changed_at + gaps[rng_below(rng, COUNT_OF(gaps))],
                              .seat = (uint8_t)rng_below(rng, SEATS),
                              .by_server = rng_below(rng, 8) == 0};
    command_add_deal(&command, rng);
    int draw = rng_below(rng, 10);
    if (draw == 0) {
        command.type = COMMAND_CUT;
        memset(command.cut, 'a' + command.seat, 1 + rng_below(rng, MAX_CUT_LENGTH));
    } else if (draw == 1) {
        command.type = COMMAND_PRESENCE;
        command.connected = command.seen = (uint8_t)rng_below(rng, 1 << SEATS);
    } else if (table_turn(table) != NO_SEAT) {
        command.type = COMMAND_ACT;
        command.seat = table_turn(table);
        command.turn = table->turn_number;
        command.action = rng_pick(rng, hand_legal_now(&table->hand));
    }
    return command;
}

static void play_and_replay(struct rng *rng)
{
    struct table_settings settings = public_table();
    settings.rules.target = 301;
    struct table table = fixture_started(settings, ALL_SEATS).table;
    struct recent recent = {0};
    struct story story = {0};
    int64_t kept_from = table.seq;
    recent_restart(&recent, &table);
    while (table.seq < CHANGES && !table_has_ended(&table)) {
        struct command command = any_command(&table, rng);
        struct events events;
        int64_t changed_at = table.times.changed_at;
        if (table_step(&table, &command, &events) != STEP_CHANGED)
            continue;
        story.changes[table.seq] = describe(&table, &events);
        recent_add(&recent, &command, changed_at);
        if (rng_below(rng, 200) == 0) {
            recent_forget(&recent);
            kept_from = table.seq;
        }
        if (kept_from < (int64_t)table.seq - MAX_RECENT_CHANGES)
            kept_from = table.seq - MAX_RECENT_CHANGES;
        assert_true(recent_reaches(&recent, kept_from) && recent_reaches(&recent, table.seq));
        assert_false(recent_reaches(&recent, kept_from - 1));
        assert_false(recent_reaches(&recent, table.seq + 1));
        if (rng_below(rng, 20) > 0)
            continue;
        int64_t since = kept_from + rng_below(rng, (int)(table.seq - kept_from) + 1);
        story.next_seq = since + 1;
        recent_replay(&recent, since, check_change, &story);
        assert_int_equal(story.next_seq, table.seq + 1);
    }
    for (int seq = 0; seq <= CHANGES; seq++)
        buffer_clear(&story.changes[seq]);
    recent_clear(&recent);
}

TEST(a_replay_tells_the_last_changes_as_they_happened)
{
    struct rng rng = {1};
    for (int game = 0; game < GAMES; game++)
        play_and_replay(&rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_tells_the_last_changes_as_they_happened),
    };
    return cmocka_run_group_tests_name("recent", tests, NULL, NULL);
}
