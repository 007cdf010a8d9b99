#include "engine/daily/daily.h"

/* The part that a suit plays in a recipe. Real suits are drawn for the first four. */
enum role { WINNING, SECOND, THIRD, UNPLAYED, NO_SUIT };

enum { TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT };

struct ingredient {
    uint8_t role;
    uint8_t lowest, highest; /* ranks; a loser of the winner's suit is also below the winner */
};

/* The winner may go in any position. If that is not the first, `lead` is led. */
struct recipe {
    uint8_t level;
    uint8_t trump; /* enum role */
    struct ingredient winner, lead, others[2];
};

/* clang-format off */
static const struct recipe recipes[] = {
    /* Everybody follows suit, and the highest number wins. */
    {0, UNPLAYED, {WINNING, SEVEN, REI}, {WINNING, TWO, REI},
     {{WINNING, TWO, REI}, {WINNING, TWO, REI}}},
    {0, WINNING, {WINNING, SEVEN, REI}, {WINNING, TWO, REI},
     {{WINNING, TWO, REI}, {WINNING, TWO, REI}}},

    /* The 9 over the as. A high card of the wrong suit. */
    {1, UNPLAYED, {WINNING, MANILLA, MANILLA}, {WINNING, TWO, CAVALL},
     {{WINNING, AS, AS}, {WINNING, SOTA, REI}}},
    {1, UNPLAYED, {WINNING, SEVEN, REI}, {WINNING, TWO, CAVALL},
     {{WINNING, TWO, CAVALL}, {SECOND, AS, MANILLA}}},

    /* A low trump over a manilla. The 9 over the as, with another 9 about. */
    {2, WINNING, {WINNING, TWO, SEVEN}, {SECOND, TWO, AS},
     {{SECOND, MANILLA, MANILLA}, {SECOND, SOTA, AS}}},
    {2, UNPLAYED, {WINNING, MANILLA, MANILLA}, {WINNING, TWO, REI},
     {{WINNING, AS, AS}, {SECOND, MANILLA, MANILLA}}},

    /* No trumps. Two low trumps over a manilla. */
    {3, NO_SUIT, {WINNING, THREE, SOTA}, {WINNING, TWO, EIGHT},
     {{SECOND, MANILLA, MANILLA}, {THIRD, REI, MANILLA}}},
    {3, WINNING, {WINNING, THREE, EIGHT}, {SECOND, SOTA, AS},
     {{WINNING, TWO, SEVEN}, {SECOND, MANILLA, MANILLA}}},

    /* Several traps at once. */
    {4, WINNING, {WINNING, THREE, EIGHT}, {SECOND, MANILLA, MANILLA},
     {{WINNING, TWO, SEVEN}, {THIRD, AS, MANILLA}}},
    {4, WINNING, {WINNING, MANILLA, MANILLA}, {SECOND, REI, MANILLA},
     {{WINNING, AS, AS}, {THIRD, MANILLA, MANILLA}}},
    {4, NO_SUIT, {WINNING, MANILLA, MANILLA}, {WINNING, AS, AS},
     {{SECOND, MANILLA, MANILLA}, {THIRD, REI, MANILLA}}},
};
/* clang-format on */

static const struct recipe *draw_recipe(int level, struct rng *rng)
{
    uint64_t of_level = 0;
    for (unsigned i = 0; i < sizeof recipes / sizeof *recipes; i++)
        of_level |= (uint64_t)(recipes[i].level == level) << i;
    return &recipes[rng_pick(rng, of_level)];
}

/* The cards that are left to draw from, and the suit of each role. */
struct pantry {
    card_set cards;
    enum suit suits[NO_SUIT + 1];
};

static struct pantry draw_suits(struct rng *rng)
{
    struct pantry pantry = {.cards = ALL_CARDS, .suits[NO_SUIT] = BOTIFARRA};
    card_set free_suits = TWOS;
    for (int role = 0; role < SUITS; role++) {
        card_t two = rng_pick(rng, free_suits);
        free_suits &= ~set_of(two);
        pantry.suits[role] = card_suit(two);
    }
    return pantry;
}

static card_t draw_card(struct pantry *pantry, struct ingredient wanted, struct rng *rng)
{
    enum suit suit = pantry->suits[wanted.role];
    card_set range = set_of_suit(suit) & ~set_below(card_make(suit, wanted.lowest)) &
                     ~set_above(card_make(suit, wanted.highest));
    card_t card = rng_pick(rng, pantry->cards & range);
    pantry->cards &= ~set_of(card);
    return card;
}

struct puzzle daily_puzzle(int level, struct rng *rng)
{
    int position = rng_below(rng, SEATS);
    const struct recipe *recipe = draw_recipe(level, rng);
    struct pantry pantry = draw_suits(rng);

    card_t winner = draw_card(&pantry, recipe->winner, rng);
    pantry.cards &= ~set_above(winner);
    card_t lead = draw_card(&pantry, recipe->lead, rng);
    card_set losers = set_of(lead);
    for (int i = 0; i < 2; i++)
        losers |= set_of(draw_card(&pantry, recipe->others[i], rng));

    struct puzzle puzzle = {.trump = pantry.suits[recipe->trump]};
    for (int i = 0; i < SEATS; i++) {
        card_t card = i == position ? winner : i == 0 ? lead : rng_pick(rng, losers);
        losers &= ~set_of(card);
        trick_add(&puzzle.trick, puzzle.trump, card);
    }
    return puzzle;
}
