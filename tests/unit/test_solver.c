#include <stdlib.h>

#include "engine/solver/solver.h"
#include "tests/unit/endings.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/plain_rules.h"

/* A position for the brute force, which shares neither rules nor pruning with the solver. */
struct plain_position {
    struct plain_cards hands[SEATS];
    struct plain_cards trick;
    int turn;
    int trump;
    int variant;
};

static struct plain_card plain_of(card_t card)
{
    static const int numbers[RANKS] = {2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 1, 9};
    return (struct plain_card){card / RANKS, numbers[card % RANKS]};
}

static struct plain_position plain_position_of(const struct hand *hand)
{
    const struct hand_public *open = &hand->open;
    struct plain_position plain = {.turn = open->turn,
                                   .trump = open->trump,
                                   .variant = open->rules.variant + open->rules.carrego};
    for (int seat = 0; seat < SEATS; seat++) {
        for (card_set cards = hand->held[seat]; cards; cards &= cards - 1)
            plain.hands[seat].at[plain.hands[seat].count++] = plain_of(set_lowest(cards));
    }
    for (int i = 0; i < open->trick.count; i++)
        plain.trick.at[plain.trick.count++] = plain_of(open->trick.cards[i]);
    return plain;
}

static int brute_force(struct plain_position *plain, int team);

static int brute_force_trick(struct plain_position *plain, int team)
{
    struct plain_cards trick = plain->trick;
    plain->turn = (plain->turn + plain_winner(&trick, plain->trump)) % SEATS;
    int points = 1;
    for (int i = 0; i < SEATS; i++)
        points += plain_points(trick.at[i]);
    points = plain->turn % TEAMS == team ? points : 0;
    plain->trick.count = 0;
    points += brute_force(plain, team);
    plain->trick = trick;
    return points;
}

static int brute_force_card(struct plain_position *plain, struct plain_card card, int team)
{
    int turn = plain->turn;
    struct plain_cards *hand = &plain->hands[turn];
    int i = 0;
    while (hand->at[i].suit != card.suit || hand->at[i].number != card.number)
        i++;
    hand->at[i] = hand->at[--hand->count];
    plain->trick.at[plain->trick.count++] = card;
    plain->turn = (turn + 1) % SEATS;
    int points =
        plain->trick.count == SEATS ? brute_force_trick(plain, team) : brute_force(plain, team);
    plain->turn = turn;
    plain->trick.count--;
    hand->at[hand->count++] = card;
    return points;
}

/* What the team takes from here on. */
static int brute_force(struct plain_position *plain, int team)
{
    struct plain_cards legal =
        plain_legal(&plain->trick, plain->trump, plain->variant, &plain->hands[plain->turn]);
    bool ours = plain->turn % TEAMS == team;
    int best = 0;
    for (int i = 0; i < legal.count; i++) {
        int points = brute_force_card(plain, legal.at[i], team);
        if (i == 0 || (ours ? points > best : points < best))
            best = points;
    }
    return best;
}

/* From malloc, so that the sanitizer sees any step outside it. */
static struct solver solver_of_size(size_t size)
{
    struct solver solver;
    solver_start(&solver, size ? malloc(size) : NULL, size);
    return solver;
}

/* Any variant and trump. A third are rich in small cards and a third in two suits. */
static struct hand any_ending(int cards, struct rng *rng)
{
    const card_set played_first[] = {0, COUNTING_CARDS, set_of_suit(OROS) | set_of_suit(BASTOS)};
    struct hand hand = ending_dealt(rng_below(rng, 3), rng);
    ending_declare(&hand, rng_below(rng, BOTIFARRA + 1));
    ending_play_to(&hand, cards, played_first[rng_below(rng, 3)], rng);
    return hand;
}

static void assert_agrees_with_brute_force(struct solver *solver, const struct hand *hand)
{
    enum { UNTOUCHED = -7 };
    int team = seat_team(hand->open.turn);
    struct plain_position plain = plain_position_of(hand);
    int expected[DECK_SIZE];
    int points[DECK_SIZE];
    int best = 0;
    for (int card = 0; card < DECK_SIZE; card++)
        expected[card] = points[card] = UNTOUCHED;
    for (card_set legal = ending_legal(hand); legal; legal &= legal - 1) {
        card_t card = set_lowest(legal);
        expected[card] = hand->open.points[team] + brute_force_card(&plain, plain_of(card), team);
        best = expected[card] > best ? expected[card] : best;
    }
    assert_int_equal(solver_best(solver, hand, SOLVER_NO_CAP), best);
    assert_int_equal(solver_each_card(solver, hand, SOLVER_NO_CAP, points), best);
    assert_memory_equal(points, expected, sizeof points);
}

