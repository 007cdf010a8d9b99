/* Swiss pairing: large fields, and what happens on a real evening. */
#include <stdlib.h>

#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

static void play_round(struct championship *swiss, int round, enum results results)
{
    assert_int_equal(championship_pair(swiss, round), TOURNAMENT_OK);
    championship_play(swiss, results);
}

static int bye_of_latest(const struct championship *swiss)
{
    const struct tournament_match *last = &swiss->pairing.matches[swiss->pairing.count - 1];
    assert_int_equal(last->outcome, OUTCOME_BYE);
    return last->sides[0];
}

static void assert_nothing_repeated(const struct championship *swiss)
{
    size_t side = (size_t)swiss->tournament.entrant_count + 1;
    bool *met = calloc(side * side, sizeof *met);
    for (int i = 0; i < swiss->tournament.match_count; i++) {
        size_t one = (size_t)swiss->matches[i].sides[0] + 1;
        size_t other = (size_t)swiss->matches[i].sides[1] + 1;
        assert_false(met[one * side + other]);
        met[one * side + other] = met[other * side + one] = true;
    }
    free(met);
}

TEST(a_small_field_plays_until_all_have_met)
{
    for (int trial = 0; trial < 80; trial++) {
        int entrants = trial < 50 ? 5 + trial % 4 : trial - 48;
        int rounds = swiss_most_rounds(entrants);
        struct championship swiss = championship_swiss(entrants, rounds, (uint64_t)trial);
        for (int round = 1; round <= rounds; round++) {
            play_round(&swiss, round, (enum results)(trial / 4 % 4));
            assert_false(swiss.pairing.field_too_small);
            assert_int_equal(swiss.pairing.count, (entrants + 1) / 2);
        }
        assert_nothing_repeated(&swiss);
        championship_free(&swiss);
    }
}

TEST(a_field_too_small_is_told_at_the_first_round_and_repeats_only_when_it_must)
{
    assert_int_equal(swiss_most_rounds(6), 5);
    assert_int_equal(swiss_most_rounds(5), 5);
    struct championship swiss = championship_swiss(6, 7, 1);
    for (int round = 1; round <= 7; round++) {
        play_round(&swiss, round, RESULTS_RANDOM);
        assert_true(swiss.pairing.field_too_small);
        assert_int_equal(swiss.pairing.repeats, round <= 5 ? 0 : 3);
    }
    for (int other = 1; other < 6; other++)
        assert_in_range(championship_meetings(&swiss, 0, other), 1, 2);
    championship_free(&swiss);
}

/* An odd score group has to send one down, and in a large field no more than that need go. */
static void assert_fewest_leave_their_group(struct championship *swiss, const int *wins)
{
    int crossing[MAX_SWISS_ROUNDS + 1] = {0};
    int above[MAX_SWISS_ROUNDS + 1] = {0};
    for (int i = 0; i < swiss->pairing.count; i++) {
        const int *sides = swiss->pairing.matches[i].sides;
        for (int line = 0; line <= MAX_SWISS_ROUNDS && sides[1] != NO_ENTRANT; line++) {
            above[line] += (wins[sides[0]] > line) + (wins[sides[1]] > line);
            crossing[line] += (wins[sides[0]] > line) != (wins[sides[1]] > line);
        }
    }
    for (int line = 0; line <= MAX_SWISS_ROUNDS; line++)
        assert_int_equal(crossing[line], above[line] % 2);
}

TEST(a_large_field_keeps_to_its_score_groups)
{
    static const int fields[] = {199, 200, 333, MAX_ENTRANTS};
    for (int trial = 0; trial < 4; trial++) {
        struct championship swiss = championship_swiss(fields[trial], 6, (uint64_t)trial);
        for (int round = 1; round <= 6; round++) {
            int wins[MAX_ENTRANTS] = {0};
            const struct standing *rows = championship_standings(&swiss);
            for (int i = 0; i < fields[trial]; i++)
                wins[rows[i].entrant] = rows[i].totals.wins;
            play_round(&swiss, round, RESULTS_RANDOM);
            assert_fewest_leave_their_group(&swiss, wins);
        }
        assert_nothing_repeated(&swiss);
        championship_free(&swiss);
    }
}

