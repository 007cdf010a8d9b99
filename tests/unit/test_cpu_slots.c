/* CPU slots, with more threads than there are cores. */
#include <stdatomic.h>

#include "api/base/clock.h"
#include "api/base/cpu_slots.h"
#include "api/base/thread.h"
#include "tests/unit/engine_support.h"

enum { MAX_THREADS = 1024, PASSES = 5 };

struct hall {
    struct cpu_slots slots;
    int room;
    atomic_int inside;
    atomic_int times_crowded;
    atomic_int passes;
};

static void *pass_through(void *context)
{
    struct hall *hall = context;
    for (int i = 0; i < PASSES; i++) {
        cpu_slots_take(&hall->slots);
        hall->times_crowded += ++hall->inside > hall->room;
        clock_sleep(2);
        hall->inside--;
        hall->passes++;
        cpu_slots_give_back(&hall->slots);
    }
    return NULL;
}

static void everybody_passes_and_a_core_is_left(void **state)
{
    (void)state;
    int cores = thread_cores();
    struct hall hall = {.slots = CPU_SLOTS_INITIALIZER, .room = cores > 1 ? cores - 1 : 1};
    pthread_t threads[MAX_THREADS];
    int count = cores + 2 < MAX_THREADS ? cores + 2 : MAX_THREADS;
    for (int i = 0; i < count; i++)
        threads[i] = thread_start("passer", pass_through, &hall);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    assert_int_equal(hall.passes, count * PASSES);
    assert_int_equal(hall.times_crowded, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(everybody_passes_and_a_core_is_left)};
    return cmocka_run_group_tests_name("cpu slots", tests, NULL, NULL);
}
