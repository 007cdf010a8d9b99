/* People arriving at a table, moving, leaving and asking for a rematch. */
#include "tests/unit/table_fixture.h"

static struct fixture finished(unsigned people)
{
    struct table_settings settings = public_table();
    settings.rules.max_hands = 1;
    struct fixture f = fixture_started(settings, people);
    fixture_finish_hand(&f);
    return f;
}

TEST(a_table_is_opened_first_and_once)
{
    struct fixture f = {0};
    struct table_settings settings = public_table();
    table_init(&f.table, &settings);
    assert_step(&f, STEP_INVALID, COMMAND_SIT, .seat = 1);
    assert_step(&f, STEP_INVALID, COMMAND_OPEN, .seat = SEATS);
    assert_step(&f, STEP_CHANGED, COMMAND_OPEN, .seat = 2, .id = id_numbered(7));
    assert_events(&f, EVENT_SEAT_CHANGED);
    assert_int_equal(f.table.host, 2);
    assert_int_equal(table_phase(&f.table), TABLE_WAITING);
    assert_step(&f, STEP_INVALID, COMMAND_OPEN, .seat = 0);
    assert_step(&f, STEP_INVALID, COMMAND_COUNT);
}

TEST(a_seat_holds_one_person)
{
    struct fixture f = fixture_waiting(public_table(), 0x7);
    struct id newcomer = id_numbered(9);
    assert_int_equal(table_seat_of(&f.table, &newcomer), NO_SEAT);
    assert_int_equal(table_free_seat(&f.table), 3);
    assert_step(&f, STEP_SEAT_TAKEN, COMMAND_SIT, .seat = 1, .id = newcomer);
    assert_step(&f, STEP_INVALID, COMMAND_SIT, .seat = SEATS, .id = newcomer);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 3, .id = newcomer);
    assert_step(&f, STEP_UNCHANGED, COMMAND_SIT, .seat = 3, .id = newcomer);
    assert_int_equal(table_seat_of(&f.table, &newcomer), 3);
    assert_int_equal(table_free_seat(&f.table), NO_SEAT);
    assert_step(&f, STEP_TABLE_FULL, COMMAND_SIT, .seat = NO_SEAT, .id = id_numbered(8));
    assert_step(&f, STEP_SEAT_TAKEN, COMMAND_SIT, .seat = 0, .id = newcomer);
}

TEST(people_move_only_before_the_start)
{
    struct fixture f = fixture_waiting(public_table(), 0x3);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 3, .id = id_numbered(0));
    assert_events(&f, EVENT_SEAT_CHANGED, EVENT_SEAT_CHANGED);
    assert_int_equal(f.table.seats[0].occupant, SEAT_EMPTY);
    assert_int_equal(table_connected(&f.table), 0x8);
    assert_int_equal(f.table.host, 3);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 3);
    assert_step(&f, STEP_ALREADY_STARTED, COMMAND_SIT, .seat = 0, .id = id_numbered(0));
}

TEST(the_host_hands_over_and_the_last_to_leave_ends_the_table)
{
    struct fixture f = fixture_waiting(public_table(), 0xd);
    assert_step(&f, STEP_UNCHANGED, COMMAND_LEAVE, .seat = 1);
    assert_step(&f, STEP_UNCHANGED, COMMAND_LEAVE, .seat = NO_SEAT);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 0);
    assert_events(&f, EVENT_SEAT_CHANGED, EVENT_SEAT_CHANGED);
    assert_int_equal(f.table.host, 2);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 3);
    assert_int_equal(f.table.host, 2);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 2);
    assert_events(&f, EVENT_SEAT_CHANGED, EVENT_ABANDONED);
    assert_int_equal(f.table.host, NO_SEAT);
    assert_int_equal(table_phase(&f.table), TABLE_ABANDONED);
}

TEST(a_bot_takes_over_from_one_who_leaves)
{
    struct fixture f = fixture_started(public_table(), 0x3);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 0);
    assert_int_equal(f.table.seats[0].occupant, SEAT_BOT);
    assert_int_equal(table_agenda(&f.table, PACE).duty, DUTY_BOT_TURN);
    assert_step(&f, STEP_NOT_SEATED, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_OROS);
}

TEST(a_newcomer_waits_for_the_hand_to_end)
{
    struct fixture f = fixture_started(public_table(), 0x1);
    fixture_act(&f, false);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 1, .id = id_numbered(1));
    assert_int_equal(f.table.seats[1].occupant, SEAT_JOINING);
    assert_int_equal(fixture_view(&f, 1).cards | fixture_view(&f, 1).legal, 0);
    assert_step(&f, STEP_NOT_YOUR_TURN, COMMAND_ACT, .seat = 1, .turn = 2, .action = ACTION_PASS);
    assert_int_equal(table_agenda(&f.table, PACE).duty, DUTY_BOT_TURN);
    struct view bots;
    table_bot_view(&f.table, 1, &bots);
    assert_int_equal(bots.cards, f.table.hand.held[1]);

    fixture_finish_hand(&f);
    assert_events(&f, EVENT_ACTED, EVENT_TRICK_WON, EVENT_HAND_SCORED, EVENT_SEAT_CHANGED);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 2, .id = id_numbered(2));
    assert_step(&f, STEP_CHANGED, COMMAND_DEAL, .by_server = true);
    assert_int_equal(set_count(fixture_view(&f, 1).cards), HAND_SIZE);
    assert_int_equal(set_count(fixture_view(&f, 2).cards), HAND_SIZE);
}

