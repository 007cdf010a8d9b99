/* The text that metrics are published as, and their counting from many threads. */
#include <stdio.h>
#include <string.h>

#include "api/base/metrics.h"
#include "api/base/thread.h"
#include "tests/unit/engine_support.h"

enum { THREADS = 4, LABELS = 200, ROUNDS = 50 };

static void assert_published(const char *line)
{
    struct buffer text = {0};
    metrics_write(&text);
    const char *found = strstr(text.data, line);
    assert_non_null(found);
    assert_null(strstr(found + 1, line));
    buffer_clear(&text);
}

TEST(a_bucket_takes_its_own_bound_and_all_below)
{
    metric_observe(METRIC_MOVE_DURATION, 500);
    metric_observe(METRIC_MOVE_DURATION, 501);
    metric_observe(METRIC_MOVE_DURATION, 60000000);
    assert_published("botifarra_move_duration_seconds_bucket{le=\"0.0005\"} 1\n"
                     "botifarra_move_duration_seconds_bucket{le=\"0.001\"} 2\n");
    assert_published("botifarra_move_duration_seconds_bucket{le=\"5\"} 2\n"
                     "botifarra_move_duration_seconds_bucket{le=\"+Inf\"} 3\n"
                     "botifarra_move_duration_seconds_sum 60.001001\n"
                     "botifarra_move_duration_seconds_count 3\n");
}

TEST(a_label_stays_text)
{
    metric_set(metric_with(METRIC_BUILD_INFO, "a\"b\\c\nd", NULL), 1);
    assert_published("botifarra_build_info{version=\"a\\\"b\\\\c\\nd\"} 1\n");
}

static series_t numbered(int number)
{
    char status[12];
    snprintf(status, sizeof status, "%d", number);
    return metric_with(METRIC_HTTP_REQUESTS, "race", status);
}

static void *count_all(void *unused)
{
    for (int i = 0; i < LABELS * ROUNDS; i++)
        metric_add(numbered(i % LABELS), 1);
    return unused;
}

TEST(threads_that_meet_a_series_together_share_it)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = thread_start("counter", count_all, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < LABELS; i++) {
        char line[80];
        snprintf(line, sizeof line, "{operation=\"race\",status=\"%d\"} %d\n", i, THREADS * ROUNDS);
        assert_published(line);
    }
}

TEST(too_many_series_harm_none_of_the_others)
{
    for (int i = LABELS; i < 20000; i++)
        metric_add(numbered(i), 1);
    metric_add(numbered(0), 1);
    assert_published("{operation=\"race\",status=\"0\"} 201\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bucket_takes_its_own_bound_and_all_below),
        cmocka_unit_test(a_label_stays_text),
        cmocka_unit_test(threads_that_meet_a_series_together_share_it),
        cmocka_unit_test(too_many_series_harm_none_of_the_others),
    };
    return cmocka_run_group_tests_name("metrics", tests, NULL, NULL);
}