TEST(every_card_agrees_with_brute_force)
{
    struct rng rng = {1};
    struct solver solver = solver_of_size(1 << 20);
    for (int i = 0; i < 30000; i++) {
        struct hand hand =
            any_ending(i % 16 ? 7 + rng_below(&rng, 6) : 1 + rng_below(&rng, 16), &rng);
        assert_agrees_with_brute_force(&solver, &hand);
    }
    free(solver.memory);
}

TEST(longer_endings_agree_with_plain_alpha_beta)
{
    struct rng rng = {2};
    struct solver solver = solver_of_size(1 << 20);
    for (int i = 0; i < 3000; i++) {
        struct hand hand = any_ending(14 + rng_below(&rng, 6), &rng);
        assert_int_equal(solver_best(&solver, &hand, SOLVER_NO_CAP),
                         plain_alpha_beta(&hand, seat_team(hand.open.turn), 0, HAND_POINTS));
    }
    free(solver.memory);
}

TEST(memory_may_have_any_size_and_alignment)
{
    struct rng rng = {3};
    for (size_t size = 0; size < 1500; size += 7) {
        size_t offset = size % 5;
        char *memory = malloc(offset + size + !size);
        struct solver solver;
        solver_start(&solver, size ? memory + offset : NULL, size);
        for (int i = 0; i < 2; i++) {
            struct hand hand = any_ending(12 + rng_below(&rng, 3), &rng);
            assert_agrees_with_brute_force(&solver, &hand);
        }
        free(memory);
    }
}

static void swap_two_cards(struct hand *hand, card_set among, struct rng *rng)
{
    card_set *one = &hand->held[rng_below(rng, SEATS)];
    card_set *other = &hand->held[rng_below(rng, SEATS)];
    if (one == other || !(*one & among) || !(*other & among))
        return;
    card_set swapped = set_of(rng_pick(rng, *one & among));
    swapped |= set_of(rng_pick(rng, *other & among));
    *one ^= swapped;
    *other ^= swapped;
}

/* Near misses are what could draw a wrong bound from the table, so each case is a small change. */
TEST(a_table_serves_other_ranks_trumps_and_variants)
{
    struct rng rng = {4};
    struct solver shared = solver_of_size(1 << 20);
    struct solver forgetful = solver_of_size(0);
    for (int deal = 0; deal < 500; deal++) {
        struct hand hand = any_ending(SEATS * (3 + deal % 3), &rng);
        for (int change = 0; change < 40; change++) {
            assert_int_equal(solver_best(&shared, &hand, SOLVER_NO_CAP),
                             solver_best(&forgetful, &hand, SOLVER_NO_CAP));
            for (int suit = 0; suit < SUITS; suit++)
                swap_two_cards(&hand, set_of_suit(suit) & ~COUNTING_CARDS, &rng);
            if (change % 10 == 9)
                hand.open.trump = (uint8_t)rng_below(&rng, BOTIFARRA + 1);
            if (change % 15 == 14)
                hand.open.rules = rules_playing((rules_for_tricks(&hand.open.rules) + 1) % 3);
        }
    }
    free(shared.memory);
}

/* Oros is rich in counting cards, and a few small trumps make a carrego worth having. */
static struct hand ending_for_carrego(int tricks, struct rng *rng)
{
    struct hand hand = ending_dealt(OBLIGADA_WITH_CARREGO, rng);
    ending_declare(&hand, COPES);
    card_set cards = actions_named("2o 3o 4o 10o 11o 12o 1o 9o 2c 3c 4c 2e 3e 4e 5e 6e");
    int pot = tricks;
    for (int seat = 0; seat < SEATS; seat++) {
        hand.held[seat] = 0;
        for (int i = 0; i < tricks; i++) {
            card_t card = rng_pick(rng, cards);
            cards ^= set_of(card);
            hand.held[seat] |= set_of(card);
            pot += card_points(card);
        }
    }
    hand.open.trick_count = (uint8_t)(HAND_SIZE - tricks);
    hand.open.points[0] = (uint8_t)(HAND_POINTS - pot);
    return hand;
}

/* A carrego tells a sota or cavall from a rei, where the table and the twins otherwise need not. */
TEST(with_carrego_the_counting_cards_are_not_mistaken_for_each_other)
{
    struct rng rng = {5};
    struct solver solver = solver_of_size(1 << 20);
    for (int i = 0; i < 30000; i++) {
        struct hand hand = ending_for_carrego(i % 8 ? 3 : 4, &rng);
        assert_int_equal(solver_best(&solver, &hand, SOLVER_NO_CAP),
                         plain_alpha_beta(&hand, seat_team(hand.open.turn), 0, HAND_POINTS));
    }
    free(solver.memory);
}