TEST(a_newcomer_during_the_last_hand_never_played)
{
    struct table_settings settings = public_table();
    settings.rules.max_hands = 1;
    struct fixture f = fixture_started(settings, 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 1, .id = id_numbered(1));
    fixture_finish_hand(&f);
    assert_int_equal(table_people(&f.table), 0x1);
}

TEST(presence_and_renaming_concern_only_people)
{
    struct fixture f = fixture_started(public_table(), 0x3);
    assert_step(&f, STEP_UNCHANGED, COMMAND_PRESENCE, .connected = 0xc, .seen = 0xf);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0xf);
    assert_int_equal(table_connected(&f.table), 0x3);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 0x1);
    assert_events(&f, EVENT_SEAT_CHANGED);
    assert_int_equal(f.events.items[0].seat, 1);
    assert_step(&f, STEP_UNCHANGED, COMMAND_RENAME, .seat = 2);
    assert_step(&f, STEP_CHANGED, COMMAND_RENAME, .seat = 1);
    assert_events(&f, EVENT_SEAT_CHANGED);
}

TEST(a_table_that_has_ended_stays_as_it_is)
{
    struct fixture tables[] = {finished(0x3), fixture_started(public_table(), 0x3)};
    assert_step(&tables[1], STEP_CHANGED, COMMAND_ABANDON, .by_server = true);
    for (int i = 0; i < 2; i++) {
        struct fixture *f = &tables[i];
        assert_int_equal(table_phase(&f->table), i ? TABLE_ABANDONED : TABLE_FINISHED);
        assert_step(f, STEP_TABLE_ENDED, COMMAND_SIT, .seat = 2, .id = id_numbered(2));
        assert_step(f, STEP_TABLE_ENDED, COMMAND_CUT, .seat = 0, .cut = "late");
        assert_step(f, STEP_TABLE_ENDED, COMMAND_ACT, .turn = f->table.turn_number);
        assert_step(f, i ? STEP_TABLE_ENDED : STEP_UNCHANGED, COMMAND_START, .seat = 0);
        assert_step(f, STEP_INVALID, COMMAND_DEAL, .by_server = true);
        assert_step(f, STEP_UNCHANGED, COMMAND_LEAVE, .seat = 0);
        assert_step(f, STEP_UNCHANGED, COMMAND_RESUME, .by_server = true);
        assert_step(f, STEP_UNCHANGED, COMMAND_ABANDON, .by_server = true);
        assert_int_equal(table_agenda(&f->table, PACE).duty, DUTY_NONE);
        assert_int_equal(fixture_view(f, 0).legal, 0);
    }
}

TEST(the_first_rematch_stands)
{
    struct fixture f = fixture_started(public_table(), 0x3);
    struct id first = id_numbered(50);
    assert_step(&f, STEP_NOT_FINISHED, COMMAND_REMATCH, .seat = 0, .id = first);
    f = finished(0x3);
    assert_step(&f, STEP_NOT_SEATED, COMMAND_REMATCH, .seat = 2, .id = first);
    assert_step(&f, STEP_CHANGED, COMMAND_REMATCH, .seat = 1, .id = first);
    assert_events(&f, EVENT_REMATCH);
    assert_step(&f, STEP_UNCHANGED, COMMAND_REMATCH, .seat = 0, .id = first);
    struct view view = fixture_view(&f, NO_SEAT);
    assert_true(view.has_rematch && id_equal(&view.rematch, &first));

    struct id second = id_numbered(51);
    assert_step(&f, STEP_CHANGED, COMMAND_REMATCH, .seat = 0, .id = second);
    view = fixture_view(&f, NO_SEAT);
    assert_true(id_equal(&view.rematch, &second));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_opened_first_and_once),
        cmocka_unit_test(a_seat_holds_one_person),
        cmocka_unit_test(people_move_only_before_the_start),
        cmocka_unit_test(the_host_hands_over_and_the_last_to_leave_ends_the_table),
        cmocka_unit_test(a_bot_takes_over_from_one_who_leaves),
        cmocka_unit_test(a_newcomer_waits_for_the_hand_to_end),
        cmocka_unit_test(a_newcomer_during_the_last_hand_never_played),
        cmocka_unit_test(presence_and_renaming_concern_only_people),
        cmocka_unit_test(a_table_that_has_ended_stays_as_it_is),
        cmocka_unit_test(the_first_rematch_stands),
    };
    return cmocka_run_group_tests_name("table seating", tests, NULL, NULL);
}
