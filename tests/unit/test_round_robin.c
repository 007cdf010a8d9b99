/* All play all, undisturbed and otherwise. */
#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

static struct championship round_robin(int entrants, int legs, uint64_t seed)
{
    struct regulations regulations = regulations_default(FORMAT_ROUND_ROBIN);
    regulations.legs = legs;
    return championship_of(regulations, entrants, seed);
}

/* Returns the last round. */
static int pair_to_the_end(struct championship *league, int round)
{
    enum tournament_error error;
    while ((error = championship_pair(league, round)) == TOURNAMENT_OK)
        round++;
    assert_int_equal(error, TOURNAMENT_NO_MORE_ROUNDS);
    return round - 1;
}

static void assert_all_meet(const struct championship *league, int times)
{
    for (int high = 1; high < league->tournament.entrant_count; high++) {
        for (int low = 0; low < high; low++)
            assert_int_equal(championship_meetings(league, low, high), times);
    }
}

static int at_home(const struct championship *league, int entrant)
{
    int count = 0;
    for (int i = 0; i < league->tournament.match_count; i++)
        count +=
            league->matches[i].sides[0] == entrant && league->matches[i].outcome != OUTCOME_BYE;
    return count;
}

TEST(each_meets_each_in_the_fewest_rounds_and_is_at_home_for_half)
{
    for (int trial = 0; trial < 30; trial++) {
        int entrants = 2 + trial / 2;
        int legs = 1 + trial % 2;
        int rounds = legs * (entrants - 1 + entrants % 2);
        struct championship league = round_robin(entrants, legs, 1);
        assert_int_equal(championship_progress(&league).rounds, rounds);
        assert_int_equal(pair_to_the_end(&league, 1), rounds);
        assert_all_meet(&league, legs);
        int games = legs * (entrants - 1);
        for (int i = 0; i < entrants; i++) {
            assert_int_equal(championship_meetings(&league, i, NO_ENTRANT), legs * (entrants % 2));
            assert_in_range(at_home(&league, i), games / 2, (games + 1) / 2);
        }
        assert_false(championship_progress(&league).over);
        championship_play(&league, RESULTS_RANDOM);
        assert_true(championship_progress(&league).over);
        championship_free(&league);
    }
}

TEST(the_largest_fits_twice_round)
{
    struct championship league = round_robin(MAX_GROUP_SIZE, 2, 1);
    assert_int_equal(pair_to_the_end(&league, 1), 2 * (MAX_GROUP_SIZE - 1));
    assert_int_equal(league.tournament.match_count, MAX_GROUP_SIZE * (MAX_GROUP_SIZE - 1));
    championship_enter(&league);
    assert_int_equal(championship_pair(&league, 1), TOURNAMENT_TOO_MANY_ENTRANTS);
    championship_free(&league);
}

TEST(late_entries_absences_and_matches_set_by_hand_only_put_meetings_off)
{
    for (int seed = 0; seed < 60; seed++) {
        struct championship league = round_robin(5 + seed % 6, 1 + seed / 30, (uint64_t)seed);
        championship_add(&league, 1, 0, 1 + rng_below(&league.rng, 4));
        assert_int_equal(championship_pair(&league, 1), TOURNAMENT_OK);
        int absent = rng_below(&league.rng, 5);
        league.entrants[absent].sitting_out = true;
        assert_int_equal(championship_pair(&league, 2), TOURNAMENT_OK);
        assert_null(championship_match(&league, 2, absent));
        league.entrants[absent].sitting_out = false;
        for (int i = 0; i < seed % 5; i++)
            championship_enter(&league);
        int fewest = championship_progress(&league).rounds;
        assert_in_range(pair_to_the_end(&league, 3), fewest, fewest + 2);
        assert_all_meet(&league, league.tournament.regulations.legs);
        championship_play(&league, RESULTS_RANDOM);
        const struct standing *rows = championship_standings(&league);
        for (int i = 1; i < league.tournament.entrant_count; i++)
            assert_int_equal(rows[i].totals.played, rows[0].totals.played);
        championship_free(&league);
    }
}

TEST(whoever_withdraws_forfeits_the_rest_but_one_who_never_began_is_left_out)
{
    struct championship league = round_robin(5, 1, 1);
    league.entrants[4].leaves_at = 1;
    championship_pair(&league, 1);
    championship_play(&league, RESULTS_LOWER_INDEX_WINS);
    league.entrants[0].leaves_at = 2;
    assert_int_equal(pair_to_the_end(&league, 2), 3);
    assert_int_equal(championship_progress(&league).open_matches, 2);
    championship_standings(&league);
    assert_int_equal(championship_row(&league, 0)->totals.wins, 1);
    assert_int_equal(championship_row(&league, 0)->totals.forfeits, 2);
    assert_int_equal(championship_row(&league, 4)->totals.played, 0);
    championship_free(&league);
}

TEST(it_needs_two_and_ends_when_everybody_withdraws)
{
    struct championship league = round_robin(1, 1, 1);
    assert_int_equal(championship_pair(&league, 1), TOURNAMENT_TOO_FEW);
    for (int i = 0; i < 3; i++)
        championship_enter(&league);
    assert_int_equal(championship_pair(&league, 1), TOURNAMENT_OK);
    for (int i = 0; i < 4; i++)
        league.entrants[i].leaves_at = 1;
    assert_true(championship_progress(&league).over);
    assert_int_equal(championship_pair(&league, 2), TOURNAMENT_NO_MORE_ROUNDS);
    championship_free(&league);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_meets_each_in_the_fewest_rounds_and_is_at_home_for_half),
        cmocka_unit_test(the_largest_fits_twice_round),
        cmocka_unit_test(late_entries_absences_and_matches_set_by_hand_only_put_meetings_off),
        cmocka_unit_test(whoever_withdraws_forfeits_the_rest_but_one_who_never_began_is_left_out),
        cmocka_unit_test(it_needs_two_and_ends_when_everybody_withdraws),
    };
    return cmocka_run_group_tests_name("round robin", tests, NULL, NULL);
}
