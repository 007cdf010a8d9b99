/* The bot: what it deduces, calls and plays. */
#include "engine/bot/bot.h"
#include "engine/bot/knowledge.h"
#include "tests/unit/engine_support.h"

static action_t choice(const struct hand *hand, struct rng *rng)
{
    struct outlook outlook = {.open = hand->open, .cards = hand->held[hand->open.turn]};
    action_t action = bot_choose(&outlook, BOT_CLUB, rng);
    assert_true(set_has(hand_legal_now(hand), action));
    return action;
}

/* Seat 0 deals, so seat 1 leads. Whoever is to act after `actions` holds `cards`. */
static struct hand position(enum variant variant, const char *actions, card_set cards)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct hand hand = hand_shuffled(&rules, 0, &(struct rng){1});
    for (action_t action; actions_next(&actions, &action);)
        hand_apply(&hand, action);
    hand.held[hand.open.turn] = cards;
    return hand;
}

static void assert_chooses(const char *actions, const char *cards, const char *expected)
{
    struct rng rng = {1};
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        struct hand hand = position(variant, actions, actions_named(cards));
        assert_string_equal(action_name(choice(&hand, &rng)), expected);
    }
}

TEST(it_declares_as_players_teach)
{
    assert_chooses("", "9o 1o 12o 7o 5o 3o 11c 6c 2c 10e 4e 8b", "oros");
    assert_chooses("", "9o 1o 12o 7o 5o 3o 9c 6c 2c 1e 4e 8b", "oros");
    assert_chooses("", "9o 1o 4o 9c 7c 3c 9e 10e 2e 1b 8b 5b", "botifarra");
    assert_chooses("", "9o 1o 4o 9c 1c 3c 9e 10e 2e 7b 8b 5b", "botifarra");
    assert_chooses("", "1o 7o 4o 12c 6c 3c 11e 8e 5e 2e 10b 3b", "delegate");
    assert_chooses("", "1o 12o 7o 4o 12c 6c 3c 11e 8e 5e 10b 3b", "delegate");
}

TEST(it_names_its_best_suit_when_delegated_to)
{
    assert_chooses("delegate", "7o 4o 12c 6c 3c 1e 8e 5e 2e 10b 3b 2b", "espases");
}

TEST(it_doubles_only_with_strength)
{
    const char *strong = "9o 1o 12o 7o 5o 9c 1c 3c 9e 4e 9b 2b";
    const char *weak = "2o 3o 12c 6c 3c 11e 8e 5e 2e 10b 4b 3b";
    assert_chooses("oros", strong, "contro");
    assert_chooses("oros contro", strong, "recontro");
    assert_chooses("oros contro recontro", strong, "sant_vicenc");
    assert_chooses("oros", weak, "pass");
    assert_chooses("botifarra contro", weak, "pass");
}

TEST(it_leads_the_manilla_from_manilla_and_as)
{
    assert_chooses("oros pass pass", "3o 5o 9c 1c 4c 7e 6e 2e 11b 8b 4b 3b", "9c");
    assert_chooses("botifarra pass pass", "3o 5o 9c 1c 4c 7e 6e 2e 11b 8b 4b 3b", "9c");
}

TEST(it_draws_trumps_only_for_the_side_that_declared)
{
    const char *actions = "oros pass pass 2c 9c 3c 4c";
    assert_chooses(actions, "9o 1o 7o 5o 6c 7c 9e 6e 2e 8b 4b", "9o");
    assert_chooses("oros pass pass", "9o 1o 7o 5o 6c 7c 9e 6e 2e 8b 4b 3b", "9e");
}

TEST(it_returns_its_partners_suit)
{
    assert_chooses("oros pass pass 2e 3e 9e 4e", "2o 3o 5c 6c 7c 5e 6e 7e 5b 6b 7b", "5e");
}

TEST(it_loads_points_on_its_partners_sure_trick)
{
    assert_chooses("oros pass pass 2c 9c 3c", "2o 3o 12c 6c 4c 5e 6e 7e 2b 5b 6b 7b", "12c");
    assert_chooses("oros pass pass 2o 9o 3o", "4c 5c 6c 7c 12e 5e 6e 7e 2b 5b 6b 7b", "12e");
}

