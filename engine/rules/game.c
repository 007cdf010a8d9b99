#include "engine/rules/game.h"

static bool has_ended(const struct game *game, const struct rules *rules, int64_t played_ms)
{
    bool out_of_hands = game->hands_scored >= GAME_MAX_HANDS ||
                        (rules->max_hands && game->hands_scored >= rules->max_hands);
    bool out_of_time = rules->max_minutes && played_ms >= (int64_t)rules->max_minutes * 60000;
    return game->score[0] >= rules->target || game->score[1] >= rules->target || out_of_hands ||
           out_of_time;
}

void game_score_hand(struct game *game, const struct hand_public *hand, int64_t played_ms)
{
    for (int team = 0; team < TEAMS; team++)
        game->score[team] += (uint16_t)hand_scored(hand, team);
    game->hands_scored++;
    game->over = has_ended(game, &hand->rules, played_ms);
}

int game_winner(const struct game *game)
{
    if (game->score[0] == game->score[1])
        return DRAW;
    return game->score[0] > game->score[1] ? 0 : 1;
}
