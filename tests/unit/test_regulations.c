/* Four real championships, each set up and played to its end. */
#include <string.h>

#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

static void play_all(struct championship *championship, enum results results, int rounds)
{
    for (int round = tournament_last_round(&championship->tournament); round < rounds; round++) {
        assert_false(championship_progress(championship).over);
        assert_int_equal(championship_pair(championship, round + 1), TOURNAMENT_OK);
        assert_int_equal(championship->pairing.repeats, 0);
        championship_play(championship, results);
    }
}

/* Wins, then difference, then points scored, as one number worked out apart from the engine. */
static int64_t capped_merit(struct championship *swiss, int entrant)
{
    int64_t merit = 0;
    for (int round = 1; round <= swiss->tournament.regulations.rounds; round++) {
        const struct tournament_match *match = championship_match(swiss, round, entrant);
        int side = match->sides[1] == entrant;
        int64_t scored = match->outcome == OUTCOME_BYE ? 101 : match->score[side];
        int64_t conceded = match->score[!side];
        int64_t halves = 1 + (scored > conceded) - (scored < conceded);
        scored = scored > 121 ? 121 : scored;
        conceded = conceded > 121 ? 121 : conceded;
        merit += halves * 100000000 + (scored - conceded) * 10000 + scored;
    }
    return merit;
}

static void play_capped_swiss(int pairs, int rounds)
{
    struct championship swiss = championship_swiss(pairs, rounds, (uint64_t)pairs);
    swiss.tournament.regulations.score_cap = 121;
    play_all(&swiss, RESULTS_MANY_DRAWN, rounds);
    assert_true(championship_progress(&swiss).over);
    const struct standing *rows = championship_standings(&swiss);
    for (int i = 1; i < pairs; i++) {
        int64_t lead =
            capped_merit(&swiss, rows[i - 1].entrant) - capped_merit(&swiss, rows[i].entrant);
        assert_true(lead >= 0);
        assert_int_equal(rows[i].rank, lead ? i + 1 : rows[i - 1].rank);
        assert_int_equal(rows[i].totals.played, rounds);
    }
    championship_free(&swiss);
}

TEST(lloret_has_seven_rounds_of_two_hundred_pairs)
{
    play_capped_swiss(200, 7);
}

TEST(torrefarrera_has_five_rounds_and_a_draw_is_half_a_win)
{
    play_capped_swiss(41, 5);
}

static struct championship girona(int pairs, int groups, int qualifiers)
{
    struct regulations regulations = regulations_default(FORMAT_GROUPS);
    regulations.groups = groups;
    regulations.qualifiers = qualifiers;
    const enum tie_break picked[MAX_TIE_BREAKS] = {TIE_BREAK_MATCH_POINTS,
                                                   TIE_BREAK_POINT_DIFFERENCE};
    memcpy(regulations.tie_breaks, picked, sizeof picked);
    struct championship fair = championship_of(regulations, pairs, 1);
    championship_seed_in_order(&fair);
    championship_draw_groups(&fair);
    return fair;
}

TEST(at_girona_the_next_best_fill_the_bracket)
{
    struct championship fair = girona(56, 14, 2);
    play_all(&fair, RESULTS_RANDOM, 3);
    struct standing after_groups[56];
    memcpy(after_groups, championship_standings(&fair), sizeof after_groups);
    play_all(&fair, RESULTS_RANDOM, 3 + 5);
    for (int i = 0; i < 56; i++) {
        assert_int_equal(after_groups[i].group_place, i / 14 + 1);
        if (i % 14)
            assert_true(after_groups[i].tie_breaks[0] <= after_groups[i - 1].tie_breaks[0]);
        assert_int_equal(championship_match(&fair, 4, after_groups[i].entrant) != NULL, i < 32);
    }
    assert_true(championship_progress(&fair).over);
    const struct tournament_match *final = fair.pairing.matches;
    assert_int_equal(championship_standings(&fair)[0].entrant,
                     final->sides[final->score[1] > final->score[0]]);
    championship_free(&fair);
}