TEST(it_wins_cheaply)
{
    assert_chooses("botifarra pass pass 2c 3c 5c", "2o 3o 9c 7c 6c 5e 6e 7e 2b 5b 6b 7b", "6c");
    assert_chooses("oros pass pass 2o 3o 5o", "9o 7o 6o 4c 6c 5e 6e 7e 2b 5b 6b 7b", "6o");
    assert_chooses("oros pass pass 9c 3c 5c", "9o 7o 4o 2e 3e 5e 6e 7e 2b 5b 6b 7b", "4o");
}

TEST(it_cashes_a_manilla_that_could_later_be_trumped)
{
    assert_chooses("oros pass pass 2c 3c 5c", "2o 3o 9c 8c 7c 6c 6e 7e 2b 5b 6b 7b", "9c");
}

TEST(it_keeps_counting_cards_from_the_opponents)
{
    assert_chooses("oros pass pass 9c", "2o 3o 1c 10c 4c 5e 6e 7e 2b 5b 6b 7b", "4c");
    assert_chooses("oros pass pass 9o", "12c 11c 10c 1e 12e 11e 10e 12b 11b 10b 7b 6b", "6b");
}

static card_set ruled_out_for_seat_2(enum variant variant, const char *actions)
{
    struct hand hand = position(variant, actions, 0);
    struct knowledge known = knowledge_of(&hand.open, 0, 0);
    return known.unseen & ~known.possible[2];
}

TEST(it_deduces_all_that_a_card_reveals)
{
    assert_int_equal(ruled_out_for_seat_2(LLIURE, "oros pass pass 12c 1c"), 0);
    assert_int_equal(ruled_out_for_seat_2(LLIURE, "oros pass pass 12c 4c"), actions_named("9c 1c"));
    assert_int_equal(ruled_out_for_seat_2(OBLIGADA, "oros pass pass 12c 4c"),
                     actions_named("9c 1c 3c 2c"));
    card_set copes = set_of_suit(COPES) & ~actions_named("12c");
    assert_int_equal(ruled_out_for_seat_2(OBLIGADA, "oros pass pass 12c 7o"), copes);
    assert_int_equal(ruled_out_for_seat_2(OBLIGADA, "oros pass pass 12c 3e"),
                     copes | set_of_suit(OROS) | actions_named("2e"));
}

TEST(it_never_rules_out_a_card_that_is_held)
{
    struct rng rng = {4};
    struct rules rules = rules_default();
    for (int deal = 0; deal < 2000; deal++) {
        rules.variant = (uint8_t)(deal % 2);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_OVER) {
            uint8_t seat = hand.open.turn;
            struct knowledge known = knowledge_of(&hand.open, seat, hand.held[seat]);
            for (int other = 0; other < SEATS; other++)
                assert_int_equal(hand.held[other] & ~known.possible[other], 0);
            hand_apply(&hand, rng_pick(&rng, hand_legal_now(&hand)));
        }
    }
}

TEST(its_doubles_pay_and_are_neither_rare_nor_constant)
{
    enum { DEALS = 2000 };
    struct rng rng = {5};
    struct rules rules = rules_default();
    int doubled = 0;
    int margin = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        rules.variant = (uint8_t)(deal % 2);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_OVER)
            hand_apply(&hand, choice(&hand, &rng));
        if (hand.open.doubles > 0) {
            doubled++;
            margin += 36 - hand.open.points[seat_team(hand.open.declarer)];
        }
    }
    assert_in_range(doubled, DEALS / 10, DEALS / 3);
    assert_true(margin > 2 * doubled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_declares_as_players_teach),
        cmocka_unit_test(it_names_its_best_suit_when_delegated_to),
        cmocka_unit_test(it_doubles_only_with_strength),
        cmocka_unit_test(it_leads_the_manilla_from_manilla_and_as),
        cmocka_unit_test(it_draws_trumps_only_for_the_side_that_declared),
        cmocka_unit_test(it_returns_its_partners_suit),
        cmocka_unit_test(it_loads_points_on_its_partners_sure_trick),
        cmocka_unit_test(it_wins_cheaply),
        cmocka_unit_test(it_cashes_a_manilla_that_could_later_be_trumped),
        cmocka_unit_test(it_keeps_counting_cards_from_the_opponents),
        cmocka_unit_test(it_deduces_all_that_a_card_reveals),
        cmocka_unit_test(it_never_rules_out_a_card_that_is_held),
        cmocka_unit_test(its_doubles_pay_and_are_neither_rare_nor_constant),
    };
    return cmocka_run_group_tests_name("bot", tests, NULL, NULL);
}
