/* Shuffling and dealing. */
#include <math.h>

#include "tests/unit/engine_support.h"
#include "tests/unit/uniformity.h"

enum { DECKS = 20000 };

static struct deck in_order(void)
{
    struct deck deck;
    for (int i = 0; i < DECK_SIZE; i++)
        deck.cards[i] = (card_t)i;
    return deck;
}

static void swap(struct deck *deck, int i, int j)
{
    card_t moved = deck->cards[i];
    deck->cards[i] = deck->cards[j];
    deck->cards[j] = moved;
}

static uint8_t next_in_turn(void *counter)
{
    return (uint8_t)(*(int *)counter)++;
}

TEST(cards_go_out_in_fours_from_the_dealers_right)
{
    struct deck deck = in_order();
    for (int dealer = 0; dealer < SEATS; dealer++) {
        card_set held[SEATS];
        deck_deal(&deck, dealer, held);
        for (int i = 0; i < SEATS; i++)
            assert_int_equal(held[(dealer + 1 + i) % SEATS], (card_set)0x000f000f000f << (4 * i));
    }
}

TEST(a_whole_deck_has_each_card_once)
{
    struct deck deck = in_order();
    assert_true(deck_is_whole(&deck));
    deck.cards[7] = 8;
    assert_false(deck_is_whole(&deck));
    deck.cards[7] = 64 + 7;
    assert_false(deck_is_whole(&deck));
}

TEST(a_draw_skips_the_bytes_that_would_bias_it)
{
    for (int bound = 1; bound <= 256; bound++) {
        int usable = 256 / bound * bound;
        int counter = 0;
        struct byte_source source = {next_in_turn, &counter};
        for (int byte = 0; byte < usable; byte++)
            assert_int_equal(deck_draw(source, bound), byte % bound);
        assert_int_equal(deck_draw(source, bound), 0);
        assert_int_equal(counter, 257);
    }
}

/* Past deals can be checked only while the same bytes give the same deck. */
TEST(the_shuffle_is_the_published_one)
{
    const struct deck expected = {{42, 23, 40, 34, 27, 29, 32, 36, 30, 26, 24, 28, 47, 25, 44, 31,
                                   33, 35, 37, 39, 41, 46, 45, 22, 21, 20, 19, 18, 17, 16, 15, 14,
                                   13, 12, 11, 10, 9,  8,  7,  6,  5,  4,  3,  2,  1,  0,  43, 38}};
    int counter = 230;
    struct deck deck = deck_shuffled((struct byte_source){next_in_turn, &counter});
    assert_memory_equal(&deck, &expected, sizeof deck);
}

static struct deck shuffled(void *rng)
{
    return deck_shuffled(rng_bytes(rng));
}

TEST(shuffles_are_uniform)
{
    for (uint64_t seed = 0; seed < 5; seed++)
        assert_true(uniformity_is_fair(uniformity_of_decks(shuffled, &(struct rng){seed}, DECKS)));
}

TEST(draws_are_uniform_and_a_bare_remainder_is_not)
{
    struct rng rng = {7};
    int drawn[DECK_SIZE] = {0};
    int remainders[DECK_SIZE] = {0};
    for (int i = 0; i < 100000; i++) {
        drawn[deck_draw(rng_bytes(&rng), DECK_SIZE)]++;
        remainders[rng_byte(&rng) % DECK_SIZE]++;
    }
    assert_true(fabs(uniformity_of_counts(drawn, DECK_SIZE)) < UNIFORMITY_LIMIT);
    assert_true(uniformity_of_counts(remainders, DECK_SIZE) > UNIFORMITY_LIMIT);
}

static struct deck swapped_with_any_place(void *rng)
{
    struct deck deck = in_order();
    for (int i = 0; i < DECK_SIZE; i++)
        swap(&deck, i, rng_below(rng, DECK_SIZE));
    return deck;
}

static struct deck swapped_by_bare_remainders(void *rng)
{
    struct deck deck = in_order();
    for (int i = DECK_SIZE - 1; i > 0; i--)
        swap(&deck, i, rng_byte(rng) % (i + 1));
    return deck;
}

/* Every card is as likely at every depth: only its neighbours give this one away. */
static struct deck merely_cut(void *rng)
{
    struct deck deck;
    int cut = rng_below(rng, DECK_SIZE);
    for (int i = 0; i < DECK_SIZE; i++)
        deck.cards[i] = (card_t)((i + cut) % DECK_SIZE);
    return deck;
}

TEST(biased_shuffles_are_caught)
{
    struct rng rng = {8};
    assert_false(uniformity_is_fair(uniformity_of_decks(swapped_with_any_place, &rng, DECKS)));
    assert_false(uniformity_is_fair(uniformity_of_decks(swapped_by_bare_remainders, &rng, DECKS)));
    assert_true(uniformity_of_decks(merely_cut, &rng, DECKS).neighbours > UNIFORMITY_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_go_out_in_fours_from_the_dealers_right),
        cmocka_unit_test(a_whole_deck_has_each_card_once),
        cmocka_unit_test(a_draw_skips_the_bytes_that_would_bias_it),
        cmocka_unit_test(the_shuffle_is_the_published_one),
        cmocka_unit_test(shuffles_are_uniform),
        cmocka_unit_test(draws_are_uniform_and_a_bare_remainder_is_not),
        cmocka_unit_test(biased_shuffles_are_caught),
    };
    return cmocka_run_group_tests_name("deck", tests, NULL, NULL);
}