TEST(a_large_field_that_comes_and_goes_pairs_those_present_and_repeats_nothing)
{
    for (enum results results = RESULTS_RANDOM; results <= RESULTS_LOWER_INDEX_WINS; results++) {
        struct championship swiss = championship_swiss(90, MAX_SWISS_ROUNDS, results);
        for (int round = 1; round <= MAX_SWISS_ROUNDS; round++) {
            int count = championship_enter(&swiss) + 1;
            swiss.entrants[3 * round - 3].leaves_at = round;
            for (int i = 0; i < count; i++)
                swiss.entrants[i].sitting_out = rng_below(&swiss.rng, 20) == 0;
            play_round(&swiss, round, results);
            for (int i = 0; i < count; i++) {
                bool present = !swiss.entrants[i].leaves_at && !swiss.entrants[i].sitting_out;
                assert_int_equal(championship_match(&swiss, round, i) != NULL, present);
            }
        }
        assert_nothing_repeated(&swiss);
        assert_true(championship_progress(&swiss).over);
        championship_free(&swiss);
    }
}

static void assert_sides(const struct championship *swiss, int table, int first, int second)
{
    assert_int_equal(swiss->pairing.matches[table].sides[0], first);
    assert_int_equal(swiss->pairing.matches[table].sides[1], second);
}

TEST(the_top_half_of_the_seeds_meets_the_bottom_and_then_neighbours_meet)
{
    struct championship swiss = championship_swiss(9, 2, 1);
    championship_seed_in_order(&swiss);
    swiss.tournament.regulations.bye_score[0] = 1;
    play_round(&swiss, 1, RESULTS_LOWER_INDEX_WINS);
    for (int table = 0; table < 4; table++) {
        assert_sides(&swiss, table, table, table + 4);
        swiss.matches[table].score[0] += table;
    }
    assert_sides(&swiss, 4, 8, NO_ENTRANT);
    play_round(&swiss, 2, RESULTS_RANDOM);
    assert_sides(&swiss, 0, 3, 2);
    assert_sides(&swiss, 1, 1, 0);
    assert_sides(&swiss, 2, 8, 4);
    assert_sides(&swiss, 3, 5, 6);
    assert_sides(&swiss, 4, 7, NO_ENTRANT);
    championship_free(&swiss);
}

TEST(the_first_round_is_a_lot_that_the_seed_repeats)
{
    int byes[5] = {0};
    for (uint64_t seed = 0; seed < 500; seed++) {
        struct championship swiss = championship_swiss(5, 1, seed);
        championship_pair(&swiss, 1);
        int bye = bye_of_latest(&swiss);
        byes[bye]++;
        swiss.tournament.match_count = 0;
        championship_pair(&swiss, 1);
        assert_int_equal(bye_of_latest(&swiss), bye);
        championship_free(&swiss);
    }
    for (int i = 0; i < 5; i++)
        assert_in_range(byes[i], 70, 130);
}

TEST(neither_pausing_nor_entering_late_earns_a_bye)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct championship swiss = championship_swiss(20, 6, seed);
        for (int round = 1; round <= 6; round++) {
            swiss.entrants[0].sitting_out = round <= 2;
            if (round == 3)
                championship_enter(&swiss);
            play_round(&swiss, round, RESULTS_RANDOM);
            assert_in_range(bye_of_latest(&swiss), 1, 19);
        }
        championship_standings(&swiss);
        assert_int_equal(championship_row(&swiss, 0)->totals.played, 4);
        assert_int_equal(championship_row(&swiss, 0)->totals.absences, 2);
        assert_int_equal(championship_row(&swiss, 20)->totals.played, 4);
        assert_int_equal(championship_row(&swiss, 20)->totals.absences, 0);
        championship_free(&swiss);
    }
}

