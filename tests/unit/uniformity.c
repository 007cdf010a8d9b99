#include "tests/unit/uniformity.h"

#include <math.h>

enum { CELLS = DECK_SIZE * DECK_SIZE };

static double chi_square(const int *counts, int cells)
{
    double expected = 0;
    for (int i = 0; i < cells; i++)
        expected += (double)counts[i] / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

/* Wilson and Hilferty's cube root makes a chi-square very nearly normal. */
static double deviations(double statistic, int freedom)
{
    double variance = 2.0 / (9 * freedom);
    return (cbrt(statistic / freedom) - 1 + variance) / sqrt(variance);
}

double uniformity_of_counts(const int *counts, int outcomes)
{
    return deviations(chi_square(counts, outcomes), outcomes - 1);
}

/* Numbers the ordered pairs of different cards from 0. */
static int pair_index(int above, int below)
{
    return above * (DECK_SIZE - 1) + below - (below > above);
}

struct uniformity uniformity_of_decks(struct deck (*next)(void *state), void *state, int decks)
{
    int places[CELLS] = {0};
    int pairs[CELLS - DECK_SIZE] = {0};
    for (int round = 0; round < decks; round++) {
        struct deck deck = next(state);
        if (!deck_is_whole(&deck))
            return (struct uniformity){INFINITY, INFINITY};
        for (int i = 0; i < DECK_SIZE; i++) {
            places[deck.cards[i] * DECK_SIZE + i]++;
            pairs[pair_index(deck.cards[i], deck.cards[(i + 1) % DECK_SIZE])]++;
        }
    }
    /*
     * A deck fills each row and column of both tables exactly once. That takes away degrees of
     * freedom, and leaves the statistic larger by 48/47.
     */
    double scale = (DECK_SIZE - 1.0) / DECK_SIZE;
    int freedom = (DECK_SIZE - 1) * (DECK_SIZE - 1);
    return (struct uniformity){
        .places = deviations(scale * chi_square(places, CELLS), freedom),
        .neighbours = deviations(scale * chi_square(pairs, CELLS - DECK_SIZE), freedom - DECK_SIZE),
    };
}

bool uniformity_is_fair(struct uniformity measured)
{
    return fabs(measured.places) < UNIFORMITY_LIMIT && fabs(measured.neighbours) < UNIFORMITY_LIMIT;
}
