/* CPU slots, with more threads than there are cores. */
#include <stdatomic.h>

#include "api/base/clock.h"
#include "api/base/cpu_slots.h"
#include "api/base/thread.h"
#include "tests/unit/engine_support.h"

enum { MAX_THREADS = 1024, PASSES = 5 };

struct hall {
    int room;
    atomic_int inside;
    atomic_int times_crowded;
    atomic_int passes;
};

static void *pass_through(void *context)
{
    struct hall *hall = context;
    for (int i = 0; i < PASSES; i++) {
        cpu_slot_take(CPU_HASHING);
        hall->times_crowded += ++hall->inside > hall->room;
        clock_sleep(2);
        hall->inside--;
        hall->passes++;
        cpu_slot_give_back(CPU_HASHING);
    }
    return NULL;
}

static void everybody_passes_and_a_core_is_left(void **state)
{
    (void)state;
    int cores = thread_cores();
    struct hall hall = {.room = cores > 1 ? cores - 1 : 1};
    pthread_t threads[MAX_THREADS];
    int count = cores + 2 < MAX_THREADS ? cores + 2 : MAX_THREADS;
    for (int i = 0; i < count; i++)
        threads[i] = thread_start("passer", pass_through, &hall);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    assert_int_equal(hall.passes, count * PASSES);
    assert_int_equal(hall.times_crowded, 0);
}

static void one_kind_of_work_leaves_the_other_its_slots(void **state)
{
    (void)state;
    int room = thread_cores() > 1 ? thread_cores() - 1 : 1;
    struct hall hall = {.room = room};
    for (int i = 0; i < room; i++)
        cpu_slot_take(CPU_DECODING);
    pass_through(&hall);
    for (int i = 0; i < room; i++)
        cpu_slot_give_back(CPU_DECODING);
    assert_int_equal(hall.passes, PASSES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everybody_passes_and_a_core_is_left),
        cmocka_unit_test(one_kind_of_work_leaves_the_other_its_slots),
    };
    return cmocka_run_group_tests_name("cpu slots", tests, NULL, NULL);
}
