/* The cheapest perfect matching, against a search of every subset. */
#include <stdlib.h>

#include "engine/tournament/matching.h"
#include "tests/unit/engine_support.h"

enum { MOST = 16 };

struct costs {
    int64_t of[MOST][MOST];
};

static int64_t cost(const void *context, int low, int high)
{
    assert_true(low < high);
    return ((const struct costs *)context)->of[low][high];
}

static bool joined(const struct graph *graph, int low, int high)
{
    return high - low <= graph->reach || high == graph->count - 1;
}

/* `known` has one more than the answer, for each set that has been met. */
static int64_t cheapest(const struct graph *graph, unsigned left, int64_t *known)
{
    if (!left || known[left])
        return left ? known[left] - 1 : 0;
    int low = __builtin_ctz(left);
    int64_t least = INT64_MAX / 2;
    for (int high = 1; high < graph->count; high++) {
        if (high == low || !(left >> high & 1) || !joined(graph, low, high))
            continue;
        int64_t total =
            cost(graph->context, low, high) + cheapest(graph, left ^ 1U << low ^ 1U << high, known);
        least = total < least ? total : least;
    }
    known[left] = least + 1;
    return least;
}

static void assert_cheapest(const struct graph *graph, void *workspace)
{
    int mates[MOST];
    matching_cheapest(graph, workspace_of(workspace, MOST), mates);
    int64_t total = 0;
    for (int i = 0; i < graph->count; i++) {
        assert_int_not_equal(mates[i], i);
        assert_int_equal(mates[mates[i]], i);
        if (i < mates[i]) {
            assert_true(joined(graph, i, mates[i]));
            total += cost(graph->context, i, mates[i]);
        }
    }
    int64_t *known = calloc((size_t)1 << graph->count, sizeof *known);
    assert_int_equal(total, cheapest(graph, (1U << graph->count) - 1, known));
    free(known);
}

/* Few distinct costs make ties, and many make deep blossoms that have to be opened again. */
TEST(it_is_the_cheapest_whatever_the_costs)
{
    static const int spreads[] = {2, 5, 40, 100000};
    struct rng rng = {1};
    void *workspace = malloc(tournament_workspace_size(MOST));
    for (int trial = 0; trial < 3000; trial++) {
        struct costs costs;
        int shift = trial % 3 ? 0 : 38;
        for (int i = 0; i < MOST * MOST; i++)
            costs.of[i / MOST][i % MOST] = (int64_t)rng_below(&rng, spreads[trial % 4]) << shift;
        int count = trial % 20 ? 2 * rng_below(&rng, 7) : MOST;
        assert_cheapest(&(struct graph){count, 1 + rng_below(&rng, MOST), cost, &costs}, workspace);
    }
    free(workspace);
}

/* Points that cluster in odd numbers nest blossoms within blossoms. */
TEST(it_is_the_cheapest_between_points_on_a_plane)
{
    struct rng rng = {2};
    void *workspace = malloc(tournament_workspace_size(MOST));
    for (int trial = 0; trial < 600; trial++) {
        int x[MOST];
        int y[MOST];
        for (int i = 0; i < MOST; i++) {
            x[i] = 100 * rng_below(&rng, 3) + rng_below(&rng, 60);
            y[i] = 100 * rng_below(&rng, 2) + rng_below(&rng, 60);
        }
        struct costs costs;
        for (int low = 0; low < MOST; low++) {
            for (int high = 0; high < MOST; high++)
                costs.of[low][high] = abs(x[low] - x[high]) + abs(y[low] - y[high]);
        }
        assert_cheapest(&(struct graph){14, MOST, cost, &costs}, workspace);
    }
    free(workspace);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_cheapest_whatever_the_costs),
        cmocka_unit_test(it_is_the_cheapest_between_points_on_a_plane),
    };
    return cmocka_run_group_tests_name("matching", tests, NULL, NULL);
}
