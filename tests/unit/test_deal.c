/* Deals from a seed and its cuts. */
#include <stdio.h>
#include <string.h>

#include "api/base/text.h"
#include "api/game/deal.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/uniformity.h"

enum { DECKS = 20000 };

/* The worked example of docs/fair-deals.md, computed apart from this code. */
TEST(the_documented_example_holds)
{
    struct deal_proof proof = {.cuts.text = {"manilla", "", "", "5f2c9a71"}};
    for (int i = 0; i < SEED_BYTES; i++)
        proof.sealed.seed[i] = (uint8_t)i;
    uint8_t commitment[COMMITMENT_BYTES];
    assert_true(text_from_hex("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                              commitment, sizeof commitment));
    deal_seal(&proof.sealed);
    assert_memory_equal(proof.sealed.commitment, commitment, sizeof commitment);

    const char *names = "1c 5e 8e 12e 4c 1b 7e 9c 11c 7c 10o 6e 3c 7o 5o 12b 8o 9e 4b 2b 5c 3e 10c "
                        "11b 6c 4e 9o 2e 7b 5b 8c 1o 3b 12o 11o 9b 12c 10e 1e 4o 2o 6b 10b 3o 6o "
                        "8b 11e 2c";
    struct deal deal = deal_from(&proof);
    for (int i = 0; i < DECK_SIZE; i++) {
        action_t card;
        assert_true(actions_next(&names, &card));
        assert_int_equal(deal.deck.cards[i], card);
    }
    assert_int_equal(deal.first_dealer, 0);
}

TEST(cuts_do_not_run_together)
{
    struct deal_proof proofs[] = {
        {.cuts.text = {"ab", "c"}}, {.cuts.text = {"a", "bc"}}, {.cuts.text = {"", "ab", "c"}}};
    struct deal first = deal_from(&proofs[0]);
    for (int i = 1; i < 3; i++)
        assert_memory_not_equal(first.deck.cards, deal_from(&proofs[i]).deck.cards, DECK_SIZE);
}

struct dealing {
    int count;
    int dealers[SEATS];
};

/* The seed is fixed, as a dishonest server would wish: one player's cut must be enough. */
static struct deck deck_of_next_cut(void *state)
{
    struct dealing *dealing = state;
    struct deal_proof proof = {0};
    snprintf(proof.cuts.text[2], sizeof proof.cuts.text[2], "%d", dealing->count++);
    struct deal deal = deal_from(&proof);
    dealing->dealers[deal.first_dealer]++;
    return deal.deck;
}

TEST(one_cut_makes_the_deck_and_the_dealer_uniform)
{
    struct dealing dealing = {0};
    assert_true(uniformity_is_fair(uniformity_of_decks(deck_of_next_cut, &dealing, DECKS)));
    assert_true(uniformity_of_counts(dealing.dealers, SEATS) < UNIFORMITY_LIMIT);
}

TEST(each_seed_is_new_and_sealed)
{
    struct sealed_seed first = deal_new_seed();
    struct sealed_seed second = deal_new_seed();
    assert_memory_not_equal(first.seed, second.seed, SEED_BYTES);
    struct sealed_seed resealed = {0};
    memcpy(resealed.seed, first.seed, SEED_BYTES);
    deal_seal(&resealed);
    assert_memory_equal(&first, &resealed, sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_documented_example_holds),
        cmocka_unit_test(cuts_do_not_run_together),
        cmocka_unit_test(one_cut_makes_the_deck_and_the_dealer_uniform),
        cmocka_unit_test(each_seed_is_new_and_sealed),
    };
    return cmocka_run_group_tests_name("deal", tests, NULL, NULL);
}
