/* Cards, sets, names and single tricks. */
#include "tests/unit/engine_support.h"

TEST(cards_rank_and_count)
{
    const char *falling[RANKS] = {"9e", "1e", "12e", "11e", "10e", "8e",
                                  "7e", "6e", "5e",  "4e",  "3e",  "2e"};
    for (int i = 0; i < RANKS; i++) {
        card_t card = action_named(falling[i]);
        assert_int_equal(card, card_make(ESPASES, MANILLA - i));
        assert_int_equal(card_points(card), i < 5 ? 5 - i : 0);
    }
    for (int i = 0; i < DECK_SIZE; i++) {
        card_t card = (card_t)i;
        assert_int_equal(set_has(COUNTING_CARDS, card), card_points(card) > 0);
        assert_int_equal(set_above(card) + set_of(card) + set_below(card),
                         set_of_suit(card_suit(card)));
        assert_int_equal(set_count(set_below(card)), card_rank(card));
    }
    assert_int_equal(set_of_suit(BOTIFARRA), 0);
}

TEST(members_are_counted_and_found_on_any_processor)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 2000; trial++) {
        uint64_t bits = rng_next(&rng) >> (trial % 64);
        int count = 0;
        for (int position = 0; position < 64; position++) {
            if (!set_has(bits, (card_t)position))
                continue;
            assert_int_equal(bits_nth(bits, count), position);
            assert_int_equal(bits_nth_portably(bits, count++), position);
        }
        assert_int_equal(bits_count(bits), count);
    }
}

TEST(picks_are_even)
{
    struct rng rng = {2};
    action_set set = actions_named("2o 9o 5c 1b 9b sant_vicenc");
    int picked[ACTION_COUNT] = {0};
    for (int i = 0; i < 60000; i++)
        picked[rng_pick(&rng, set)]++;
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (set_has(set, (action_t)action))
            assert_in_range(picked[action], 9600, 10400);
        else
            assert_int_equal(picked[action], 0);
    }
}

TEST(actions_keep_their_names_and_numbers)
{
    const char *calls[] = {"oros",     "copes", "espases", "bastos",   "botifarra",
                           "delegate", "pass",  "contro",  "recontro", "sant_vicenc"};
    for (int i = 0; i < ACTION_COUNT - DECK_SIZE; i++)
        assert_string_equal(action_name((action_t)(48 + i)), calls[i]);
    assert_string_equal(action_name(0), "2o");
    assert_string_equal(action_name(22), "1c");
    assert_string_equal(action_name(47), "9b");
    for (int action = 0; action < ACTION_COUNT; action++)
        assert_int_equal(action_named(action_name((action_t)action)), action);
}

TEST(names_are_read_in_any_case_but_whole)
{
    assert_int_equal(action_named("9O"), card_make(OROS, MANILLA));
    assert_int_equal(action_named("Sant_Vicenc"), ACTION_SANT_VICENC);
    const char *wrong[] = {"",    "9",   "o",   "0o",  "13o",      "09o",
                           "9oo", "9o ", " 9o", "oro", "9\xc3\xb3"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        action_t action;
        assert_false(action_parse(wrong[i], &action));
    }
}

TEST(tricks_go_to_the_highest_trump_or_card_of_the_suit_led)
{
    const struct {
        const char *cards;
        enum suit trump;
        int winner;
        int points;
    } examples[] = {
        {"12c 1c 9c 8c", OROS, 2, 13},     {"8c 10c 7c 2c", OROS, 1, 2},
        {"9c 1c 12c 2o", OROS, 3, 13},     {"9c 3o 2o 1c", OROS, 1, 10},
        {"2c 3o 9c 4o", OROS, 3, 6},       {"2o 9c 9e 9b", OROS, 0, 16},
        {"2c 9o 9e 9b", BOTIFARRA, 0, 16}, {"2b 3b 4b 5b", BOTIFARRA, 3, 1},
        {"11e 9b", COPES, 0, 8},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        struct trick trick = trick_named(examples[i].trump, examples[i].cards);
        assert_int_equal(trick_winner(&trick), examples[i].winner);
        assert_int_equal(trick_points(&trick), examples[i].points);
        trick.leader = 3;
        assert_int_equal(trick_winner(&trick), (examples[i].winner + 3) % SEATS);
    }
}

