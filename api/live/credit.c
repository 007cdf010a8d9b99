#include "api/live/credit.h"

/* A bot played the game for somebody if it made more than one in this many of their moves. */
enum { BOT_SHARE = 4 };

static void note_attempt(struct attempts *attempts, bool made, bool won)
{
    attempts->made += made;
    attempts->won += made && won;
}

static void credit_hand(struct credit *credit, const struct played_hand *hand,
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
    credit->hands++;
    credit->points += open.points[team];
    credit->scored += scored;
    credit->conceded += hand_scored(&open, 1 - team);
    note_attempt(&credit->declared, set_has(own, action_declaring(open.trump)), scored > 0);
    note_attempt(&credit->doubled, (own & doubles) != 0, scored > 0);
}

struct credit credit_for_seat(const struct transcript *game, int seat)
{
    const struct table *table = &game->table;
    struct credit credit = {0};
    for (size_t i = 0; table->game.over && i < game->hand_count; i++) {
        if (!set_has(game->hands[i].holders, (card_t)seat))
            continue;
        credit.played = true;
        credit_hand(&credit, &game->hands[i], &table->settings.rules, seat);
    }
    credit.won = credit.played && game_winner(&table->game) == seat_team(seat);
    credit.drawn = credit.played && game_winner(&table->game) == DRAW;
    return credit;
}

bool credit_walked_out(const struct transcript *game, int seat)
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

bool credit_skill(const struct transcript *game, const struct skill before[SEATS], int seat,
                  struct skill *after)
{
    int opponents = 1 - seat_team(seat);
    int winner = credit_walked_out(game, seat) ? opponents : game_winner(&game->table.game);
    *after = skill_after(before, seat, winner);
    return winner == opponents || !was_played_by_bot(game, seat);
}
