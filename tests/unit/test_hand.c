/* One hand from the deal to the score, and the end of a game. */
#include <stdlib.h>
#include <string.h>

#include "engine/rules/game.h"
#include "tests/unit/endings.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/plain_rules.h"

#define TRUMPS "oros copes espases bastos botifarra"

static struct hand dealt(struct rules rules, int dealer)
{
    return hand_shuffled(&rules, dealer, &(struct rng){1});
}

TEST(the_dealer_declares_or_delegates_once)
{
    struct hand hand = dealt(rules_default(), 3);
    assert_int_equal(hand.open.turn, 3);
    assert_int_equal(hand_multiplier(&hand.open), 1);
    assert_int_equal(hand_legal_now(&hand), actions_named(TRUMPS " delegate"));
    hand_script(&hand, "delegate");
    assert_int_equal(hand.open.turn, 1);
    assert_int_equal(hand.open.declarer, NO_SEAT);
    assert_int_equal(hand_legal_now(&hand), actions_named(TRUMPS));
    hand_script(&hand, "espases pass pass");
    assert_int_equal(hand.open.declarer, 1);
    assert_int_equal(hand.open.trump, ESPASES);
    assert_int_equal(hand.open.turn, 0);
}

TEST(what_is_not_on_offer_is_refused)
{
    struct hand hand = dealt(rules_default(), 0);
    const char *steps[] = {"delegate", "oros", "contro", "pass", "pass"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        card_set held = hand.held[hand.open.turn];
        for (int action = 0; action <= UINT8_MAX; action++) {
            bool offered = action < ACTION_COUNT && set_has(hand_legal_now(&hand), (card_t)action);
            assert_int_equal(hand_check(&hand.open, held, (action_t)action),
                             offered ? LEGAL : ILLEGAL_NOT_OFFERED);
        }
        hand_script(&hand, steps[i]);
    }
    assert_int_equal(hand_check(&hand.open, hand.held[1], ACTION_PASS), ILLEGAL_NOT_OFFERED);
}

/* Follows every way that the doubling can go on from here, and returns how many there are. */
static int walk_doubling(struct hand hand, int last_caller, int doubles, int limit)
{
    static const int multipliers[][4] = {
        [DOUBLING_2_4_8] = {1, 2, 4, 8}, [DOUBLING_2_3_4] = {1, 2, 3, 4}};
    int ways = 1;
    for (int offer = 0; offer < 2 && doubles < limit; offer++) {
        int seat = (last_caller + 1 + 2 * offer) % SEATS;
        action_t call = (action_t)(ACTION_CONTRO + doubles);
        assert_int_equal(hand.open.phase, HAND_DOUBLING);
        assert_int_equal(hand.open.turn, seat);
        assert_int_equal(hand_legal_now(&hand), set_of(ACTION_PASS) | set_of(call));
        struct hand doubled = hand;
        hand_apply(&doubled, call);
        ways += walk_doubling(doubled, seat, doubles + 1, limit);
        hand_apply(&hand, ACTION_PASS);
    }
    assert_int_equal(hand.open.phase, HAND_PLAYING);
    assert_int_equal(hand.open.turn, (hand.open.dealer + 1) % SEATS);
    assert_in_range(hand.open.call_count, 3, MAX_CALLS);
    assert_int_equal(hand_multiplier(&hand.open), multipliers[hand.open.rules.doubling][doubles] *
                                                      (hand.open.trump == BOTIFARRA ? 2 : 1));
    return ways;
}

static void walk_declarations(struct rules rules, enum suit trump, int limit)
{
    for (int dealer = 0; dealer < SEATS; dealer++) {
        for (int delegated = 0; delegated < 2; delegated++) {
            struct hand hand = dealt(rules, dealer);
            hand_script(&hand, delegated ? "delegate" : "");
            hand_apply(&hand, action_declaring(trump));
            assert_int_equal(walk_doubling(hand, dealer + 2 * delegated, 0, limit),
                             limit == 3 ? 15 : 7);
        }
    }
}

TEST(every_doubling_under_every_table_rule)
{
    static const int limits[][2] = {[SANT_VICENC_ALWAYS] = {3, 3},
                                    [SANT_VICENC_SUITS_ONLY] = {3, 2},
                                    [SANT_VICENC_NEVER] = {2, 2}};
    struct rules rules = rules_default();
    for (rules.doubling = 0; rules.doubling <= DOUBLING_2_3_4; rules.doubling++) {
        for (rules.sant_vicenc = 0; rules.sant_vicenc <= SANT_VICENC_NEVER; rules.sant_vicenc++) {
            for (enum suit trump = OROS; trump <= BOTIFARRA; trump++)
                walk_declarations(rules, trump, limits[rules.sant_vicenc][trump == BOTIFARRA]);
        }
    }
}