TEST(a_refusal_names_the_first_rule_broken)
{
    const struct {
        const char *trick;
        const char *held;
        const char *card;
        enum variant variant;
        enum legality verdict;
    } examples[] = {
        {"", "2c", "3c", LLIURE, ILLEGAL_NOT_IN_HAND},
        {"5c", "2c 9o", "9o", LLIURE, ILLEGAL_MUST_FOLLOW_SUIT},
        {"5c", "9c 2e", "2e", OBLIGADA, ILLEGAL_MUST_FOLLOW_SUIT},
        {"5c", "2c 6c", "2c", LLIURE, ILLEGAL_MUST_BEAT},
        {"5c", "2o 9e", "9e", LLIURE, ILLEGAL_MUST_BEAT},
        {"5c", "2c 3c 6c", "3c", OBLIGADA, ILLEGAL_MUST_BEAT},
        {"5c", "6c 9c", "9c", OBLIGADA, LEGAL},
        {"9c", "2c 3c", "3c", LLIURE, LEGAL},
        {"9c", "2c 3c", "3c", OBLIGADA, ILLEGAL_MUST_PLAY_LOWEST},
        {"9c", "2c 1c", "1c", OBLIGADA, ILLEGAL_MUST_PLAY_LOWEST},
        {"9c 4c", "2c 1c", "1c", OBLIGADA, LEGAL},
        {"9c 4c", "2o 3e", "3e", LLIURE, LEGAL},
        {"9c 4c", "2o 7o", "7o", OBLIGADA, ILLEGAL_MUST_PLAY_LOWEST},
        {"5c 9o", "2o 3e", "3e", OBLIGADA, LEGAL},
        {"12c", "2c 11c 5e", "11c", OBLIGADA, ILLEGAL_MUST_PLAY_LOWEST},
        {"12c", "2c 11c 5e", "11c", OBLIGADA_WITH_CARREGO, LEGAL},
        {"12c", "2c 11c 5e", "2c", OBLIGADA_WITH_CARREGO, LEGAL},
        {"12c", "10c 11c", "11c", OBLIGADA_WITH_CARREGO, LEGAL},
        {"12c", "2c 3c 10c", "10c", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_PLAY_LOWEST},
        {"9c", "2c 12c", "12c", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_PLAY_LOWEST},
        {"12c", "10c 1c", "10c", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_BEAT},
        {"12c", "2e 10e", "10e", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_PLAY_LOWEST},
        {"3c 9c", "2c 10c", "10c", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_PLAY_LOWEST},
        {"9c 3c 4c", "2c 10c", "10c", OBLIGADA_WITH_CARREGO, ILLEGAL_MUST_PLAY_LOWEST},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        struct trick trick = trick_named(OROS, examples[i].trick);
        assert_int_equal(trick_check(&trick, examples[i].variant, actions_named(examples[i].held),
                                     action_named(examples[i].card)),
                         examples[i].verdict);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_rank_and_count),
        cmocka_unit_test(members_are_counted_and_found_on_any_processor),
        cmocka_unit_test(picks_are_even),
        cmocka_unit_test(actions_keep_their_names_and_numbers),
        cmocka_unit_test(names_are_read_in_any_case_but_whole),
        cmocka_unit_test(tricks_go_to_the_highest_trump_or_card_of_the_suit_led),
        cmocka_unit_test(a_refusal_names_the_first_rule_broken),
    };
    return cmocka_run_group_tests_name("cards", tests, NULL, NULL);
}
