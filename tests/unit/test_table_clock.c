/* Deadlines, duties, absences and the time that a game has taken. */
#include "tests/unit/table_fixture.h"

#define assert_due(fixture, expected, after)                                                       \
    do {                                                                                           \
        struct agenda agenda = table_agenda(&(fixture)->table, PACE);                              \
        assert_int_equal(agenda.duty, expected);                                                   \
        assert_int_equal(agenda.at - (fixture)->now, after);                                       \
    } while (0)

static void act_until_turn_of(struct fixture *f, int seat)
{
    while (table_turn(&f->table) != seat)
        fixture_act(f, seat_has_bot(&f->table.seats[table_turn(&f->table)]));
}

static void miss_turn(struct fixture *f, int seat)
{
    f->now = table_deadline(&f->table);
    fixture_act(f, true);
    act_until_turn_of(f, seat);
}

TEST(bots_pause_longer_after_a_trick_and_a_hand)
{
    struct fixture f = fixture_started(public_table(), 0x1);
    fixture_act(&f, false);
    assert_due(&f, DUTY_BOT_TURN, PACE);
    assert_int_equal(table_agenda(&f.table, 0).at, f.now);
    while (f.table.hand.open.trick_count == 0 || f.table.hand.open.trick.count > 0 ||
           table_turn(&f.table) == 0)
        fixture_act(&f, table_turn(&f.table) != 0);
    assert_due(&f, DUTY_BOT_TURN, 2 * PACE);
    fixture_finish_hand(&f);
    assert_due(&f, DUTY_DEAL, 5 * PACE);
    assert_int_equal(table_deadline(&f.table), NEVER);
}

TEST(two_missed_turns_shorten_the_clock_until_the_person_acts)
{
    struct fixture f = fixture_started(public_table(), 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    miss_turn(&f, 0);
    assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
    miss_turn(&f, 0);
    assert_due(&f, DUTY_TIMEOUT, 5 * SECOND);
    assert_int_equal(f.table.seats[0].occupant, SEAT_PERSON);
    fixture_act(&f, false);
    act_until_turn_of(&f, 0);
    assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
}

TEST(the_short_clock_never_lengthens_a_turn)
{
    struct table_settings settings = public_table();
    settings.rules.turn_seconds = 2;
    struct fixture f = fixture_started(settings, 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    miss_turn(&f, 0);
    miss_turn(&f, 0);
    assert_due(&f, DUTY_TIMEOUT, 2 * SECOND);
}

static struct fixture with_seat_0_away(unsigned people)
{
    struct fixture f = fixture_started(public_table(), people);
    miss_turn(&f, 0);
    assert_int_equal(f.table.seats[0].occupant, SEAT_AWAY);
    return f;
}

TEST(an_absent_persons_bot_hurries_only_for_others)
{
    struct fixture f = with_seat_0_away(0x3);
    assert_due(&f, DUTY_BOT_TURN, PACE);
    f = with_seat_0_away(0x1);
    assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
}

TEST(connecting_looking_or_acting_takes_the_seat_back)
{
    for (int connected = 0; connected < 2; connected++) {
        struct fixture f = with_seat_0_away(0x3);
        f.now += PACE / 2;
        assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = (uint8_t)connected,
                    .seen = !connected);
        assert_events(&f, EVENT_SEAT_CHANGED);
        assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
    }
    struct fixture f = with_seat_0_away(0x3);
    assert_int_equal(fixture_view(&f, 0).cards, f.table.hand.held[0]);
    fixture_act(&f, false);
    assert_int_equal(f.table.seats[0].occupant, SEAT_PERSON);
}

TEST(reconnecting_buys_no_time)
{
    struct fixture f = fixture_started(public_table(), 0x3);
    f.now += 20 * SECOND;
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    assert_due(&f, DUTY_TIMEOUT, 10 * SECOND);
}

TEST(one_person_at_a_private_table_has_no_clock)
{
    struct fixture f = fixture_started(private_table(), 0x1);
    assert_int_equal(fixture_view(&f, 0).deadline, NEVER);
    assert_due(&f, DUTY_ABANDON, 90 * DAY);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    assert_int_equal(table_agenda(&f.table, PACE).duty, DUTY_NONE);
    assert_step(&f, STEP_UNCHANGED, COMMAND_RESUME, .by_server = true);

    f.now += 7 * DAY;
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 2, .id = id_numbered(2));
    assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 2);
    assert_false(table_has_clock(&f.table));
}

