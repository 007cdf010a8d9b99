#include "api/base/timers.h"
#include "tests/unit/engine_support.h"

enum { TIMERS = 40 };

TEST(timers_come_due_as_a_plain_list_of_them_would)
{
    struct timers heap = {0};
    struct timer timers[TIMERS] = {0};
    int64_t set_for[TIMERS];
    struct rng rng = {1};
    for (int i = 0; i < TIMERS; i++)
        set_for[i] = INT64_MAX;
    for (int step = 0; step < 20000; step++) {
        int chosen = (int)(rng_next(&rng) % TIMERS);
        int64_t at = rng_next(&rng) % 5 ? (int64_t)(rng_next(&rng) % 100) : INT64_MAX;
        bool hastens = rng_next(&rng) % 2;
        (hastens ? timers_hasten : timers_set)(&heap, &timers[chosen], at);
        set_for[chosen] = hastens && set_for[chosen] < at ? set_for[chosen] : at;

        int64_t earliest = INT64_MAX;
        for (int i = 0; i < TIMERS; i++)
            earliest = set_for[i] < earliest ? set_for[i] : earliest;
        assert_int_equal(timers_next(&heap), earliest);
        int64_t now = (int64_t)(rng_next(&rng) % 30);
        const struct timer *due = timers_take_due(&heap, now);
        assert_int_equal(due != NULL, earliest <= now);
        if (due) {
            assert_int_equal(set_for[due - timers], earliest);
            set_for[due - timers] = INT64_MAX;
        }
    }
    timers_clear(&heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_come_due_as_a_plain_list_of_them_would),
    };
    return cmocka_run_group_tests_name("timers", tests, NULL, NULL);
}
