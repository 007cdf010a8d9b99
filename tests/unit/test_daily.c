/* The daily challenge, over thousands of days. */
#include <math.h>

#include "engine/daily/daily.h"
#include "engine/learn/reasons.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/uniformity.h"

enum { DAYS = 8000 };

static struct puzzle days[DAYS][DAILY_TRICKS];

static int generate_days(void **state)
{
    (void)state;
    struct rng seeds = {1};
    for (int day = 0; day < DAYS; day++) {
        struct rng rng = {rng_next(&seeds)};
        for (int level = 0; level < DAILY_TRICKS; level++)
            days[day][level] = daily_puzzle(level, &rng);
    }
    return 0;
}

static bool has_trap(const struct puzzle *puzzle, enum trap trap)
{
    return reason_decoys(&puzzle->trick, puzzle->trump, trap) != 0;
}

static int traps_in(const struct puzzle *puzzle)
{
    int count = 0;
    for (enum trap trap = 0; trap < TRAP_COUNT; trap++)
        count += has_trap(puzzle, trap);
    return count;
}

static void assert_uniform(const int *counts, int outcomes)
{
    assert_true(fabs(uniformity_of_counts(counts, outcomes)) < UNIFORMITY_LIMIT);
}

TEST(every_trick_has_four_different_cards)
{
    for (int day = 0; day < DAYS; day++) {
        for (int level = 0; level < DAILY_TRICKS; level++) {
            const struct puzzle *puzzle = &days[day][level];
            card_set cards = 0;
            for (int i = 0; i < puzzle->trick.count; i++)
                cards |= set_of(puzzle->trick.cards[i]);
            assert_int_equal(set_count(cards & ALL_CARDS), SEATS);
            assert_in_range(puzzle->trump, OROS, BOTIFARRA);
        }
    }
}

TEST(only_the_first_trick_has_no_trap_and_each_has_more_than_the_last)
{
    int before = -1;
    for (int level = 0; level < DAILY_TRICKS; level++) {
        int traps = 0;
        for (int day = 0; day < DAYS; day++) {
            assert_int_equal(traps_in(&days[day][level]) > 0, level > 0);
            traps += traps_in(&days[day][level]);
        }
        assert_true(traps > before);
        before = traps + DAYS / 10;
    }
}

TEST(each_trap_comes_up_often_and_is_never_away_for_long)
{
    for (enum trap trap = 0; trap < TRAP_COUNT; trap++) {
        int days_with = 0;
        int last_seen = 0;
        for (int day = 0; day < DAYS; day++) {
            bool found = false;
            for (int level = 0; level < DAILY_TRICKS; level++)
                found |= has_trap(&days[day][level], trap);
            days_with += found;
            last_seen = found ? day : last_seen;
            assert_true(day - last_seen < 21);
        }
        assert_true(days_with > DAYS / 3);
    }
}

TEST(the_winner_is_in_each_position_as_often_whatever_the_trump)
{
    for (int level = 0; level < DAILY_TRICKS; level++) {
        int all[SEATS] = {0};
        int by_trump[BOTIFARRA + 1][SEATS] = {{0}};
        for (int day = 0; day < DAYS; day++) {
            const struct puzzle *puzzle = &days[day][level];
            all[puzzle->trick.best]++;
            by_trump[puzzle->trump][puzzle->trick.best]++;
        }
        assert_uniform(all, SEATS);
        for (int trump = OROS; trump <= (level < 3 ? BASTOS : BOTIFARRA); trump++)
            assert_uniform(by_trump[trump], SEATS);
    }
}

TEST(one_answer_tells_nothing_of_the_others)
{
    enum { OUTCOMES = 1 << (2 * DAILY_TRICKS) };
    int counts[OUTCOMES] = {0};
    for (int day = 0; day < DAYS; day++) {
        int answers = 0;
        for (int level = 0; level < DAILY_TRICKS; level++)
            answers = answers * SEATS + days[day][level].trick.best;
        counts[answers]++;
    }
    assert_uniform(counts, OUTCOMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trick_has_four_different_cards),
        cmocka_unit_test(only_the_first_trick_has_no_trap_and_each_has_more_than_the_last),
        cmocka_unit_test(each_trap_comes_up_often_and_is_never_away_for_long),
        cmocka_unit_test(the_winner_is_in_each_position_as_often_whatever_the_trump),
        cmocka_unit_test(one_answer_tells_nothing_of_the_others),
    };
    return cmocka_run_group_tests_name("daily", tests, generate_days, NULL);
}
