/* Brackets: on their own, and after groups. */
#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

static struct championship seeded_knockout(int entrants)
{
    struct championship cup = championship_of(regulations_default(FORMAT_KNOCKOUT), entrants, 1);
    championship_seed_in_order(&cup);
    return cup;
}

static struct championship drawn_groups(int entrants, int groups, int qualifiers, uint64_t seed)
{
    struct regulations regulations = regulations_default(FORMAT_GROUPS);
    regulations.groups = groups;
    regulations.qualifiers = qualifiers;
    struct championship cup = championship_of(regulations, entrants, seed);
    championship_seed_in_order(&cup);
    assert_int_equal(championship_draw_groups(&cup), TOURNAMENT_OK);
    return cup;
}

/* Returns the last round. */
static int play_to_the_end(struct championship *cup, enum results results)
{
    championship_play(cup, results);
    while (!championship_progress(cup).over) {
        int round = tournament_last_round(&cup->tournament) + 1;
        assert_int_equal(championship_pair(cup, round), TOURNAMENT_OK);
        championship_play(cup, results);
    }
    int last = tournament_last_round(&cup->tournament);
    assert_int_equal(championship_pair(cup, last + 1), TOURNAMENT_NO_MORE_ROUNDS);
    return last;
}

/* Pairs the first round of the bracket, and returns its number. */
static int play_groups(struct championship *cup, enum results results)
{
    for (int round = tournament_last_round(&cup->tournament) + 1;; round++) {
        championship_play(cup, results);
        assert_int_equal(championship_pair(cup, round), TOURNAMENT_OK);
        if (cup->pairing.matches[0].slot)
            return round;
    }
}

static void assert_match(struct championship *cup, int round, int slot, int first, int second)
{
    const struct tournament_match *match = championship_match(cup, round, first);
    assert_non_null(match);
    assert_int_equal(match->slot, slot);
    assert_int_equal(match->sides[match->sides[0] == first], second);
}

TEST(the_best_seeds_get_the_byes_and_meet_last)
{
    for (int trial = 2; trial <= 35; trial++) {
        int entrants = trial < 35 ? trial : MAX_ENTRANTS;
        struct championship cup = seeded_knockout(entrants);
        int rounds = championship_progress(&cup).rounds;
        assert_in_range(entrants, (1 << rounds) / 2 + 1, 1 << rounds);
        assert_int_equal(play_to_the_end(&cup, RESULTS_LOWER_INDEX_WINS), rounds);
        for (int i = 0; i < cup.tournament.match_count; i++) {
            const struct tournament_match *match = &cup.matches[i];
            int worst = (2 << (rounds - match->round)) - 1 - match->sides[0];
            assert_int_equal(match->sides[1], worst < entrants ? worst : NO_ENTRANT);
        }
        assert_match(&cup, rounds, 1, 0, 1);
        championship_free(&cup);
    }
}

TEST(whoever_went_further_ranks_higher_whatever_the_points)
{
    struct championship cup = seeded_knockout(4);
    championship_pair(&cup, 1);
    assert_int_equal(championship_pair(&cup, 2), TOURNAMENT_ROUND_OPEN);
    play_to_the_end(&cup, RESULTS_LOWER_INDEX_WINS);
    cup.matches[2].score[0] = 900;
    const struct standing *rows = championship_standings(&cup);
    static const int ranks[] = {1, 2, 3, 3};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(rows[i].entrant, i);
        assert_int_equal(rows[i].rank, ranks[i]);
        assert_int_equal(rows[i].above_next_by, i < 2 ? TIE_BREAK_KNOCKOUT : TIE_BREAK_NONE);
    }
    cup.matches[2].score[1] = 900;
    assert_int_equal(tournament_check(&cup.tournament, cup.workspace), TOURNAMENT_DRAW_IN_KNOCKOUT);
    championship_free(&cup);
}

TEST(a_double_forfeit_leaves_a_bye_and_a_winner_who_leaves_forfeits)
{
    struct championship cup = seeded_knockout(8);
    championship_pair(&cup, 1);
    championship_match(&cup, 1, 0)->outcome = OUTCOME_BOTH_FORFEIT;
    championship_play(&cup, RESULTS_LOWER_INDEX_WINS);
    cup.entrants[1].leaves_at = 2;
    championship_pair(&cup, 2);
    assert_match(&cup, 2, 2, 3, NO_ENTRANT);
    assert_int_equal(championship_match(&cup, 2, 1)->outcome, OUTCOME_FIRST_FORFEITS);
    assert_int_equal(championship_pair(&cup, 3), TOURNAMENT_OK);
    assert_match(&cup, 3, 1, 3, 2);
    championship_free(&cup);
}

