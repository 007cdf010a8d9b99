#include "api/features/progress/game_stats.h"

/* A bot played the game for somebody if it made more than one in this many of their moves. */
enum { BOT_SHARE = 4 };

static void note_attempt(struct attempts *attempts, bool made, bool won)
{
    attempts->made += made;
    attempts->won += made && won;
}

static void add_hand(struct game_stats *stats, const struct played_hand *hand,
                     const struct rules *rules, int seat)
{
    action_set own = 0;
    for (const struct move *move = hand->moves; move < hand->moves + hand->move_count; move++)
        own |= move->seat == seat && !move->by_bot ? set_of(move->action) : 0;
    if (!own)
        return;

    struct hand_public open = played_hand_outcome(hand, rules);
    int team = seat_team(seat);
    int scored = hand_scored(&open, team);
    action_set doubles =
        set_of(ACTION_CONTRO) | set_of(ACTION_RECONTRO) | set_of(ACTION_SANT_VICENC);
    stats->hands++;
    stats->points += open.points[team];
    stats->scored += scored;
    stats->conceded += hand_scored(&open, 1 - team);
    note_attempt(&stats->declared, set_has(own, action_declaring(open.trump)), scored > 0);
    note_attempt(&stats->doubled, (own & doubles) != 0, scored > 0);
}

struct game_stats game_stats_of(const struct transcript *game, int seat)
{
    const struct table *table = &game->table;
    struct game_stats stats = {0};
    for (size_t i = 0; table->game.over && i < game->hand_count; i++) {
        if (!set_has(game->hands[i].holders, (card_t)seat))
            continue;
        stats.played = true;
        add_hand(&stats, &game->hands[i], &table->settings.rules, seat);
    }
    stats.won = stats.played && game_winner(&table->game) == seat_team(seat);
    stats.drawn = stats.played && game_winner(&table->game) == DRAW;
    return stats;
}

bool game_walked_out(const struct transcript *game, int seat)
{
    return game->table.rated && (!game->table.game.over || set_has(game->vacated, (card_t)seat));
}

static bool was_played_by_bot(const struct transcript *game, int seat)
{
    int moves = 0;
    int by_bot = 0;
    for (size_t i = 0; i < game->hand_count; i++) {
        const struct played_hand *hand = &game->hands[i];
        for (const struct move *move = hand->moves; move < hand->moves + hand->move_count; move++) {
            moves += move->seat == seat;
            by_bot += move->seat == seat && move->by_bot;
        }
    }
    return by_bot * BOT_SHARE > moves;
}

int game_winner_for(const struct transcript *game, unsigned seats)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (set_has(seats, (card_t)seat) && game_walked_out(game, seat))
            return 1 - seat_team(seat);
    }
    return game_winner(&game->table.game);
}

bool game_moves_rating(const struct transcript *game, unsigned seats)
{
    bool by_bot = false;
    for (int seat = 0; seat < SEATS; seat++)
        by_bot |= set_has(seats, (card_t)seat) && was_played_by_bot(game, seat);
    return !by_bot || game_winner_for(game, seats) == 1 - seat_team(set_lowest(seats));
}
