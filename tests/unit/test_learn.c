/* The reasons that learners are given, and the exercises that they are set. */
#include "engine/learn/exercises.h"
#include "engine/learn/reasons.h"
#include "tests/unit/engine_support.h"

enum { EXERCISES = 3000 };

TEST(a_trick_is_explained_by_its_reason_and_its_decoys)
{
    static const struct {
        const char *cards;
        enum suit trump;
        enum win_reason reason;
        const char *decoys[TRAP_COUNT];
    } cases[] = {
        {"3c 12c 7c 10c", OROS, WIN_HIGHEST_OF_SUIT_LED, {0}},
        {"1c 9c 12c 1e", OROS, WIN_HIGHEST_OF_SUIT_LED, {[TRAP_MANILLA_OVER_AS] = "1c"}},
        {"9c 1c 2o 3c", OROS, WIN_ONLY_TRUMP, {[TRAP_LOW_TRUMP_OVER_MANILLA] = "9c"}},
        {"9c 1c 10o 3c", OROS, WIN_ONLY_TRUMP, {0}},
        {"7c 9b 8c 2e", OROS, WIN_HIGHEST_OF_SUIT_LED, {[TRAP_WRONG_SUIT] = "9b"}},
        {"7c 3o 12o 5o", OROS, WIN_HIGHEST_TRUMP, {[TRAP_OVER_TRUMP] = "3o"}},
        {"3o 12o 5o 2c", OROS, WIN_HIGHEST_TRUMP, {0}},
        {"4c 9b 2o 3c",
         BOTIFARRA,
         WIN_HIGHEST_OF_SUIT_LED,
         {[TRAP_WRONG_SUIT] = "9b", [TRAP_NO_TRUMPS] = "9b 2o"}},
        {"9c", OROS, WIN_HIGHEST_OF_SUIT_LED, {0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct trick trick = trick_named(cases[i].trump, cases[i].cards);
        assert_int_equal(reason_for_win(&trick, cases[i].trump), cases[i].reason);
        for (enum trap trap = 0; trap < TRAP_COUNT; trap++) {
            const char *decoys = cases[i].decoys[trap];
            assert_int_equal(reason_decoys(&trick, cases[i].trump, trap),
                             decoys ? actions_named(decoys) : 0);
        }
    }
}

TEST(each_duty_is_named_where_it_applies)
{
    static const struct {
        const char *trick, *held;
        enum obligation lliure, obligada;
    } cases[] = {
        {"", "9c 2o", OBLIGATION_LEAD, OBLIGATION_LEAD},
        {"12c", "9c 2c 2o", OBLIGATION_FOLLOW_AND_BEAT, OBLIGATION_FOLLOW_AND_BEAT},
        {"12c", "9e 2o", OBLIGATION_TRUMP, OBLIGATION_TRUMP},
        {"12c 3c", "9c 2c", OBLIGATION_FOLLOW_PARTNER, OBLIGATION_LOWEST_OR_COUNTING},
        {"12c 3o", "9c 2c 9o", OBLIGATION_FOLLOW, OBLIGATION_LOWEST},
        {"12c 3c", "9e 2o", OBLIGATION_FREE_WITH_PARTNER, OBLIGATION_LOWEST_OR_COUNTING},
        {"12c 3o", "9e 2o", OBLIGATION_FREE, OBLIGATION_LOWEST},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct trick trick = trick_named(OROS, cases[i].trick);
        card_set held = actions_named(cases[i].held);
        assert_int_equal(reason_for_legal(&trick, LLIURE, held), cases[i].lliure);
        assert_int_equal(reason_for_legal(&trick, OBLIGADA, held), cases[i].obligada);
    }
}

TEST(the_leader_is_right_of_the_dealer_whoever_declared)
{
    struct rng rng = {1};
    int delegated = 0;
    for (int i = 0; i < EXERCISES; i++) {
        struct seats_exercise seats = exercise_seats(&rng);
        assert_int_equal(seats.leader, (seats.dealer + 1) % SEATS);
        assert_int_equal(seats.partner, (seats.you + 2) % SEATS);
        assert_int_equal(seats.declarer % 2, seats.dealer % 2);
        delegated += seats.declarer != seats.dealer;
    }
    assert_in_range(delegated, EXERCISES / 3, 2 * EXERCISES / 3);
}

/* How many exercises show each legality, where LEGAL stands for a partner who is winning. */
static void count_lessons(enum variant variant, int lessons[ILLEGAL_MUST_PLAY_LOWEST + 1])
{
    struct rng rng = {2};
    for (int i = 0; i < EXERCISES; i++) {
        struct position at = exercise_legal(variant, &rng);
        assert_in_range(at.trick.count, 1, 3);
        assert_in_range(set_count(at.held), 4, 8);
        for (int played = 0; played < at.trick.count; played++)
            assert_false(set_has(at.held, at.trick.cards[played]));
        unsigned shown = 0;
        for (int card = 0; card < DECK_SIZE; card++)
            shown |= 1U << trick_check(&at.trick, variant, at.held, (card_t)card);
        lessons[LEGAL] += trick_partner_is_winning(&at.trick);
        for (int rule = ILLEGAL_MUST_FOLLOW_SUIT; rule <= ILLEGAL_MUST_PLAY_LOWEST; rule++)
            lessons[rule] += (int)(shown >> rule & 1);
    }
}

TEST(the_legal_exercises_teach_each_rule_of_their_variant)
{
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        int lessons[ILLEGAL_MUST_PLAY_LOWEST + 1] = {0};
        count_lessons(variant, lessons);
        assert_true(lessons[LEGAL] > EXERCISES / 5);
        assert_true(lessons[ILLEGAL_MUST_FOLLOW_SUIT] > EXERCISES / 5);
        assert_true(lessons[ILLEGAL_MUST_BEAT] > EXERCISES / 5);
        assert_int_equal(lessons[ILLEGAL_MUST_PLAY_LOWEST] > EXERCISES / 5, variant == OBLIGADA);
    }
}

TEST(a_pile_to_count_is_whole_tricks_that_win_or_lose)
{
    struct rng rng = {3};
    int winning = 0;
    for (int i = 0; i < EXERCISES; i++) {
        struct pile pile = exercise_count(LLIURE, &rng);
        card_set cards = 0;
        int card_sum = 0;
        for (int n = 0; n < pile.count * SEATS; n++) {
            card_t card = pile.tricks[n / SEATS].cards[n % SEATS];
            cards |= set_of(card);
            card_sum += card_points(card);
        }
        assert_in_range(pile.count, 1, HAND_SIZE);
        assert_int_equal(set_count(cards), pile.count * SEATS);
        assert_int_equal(pile_worth(&pile).card_points, card_sum);
        assert_int_equal(pile_worth(&pile).points, card_sum + pile.count);
        winning += card_sum + pile.count > HAND_POINTS / 2;
    }
    assert_in_range(winning, EXERCISES / 4, 3 * EXERCISES / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trick_is_explained_by_its_reason_and_its_decoys),
        cmocka_unit_test(each_duty_is_named_where_it_applies),
        cmocka_unit_test(the_leader_is_right_of_the_dealer_whoever_declared),
        cmocka_unit_test(the_legal_exercises_teach_each_rule_of_their_variant),
        cmocka_unit_test(a_pile_to_count_is_whole_tricks_that_win_or_lose),
    };
    return cmocka_run_group_tests_name("learn", tests, NULL, NULL);
}