TEST(quick_play_starts_whoever_has_come)
{
    struct table_settings settings = public_table();
    settings.quick = true;
    struct fixture f = fixture_waiting(settings, 0x1);
    f.now += SECOND;
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 1, .id = id_numbered(1));
    assert_due(&f, DUTY_START, 2 * SECOND);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = NO_SEAT, .by_server = true);
}

TEST(a_game_starts_when_the_awaited_seats_are_taken)
{
    struct table_settings settings = private_table();
    settings.awaited_seats = 0x3;
    struct fixture f = fixture_waiting(settings, 0x1);
    assert_int_equal(table_free_seat(&f.table), 2);
    f = fixture_waiting(settings, 0xd);
    assert_int_equal(table_free_seat(&f.table), 1);
    assert_due(&f, DUTY_ABANDON, DAY);
    f.now += MINUTE;
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 1, .id = id_numbered(1));
    assert_due(&f, DUTY_START, PACE);
}

TEST(a_deserted_table_ends_by_itself)
{
    struct fixture f = fixture_waiting(public_table(), 0x1);
    assert_due(&f, DUTY_ABANDON, 30 * MINUTE);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    assert_int_equal(table_agenda(&f.table, PACE).at, NEVER);

    f = fixture_started(public_table(), ALL_SEATS);
    int64_t last_seen = f.now;
    while (table_agenda(&f.table, PACE).duty != DUTY_ABANDON) {
        f.now = table_agenda(&f.table, PACE).at;
        fixture_act(&f, true);
    }
    assert_int_equal(table_agenda(&f.table, PACE).at, last_seen + 10 * MINUTE + 30 * SECOND);
}

TEST(downtime_costs_no_turn_and_no_minutes)
{
    struct fixture f = fixture_started(public_table(), 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    miss_turn(&f, 0);
    miss_turn(&f, 0);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0);
    f.now += DAY;
    assert_step(&f, STEP_CHANGED, COMMAND_RESUME, .by_server = true);
    assert_events(&f, EVENT_RESUMED);
    assert_due(&f, DUTY_TIMEOUT, 30 * SECOND);
    assert_int_equal(f.table.played_ms, MINUTE);
}

TEST(max_minutes_counts_from_the_start_and_lets_the_hand_finish)
{
    struct table_settings settings = public_table();
    settings.rules.max_minutes = 1;
    struct fixture f = fixture_waiting(settings, 0x1);
    f.now += 20 * MINUTE;
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 0);
    f.now += MINUTE - 1;
    fixture_finish_hand(&f);
    f.now += 1;
    assert_step(&f, STEP_CHANGED, COMMAND_DEAL, .by_server = true);
    fixture_finish_hand(&f);
    assert_int_equal(table_phase(&f.table), TABLE_FINISHED);
    assert_int_equal(f.table.game.hands_scored, 2);
}

TEST(a_break_with_no_clock_counts_as_one_turn)
{
    struct table_settings settings = private_table();
    settings.rules.max_minutes = 1;
    struct fixture f = fixture_started(settings, 0x1);
    f.now += 7 * DAY;
    fixture_act(&f, false);
    f.now += DAY;
    assert_step(&f, STEP_CHANGED, COMMAND_RESUME, .by_server = true);
    fixture_finish_hand(&f);
    assert_int_equal(f.table.played_ms, 30 * SECOND);
    assert_int_equal(table_phase(&f.table), TABLE_BETWEEN_HANDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_pause_longer_after_a_trick_and_a_hand),
        cmocka_unit_test(two_missed_turns_shorten_the_clock_until_the_person_acts),
        cmocka_unit_test(the_short_clock_never_lengthens_a_turn),
        cmocka_unit_test(an_absent_persons_bot_hurries_only_for_others),
        cmocka_unit_test(connecting_looking_or_acting_takes_the_seat_back),
        cmocka_unit_test(reconnecting_buys_no_time),
        cmocka_unit_test(one_person_at_a_private_table_has_no_clock),
        cmocka_unit_test(quick_play_starts_whoever_has_come),
        cmocka_unit_test(a_game_starts_when_the_awaited_seats_are_taken),
        cmocka_unit_test(a_deserted_table_ends_by_itself),
        cmocka_unit_test(downtime_costs_no_turn_and_no_minutes),
        cmocka_unit_test(max_minutes_counts_from_the_start_and_lets_the_hand_finish),
        cmocka_unit_test(a_break_with_no_clock_counts_as_one_turn),
    };
    return cmocka_run_group_tests_name("table clock", tests, NULL, NULL);
}
