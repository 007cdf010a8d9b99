#include "api/features/tournaments/game_end.h"

#include "api/features/tournaments/championship.h"
#include "api/store/archive.h"

enum { STAYED = INT32_MAX };

/* These moments are counted as a transcript's `vacated_at` is. */
struct attendance {
    int seen_at;    /* the last at which they are known to have been there, before dropping out */
    int dropped_at; /* or STAYED */
};

/* A bot may cover a lost connection. One that plays a hand's worth of cards has stood in. */
static struct attendance attendance_of(const struct transcript *game, int seat)
{
    struct attendance attendance = {0, STAYED};
    int turn = 0;
    int cards = 0;
    int by_bot = 0;
    for (const struct played_hand *hand = game->hands; hand < game->hands + game->hand_count;
         hand++) {
        for (const struct move *move = hand->moves; move < hand->moves + hand->move_count; move++) {
            int moment = SEATS * (++turn + 1) - 1;
            if (move->seat != seat || !action_is_card(move->action) ||
                attendance.dropped_at != STAYED)
                continue;
            cards++;
            if (!move->by_bot)
                attendance.seen_at = moment;
            else if (++by_bot == DECK_SIZE / SEATS)
                attendance.dropped_at = moment;
        }
    }
    int left_at = game->vacated >> seat & 1 ? (int)game->vacated_at[seat] : STAYED;
    if (left_at < attendance.dropped_at)
        return (struct attendance){left_at, left_at};
    if (attendance.dropped_at == STAYED && game->table.game.over && 2 * by_bot > cards)
        attendance.dropped_at = SEATS * (turn + 1);
    return attendance;
}

/* Whoever was still there when an opponent dropped out has won, and need not stay to the end. */
static unsigned dropouts(const struct transcript *game)
{
    struct attendance all[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        all[seat] = attendance_of(game, seat);
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        int opponent = seat_right(seat);
        bool had_won = all[seat].seen_at > all[opponent].dropped_at ||
                       all[seat].seen_at > all[seat_partner(opponent)].dropped_at;
        seats |= (unsigned)(all[seat].dropped_at != STAYED && !had_won) << seat;
    }
    return seats;
}

/* A seat that was given up ends the wait at once, so those who had not come yet are not to blame.
 */
static unsigned seats_in_default(const struct transcript *game)
{
    unsigned people = table_people(&game->table);
    if (game->hand_count > 0)
        return dropouts(game);
    return ALL_SEATS & ~(people == ALL_SEATS ? table_arrived(&game->table) : people);
}

enum error game_end_record(struct work *work, const struct services *services,
                           const struct ended_game *game)
{
    (void)services;
    const struct table *table = &game->transcript->table;
    if (!table->arrangement.by_server)
        return OK;
    unsigned seats = seats_in_default(game->transcript);
    unsigned sides = (seats | seats >> TEAMS) & ((1U << TEAMS) - 1);
    /* One that was cut short by nobody's fault does not count. */
    db_query(work, SQL_RECORD_TOURNAMENT_GAME, id_text(&game->table).text,
             arena_printf(&work->arena, "{%d,%d}", table->game.score[0], table->game.score[1]),
             number_text(work, sides), db_flag(table->game.over || sides));
    return work->problem.error;
}
