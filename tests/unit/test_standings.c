/* What each kind of result counts for, each tie-break, and what is refused. */
#include <string.h>

#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

static void rank_by(struct championship *swiss, enum tie_break first, enum tie_break second,
                    enum tie_break third)
{
    const enum tie_break picked[MAX_TIE_BREAKS] = {first, second, third};
    memcpy(swiss->tournament.regulations.tie_breaks, picked, sizeof picked);
    championship_standings(swiss);
}

static void assert_row(const struct championship *swiss, int place, int entrant, int rank,
                       enum tie_break above_next_by)
{
    assert_int_equal(swiss->rows[place].entrant, entrant);
    assert_int_equal(swiss->rows[place].rank, rank);
    assert_int_equal(swiss->rows[place].above_next_by, above_next_by);
}

static void assert_totals(struct championship *swiss, int entrant, struct totals expected)
{
    championship_standings(swiss);
    assert_memory_equal(&championship_row(swiss, entrant)->totals, &expected, sizeof expected);
}

TEST(each_row_says_what_puts_it_above_the_next)
{
    struct championship swiss = championship_swiss(8, 1, 1);
    championship_add_played(&swiss, 1, 7, 0, 110, 10);
    championship_add_played(&swiss, 1, 1, 6, 20, 120);
    championship_add_played(&swiss, 1, 2, 5, 90, 90);
    championship_add_played(&swiss, 1, 3, 4, 101, 100);
    championship_standings(&swiss);
    assert_row(&swiss, 0, 6, 1, TIE_BREAK_POINTS_SCORED);
    assert_row(&swiss, 1, 7, 2, TIE_BREAK_POINT_DIFFERENCE);
    assert_row(&swiss, 2, 3, 3, TIE_BREAK_WINS);
    assert_row(&swiss, 3, 2, 4, TIE_BREAK_NONE);
    assert_row(&swiss, 4, 5, 4, TIE_BREAK_WINS);
    assert_row(&swiss, 5, 4, 6, TIE_BREAK_POINT_DIFFERENCE);
    assert_row(&swiss, 7, 0, 8, TIE_BREAK_NONE);
    assert_memory_equal(swiss.rows[0].tie_breaks, ((int64_t[]){2, 100, 120}), 3 * sizeof(int64_t));
    rank_by(&swiss, TIE_BREAK_WINS, TIE_BREAK_LOT, TIE_BREAK_NONE);
    assert_int_equal(swiss.rows[3].above_next_by, TIE_BREAK_LOT);
    assert_int_equal(swiss.rows[4].rank, 5);
    championship_free(&swiss);
}

TEST(a_cap_changes_the_points_but_not_the_winner)
{
    struct championship swiss = championship_swiss(2, 1, 1);
    swiss.tournament.regulations.score_cap = 121;
    championship_add_played(&swiss, 1, 0, 1, 125, 130);
    assert_totals(&swiss, 1,
                  (struct totals){.played = 1,
                                  .wins = 1,
                                  .games_won = 1,
                                  .points_for = 121,
                                  .points_against = 121,
                                  .half_wins = 2,
                                  .match_points = 2});
    championship_free(&swiss);
}

TEST(byes_and_forfeits_have_their_set_scores)
{
    struct championship swiss = championship_swiss(5, 1, 1);
    swiss.tournament.regulations.bye_score[1] = 50;
    swiss.tournament.regulations.forfeit_score[0] = 70;
    swiss.tournament.regulations.forfeit_score[1] = 5;
    championship_add(&swiss, 1, 0, NO_ENTRANT);
    championship_add(&swiss, 1, 1, 2)->outcome = OUTCOME_SECOND_FORFEITS;
    championship_add(&swiss, 1, 3, 4)->outcome = OUTCOME_BOTH_FORFEIT;
    assert_totals(&swiss, 0,
                  (struct totals){.played = 1,
                                  .wins = 1,
                                  .byes = 1,
                                  .games_won = 1,
                                  .points_for = 101,
                                  .points_against = 50,
                                  .half_wins = 2,
                                  .match_points = 2});
    assert_totals(&swiss, 1,
                  (struct totals){.played = 1,
                                  .wins = 1,
                                  .games_won = 1,
                                  .points_for = 70,
                                  .points_against = 5,
                                  .half_wins = 2,
                                  .match_points = 2});
    struct totals absent = {
        .played = 1, .losses = 1, .forfeits = 1, .points_for = 5, .points_against = 70};
    assert_totals(&swiss, 2, absent);
    absent.points_against = 5;
    assert_totals(&swiss, 3, absent);
    assert_totals(&swiss, 4, absent);
    championship_free(&swiss);
}