/* In groups of three the last has only its bye, which earns it no place. */
TEST(at_girona_those_with_no_points_leave_byes_instead)
{
    struct championship fair = girona(9, 3, 2);
    play_all(&fair, RESULTS_LOWER_INDEX_WINS, 4);
    for (int i = 0; i < 9; i++)
        assert_int_equal(championship_match(&fair, 4, i) != NULL, i < 6);
    assert_int_equal(fair.pairing.count, 4);
    assert_in_range(fair.pairing.matches[2].sides[0], 0, 2);
    assert_int_equal(fair.pairing.matches[2].outcome, OUTCOME_BYE);
    championship_free(&fair);
}

static struct championship league_of_five(void)
{
    /* The games that each row's team wins against each column's. */
    static const int games[5][5] = {
        {0, 2, 6, 3, 0}, {4, 0, 3, 4, 6}, {0, 3, 0, 6, 6}, {3, 2, 0, 0, 6}, {6, 0, 0, 0, 0}};
    struct championship league = championship_of(
        (struct regulations){
            .format = FORMAT_ROUND_ROBIN,
            .legs = 1,
            .games_per_match = 6,
            .win_points = 3,
            .draw_points = 1,
            .byes_are_rests = true,
            .void_withdrawn = true,
            .tie_breaks = {TIE_BREAK_MATCH_POINTS, TIE_BREAK_GAMES_WON, TIE_BREAK_HEAD_TO_HEAD},
        },
        5, 1);
    play_all(&league, RESULTS_RANDOM, 5);
    for (int i = 0; i < league.tournament.match_count; i++) {
        struct tournament_match *match = &league.matches[i];
        for (int side = 0; side < 2 && match->outcome == OUTCOME_PLAYED; side++)
            match->games[side] = games[match->sides[side]][match->sides[!side]];
    }
    return league;
}

/* Each row is a team, its match points, its games, and what puts it above the next. */
static void assert_table(struct championship *league, const int expected[5][4])
{
    const struct standing *rows = championship_standings(league);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(rows[i].entrant, expected[i][0]);
        assert_int_equal(rows[i].totals.match_points, expected[i][1]);
        assert_int_equal(rows[i].totals.games_won, expected[i][2]);
        assert_int_equal(rows[i].above_next_by, expected[i][3]);
    }
}

TEST(the_league_goes_by_matches_of_six_games)
{
    struct championship league = league_of_five();
    static const int table[5][4] = {{1, 10, 17, TIE_BREAK_MATCH_POINTS},
                                    {2, 7, 15, TIE_BREAK_MATCH_POINTS},
                                    {0, 4, 11, TIE_BREAK_NONE},
                                    {3, 4, 11, TIE_BREAK_MATCH_POINTS},
                                    {4, 3, 6, TIE_BREAK_NONE}};
    assert_table(&league, table);
    league.matches[0].games[0] = league.matches[0].games[1] = 4;
    assert_int_equal(tournament_check(&league.tournament, league.workspace), TOURNAMENT_BAD_SCORE);
    championship_free(&league);
}

TEST(in_the_league_a_team_that_gives_up_counts_for_nobody)
{
    struct championship league = league_of_five();
    league.entrants[4].leaves_at = 4;
    static const int table[5][4] = {{1, 7, 11, TIE_BREAK_MATCH_POINTS},
                                    {0, 4, 11, TIE_BREAK_GAMES_WON},
                                    {2, 4, 9, TIE_BREAK_MATCH_POINTS},
                                    {3, 1, 5, TIE_BREAK_WITHDRAWN},
                                    {4, 0, 0, TIE_BREAK_NONE}};
    assert_table(&league, table);
    championship_free(&league);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lloret_has_seven_rounds_of_two_hundred_pairs),
        cmocka_unit_test(torrefarrera_has_five_rounds_and_a_draw_is_half_a_win),
        cmocka_unit_test(at_girona_the_next_best_fill_the_bracket),
        cmocka_unit_test(at_girona_those_with_no_points_leave_byes_instead),
        cmocka_unit_test(the_league_goes_by_matches_of_six_games),
        cmocka_unit_test(in_the_league_a_team_that_gives_up_counts_for_nobody),
    };
    return cmocka_run_group_tests_name("regulations", tests, NULL, NULL);
}
