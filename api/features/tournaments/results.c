#include "api/features/tournaments/results.h"

bool results_are_same(const struct tournament_match *one, const struct tournament_match *other)
{
    return one->outcome == other->outcome &&
           memcmp(one->score, other->score, sizeof one->score) == 0 &&
           memcmp(one->games, other->games, sizeof one->games) == 0;
}

json_t *result_json(const struct championship *championship, const struct tournament_match *match)
{
    if (match->outcome == OUTCOME_PENDING)
        return json_null();
    if (match->outcome != OUTCOME_PLAYED)
        return json_pack("{ss}", "forfeit", outcome_name(match->outcome));
    bool has_games = championship->tournament.regulations.games_per_match > 1;
    return json_pack("{s[ii] so*}", "score", match->score[0], match->score[1], "games",
                     has_games ? json_pack("[ii]", match->games[0], match->games[1]) : NULL);
}

json_t *result_store(struct change *change, int match, const struct tournament_match *result)
{
    struct championship *championship = &change->championship;
    struct arena *arena = &change->work->arena;
    struct tournament_match *stored = &championship->matches[match];
    if (!db_query(change->work, SQL_STORE_RESULT, championship_match_id(championship, match),
                  outcome_name(result->outcome),
                  arena_printf(arena, "{%d,%d}", result->score[0], result->score[1]),
                  arena_printf(arena, "{%d,%d}", result->games[0], result->games[1])))
        return NULL;
    const char *action = result->outcome == OUTCOME_PENDING   ? "result_removed"
                         : stored->outcome == OUTCOME_PENDING ? "result_entered"
                                                              : "result_corrected";
    json_t *details = json_pack("{so so}", "before", result_json(championship, stored), "after",
                                result_json(championship, result));
    *stored = *result;
    if (championship_is_duplicate(championship))
        change->rescored |= UINT64_C(1) << result->round;
    return change_log_match(change, action, match, details);
}
