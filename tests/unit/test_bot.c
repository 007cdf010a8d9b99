/* What the three levels call and play. */
#include "engine/bot/beginner.h"
#include "engine/bot/bot.h"
#include "engine/bot/policy.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/outlooks.h"

static action_t choice(const struct outlook *outlook, enum bot_level level, struct rng *rng)
{
    action_t action = bot_choose(outlook, level, rng);
    assert_true(set_has(outlook_legal(outlook), action));
    return action;
}

/* The club player and the expert, in both variants. */
static void assert_chooses_at(struct game game, uint16_t max_hands, const char *actions,
                              const char *cards, const char *expected)
{
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        for (enum bot_level level = BOT_CLUB; level <= BOT_EXPERT; level++) {
            struct outlook outlook = outlook_named(variant, actions, cards);
            outlook.game = game;
            outlook.open.rules.max_hands = max_hands;
            action_t action = choice(&outlook, level, &(struct rng){1});
            if (!set_has(actions_named(expected), action))
                fail_msg("level %d, variant %d, after \"%s\" with %s: %s instead of %s", level,
                         variant, actions, cards, action_name(action), expected);
        }
    }
}

/* Where several cards are within the search's error of each other, the expert may take another. */
static void assert_club_leads(const char *actions, const char *cards, const char *expected)
{
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        struct outlook outlook = outlook_named(variant, actions, cards);
        assert_string_equal(action_name(choice(&outlook, BOT_CLUB, &(struct rng){1})), expected);
    }
}

static void assert_chooses(const char *actions, const char *cards, const char *expected)
{
    assert_chooses_at((struct game){0}, 0, actions, cards, expected);
}

TEST(they_declare_as_players_teach)
{
    assert_chooses("", "9o 1o 12o 7o 5o 3o 11c 6c 2c 10e 4e 8b", "oros");
    assert_chooses("", "9o 1o 4o 9c 7c 3c 9e 10e 2e 1b 8b 5b", "botifarra");
    assert_chooses("", "9o 1o 4o 9c 1c 3c 9e 10e 2e 7b 8b 5b", "botifarra");
    assert_chooses("", "1o 7o 4o 12c 6c 3c 11e 8e 5e 2e 10b 3b", "delegate");
    assert_chooses("", "1o 12o 7o 4o 12c 6c 3c 11e 8e 5e 10b 3b", "delegate");
}

TEST(they_name_their_best_suit_when_delegated_to)
{
    assert_chooses("delegate", "7o 4o 12c 6c 3c 1e 8e 5e 2e 10b 3b 2b", "espases");
}

TEST(they_double_only_with_strength)
{
    const char *strong = "9o 1o 12o 7o 5o 9c 1c 3c 9e 4e 9b 2b";
    const char *weak = "2o 3o 12c 6c 3c 11e 8e 5e 2e 10b 4b 3b";
    assert_chooses("oros", strong, "contro");
    assert_chooses("oros contro", strong, "recontro");
    assert_chooses("oros contro recontro", strong, "sant_vicenc");
    assert_chooses("oros", weak, "pass");
    assert_chooses("botifarra contro", weak, "pass");
}

TEST(they_lead_the_manilla_from_manilla_and_as)
{
    assert_club_leads("oros pass pass", "3o 5o 9c 1c 4c 7e 6e 2e 11b 8b 4b 3b", "9c");
    assert_chooses("botifarra pass pass", "9c 1c 12c 11c 10c 8c 7c 6c 5c 4c 3c 2c", "9c");
}

TEST(they_draw_trumps_only_for_the_side_that_declared)
{
    const char *actions = "oros pass pass 2c 9c 3c 4c";
    assert_club_leads(actions, "9o 1o 7o 5o 6c 7c 9e 6e 2e 8b 4b", "9o");
    assert_chooses("oros pass pass", "9o 1o 7o 5o 6c 7c 9e 6e 2e 8b 4b 3b", "6c 7c 9e 8b 4b 3b");
}

TEST(they_return_their_partners_suit)
{
    assert_club_leads("oros pass pass 2e 3e 9e 4e", "2o 3o 5c 6c 7c 5e 6e 7e 5b 6b 7b", "5e");
}

TEST(they_load_points_on_their_partners_sure_trick)
{
    assert_chooses("oros pass pass 2c 9c 3c", "2o 3o 12c 6c 4c 5e 6e 7e 2b 5b 6b 7b", "12c");
    assert_chooses("oros pass pass 2o 9o 3o", "4c 5c 6c 7c 12e 5e 6e 7e 2b 5b 6b 7b", "12e");
}

TEST(they_win_cheaply)
{
    assert_chooses("botifarra pass pass 2c 3c 5c", "2o 3o 9c 7c 6c 5e 6e 7e 2b 5b 6b 7b", "6c");
    assert_chooses("oros pass pass 2o 3o 5o", "9o 7o 6o 4c 6c 5e 6e 7e 2b 5b 6b 7b", "6o");
    assert_chooses("oros pass pass 9c 3c 5c", "9o 7o 4o 2e 3e 5e 6e 7e 2b 5b 6b 7b", "4o");
}