TEST(a_match_set_by_hand_loses_nobody_from_the_bracket)
{
    struct championship cup = seeded_knockout(4);
    championship_add(&cup, 1, 0, 1)->slot = 2;
    assert_int_equal(championship_pair(&cup, 1), TOURNAMENT_OK);
    assert_int_equal(cup.pairing.count, 1);
    assert_match(&cup, 1, 3, 3, 2);
    cup.tournament.match_count = 0;
    championship_add(&cup, 1, 0, NO_ENTRANT)->slot = 2;
    assert_int_equal(championship_pair(&cup, 1), TOURNAMENT_BAD_MATCH);
    cup.entrants[3].leaves_at = 1;
    cup.matches[0].sides[0] = 2;
    cup.matches[0].slot = 3;
    assert_int_equal(championship_pair(&cup, 1), TOURNAMENT_OK);
    assert_match(&cup, 1, 2, 0, 1);
    cup.tournament.match_count = 1;
    cup.matches[0].slot = 1;
    assert_int_equal(championship_pair(&cup, 1), TOURNAMENT_BAD_MATCH);
    championship_free(&cup);
}

TEST(seeds_go_into_groups_there_and_back_and_a_late_entry_into_the_smallest)
{
    struct championship cup = drawn_groups(8, 3, 1, 1);
    championship_enter(&cup);
    assert_int_equal(championship_pair(&cup, 1), TOURNAMENT_NO_GROUP);
    assert_int_equal(championship_progress(&cup).rounds, 3 + 2);
    championship_draw_groups(&cup);
    static const int groups[] = {1, 2, 3, 3, 2, 1, 1, 2, 3};
    for (int i = 0; i < 9; i++)
        assert_int_equal(cup.entrants[i].group, groups[i]);
    assert_int_equal(play_to_the_end(&cup, RESULTS_RANDOM), 3 + 2);
    championship_free(&cup);
}

/* How many rounds of the bracket go by before two group-mates can meet. */
static int rounds_kept_apart(const struct championship *cup)
{
    int fewest = MAX_ROUNDS;
    const struct tournament_match *matches = cup->pairing.matches;
    for (int high = 1; high < 2 * cup->pairing.count; high++) {
        for (int low = 0; low < high; low++) {
            int one = matches[low / 2].sides[low % 2];
            int other = matches[high / 2].sides[high % 2];
            if (one == NO_ENTRANT || other == NO_ENTRANT ||
                cup->entrants[one].group != cup->entrants[other].group)
                continue;
            int rounds = 0;
            while (matches[low / 2].slot >> rounds != matches[high / 2].slot >> rounds)
                rounds++;
            fewest = rounds < fewest ? rounds : fewest;
        }
    }
    return fewest;
}