TEST(a_blind_partner_looks_after_the_dealers_call)
{
    struct rules rules = rules_default();
    struct hand sighted = dealt(rules, 1);
    assert_int_equal(hand_visible_cards(&sighted, 3), sighted.held[3]);
    rules.blind_partner = true;
    for (int delegated = 0; delegated < 2; delegated++) {
        struct hand hand = dealt(rules, 1);
        for (int seat = 0; seat < SEATS; seat++)
            assert_int_equal(hand_visible_cards(&hand, seat), seat == 3 ? 0 : hand.held[seat]);
        hand_script(&hand, delegated ? "delegate" : "copes");
        assert_int_equal(hand_visible_cards(&hand, 3), hand.held[3]);
    }
}

TEST(each_team_keeps_its_last_trick_and_a_clean_sweep_earns_no_bonus)
{
    struct hand hand = dealt(rules_default(), 0);
    for (int seat = 0; seat < SEATS; seat++)
        hand.held[seat] = set_of_suit((enum suit)seat);
    hand_script(&hand, "oros contro pass pass 9c 2e 2b 2o 3o 2c 3e 3b");
    assert_ptr_equal(hand_last_trick(&hand.open, 0), &hand.open.tricks[1]);
    assert_null(hand_last_trick(&hand.open, 1));
    while (hand.open.phase != HAND_OVER)
        hand_apply(&hand, set_lowest(hand_legal_now(&hand)));
    assert_int_equal(hand.open.turn, NO_SEAT);
    assert_int_equal(hand_legal(&hand.open, 0), 0);
    assert_int_equal(hand.open.tricks_won[0], 12);
    assert_int_equal(hand_scored(&hand.open, 0), 2 * 36);
    assert_int_equal(hand_scored(&hand.open, 1), 0);
}

/* By way of its name, so that the engine's numbering is not taken on trust. */
static void plain_append(struct plain_cards *cards, card_t card)
{
    const char *initials = "oceb";
    char *initial;
    int number = (int)strtol(action_name(card), &initial, 10);
    cards->at[cards->count++] =
        (struct plain_card){(int)(strchr(initials, *initial) - initials), number};
}

static struct plain_cards plain_of(card_set set)
{
    struct plain_cards cards = {0};
    for (; set; set &= set - 1)
        plain_append(&cards, set_lowest(set));
    return cards;
}

static void play_trick_both_ways(struct hand *hand, struct rng *rng)
{
    struct hand_public before = hand->open;
    struct plain_cards trick = {0};
    int points = 1;
    for (int i = 0; i < SEATS; i++) {
        struct plain_cards held = plain_of(hand->held[(before.turn + i) % SEATS]);
        struct plain_cards expected =
            plain_legal(&trick, before.trump, before.rules.variant + before.rules.carrego, &held);
        struct plain_cards legal = plain_of(hand_legal_now(hand));
        assert_memory_equal(&legal, &expected, sizeof legal);
        card_t card = rng_pick(rng, hand_legal_now(hand));
        hand_apply(hand, card);
        plain_append(&trick, card);
        points += plain_points(trick.at[i]);
    }
    int winner = (before.turn + plain_winner(&trick, before.trump)) % SEATS;
    assert_int_equal(hand->open.turn, hand->open.phase == HAND_OVER ? NO_SEAT : winner);
    assert_int_equal(hand->open.points[winner % 2], before.points[winner % 2] + points);
}

TEST(random_hands_agree_with_the_plain_rules)
{
    struct rng rng = {3};
    for (int deal = 0; deal < 15000; deal++) {
        struct rules rules = rules_playing(deal % 3);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_PLAYING)
            hand_apply(&hand, rng_pick(&rng, hand_legal_now(&hand)));
        for (int trick = 0; trick < HAND_SIZE; trick++)
            play_trick_both_ways(&hand, &rng);
        assert_int_equal(hand.open.points[0] + hand.open.points[1], 72);
    }
}

/* Scores an undoubled hand in which team 0 took `points`, and says if the game is over. */
static bool ends_after(struct game *game, struct rules rules, int points, int64_t played_ms)
{
    struct hand_public hand = {.rules = rules, .points = {(uint8_t)points, (uint8_t)(72 - points)}};
    game_score_hand(game, &hand, played_ms);
    return game->over;
}

TEST(the_defaults)
{
    struct rules expected = {LLIURE, SANT_VICENC_ALWAYS, DOUBLING_2_4_8, false, false, 0, 101, 0, 0,
                             30};
    struct rules rules = rules_default();
    assert_memory_equal(&rules, &expected, sizeof rules);
}

TEST(a_game_ends_at_the_target)
{
    for (int team = 0; team < TEAMS; team++) {
        struct game game = {0};
        game.score[team] = 99;
        assert_false(ends_after(&game, rules_default(), team ? 35 : 37, INT64_MAX));
        assert_false(ends_after(&game, rules_default(), 36, 0));
        assert_true(ends_after(&game, rules_default(), team ? 35 : 37, 0));
        assert_int_equal(game.score[team], 101);
        assert_int_equal(game.score[1 - team], 0);
        assert_int_equal(game_winner(&game), team);
    }
}

