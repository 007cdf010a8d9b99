#include "engine/rules/game.h"

static int most_hands(const struct rules *rules)
{
    return rules->target == NO_TARGET ? MAX_HANDS_WITH_NO_TARGET + MAX_EXTRA_HANDS : GAME_MAX_HANDS;
}

int game_last_hand(const struct game *game, const struct rules *rules)
{
    int last = rules->max_hands ? rules->max_hands : GAME_MAX_HANDS;
    if (rules->extra_hands && game->hands_scored >= last)
        last += ((game->hands_scored - last) / rules->extra_hands + 1) * rules->extra_hands;
    return last < most_hands(rules) ? last : most_hands(rules);
}

bool game_may_end(const struct game *game, const struct rules *rules)
{
    return !rules->extra_hands || game_winner(game) != DRAW ||
           game->hands_scored >= most_hands(rules);
}

void game_score_hand(struct game *game, const struct hand_public *hand, int64_t played_ms)
{
    const struct rules *rules = &hand->rules;
    bool out_of_hands = game->hands_scored + 1 >= game_last_hand(game, rules);
    bool out_of_time = rules->max_minutes && played_ms >= (int64_t)rules->max_minutes * 60000;
    for (int team = 0; team < TEAMS; team++)
        game->score[team] += (uint16_t)hand_scored(hand, team);
    game->hands_scored++;
    game->over = game->score[0] >= rules->target || game->score[1] >= rules->target ||
                 ((out_of_hands || out_of_time) && game_may_end(game, rules));
}

int game_winner(const struct game *game)
{
    if (game->score[0] == game->score[1])
        return DRAW;
    return game->score[0] > game->score[1] ? 0 : 1;
}