TEST(penalties_come_off_the_tie_breaks_and_leave_the_opponent_alone)
{
    struct championship swiss = championship_swiss(4, 1, 1);
    championship_add_played(&swiss, 1, 0, 1, 101, 50);
    championship_add_played(&swiss, 1, 2, 3, 101, 60);
    const struct penalty penalties[] = {
        {.entrant = 0, .points = 5}, {.entrant = 0, .points = 6}, {3, 0, 1, 4}};
    swiss.tournament.penalties = penalties;
    swiss.tournament.penalty_count = 3;
    championship_standings(&swiss);
    assert_row(&swiss, 0, 2, 1, TIE_BREAK_POINT_DIFFERENCE);
    assert_memory_equal(swiss.rows[1].tie_breaks, ((int64_t[]){2, 40, 90}), 3 * sizeof(int64_t));
    assert_row(&swiss, 2, 1, 3, TIE_BREAK_WINS);
    assert_int_equal(swiss.rows[2].totals.points_against, 101);
    assert_int_equal(swiss.rows[3].totals.match_points, -4);
    championship_free(&swiss);
}

/* In halves, 0 has 5, 1 has 4, 2 has 3, 3 has 2 and 4 has 4. */
static struct championship three_rounds_of_five(void)
{
    static const int played[][5] = {{1, 0, 1, 101, 0}, {1, 2, 3, 101, 0}, {2, 0, 2, 50, 50},
                                    {2, 1, 4, 101, 0}, {3, 0, 3, 101, 0}, {3, 4, 2, 101, 0}};
    struct championship swiss = championship_swiss(5, 3, 1);
    for (int i = 0; i < 6; i++)
        championship_add_played(&swiss, played[i][0], played[i][1], played[i][2], played[i][3],
                                played[i][4]);
    championship_add(&swiss, 1, 4, NO_ENTRANT);
    championship_add(&swiss, 2, 3, NO_ENTRANT);
    championship_add(&swiss, 3, 1, NO_ENTRANT);
    return swiss;
}

TEST(the_opponents_strength_is_summed_cut_and_weighted)
{
    static const int expected[][5] = {
        {9, 13, 11, 10, 11}, {7, 9, 9, 8, 8}, {3, 4, 4, 3, 4}, {15, 16, 9, 4, 14}};
    struct championship swiss = three_rounds_of_five();
    for (int kind = 0; kind < 4; kind++) {
        rank_by(&swiss, TIE_BREAK_BUCHHOLZ + kind, TIE_BREAK_NONE, TIE_BREAK_NONE);
        for (int i = 0; i < 5; i++)
            assert_int_equal(championship_row(&swiss, i)->tie_breaks[0], expected[kind][i]);
    }
    championship_free(&swiss);
}

TEST(head_to_head_parts_only_those_who_have_all_met)
{
    struct championship swiss = three_rounds_of_five();
    rank_by(&swiss, TIE_BREAK_WINS, TIE_BREAK_HEAD_TO_HEAD, TIE_BREAK_NONE);
    assert_row(&swiss, 1, 1, 2, TIE_BREAK_HEAD_TO_HEAD);
    assert_row(&swiss, 2, 4, 3, TIE_BREAK_WINS);
    /* 0, 1 and 4 have won two each, but 0 has not met 4. */
    rank_by(&swiss, TIE_BREAK_GAMES_WON, TIE_BREAK_HEAD_TO_HEAD, TIE_BREAK_NONE);
    assert_row(&swiss, 2, 4, 1, TIE_BREAK_GAMES_WON);
    championship_free(&swiss);
}

TEST(a_correction_two_rounds_back_changes_the_standings)
{
    struct championship swiss = three_rounds_of_five();
    assert_int_equal(championship_standings(&swiss)[0].entrant, 0);
    swiss.matches[0].score[1] = 110;
    assert_int_equal(championship_standings(&swiss)[0].entrant, 1);
    championship_free(&swiss);
}