/* Two of a group fit in opposite halves, and three or four in different quarters. */
TEST(group_mates_meet_as_late_as_the_bracket_allows)
{
    static const struct {
        int groups, qualifiers, apart;
    } cases[] = {{2, 2, 1}, {4, 2, 2}, {8, 2, 3}, {16, 2, 4}, {2, 4, 1}, {4, 4, 2},
                 {3, 2, 1}, {6, 2, 2}, {5, 3, 2}, {3, 1, 1},  {5, 1, 2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (uint64_t seed = 0; seed < 12; seed++) {
            struct championship cup =
                drawn_groups(4 * cases[i].groups, cases[i].groups, cases[i].qualifiers, seed);
            play_groups(&cup, RESULTS_RANDOM);
            assert_int_equal(rounds_kept_apart(&cup), cases[i].apart);
            championship_free(&cup);
        }
    }
}

TEST(the_best_runner_up_is_found_by_averages_since_groups_differ_in_size)
{
    /* The groups are 0 5 6, 1 4 7, and 2 3 8 9. */
    struct championship cup = drawn_groups(10, 3, 1, 1);
    int round = play_groups(&cup, RESULTS_LOWER_INDEX_WINS);
    assert_non_null(championship_match(&cup, round, 3));
    assert_null(championship_match(&cup, round, 5));
    cup.tournament.match_count -= cup.pairing.count;
    for (int i = 0; i < cup.tournament.match_count; i++) {
        struct tournament_match *match = &cup.matches[i];
        if (match->sides[0] + match->sides[1] == 3 + 8 && cup.entrants[match->sides[0]].group == 3)
            match->score[0] = match->score[1] = 100;
    }
    /* Now it has 1.5 wins of 3, where the others have 1 of 2 and a better difference. */
    championship_match(&cup, 1, 5)->score[championship_match(&cup, 1, 5)->sides[0] != 5] += 10;
    championship_match(&cup, 2, 5)->score[championship_match(&cup, 2, 5)->sides[0] != 5] += 10;
    championship_pair(&cup, round);
    assert_null(championship_match(&cup, round, 3));
    assert_non_null(championship_match(&cup, round, 5));
    championship_free(&cup);
}

TEST(a_group_winner_who_leaves_gives_its_place_to_the_next)
{
    struct championship cup = drawn_groups(8, 2, 1, 1);
    int round = play_groups(&cup, RESULTS_LOWER_INDEX_WINS);
    assert_match(&cup, round, 1, 0, 1);
    cup.tournament.match_count -= cup.pairing.count;
    cup.entrants[0].leaves_at = round;
    championship_pair(&cup, round);
    assert_match(&cup, round, 1, 3, 1);
    assert_int_equal(tournament_group_standings(&cup.tournament, cup.workspace, cup.rows), 0);
    static const int order[] = {3, 4, 7, 0, 1, 2, 5, 6};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(cup.rows[i].entrant, order[i]);
        assert_int_equal(cup.rows[i].rank, i % 4 + 1);
        assert_int_equal(cup.rows[i].totals.played, 3);
    }
    assert_int_equal(cup.rows[2].above_next_by, TIE_BREAK_WITHDRAWN);
    assert_int_equal(cup.rows[3].above_next_by, TIE_BREAK_NONE);
    championship_free(&cup);
}

TEST(groups_of_any_shape_end_however_many_withdraw)
{
    for (int seed = 0; seed < 150; seed++) {
        int entrants = 6 + seed % 17;
        struct championship cup =
            drawn_groups(entrants, 2 + seed % 7, 1 + seed % 3, (uint64_t)seed);
        for (int i = 0; i < entrants; i++) {
            if (rng_below(&cup.rng, 4) < seed % 5)
                cup.entrants[i].leaves_at = 2 + rng_below(&cup.rng, 6);
        }
        int most = championship_progress(&cup).rounds;
        assert_in_range(play_to_the_end(&cup, RESULTS_RANDOM), 1, most);
        championship_free(&cup);
    }
}

TEST(the_largest_groups_fit_their_workspace)
{
    struct championship cup = drawn_groups(MAX_ENTRANTS, MAX_GROUPS, 2, 1);
    cup.tournament.regulations.tie_breaks[3] = TIE_BREAK_BUCHHOLZ;
    for (int i = 3 * MAX_GROUPS; i < MAX_ENTRANTS; i++)
        cup.entrants[i].leaves_at = 1;
    play_groups(&cup, RESULTS_RANDOM);
    assert_int_equal(cup.pairing.count, MAX_QUALIFIERS / 2);
    assert_int_equal(rounds_kept_apart(&cup), 7);
    championship_free(&cup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_seeds_get_the_byes_and_meet_last),
        cmocka_unit_test(whoever_went_further_ranks_higher_whatever_the_points),
        cmocka_unit_test(a_double_forfeit_leaves_a_bye_and_a_winner_who_leaves_forfeits),
        cmocka_unit_test(a_match_set_by_hand_loses_nobody_from_the_bracket),
        cmocka_unit_test(seeds_go_into_groups_there_and_back_and_a_late_entry_into_the_smallest),
        cmocka_unit_test(group_mates_meet_as_late_as_the_bracket_allows),
        cmocka_unit_test(the_best_runner_up_is_found_by_averages_since_groups_differ_in_size),
        cmocka_unit_test(a_group_winner_who_leaves_gives_its_place_to_the_next),
        cmocka_unit_test(groups_of_any_shape_end_however_many_withdraw),
        cmocka_unit_test(the_largest_groups_fit_their_workspace),
    };
    return cmocka_run_group_tests_name("knockout", tests, NULL, NULL);
}