TEST(they_keep_counting_cards_from_the_opponents)
{
    assert_chooses("oros pass pass 9c", "2o 3o 1c 10c 4c 5e 6e 7e 2b 5b 6b 7b", "4c");
    assert_chooses("oros pass pass 9o", "12c 11c 10c 1e 12e 11e 10e 12b 11b 10b 7b 6b", "6b");
}

TEST(they_double_with_an_eye_on_the_score)
{
    /* The seat to speak is team 1's. */
    const char *fair = "2o 12o 9c 6c 3c 1e 8e 5e 2e 10b 4b 3b";
    const char *good = "7o 1o 12o 5o 9c 1c 3c 9e 4e 7b 3b 2b";
    assert_chooses("oros", fair, "pass");
    assert_chooses("oros", good, "contro");
    assert_chooses_at((struct game){.score = {100, 40}}, 0, "oros", fair, "contro");
    assert_chooses_at((struct game){.score = {80, 100}}, 0, "oros", good, "pass");
    assert_chooses_at((struct game){.score = {40, 20}, .hands_scored = 11}, 12, "oros", fair,
                      "contro");
}

TEST(their_doubles_pay_and_are_neither_rare_nor_constant)
{
    enum { DEALS = 2000 };
    struct rng rng = {5};
    struct rules rules = rules_default();
    int doubled = 0;
    int margin = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        rules.variant = (uint8_t)(deal % 2);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_OVER) {
            struct outlook outlook = outlook_in(&hand);
            hand_apply(&hand, choice(&outlook, BOT_CLUB, &rng));
        }
        if (hand.open.doubles > 0) {
            doubled++;
            margin += 36 - hand.open.points[seat_team(hand.open.declarer)];
        }
    }
    assert_in_range(doubled, DEALS / 10, DEALS / 3);
    assert_true(margin > 2 * doubled);
}

/* Gives how many points the card is behind the policy's best. */
static float assert_not_absurd(const struct outlook *outlook, card_t card)
{
    const struct trick *trick = &outlook->open.trick;
    card_set legal = outlook_legal(outlook);
    bool lost = trick->count == 3 && !trick_partner_is_winning(trick) && !(legal & trick->beaters);
    if (lost && (legal & ~COUNTING_CARDS)) {
        assert_int_equal(card_points(card), 0);
        return 0;
    }
    struct scene scene = scene_now(&outlook->open);
    struct choices choices;
    policy_weigh(weights_for(scene.variant), &scene, outlook->cards,
                 policy_candidates(&scene, outlook->cards), &choices);
    float slip = BEGINNER_WORST_SLIP + 1;
    for (int i = 0; i < choices.count; i++) {
        if (choices.actions[i] == card)
            slip = choices.values[choices_best(&choices)] - choices.values[i];
    }
    assert_true(slip <= BEGINNER_WORST_SLIP);
    return slip;
}

TEST(the_beginner_slips_in_most_hands_but_is_never_absurd)
{
    enum { DEALS = 500 };
    struct rng rng = {6};
    struct rules rules = rules_default();
    int slips = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        rules.variant = (uint8_t)(deal % 2);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_OVER) {
            struct outlook outlook = outlook_in(&hand);
            action_t action = choice(&outlook, BOT_BEGINNER, &rng);
            slips += action_is_card(action) && assert_not_absurd(&outlook, action) > 1;
            hand_apply(&hand, action);
        }
    }
    assert_in_range(slips, DEALS, 6 * DEALS);
}

TEST(the_beginner_never_makes_a_hopeless_call)
{
    struct rng rng = {7};
    struct outlook weak = outlook_named(LLIURE, "oros", "2o 3o 12c 6c 3c 11e 8e 5e 2e 10b 4b 3b");
    struct outlook long_oros = outlook_named(LLIURE, "", "9o 1o 12o 7o 5o 3o 11c 6c 2c 10e 4e 8b");
    for (int i = 0; i < 500; i++) {
        assert_int_equal(choice(&weak, BOT_BEGINNER, &rng), ACTION_PASS);
        assert_false(
            set_has(actions_named("copes espases bastos"), choice(&long_oros, BOT_BEGINNER, &rng)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_declare_as_players_teach),
        cmocka_unit_test(they_name_their_best_suit_when_delegated_to),
        cmocka_unit_test(they_double_only_with_strength),
        cmocka_unit_test(they_lead_the_manilla_from_manilla_and_as),
        cmocka_unit_test(they_draw_trumps_only_for_the_side_that_declared),
        cmocka_unit_test(they_return_their_partners_suit),
        cmocka_unit_test(they_load_points_on_their_partners_sure_trick),
        cmocka_unit_test(they_win_cheaply),
        cmocka_unit_test(they_keep_counting_cards_from_the_opponents),
        cmocka_unit_test(they_double_with_an_eye_on_the_score),
        cmocka_unit_test(their_doubles_pay_and_are_neither_rare_nor_constant),
        cmocka_unit_test(the_beginner_slips_in_most_hands_but_is_never_absurd),
        cmocka_unit_test(the_beginner_never_makes_a_hopeless_call),
    };
    return cmocka_run_group_tests_name("bot", tests, NULL, NULL);
}
