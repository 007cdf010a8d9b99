/* Starting, cutting, dealing and acting at a table. */
#include <string.h>

#include "tests/unit/table_fixture.h"

TEST(the_host_starts_and_bots_fill_the_table)
{
    struct fixture f = fixture_waiting(public_table(), 0x3);
    assert_step(&f, STEP_NOT_YOUR_TURN, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_OROS);
    assert_step(&f, STEP_INVALID, COMMAND_DEAL, .by_server = true);
    assert_step(&f, STEP_NOT_SEATED, COMMAND_START, .seat = NO_SEAT);
    assert_step(&f, STEP_NOT_HOST, COMMAND_START, .seat = 1);
    assert_step(&f, STEP_INVALID, COMMAND_START, .seat = 0, .dealer = SEATS);
    struct command no_deck = {.type = COMMAND_START};
    assert_int_equal(table_step(&f.table, &no_deck, &f.events), STEP_INVALID);

    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 0, .dealer = 3);
    assert_events(&f, EVENT_SEAT_CHANGED, EVENT_SEAT_CHANGED, EVENT_DEALT);
    assert_int_equal(f.table.seats[2].occupant, SEAT_BOT);
    assert_int_equal(table_turn(&f.table), 3);
    assert_step(&f, STEP_UNCHANGED, COMMAND_START, .seat = 1);
}

TEST(an_action_needs_the_right_seat_turn_and_choice)
{
    struct fixture f = fixture_started(public_table(), 0x3);
    assert_step(&f, STEP_NOT_SEATED, COMMAND_ACT, .seat = NO_SEAT, .turn = 1,
                .action = ACTION_OROS);
    assert_step(&f, STEP_NOT_YOUR_TURN, COMMAND_ACT, .seat = 1, .turn = 1, .action = ACTION_OROS);
    assert_step(&f, STEP_NOT_YOUR_TURN, COMMAND_ACT, .seat = 0, .turn = 2, .action = ACTION_OROS);
    assert_step(&f, STEP_ILLEGAL_ACTION, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_PASS);
    assert_step(&f, STEP_ILLEGAL_ACTION, COMMAND_ACT, .seat = 0, .turn = 1, .action = UINT8_MAX);
    assert_step(&f, STEP_CHANGED, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_COPES);
    struct event acted = {.type = EVENT_ACTED, .seat = 0, .action = ACTION_COPES};
    assert_memory_equal(&f.events.items[0], &acted, sizeof acted);
    assert_step(&f, STEP_STALE_TURN, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_OROS);
    fixture_act(&f, true);
    assert_true(f.events.items[0].by_bot);
}

TEST(hands_follow_one_another_to_the_end)
{
    struct table_settings settings = public_table();
    settings.rules.max_hands = 2;
    struct fixture f = fixture_started(settings, ALL_SEATS);
    const enum table_phase phases[] = {TABLE_DECLARING, TABLE_DOUBLING, TABLE_DOUBLING,
                                       TABLE_PLAYING,   TABLE_PLAYING,  TABLE_PLAYING,
                                       TABLE_PLAYING};
    for (size_t i = 0; i < sizeof phases / sizeof *phases; i++) {
        assert_int_equal(table_phase(&f.table), phases[i]);
        fixture_act(&f, false);
    }
    assert_events(&f, EVENT_ACTED, EVENT_TRICK_WON);
    struct event won = f.events.items[1];
    assert_int_equal(won.seat, table_turn(&f.table));
    assert_int_equal(won.points, f.table.hand.open.points[seat_team(won.seat)]);
    assert_step(&f, STEP_INVALID, COMMAND_DEAL, .by_server = true);

    fixture_finish_hand(&f);
    assert_int_equal(table_phase(&f.table), TABLE_BETWEEN_HANDS);
    assert_step(&f, STEP_CHANGED, COMMAND_DEAL, .by_server = true);
    assert_int_equal(f.table.hand.open.dealer, 1);
    assert_int_equal(f.table.hand_number, 2);
    assert_int_equal(f.table.turn_number, 1 + 3 + 48);
    fixture_finish_hand(&f);
    assert_events(&f, EVENT_ACTED, EVENT_TRICK_WON, EVENT_HAND_SCORED, EVENT_GAME_OVER);
}