/* The trick is lost either way, yet the rei must go: only the cavall can be loaded later. */
TEST(with_carrego_the_higher_twin_may_be_the_one_to_lose)
{
    static const char *const held[] = {"3o 4c 5e 2b", "4o 1o 2c 2e", "2o 11o 12o 4b",
                                       "9o 4e 6e 3b"};
    struct hand hand = ending_for_carrego(4, &(struct rng){1});
    for (int seat = 0; seat < SEATS; seat++)
        hand.held[seat] = actions_named(held[seat]);
    hand.open.points[0] = HAND_POINTS - 18;
    hand.open.turn = hand.open.trick.leader = 0;
    hand_script(&hand, "3o 4o");
    struct solver solver = solver_of_size(0);
    assert_agrees_with_brute_force(&solver, &hand);
    assert_int_equal(solver_best(&solver, &hand, SOLVER_NO_CAP), hand.open.points[0] + 7);
}

/* Plays a best card, and returns what team 0 ends with. */
static int play_best_card(struct solver *solver, struct hand *hand)
{
    int points[DECK_SIZE];
    int best = solver_each_card(solver, hand, SOLVER_NO_CAP, points);
    int team = seat_team(hand->open.turn);
    card_set best_cards = 0;
    for (card_set legal = ending_legal(hand); legal; legal &= legal - 1) {
        assert_in_range(points[set_lowest(legal)], 0, best);
        best_cards |= set_if(points[set_lowest(legal)] == best, set_of(set_lowest(legal)));
    }
    assert_true(best_cards);
    hand_apply(hand, set_highest(best_cards));
    return team == 0 ? best : HAND_POINTS - best;
}

TEST(best_play_from_the_first_card_ends_as_foretold)
{
    struct rng rng = {5};
    struct solver solver = solver_of_size(solver_memory_for(HAND_SIZE));
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        struct hand hand = ending_dealt(variant, &rng);
        ending_declare(&hand, longest_suit(hand.held[hand.open.dealer]));
        int foretold = play_best_card(&solver, &hand);
        while (hand.open.phase != HAND_OVER)
            assert_int_equal(play_best_card(&solver, &hand), foretold);
        assert_int_equal(hand.open.points[0], foretold);
    }
    free(solver.memory);
}

TEST(a_used_table_saves_work)
{
    struct rng rng = {6};
    struct solver solver = solver_of_size(solver_memory_for(8));
    struct hand hand = any_ending(8 * SEATS, &rng);
    int best = solver_best(&solver, &hand, SOLVER_NO_CAP);
    assert_int_equal(solver_best(&solver, &hand, solver.nodes / 4), best);
    free(solver.memory);
}

TEST(the_cap_is_exact_and_giving_up_spoils_nothing)
{
    struct rng rng = {7};
    struct solver solver = solver_of_size(solver_memory_for(6));
    int points[DECK_SIZE];
    for (int i = 0; i < 300; i++) {
        struct hand hand = any_ending(17 + rng_below(&rng, 8), &rng);
        solver_start(&solver, solver.memory, solver.size);
        int best = solver_best(&solver, &hand, SOLVER_NO_CAP);
        uint64_t needed = solver.nodes;
        solver_start(&solver, solver.memory, solver.size);
        assert_int_equal(solver_best(&solver, &hand, needed), best);

        uint64_t cap = i % 2 ? needed - 1 : (uint64_t)rng_below(&rng, (int)needed);
        solver_start(&solver, solver.memory, solver.size);
        assert_int_equal(solver_best(&solver, &hand, cap), SOLVER_GAVE_UP);
        assert_int_equal(solver.nodes, cap);
        assert_int_equal(solver_each_card(&solver, &hand, 0, points), SOLVER_GAVE_UP);
        assert_int_equal(solver_best(&solver, &hand, SOLVER_NO_CAP), best);
    }
    free(solver.memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_agrees_with_brute_force),
        cmocka_unit_test(longer_endings_agree_with_plain_alpha_beta),
        cmocka_unit_test(memory_may_have_any_size_and_alignment),
        cmocka_unit_test(a_table_serves_other_ranks_trumps_and_variants),
        cmocka_unit_test(best_play_from_the_first_card_ends_as_foretold),
        cmocka_unit_test(a_used_table_saves_work),
        cmocka_unit_test(the_cap_is_exact_and_giving_up_spoils_nothing),
        cmocka_unit_test(with_carrego_the_counting_cards_are_not_mistaken_for_each_other),
        cmocka_unit_test(with_carrego_the_higher_twin_may_be_the_one_to_lose),
    };
    return cmocka_run_group_tests_name("solver", tests, NULL, NULL);
}
