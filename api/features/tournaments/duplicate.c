#include "api/features/tournaments/duplicate.h"

#include "api/base/text.h"
#include "api/features/tournaments/duplicate_round.h"
#include "api/features/tournaments/results.h"
#include "api/game/deal.h"
#include "engine/tournament/result.h"

enum error duplicate_draw_deals(struct change *change)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    if (!championship_is_duplicate(championship) ||
        rows_count(championship->deal_rows) == championship->rounds_paired)
        return OK;
    const char *round = number_text(work, championship->rounds_paired);
    if (rows_count(championship->deal_rows) > championship->rounds_paired)
        db_query(work, SQL_DISCARD_DUPLICATE_ROUNDS, championship->id, round);
    else
        db_query(work, SQL_DRAW_DUPLICATE_ROUND, championship->id, round,
                 text_hex(&work->arena, deal_new_seed().seed, SEED_BYTES));
    return work->problem.error ? work->problem.error : change_reload(change);
}

static bool awaits_a_result(const struct championship *championship, int round)
{
    for (int match = 0; match < championship->tournament.match_count; match++) {
        if (championship->matches[match].round == round && championship_awaits(championship, match))
            return true;
    }
    return false;
}

/* A pair that has withdrawn could otherwise come back to a round whose deals are open. */
static enum error keep_forfeits(struct change *change, const struct duplicate_round *round)
{
    for (int i = 0; i < round->play.count; i++) {
        struct tournament_match match = round->play.matches[i];
        if (match.outcome != OUTCOME_PENDING)
            continue;
        match.outcome = tournament_result(round->play.tournament, &match).outcome;
        if (!result_store(change, round->first_match + i, &match))
            break;
    }
    return change->work->problem.error;
}

/* Deals that no table was dealt stay closed, so that a round which nobody came to can be retried.
 */
static enum error score_round(struct change *change, int number)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    struct duplicate_round round;
    if (duplicate_round_load(&round, championship, number) || round.is_being_played ||
        keep_forfeits(change, &round))
        return work->problem.error;
    struct table_matchpoints *earned =
        arena_alloc(&work->arena, (size_t)round.play.count * sizeof *earned);
    int forfeited_top = matchpoints_of_round(&round.play, championship->workspace, earned);
    json_t *rows = arena_json(&work->arena, json_array());
    for (int i = 0; i < round.play.count; i++) {
        const struct matchpoints *sides = earned[i].sides;
        json_array_append_new(rows,
                              json_pack("{ss s[iiii]}", "id",
                                        championship_match_id(championship, round.first_match + i),
                                        "matchpoints", sides[0].halves, sides[0].top,
                                        sides[1].halves, sides[1].top));
    }
    json_object_del(change_log(change, "round_scored", json_pack("{si}", "round", number)),
                    "actor");
    db_query(work, SQL_SCORE_DUPLICATE_ROUND, championship->id, number_text(work, number),
             number_text(work, forfeited_top), db_flag(round.was_dealt),
             arena_dump(&work->arena, rows));
    return work->problem.error;
}

static enum error resume_round(struct change *change, int number)
{
    struct work *work = change->work;
    if (duplicate_open_deals(&change->championship, number))
        return fail(&work->problem, ERROR_DEALS_KNOWN,
                    "the deals of round %d are open, so no more tables can play them; enter a "
                    "score to have a match count for neither pair",
                    number);
    db_query(work, SQL_RESUME_DUPLICATE_ROUND, change->championship.id, number_text(work, number));
    return work->problem.error;
}

enum error duplicate_score_rounds(struct change *change)
{
    const struct championship *championship = &change->championship;
    if (!championship_is_duplicate(championship))
        return OK;
    bool has_changed = false;
    for (int round = 1; round <= championship->rounds_paired; round++) {
        bool is_scored = championship->tournament.forfeited_tops[round] > 0;
        bool is_awaited = awaits_a_result(championship, round);
        bool is_stale = is_awaited ? is_scored : !is_scored || change->rescored >> round & 1;
        if (is_stale && (is_awaited ? resume_round : score_round)(change, round))
            return change->work->problem.error;
        has_changed |= is_stale;
    }
    return has_changed ? change_reload(change) : OK;
}
