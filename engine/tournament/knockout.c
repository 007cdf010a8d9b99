#include "engine/tournament/knockout.h"

#include "engine/tournament/order.h"

int knockout_rounds(int entrant_count)
{
    int rounds = 0;
    while (1 << rounds < entrant_count)
        rounds++;
    return rounds;
}

static struct bracket empty_bracket(int size, struct workspace *workspace)
{
    struct bracket bracket = {workspace_take(workspace, size, sizeof *bracket.places), size};
    for (int i = 0; i < size; i++)
        bracket.places[i] = NO_ENTRANT;
    return bracket;
}

/* From 0. Each seed of the bracket half the size is joined by the one as far from the bottom. */
static int seed_at(int place, int size)
{
    if (size == 1)
        return 0;
    int better = seed_at(place / 2, size / 2);
    return place % 2 ? size - 1 - better : better;
}

struct bracket knockout_seed(const int *seeded, int count, struct workspace *workspace)
{
    struct bracket bracket = empty_bracket(count < 2 ? 0 : 1 << knockout_rounds(count), workspace);
    for (int place = 0; place < bracket.size; place++) {
        int seed = seed_at(place, bracket.size);
        if (seed < count)
            bracket.places[place] = seeded[seed];
    }
    return bracket;
}

struct bracket knockout_draw(const struct tournament *tournament, struct workspace *workspace)
{
    int *seeded = workspace_take(workspace, tournament->entrant_count, sizeof *seeded);
    int count = 0;
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (entrant_is_in(&tournament->entrants[i], 1))
            seeded[count++] = i;
    }
    order_for_draw(tournament, seeded, count, *workspace);
    return knockout_seed(seeded, count, workspace);
}

struct bracket knockout_winners(const struct tournament *tournament, int round,
                                struct workspace *workspace)
{
    int last_slot = 0;
    for (int i = 0; i < tournament->match_count; i++) {
        if (tournament->matches[i].round == round && tournament->matches[i].slot > last_slot)
            last_slot = tournament->matches[i].slot;
    }
    /* A round of n matches has the slots from n to 2n - 1. */
    int size = (1 << knockout_rounds(last_slot + 1)) / 2;
    struct bracket bracket = empty_bracket(size < 2 ? 0 : size, workspace);
    for (int i = 0; i < tournament->match_count && bracket.size; i++) {
        const struct tournament_match *match = &tournament->matches[i];
        if (match->round != round || match->slot < size)
            continue;
        bool pending = tournament_result(tournament, match).outcome == OUTCOME_PENDING;
        bracket.places[match->slot - size] =
            pending ? match->sides[0] : tournament_winner(tournament, match);
    }
    return bracket;
}

int knockout_rounds_left(const struct tournament *tournament, struct bracket bracket, int round)
{
    for (int i = 0; i < bracket.size; i++) {
        int entrant = bracket.places[i];
        if (entrant != NO_ENTRANT && !entrant_has_left(&tournament->entrants[entrant], round))
            return knockout_rounds(bracket.size);
    }
    return 0;
}

static bool is_set_by_hand(const struct round *round, int slot)
{
    for (int i = 0; i < round->tournament->match_count && round->begun; i++) {
        if (round->tournament->matches[i].slot == slot)
            return true;
    }
    return false;
}

/* Where an entrant is, or for NO_ENTRANT an empty place that may be filled; -1 if nowhere. */
static int movable_place(const struct round *round, struct bracket bracket, int entrant)
{
    for (int i = bracket.size - 1; i >= 0; i--) {
        if (bracket.places[i] == entrant &&
            (entrant != NO_ENTRANT || !is_set_by_hand(round, (bracket.size + i) / 2)))
            return i;
    }
    return -1;
}

/*
 * Somebody new to the bracket takes up an empty place, or failing that the place of whoever is
 * there. False for a bye, if the bracket has none to give.
 */
static bool move_to(const struct round *round, struct bracket bracket, int entrant, int place)
{
    if (bracket.places[place] == entrant)
        return true;
    int from = movable_place(round, bracket, entrant);
    if (from < 0)
        from = movable_place(round, bracket, NO_ENTRANT);
    if (from >= 0)
        bracket.places[from] = bracket.places[place];
    bracket.places[place] = entrant;
    return from >= 0 || entrant != NO_ENTRANT;
}

/* Moves either the entrants of the matches set by hand, or their byes. */
static bool make_way(const struct round *round, struct bracket bracket, bool byes)
{
    for (int i = 0; i < round->tournament->match_count; i++) {
        const struct tournament_match *match = &round->tournament->matches[i];
        for (int side = 0; side < 2 && match->round == round->number; side++) {
            int place = 2 * match->slot - bracket.size + side;
            if (place < 0 || place >= bracket.size)
                return false;
            if ((match->sides[side] == NO_ENTRANT) == byes &&
                !move_to(round, bracket, match->sides[side], place))
                return false;
        }
    }
    return true;
}

bool knockout_pair(const struct round *round, struct bracket bracket)
{
    if (!make_way(round, bracket, false) || !make_way(round, bracket, true))
        return false;
    for (int place = 0; place < bracket.size; place += 2) {
        const int *sides = &bracket.places[place];
        int slot = (bracket.size + place) / 2;
        if ((sides[0] != NO_ENTRANT || sides[1] != NO_ENTRANT) && !is_set_by_hand(round, slot))
            round_add(round, sides[0], sides[1], slot);
    }
    return true;
}