TEST(when_everybody_withdraws_it_is_over_and_the_standings_stay)
{
    for (int staying = 0; staying < 2; staying++) {
        struct championship swiss = championship_swiss(6, 5, 1);
        play_round(&swiss, 1, RESULTS_RANDOM);
        for (int i = staying; i < 6; i++)
            swiss.entrants[i].leaves_at = 2;
        assert_int_equal(championship_pair(&swiss, 2), TOURNAMENT_TOO_FEW);
        assert_int_equal(swiss.pairing.count, 0);
        assert_true(championship_progress(&swiss).over);
        assert_int_equal(championship_standings(&swiss)[0].totals.wins, 1);
        championship_free(&swiss);
    }
}

TEST(a_round_waits_for_a_result_but_not_from_a_pair_that_has_left)
{
    struct championship swiss = championship_swiss(4, 2, 1);
    championship_pair(&swiss, 1);
    assert_int_equal(championship_progress(&swiss).open_matches, 2);
    swiss.matches[0].outcome = OUTCOME_BOTH_FORFEIT;
    int leaver = swiss.matches[1].sides[0];
    swiss.entrants[leaver].leaves_at = 2;
    assert_int_equal(championship_pair(&swiss, 2), TOURNAMENT_ROUND_OPEN);
    swiss.entrants[leaver].leaves_at = 1;
    assert_int_equal(championship_progress(&swiss).open_matches, 0);
    assert_int_equal(championship_standings(&swiss)[0].entrant, swiss.matches[1].sides[1]);
    assert_int_equal(championship_pair(&swiss, 2), TOURNAMENT_OK);
    championship_free(&swiss);
}

TEST(it_is_not_over_until_the_last_game_is_in_the_standings)
{
    struct championship swiss = championship_swiss(2, 1, 1);
    assert_false(championship_progress(&swiss).over);
    championship_pair(&swiss, 1);
    assert_false(championship_progress(&swiss).over);
    assert_int_equal(championship_standings(&swiss)[1].rank, 1);
    championship_play(&swiss, RESULTS_LOWER_INDEX_WINS);
    assert_true(championship_progress(&swiss).over);
    assert_int_equal(championship_standings(&swiss)[1].rank, 2);
    assert_int_equal(championship_pair(&swiss, 2), TOURNAMENT_NO_MORE_ROUNDS);
    championship_free(&swiss);
}

TEST(only_the_next_round_or_the_rest_of_the_latest_is_paired)
{
    struct championship swiss = championship_swiss(7, 5, 1);
    assert_int_equal(championship_pair(&swiss, 0), TOURNAMENT_WRONG_ROUND);
    assert_int_equal(championship_pair(&swiss, 2), TOURNAMENT_WRONG_ROUND);
    play_round(&swiss, 1, RESULTS_RANDOM);
    championship_add(&swiss, 2, swiss.matches[0].sides[0], swiss.matches[0].sides[1]);
    play_round(&swiss, 2, RESULTS_RANDOM);
    assert_int_equal(swiss.pairing.count, 3);
    play_round(&swiss, 2, RESULTS_RANDOM);
    assert_int_equal(swiss.pairing.count, 0);
    assert_int_equal(championship_pair(&swiss, 1), TOURNAMENT_WRONG_ROUND);
    championship_free(&swiss);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_field_plays_until_all_have_met),
        cmocka_unit_test(
            a_field_too_small_is_told_at_the_first_round_and_repeats_only_when_it_must),
        cmocka_unit_test(a_large_field_keeps_to_its_score_groups),
        cmocka_unit_test(a_large_field_that_comes_and_goes_pairs_those_present_and_repeats_nothing),
        cmocka_unit_test(the_top_half_of_the_seeds_meets_the_bottom_and_then_neighbours_meet),
        cmocka_unit_test(the_first_round_is_a_lot_that_the_seed_repeats),
        cmocka_unit_test(neither_pausing_nor_entering_late_earns_a_bye),
        cmocka_unit_test(when_everybody_withdraws_it_is_over_and_the_standings_stay),
        cmocka_unit_test(a_round_waits_for_a_result_but_not_from_a_pair_that_has_left),
        cmocka_unit_test(it_is_not_over_until_the_last_game_is_in_the_standings),
        cmocka_unit_test(only_the_next_round_or_the_rest_of_the_latest_is_paired),
    };
    return cmocka_run_group_tests_name("swiss", tests, NULL, NULL);
}
