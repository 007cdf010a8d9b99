#include "engine/tournament/round_robin.h"

#include "engine/tournament/matching.h"

/* A meeting's cost: first how little its sides still owe, and then when the circle has it. */
enum { OWED_SHIFT = 16, MOST_OWED_BY_TWO = 4 * MAX_GROUP_SIZE, IDLE_SHIFT = 32 };

struct circle {
    int legs;
    int count;                    /* even */
    int entrants[MAX_GROUP_SIZE]; /* the last is NO_ENTRANT if they are odd */
    uint8_t owed[MAX_GROUP_SIZE][MAX_GROUP_SIZE];
    int owed_by[MAX_GROUP_SIZE];
    bool away[MAX_GROUP_SIZE]; /* from the round being paired */
};

const bool *round_robin_members(const struct tournament *tournament, struct workspace *workspace)
{
    bool *members = workspace_take(workspace, tournament->entrant_count, sizeof *members);
    for (int i = 0; i < tournament->entrant_count; i++)
        members[i] = tournament->entrants[i].leaves_at == 0;
    for (int i = 0; i < tournament->match_count; i++) {
        const int *sides = tournament->matches[i].sides;
        for (int side = 0; side < 2 && sides[side] != NO_ENTRANT; side++)
            members[sides[side]] = true;
    }
    return members;
}

static void set_owed(struct circle *circle, int one, int other, int owed)
{
    circle->owed_by[one] += owed - circle->owed[one][other];
    circle->owed_by[other] += owed - circle->owed[one][other];
    circle->owed[one][other] = circle->owed[other][one] = (uint8_t)owed;
}

static void strike_off_matches(struct circle *circle, const struct tournament *tournament,
                               int group, const int *places)
{
    int last = circle->count - 1;
    for (int i = 0; i < tournament->match_count; i++) {
        const struct tournament_match *match = &tournament->matches[i];
        bool bye = match->outcome == OUTCOME_BYE;
        if (match->slot || tournament->entrants[match->sides[0]].group != group ||
            (bye && circle->entrants[last] != NO_ENTRANT))
            continue;
        int one = places[match->sides[0]];
        int other = bye ? last : places[match->sides[1]];
        if (circle->owed[one][other])
            set_owed(circle, one, other, circle->owed[one][other] - 1);
    }
}

static void gather_circle(struct circle *circle, const struct tournament *tournament, int group,
                          const bool *members, struct workspace workspace)
{
    *circle = (struct circle){.legs = tournament->regulations.legs};
    int *places = workspace_take(&workspace, tournament->entrant_count, sizeof *places);
    int staying = 0;
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (members[i] && tournament->entrants[i].group == group) {
            places[i] = circle->count;
            circle->entrants[circle->count++] = i;
            staying += tournament->entrants[i].leaves_at == 0;
        }
    }
    if (circle->count < 2 || staying == 0) {
        circle->count = 0;
        return;
    }
    if (circle->count % 2)
        circle->entrants[circle->count++] = NO_ENTRANT;
    for (int high = 1; high < circle->count; high++) {
        for (int low = 0; low < high; low++)
            set_owed(circle, low, high, circle->legs);
    }
    strike_off_matches(circle, tournament, group, places);
}

static int leg_of(const struct circle *circle, int low, int high)
{
    return circle->legs - circle->owed[low][high];
}

/* Two meet in the round of their sum. The last stands in for whoever would meet itself. */
static int round_in_leg(const struct circle *circle, int low, int high)
{
    int last = circle->count - 1;
    return (low + (high == last ? low : high)) % last;
}

static bool low_is_at_home(const struct circle *circle, int low, int high)
{
    int turn = high == circle->count - 1 ? round_in_leg(circle, low, high) : low + high;
    return (turn + leg_of(circle, low, high)) % 2;
}

static bool can_meet(const struct circle *circle, int low, int high)
{
    return circle->owed[low][high] && !circle->away[low] && !circle->away[high];
}

/* Two who cannot meet may still be matched, and then both are idle. */
static int64_t cost(const void *context, int low, int high)
{
    const struct circle *circle = context;
    if (!can_meet(circle, low, high))
        return (int64_t)1 << IDLE_SHIFT;
    int64_t ease = MOST_OWED_BY_TWO - circle->owed_by[low] - circle->owed_by[high];
    int due = leg_of(circle, low, high) * circle->count + round_in_leg(circle, low, high);
    return (ease << OWED_SHIFT) + due;
}

static void pair_circle(const struct round *round, struct circle *circle,
                        struct workspace workspace)
{
    for (int i = 0; i < circle->count && circle->entrants[i] != NO_ENTRANT; i++) {
        const struct entrant *entrant = &round->tournament->entrants[circle->entrants[i]];
        bool sitting_out = entrant->sitting_out && !entrant_has_left(entrant, round->number);
        circle->away[i] =
            sitting_out || entrant->joins_at > round->number || round->placed[circle->entrants[i]];
    }
    int mates[MAX_GROUP_SIZE];
    matching_cheapest(&(struct graph){circle->count, MAX_GROUP_SIZE, cost, circle}, workspace,
                      mates);
    for (int low = 0; low < circle->count; low++) {
        int high = mates[low];
        if (low > high || !can_meet(circle, low, high))
            continue;
        int home = low_is_at_home(circle, low, high) ? low : high;
        round_add(round, circle->entrants[home], circle->entrants[mates[home]], 0);
    }
}

/* A round robin is group 0. */
static int last_group(const struct tournament *tournament)
{
    return tournament->regulations.format == FORMAT_GROUPS ? tournament->regulations.groups : 0;
}

int round_robin_rounds_left(const struct tournament *tournament, struct workspace workspace)
{
    const bool *members = round_robin_members(tournament, &workspace);
    struct circle circle;
    int most = 0;
    for (int group = last_group(tournament) > 0; group <= last_group(tournament); group++) {
        gather_circle(&circle, tournament, group, members, workspace);
        for (int i = 0; i < circle.count; i++)
            most = circle.owed_by[i] > most ? circle.owed_by[i] : most;
    }
    return most;
}

void round_robin_pair(const struct round *round, struct workspace workspace)
{
    const struct tournament *tournament = round->tournament;
    const bool *members = round_robin_members(tournament, &workspace);
    struct circle circle;
    for (int group = last_group(tournament) > 0; group <= last_group(tournament); group++) {
        gather_circle(&circle, tournament, group, members, workspace);
        pair_circle(round, &circle, workspace);
    }
}