TEST(a_tournament_with_no_entrants_has_empty_standings_and_no_round)
{
    for (enum format format = FORMAT_SWISS; format <= FORMAT_GROUPS; format++) {
        struct championship empty = championship_of(regulations_default(format), 0, 1);
        assert_int_equal(tournament_standings(&empty.tournament, empty.workspace, empty.rows), 0);
        assert_int_equal(championship_pair(&empty, 1), TOURNAMENT_TOO_FEW);
        assert_false(championship_progress(&empty).over);
        championship_free(&empty);
    }
}

static void assert_refused(struct championship *swiss, int *field, int value,
                           enum tournament_error error)
{
    int before = *field;
    *field = value;
    assert_int_equal(tournament_standings(&swiss->tournament, swiss->workspace, swiss->rows),
                     error);
    assert_int_equal(championship_pair(swiss, 3), error);
    *field = before;
    assert_int_equal(tournament_check(&swiss->tournament, swiss->workspace), TOURNAMENT_OK);
}

TEST(what_cannot_be_is_refused_by_name)
{
    struct championship swiss = three_rounds_of_five();
    struct tournament *tournament = &swiss.tournament;
    struct regulations *regulations = &tournament->regulations;
    struct penalty penalty = {0};
    tournament->penalties = &penalty;
    tournament->penalty_count = 1;
    assert_refused(&swiss, &regulations->rounds, MAX_SWISS_ROUNDS + 1, TOURNAMENT_BAD_ROUNDS);
    assert_refused(&swiss, &regulations->rounds, 2, TOURNAMENT_BAD_MATCH);
    assert_refused(&swiss, &regulations->draw_points, 3, TOURNAMENT_BAD_SCORING);
    assert_refused(&swiss, &tournament->entrant_count, MAX_ENTRANTS + 1,
                   TOURNAMENT_TOO_MANY_ENTRANTS);
    assert_refused(&swiss, &swiss.entrants[0].group, 1, TOURNAMENT_BAD_ENTRANT);
    assert_refused(&swiss, &swiss.matches[0].sides[1], 5, TOURNAMENT_BAD_MATCH);
    assert_refused(&swiss, &swiss.matches[0].sides[1], 0, TOURNAMENT_BAD_MATCH);
    assert_refused(&swiss, &swiss.matches[0].sides[1], NO_ENTRANT, TOURNAMENT_BAD_MATCH);
    assert_refused(&swiss, &swiss.matches[0].sides[1], 2, TOURNAMENT_PLAYS_TWICE);
    assert_refused(&swiss, &swiss.matches[0].slot, 1, TOURNAMENT_BAD_MATCH);
    assert_refused(&swiss, &swiss.matches[0].score[1], -1, TOURNAMENT_BAD_SCORE);
    assert_refused(&swiss, &penalty.entrant, 5, TOURNAMENT_BAD_PENALTY);
    regulations->tie_breaks[1] = TIE_BREAK_KNOCKOUT;
    assert_int_equal(tournament_check(tournament, swiss.workspace), TOURNAMENT_BAD_TIE_BREAK);
    regulations->format = FORMAT_GROUPS;
    regulations->qualifiers = 0;
    assert_int_equal(tournament_check(tournament, swiss.workspace), TOURNAMENT_BAD_GROUPS);
    championship_free(&swiss);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_says_what_puts_it_above_the_next),
        cmocka_unit_test(a_cap_changes_the_points_but_not_the_winner),
        cmocka_unit_test(byes_and_forfeits_have_their_set_scores),
        cmocka_unit_test(penalties_come_off_the_tie_breaks_and_leave_the_opponent_alone),
        cmocka_unit_test(the_opponents_strength_is_summed_cut_and_weighted),
        cmocka_unit_test(head_to_head_parts_only_those_who_have_all_met),
        cmocka_unit_test(a_correction_two_rounds_back_changes_the_standings),
        cmocka_unit_test(a_tournament_with_no_entrants_has_empty_standings_and_no_round),
        cmocka_unit_test(what_cannot_be_is_refused_by_name),
    };
    return cmocka_run_group_tests_name("standings", tests, NULL, NULL);
}