TEST(max_hands_ends_in_a_win_or_a_draw)
{
    struct rules rules = rules_default();
    rules.max_hands = 2;
    const int winners[] = {1, DRAW, 0};
    for (int i = 0; i < 3; i++) {
        struct game game = {0};
        assert_false(ends_after(&game, rules, 40, 0));
        assert_true(ends_after(&game, rules, 31 + i, 0));
        assert_int_equal(game_winner(&game), winners[i]);
    }
}

TEST(max_minutes_makes_the_hand_in_play_the_last)
{
    struct rules rules = rules_default();
    rules.max_minutes = 50;
    struct game game = {0};
    assert_false(ends_after(&game, rules, 40, 2999999));
    assert_true(ends_after(&game, rules, 40, 3000000));
}

TEST(no_table_rule_lets_a_game_go_on_for_ever)
{
    struct rules rules = rules_default();
    for (rules.max_hands = 0; rules.max_hands <= 5000; rules.max_hands += 5000) {
        struct game game = {.hands_scored = GAME_MAX_HANDS - 2};
        assert_false(ends_after(&game, rules, 36, 0));
        assert_true(ends_after(&game, rules, 36, 0));
    }
}

TEST(a_play_out_is_the_hand_that_single_actions_give)
{
    struct rng rng = {7};
    for (int i = 0; i < 2000; i++) {
        struct rules rules = rules_default();
        rules.variant = (uint8_t)(i % 2);
        struct hand whole = hand_shuffled(&rules, i % SEATS, &rng);
        hand_apply(&whole, action_declaring((enum suit)(i % (SUITS + 1))));
        hand_script(&whole, "pass pass");
        struct hand stepped = whole;
        struct rng same = rng;
        hand_play_out(&whole, rng_choose, &rng);
        while (stepped.open.phase != HAND_OVER)
            hand_apply(&stepped, rng_pick(&same, hand_legal_now(&stepped)));

        assert_memory_equal(whole.held, stepped.held, sizeof whole.held);
        assert_memory_equal(whole.open.points, stepped.open.points, TEAMS);
        for (int t = 0; t < HAND_SIZE; t++) {
            assert_memory_equal(whole.open.tricks[t].cards, stepped.open.tricks[t].cards, SEATS);
            assert_int_equal(whole.open.tricks[t].leader, stepped.open.tricks[t].leader);
        }
    }
}

TEST(a_tie_is_played_on_by_so_many_hands_at_a_time)
{
    struct rules rules = rules_default();
    rules_fix_hands(&rules, 1);
    rules.extra_hands = 2;
    struct game game = {0};
    assert_false(ends_after(&game, rules, 36, 0));
    assert_int_equal(game_last_hand(&game, &rules), 3);
    assert_false(ends_after(&game, rules, 40, 0));
    assert_false(ends_after(&game, rules, 32, 0));
    assert_false(ends_after(&game, rules, 72, 0));
    assert_true(ends_after(&game, rules, 36, 0));
    assert_true(ends_after(&(struct game){0}, rules, 37, 0));
}

TEST(a_tie_when_time_is_up_is_played_on_until_a_hand_parts_it)
{
    struct rules rules = rules_default();
    rules.max_minutes = 1;
    rules.extra_hands = 2;
    struct game game = {0};
    assert_false(ends_after(&game, rules, 36, 60000));
    assert_true(ends_after(&game, rules, 37, 60000));
}

TEST(extra_hands_stop_before_a_score_with_no_target_could_overflow)
{
    struct rules rules = rules_default();
    rules_fix_hands(&rules, 8);
    rules.extra_hands = 7;
    struct game game = {0};
    while (!ends_after(&game, rules, 36, 0))
        continue;
    assert_int_equal(game.hands_scored, 110);
    assert_true(game.hands_scored * rules_scored(HAND_POINTS, 16) < NO_TARGET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_play_out_is_the_hand_that_single_actions_give),
        cmocka_unit_test(the_dealer_declares_or_delegates_once),
        cmocka_unit_test(what_is_not_on_offer_is_refused),
        cmocka_unit_test(every_doubling_under_every_table_rule),
        cmocka_unit_test(a_blind_partner_looks_after_the_dealers_call),
        cmocka_unit_test(each_team_keeps_its_last_trick_and_a_clean_sweep_earns_no_bonus),
        cmocka_unit_test(random_hands_agree_with_the_plain_rules),
        cmocka_unit_test(the_defaults),
        cmocka_unit_test(a_game_ends_at_the_target),
        cmocka_unit_test(max_hands_ends_in_a_win_or_a_draw),
        cmocka_unit_test(max_minutes_makes_the_hand_in_play_the_last),
        cmocka_unit_test(no_table_rule_lets_a_game_go_on_for_ever),
        cmocka_unit_test(a_tie_is_played_on_by_so_many_hands_at_a_time),
        cmocka_unit_test(a_tie_when_time_is_up_is_played_on_until_a_hand_parts_it),
        cmocka_unit_test(extra_hands_stop_before_a_score_with_no_target_could_overflow),
    };
    return cmocka_run_group_tests_name("hand", tests, NULL, NULL);
}
