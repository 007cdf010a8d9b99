/* How true the coach's reasons are, at its full effort. It fails if a certain claim is false. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/coach/wording.h"
#include "tests/bench/cpu_time.h"
#include "tests/unit/coach_audit.h"

enum { POSITIONS = 2000, ENOUGH_OF_A_KIND = 200 };

static void print_tenths(const char *name, const struct record tenths[11])
{
    int count = 0;
    printf("  %-8s", name);
    for (const struct record *it = tenths; it < tenths + 11; it++) {
        printf(" %4.1f", 10 * it->happened / it->count);
        count += it->count;
    }
    printf("   %d claims, off by %.3f on average\n", count, calibration_error(tenths));
}

static void print_record(const char *name, const struct record *record)
{
    printf("  %-24s %6d claims, said %5.2f, came to %5.2f\n", name, record->count,
           record->said / record->count, record->happened / record->count);
}

static void print_audit(const struct coach_audit *audit, double seconds)
{
    double percent = 100.0 / audit->positions;
    printf("  %d positions, %d of them calls; %.1f ms each\n", audit->positions, audit->calls,
           1000 * seconds / audit->positions);
    printf("  %d certain claims; %d faults\n", audit->certain, audit->faults);
    printf("  ties %.1f%%, departures from a teaching %.1f%%, only \"gains more\" %.1f%%\n",
           percent * audit->ties, percent * audit->departures, percent * audit->bare);
    printf("  custom gives up %.3f points a decision\n", audit->given_up / audit->positions);
    printf("  in 10       0    1    2    3    4    5    6    7    8    9   10\n");
    print_tenths("reasons", audit->chances);
    print_tenths("holders", audit->holders);
    print_record("a difference in chance", &audit->contrasts);
    print_record("a clear lead, in points", &audit->clear_leads);
    for (enum reason_kind kind = 0; kind < REASON_KIND_COUNT; kind++) {
        if (audit->by_kind[kind].count >= ENOUGH_OF_A_KIND)
            print_record(reason_code(kind), &audit->by_kind[kind]);
    }
}

static int measure(const char *title, enum variant variant, enum bot_level players)
{
    struct coach_audit audit = {0};
    printf("The coach in %s:\n", title);
    double start = cpu_seconds();
    coach_audit_run(&audit, &(struct audit_plan){variant, players, 0, POSITIONS, 1000 + variant});
    print_audit(&audit, cpu_seconds() - start);
    fflush(stdout);
    return audit.faults;
}

int main(void)
{
    int faults = measure("lliure, among club players", LLIURE, BOT_CLUB);
    faults += measure("obligada, among club players", OBLIGADA, BOT_CLUB);
    faults += measure("lliure, among beginners", LLIURE, BOT_BEGINNER);
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
