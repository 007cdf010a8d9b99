/* How long exact play takes, and whether it agrees with plain alpha-beta on longer endings. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/solver/solver.h"
#include "tests/bench/cpu_time.h"
#include "tests/unit/endings.h"

enum { MAX_DEALS = 1000 };

static const double FULL_DEAL_TARGET_MS[] = {[LLIURE] = 300, [OBLIGADA] = 60};

/* Trumps are the dealer's longest suit, and the tricks before the ending are played at random. */
static struct hand ending(enum variant variant, int tricks, struct rng *rng)
{
    struct hand hand = ending_dealt(variant, rng);
    ending_declare(&hand, longest_suit(hand.held[hand.open.dealer]));
    ending_play_to(&hand, tricks * SEATS, 0, rng);
    return hand;
}

struct cost {
    double ms;
    double nodes;
};

/* From an empty table, with the time to clear it. `points` asks for each card's. */
static int solve_afresh(void *memory, const struct hand *hand, int *points, struct cost *cost)
{
    double start = cpu_seconds();
    struct solver solver;
    solver_start(&solver, memory, solver_memory_for(HAND_SIZE - hand->open.trick_count));
    int best = points ? solver_each_card(&solver, hand, SOLVER_NO_CAP, points)
                      : solver_best(&solver, hand, SOLVER_NO_CAP);
    *cost = (struct cost){(cpu_seconds() - start) * 1e3, (double)solver.nodes};
    return best;
}

static int compare_doubles(const void *one, const void *other)
{
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

/* Prints the mean and the 95th percentile, and returns the mean. */
static double summarise(double *values, int count, int decimals, const char *unit)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    qsort(values, count, sizeof *values, compare_doubles);
    printf("  %9.*f / %9.*f %s", decimals, sum / count, decimals, values[count * 95 / 100], unit);
    return sum / count;
}

static void measure(void *memory, enum variant variant, int tricks, int deals, int *points)
{
    struct rng rng = {tricks};
    double ms[MAX_DEALS];
    double nodes[MAX_DEALS];
    for (int deal = 0; deal < deals; deal++) {
        struct hand hand = ending(variant, tricks, &rng);
        struct cost cost;
        solve_afresh(memory, &hand, points, &cost);
        ms[deal] = cost.ms;
        nodes[deal] = cost.nodes;
    }
    printf("  %2d tricks, %-9s %4d deals", tricks, points ? "each card" : "best", deals);
    double mean = summarise(ms, deals, 2, "ms");
    summarise(nodes, deals, 0, "nodes");
    if (tricks == HAND_SIZE && !points)
        printf("  target of %.0f ms %s", FULL_DEAL_TARGET_MS[variant],
               mean <= FULL_DEAL_TARGET_MS[variant] ? "met" : "MISSED");
    printf("\n");
}

static bool agrees_with_baseline(void *memory, enum variant variant, int tricks, int deals)
{
    struct rng rng = {tricks};
    double solver_ms = 0;
    double baseline_ms = 0;
    int differing = 0;
    for (int deal = 0; deal < deals; deal++) {
        struct hand hand = ending(variant, tricks, &rng);
        struct cost cost;
        int best = solve_afresh(memory, &hand, NULL, &cost);
        solver_ms += cost.ms;
        double start = cpu_seconds();
        differing += best != plain_alpha_beta(&hand, seat_team(hand.open.turn), 0, HAND_POINTS);
        baseline_ms += (cpu_seconds() - start) * 1e3;
    }
    printf("  %2d tricks, %4d deals: %.0f times as fast as plain alpha-beta, %d results differ\n",
           tricks, deals, baseline_ms / solver_ms, differing);
    return differing == 0;
}

int main(void)
{
    void *memory = malloc(solver_memory_for(HAND_SIZE));
    if (!memory)
        return EXIT_FAILURE;
    bool agrees = true;
    int points[DECK_SIZE];
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        printf("The solver in %s (mean / 95th percentile):\n",
               variant == LLIURE ? "lliure" : "obligada");
        measure(memory, variant, HAND_SIZE, 100, NULL);
        measure(memory, variant, 10, 200, NULL);
        measure(memory, variant, 8, MAX_DEALS, NULL);
        measure(memory, variant, 8, 300, points);
        agrees &= agrees_with_baseline(memory, variant, 6, 300);
        agrees &= agrees_with_baseline(memory, variant, 7, 10);
    }
    free(memory);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
