/* How long a Swiss takes to pair and to rank, in its slowest round and with awkward results. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/cpu_time.h"
#include "tests/unit/championship.h"

static const char *const RESULTS_NAMES[] = {
    [RESULTS_RANDOM] = "random results",
    [RESULTS_MANY_DRAWN] = "a third drawn",
    [RESULTS_ALL_DRAWN] = "all drawn",
    [RESULTS_LOWER_INDEX_WINS] = "no upsets",
};

static void report(double ms, double target_ms)
{
    printf("%8.2f ms", ms);
    if (target_ms > 0)
        printf("  target of %.0f ms %s", target_ms, ms <= target_ms ? "met" : "MISSED");
    printf("\n");
}

/* False if a round repeats a meeting or a bye. */
static bool measure_pairing(int entrants, int rounds, enum results results, double target_ms)
{
    struct championship swiss = championship_swiss(entrants, rounds, (uint64_t)entrants);
    double slowest = 0;
    bool sound = true;
    for (int round = 1; round <= rounds; round++) {
        double start = cpu_seconds();
        sound &= championship_pair(&swiss, round) == TOURNAMENT_OK && swiss.pairing.repeats == 0;
        double ms = (cpu_seconds() - start) * 1e3;
        slowest = ms > slowest ? ms : slowest;
        championship_play(&swiss, results);
    }
    printf("  %4d pairs, %2d rounds, %-15s", entrants, rounds, RESULTS_NAMES[results]);
    report(slowest, target_ms);
    championship_free(&swiss);
    return sound;
}

static void measure_standings(int entrants, int rounds, double target_ms)
{
    enum { REPEATS = 50 };
    static const enum tie_break slowest[MAX_TIE_BREAKS] = {
        TIE_BREAK_WINS,         TIE_BREAK_HEAD_TO_HEAD,     TIE_BREAK_BUCHHOLZ_MEDIAN,
        TIE_BREAK_BUCHHOLZ_CUT, TIE_BREAK_BUCHHOLZ,         TIE_BREAK_SONNEBORN_BERGER,
        TIE_BREAK_HEAD_TO_HEAD, TIE_BREAK_POINT_DIFFERENCE,
    };
    struct championship swiss = championship_swiss(entrants, rounds, 1);
    for (int i = 0; i < MAX_TIE_BREAKS; i++)
        swiss.tournament.regulations.tie_breaks[i] = slowest[i];
    for (int round = 1; championship_pair(&swiss, round) == TOURNAMENT_OK; round++)
        championship_play(&swiss, RESULTS_RANDOM);
    double start = cpu_seconds();
    for (int i = 0; i < REPEATS; i++)
        championship_standings(&swiss);
    printf("  %4d pairs, %2d rounds, %-15s", entrants, rounds, "");
    report((cpu_seconds() - start) * 1e3 / REPEATS, target_ms);
    championship_free(&swiss);
}

int main(void)
{
    bool sound = true;
    printf("Pairing a Swiss (its slowest round):\n");
    sound &= measure_pairing(200, 7, RESULTS_RANDOM, 50);
    sound &= measure_pairing(2000, 11, RESULTS_RANDOM, 2000);
    for (enum results results = RESULTS_RANDOM; results <= RESULTS_LOWER_INDEX_WINS; results++) {
        sound &= measure_pairing(24, 23, results, 0);
        sound &= measure_pairing(199, MAX_SWISS_ROUNDS, results, 50);
        sound &= measure_pairing(1999, MAX_SWISS_ROUNDS, results, 2000);
    }
    printf("Standings, with %d tie-breaks:\n", MAX_TIE_BREAKS);
    measure_standings(200, 7, 10);
    measure_standings(2000, 11, 0);
    if (!sound)
        printf("A round was refused, or repeated a meeting.\n");
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