TEST(a_person_cuts_each_deal_once)
{
    struct fixture f = fixture_waiting(public_table(), 0x3);
    assert_step(&f, STEP_NOT_SEATED, COMMAND_CUT, .seat = 2, .cut = "mine");
    assert_step(&f, STEP_INVALID, COMMAND_CUT, .seat = 1, .cut = "");
    struct command longest = {.type = COMMAND_CUT, .seat = 0};
    memset(longest.cut, 'x', sizeof longest.cut);
    assert_int_equal(fixture_step(&f, longest), STEP_INVALID);
    longest.cut[MAX_CUT_LENGTH] = '\0';
    assert_int_equal(fixture_step(&f, longest), STEP_CHANGED);

    assert_step(&f, STEP_CHANGED, COMMAND_CUT, .seat = 1, .cut = "first");
    assert_events(&f, EVENT_CUT);
    assert_step(&f, STEP_UNCHANGED, COMMAND_CUT, .seat = 1, .cut = "first");
    assert_step(&f, STEP_ALREADY_CUT, COMMAND_CUT, .seat = 1, .cut = "other");
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 0);
    assert_step(&f, STEP_CHANGED, COMMAND_CUT, .seat = 1, .cut = "second");
    struct view view = fixture_view(&f, NO_SEAT);
    assert_string_equal(view.deal.cuts.text[0], longest.cut);
    assert_string_equal(view.deal.cuts.text[1], "first");
    assert_string_equal(view.next_cuts.text[0], "");
    assert_string_equal(view.next_cuts.text[1], "second");
}

TEST(a_cut_stays_with_its_seat)
{
    struct fixture f = fixture_waiting(public_table(), 0x1);
    assert_step(&f, STEP_CHANGED, COMMAND_CUT, .seat = 0, .cut = "before");
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 2, .id = id_numbered(0));
    assert_step(&f, STEP_CHANGED, COMMAND_CUT, .seat = 2, .cut = "after");
    assert_string_equal(f.table.next_deal.cuts.text[0], "before");
    assert_string_equal(f.table.next_deal.cuts.text[2], "after");
}

TEST(a_seed_is_committed_a_hand_ahead_and_shown_after_it)
{
    struct fixture f = fixture_waiting(public_table(), 0x1);
    struct sealed_seed sealed = f.table.next_deal.sealed;
    struct view view = fixture_view(&f, 0);
    assert_memory_equal(view.next_commitment, sealed.commitment, COMMITMENT_BYTES);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 0);
    view = fixture_view(&f, 0);
    const uint8_t zeros[SEED_BYTES] = {0};
    assert_memory_equal(view.deal.sealed.commitment, sealed.commitment, COMMITMENT_BYTES);
    assert_memory_equal(view.deal.sealed.seed, zeros, SEED_BYTES);
    assert_memory_not_equal(view.next_commitment, sealed.commitment, COMMITMENT_BYTES);
    fixture_finish_hand(&f);
    view = fixture_view(&f, NO_SEAT);
    assert_memory_equal(&view.deal.sealed, &sealed, sizeof sealed);
}

TEST(only_a_blind_partner_hears_of_their_cards)
{
    struct table_settings settings = public_table();
    settings.rules.blind_partner = true;
    struct fixture f = fixture_started(settings, ALL_SEATS);
    assert_int_equal(fixture_view(&f, 2).cards, 0);
    assert_step(&f, STEP_CHANGED, COMMAND_ACT, .seat = 0, .turn = 1, .action = ACTION_DELEGATE);
    assert_events(&f, EVENT_ACTED, EVENT_CARDS_SHOWN);
    assert_int_equal(fixture_view(&f, 2).cards, f.table.hand.held[2]);
    for (int seat = 0; seat <= SEATS; seat++) {
        struct view view = fixture_view(&f, seat < SEATS ? (uint8_t)seat : NO_SEAT);
        assert_true(view_hears(&view, &f.events.items[0]));
        assert_int_equal(view_hears(&view, &f.events.items[1]), seat == 2);
    }
    fixture_act(&f, false);
    assert_events(&f, EVENT_ACTED);
}

TEST(a_game_with_no_target_takes_newcomers_for_half_its_hands)
{
    struct table table = {.seats = {{.occupant = SEAT_PERSON}}, .settings.rules = rules_default()};
    rules_fix_hands(&table.settings.rules, 8);
    table.game = (struct game){.score = {200, 0}, .hands_scored = 4};
    assert_true(table_wants_player(&table));
    table.game.hands_scored++;
    assert_false(table_wants_player(&table));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_starts_and_bots_fill_the_table),
        cmocka_unit_test(an_action_needs_the_right_seat_turn_and_choice),
        cmocka_unit_test(hands_follow_one_another_to_the_end),
        cmocka_unit_test(a_person_cuts_each_deal_once),
        cmocka_unit_test(a_cut_stays_with_its_seat),
        cmocka_unit_test(a_seed_is_committed_a_hand_ahead_and_shown_after_it),
        cmocka_unit_test(only_a_blind_partner_hears_of_their_cards),
        cmocka_unit_test(a_game_with_no_target_takes_newcomers_for_half_its_hands),
    };
    return cmocka_run_group_tests_name("table play", tests, NULL, NULL);
}
