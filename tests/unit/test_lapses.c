#include "api/mesh/lapses.h"
#include "tests/unit/engine_support.h"

static void note(struct lapses *lapses, int64_t first, int64_t second, int64_t now)
{
    int64_t stamps[] = {first, second};
    lapses_note(lapses, &(struct renewal){.stamps = stamps, .member_count = 2}, now);
}

TEST(a_stamp_lapses_a_lease_after_it_was_first_seen_whatever_time_it_names)
{
    struct lapses lapses = {0};
    int64_t room[2];
    assert_int_equal(lapses_at(&lapses, 60000, room).count, 0);
    for (int64_t now = 1000; now <= 5000; now += 1000) {
        assert_int_equal(lapses_at(&lapses, now, room).count, 0);
        note(&lapses, -now, INT64_MAX, now + 20);
    }
    struct stamps lapsed = lapses_at(&lapses, 6000, room);
    assert_int_equal(lapsed.count, 1);
    assert_int_equal(lapsed.items[0], INT64_MAX);

    note(&lapses, 7, 8, 6020);
    assert_int_equal(lapses_at(&lapses, 10000, room).count, 0);
    lapses_clear(&lapses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamp_lapses_a_lease_after_it_was_first_seen_whatever_time_it_names),
    };
    return cmocka_run_group_tests_name("lapses", tests, NULL, NULL);
}
