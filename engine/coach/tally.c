#include "engine/coach/tally.h"

#include "engine/coach/situation.h"

/* The tricks of one play-out, as sets. */
struct course {
    card_set ours;           /* the cards in our tricks */
    card_set winners;        /* those that took a trick */
    uint64_t trumped[SEATS]; /* a bit for each suit whose lead the seat trumped, from now on */
};

static void add_each(struct tally *tally, enum fact fact, uint64_t subjects)
{
    for (; subjects; subjects &= subjects - 1)
        tally->sums[fact + set_lowest(subjects)]++;
}

static struct course course_of(const struct hand_public *open, const struct hand_public *end)
{
    struct course course = {0};
    for (int index = 0; index < HAND_SIZE; index++) {
        const struct trick *trick = &end->tricks[index];
        bool is_ours = seat_team(trick_winner(trick)) == seat_team(open->turn);
        card_set ruffs = set_of_suit(end->trump) & ~set_of_suit_of(trick->cards[0]);
        /* The action that is being judged is not among its own consequences. */
        int first_later = (open->trick_count - index) * SEATS + open->trick.count + 1;
        course.winners |= set_of(trick->cards[trick->best]);
        for (int i = 0; i < SEATS; i++) {
            course.ours |= set_if(is_ours, set_of(trick->cards[i]));
            course.trumped[trick_seat(trick, i)] |=
                set_if(i >= first_later && set_has(ruffs, trick->cards[i]),
                       1U << card_suit(trick->cards[0]));
        }
    }
    return course;
}

static void add_course(struct tally *tally, const struct hand_public *open,
                       const card_set held[SEATS], const struct hand_public *end)
{
    struct course course = course_of(open, end);
    int seat = open->turn;
    int right = seat_right(seat);
    int left = seat_partner(right);
    add_each(tally, FACT_SAVED, held[seat] & course.ours & COUNTING_CARDS);
    add_each(tally, FACT_WINS, held[seat] & course.winners);
    add_each(tally, FACT_CAUGHT, (held[right] | held[left]) & course.ours & COUNTING_CARDS);
    add_each(tally, FACT_PARTNER_LOSES, held[seat_partner(seat)] & ~course.ours & COUNTING_CARDS);
    add_each(tally, FACT_YOU_TRUMP, course.trumped[seat]);
    add_each(tally, FACT_PARTNER_TRUMPS, course.trumped[seat_partner(seat)]);
    add_each(tally, FACT_THEY_TRUMP, course.trumped[right] | course.trumped[left]);
    for (enum suit suit = OROS; suit < BOTIFARRA; suit++)
        tally->sums[FACT_SUIT_POINTS + suit] += points_in(course.ours & set_of_suit(suit));
}

static void add_trick(struct tally *tally, int seat, const struct trick *trick)
{
    int winner = trick_winner(trick);
    bool is_ours = seat_team(winner) == seat_team(seat);
    bool is_trumped = card_suit(trick->cards[trick->best]) != card_suit(trick->cards[0]);
    tally->sums[FACT_TRICK_OURS] += is_ours;
    tally->sums[FACT_PARTNER_LEADS] += winner == seat_partner(seat);
    tally->sums[FACT_YOU_PLAY_LAST] += winner == seat_right(seat);
    tally->sums[FACT_TRICK_TRUMPED] += is_trumped && !is_ours;
    tally->sums[FACT_TRICK_POINTS] += is_ours ? trick_points(trick) : 0;
}

static void add_result(struct tally *tally, const struct outlook *outlook,
                       const struct hand_public *end)
{
    int team = seat_team(outlook->open.turn);
    int gain = hand_scored(end, team) - hand_scored(end, !team);
    struct game game = outlook->game;
    game_score_hand(&game, end, 0);
    tally->sums[FACT_POINTS] += end->points[team];
    tally->sums[FACT_TRICKS] += end->tricks_won[team];
    tally->sums[FACT_CAPOT] += end->tricks_won[team] == HAND_SIZE;
    tally->sums[FACT_HAND_WON] += gain > 0;
    tally->sums[FACT_HAND_LOST] += gain < 0;
    tally->sums[FACT_BIG_WIN] += gain >= BIG_SCORE;
    tally->sums[FACT_BIG_LOSS] += gain <= -BIG_SCORE;
    tally->sums[FACT_GAME_WON] += game.over && game_winner(&game) == team;
    tally->sums[FACT_GAME_LOST] += game.over && game_winner(&game) == !team;
}

static void add_calls(struct tally *tally, const struct hand_public *open,
                      const card_set held[SEATS], const struct hand_public *end)
{
    int partner = seat_partner(open->turn);
    int margin = end->points[seat_team(partner)] - HAND_POINTS / 2;
    bool partner_doubles = false;
    bool they_double = false;
    for (int i = open->call_count; i < end->call_count; i++) {
        const struct call *call = &end->calls[i];
        partner_doubles |= call->action >= ACTION_CONTRO && call->seat == partner;
        they_double |= call->action >= ACTION_CONTRO && seat_team(call->seat) != seat_team(partner);
    }
    tally->sums[FACT_TRUMPS_HELD] += suit_length(held[open->turn] | held[partner], end->trump);
    tally->sums[FACT_BOTIFARRA_WON] += end->trump == BOTIFARRA && margin > 0;
    tally->sums[FACT_PARTNER_DOUBLES] += partner_doubles;
    tally->sums[FACT_DOUBLED_AND_LOST] += they_double && margin < 0;
}

void tally_add(struct tally *tally, const struct outlook *outlook, const card_set held[SEATS],
               const struct hand_public *end)
{
    const struct hand_public *open = &outlook->open;
    tally->deals++;
    add_course(tally, open, held, end);
    add_result(tally, outlook, end);
    if (open->phase == HAND_PLAYING)
        add_trick(tally, open->turn, &end->tricks[open->trick_count]);
    else
        add_calls(tally, open, held, end);
}
