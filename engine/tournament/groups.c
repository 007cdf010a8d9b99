#include "engine/tournament/groups.h"

#include "engine/tournament/order.h"
#include "engine/tournament/ranking.h"
#include "engine/tournament/totals.h"

/* Among equals it takes the first and the last by turns, so that the seeds are shared out evenly.
 */
static int smallest_group(const int *sizes, int groups)
{
    int smallest = 1;
    for (int group = 2; group <= groups; group++) {
        if (sizes[group] < sizes[smallest] || (sizes[group] == sizes[smallest] && sizes[group] % 2))
            smallest = group;
    }
    return smallest;
}

void groups_draw(const struct tournament *tournament, struct workspace workspace, int *groups)
{
    int sizes[MAX_GROUPS + 1] = {0};
    int *waiting = workspace_take(&workspace, tournament->entrant_count, sizeof *waiting);
    int count = 0;
    for (int i = 0; i < tournament->entrant_count; i++) {
        groups[i] = tournament->entrants[i].group;
        sizes[groups[i]]++;
        if (groups[i] == 0 && tournament->entrants[i].leaves_at == 0)
            waiting[count++] = i;
    }
    order_for_draw(tournament, waiting, count, workspace);
    for (int i = 0; i < count; i++) {
        groups[waiting[i]] = smallest_group(sizes, tournament->regulations.groups);
        sizes[groups[waiting[i]]]++;
    }
}

struct qualifiers {
    const struct entrant *entrants;
    int count;
    int seeded[MAX_QUALIFIERS]; /* the best first */
    int group_places[MAX_QUALIFIERS];
    int places[MAX_QUALIFIERS];   /* in the bracket */
    int seeds_at[MAX_QUALIFIERS]; /* for each place, the seed that it was meant for */
};

static void qualify(struct qualifiers *qualifiers, const struct tournament *tournament, int round,
                    struct workspace workspace)
{
    const struct regulations *regulations = &tournament->regulations;
    struct standing *rows = workspace_take(&workspace, tournament->entrant_count, sizeof *rows);
    ranking_after_groups(tournament, workspace, rows);
    struct scoreboard earned =
        scoreboard_count(tournament, COUNT_GROUP_STAGE_WITHOUT_BYES, &workspace);
    int size = 1 << knockout_rounds(regulations->groups * regulations->qualifiers);
    for (int i = 0; i < tournament->entrant_count && qualifiers->count < size; i++) {
        int entrant = rows[i].entrant;
        bool goes_on = rows[i].group_place <= regulations->qualifiers ||
                       earned.totals[entrant].match_points > 0;
        if (goes_on && entrant_is_in(&tournament->entrants[entrant], round)) {
            qualifiers->seeded[qualifiers->count] = entrant;
            qualifiers->group_places[qualifiers->count++] = rows[i].group_place;
        }
    }
}

/* How soon one seed can meet its group-mates. Each round sooner outweighs any number later. */
static int64_t closeness(const struct qualifiers *qualifiers, int seed)
{
    int group = qualifiers->entrants[qualifiers->seeded[seed]].group;
    int64_t total = 0;
    for (int mate = 0; mate < qualifiers->count; mate++) {
        if (mate == seed || qualifiers->entrants[qualifiers->seeded[mate]].group != group)
            continue;
        int round = knockout_rounds((qualifiers->places[seed] ^ qualifiers->places[mate]) + 1);
        total += (int64_t)1 << 7 * (knockout_rounds(MAX_QUALIFIERS) - round);
    }
    return total;
}

static void trade(struct qualifiers *qualifiers, int one, int other)
{
    int place = qualifiers->places[one];
    qualifiers->places[one] = qualifiers->places[other];
    qualifiers->places[other] = place;
}

/* The tiers are seeds 1 and 2, 3 and 4, 5 to 8, and so on. */
static int tier_of(int seed)
{
    return knockout_rounds((seed | 1) + 1);
}

static bool may_take(const struct qualifiers *qualifiers, int seed, int place)
{
    int byes = (1 << knockout_rounds(qualifiers->count)) - qualifiers->count;
    int meant_for = qualifiers->seeds_at[place];
    return (seed < byes) == (meant_for < byes) &&
           (qualifiers->group_places[seed] > 1 || tier_of(seed) == tier_of(meant_for));
}

static bool trade_if_better(struct qualifiers *qualifiers, int one, int other)
{
    if (!may_take(qualifiers, one, qualifiers->places[other]) ||
        !may_take(qualifiers, other, qualifiers->places[one]))
        return false;
    int64_t before = closeness(qualifiers, one) + closeness(qualifiers, other);
    trade(qualifiers, one, other);
    if (closeness(qualifiers, one) + closeness(qualifiers, other) < before)
        return true;
    trade(qualifiers, one, other);
    return false;
}

/* Near seeds are tried before far ones, so that the seeding is upset as little as it can be. */
static bool trade_once_round(struct qualifiers *qualifiers)
{
    bool traded = false;
    for (int apart = 1; apart < qualifiers->count; apart++) {
        for (int seed = qualifiers->count - 1; seed >= apart; seed--)
            traded |= trade_if_better(qualifiers, seed, seed - apart);
    }
    return traded;
}

struct bracket groups_bracket(const struct tournament *tournament, int round,
                              struct workspace *workspace)
{
    struct qualifiers qualifiers = {.entrants = tournament->entrants};
    qualify(&qualifiers, tournament, round, *workspace);
    int seeds[MAX_QUALIFIERS];
    for (int seed = 0; seed < MAX_QUALIFIERS; seed++)
        seeds[seed] = seed;
    struct bracket bracket = knockout_seed(seeds, qualifiers.count, workspace);
    for (int place = 0; place < bracket.size; place++) {
        qualifiers.seeds_at[place] = bracket.places[place];
        if (bracket.places[place] != NO_ENTRANT)
            qualifiers.places[bracket.places[place]] = place;
    }
    while (trade_once_round(&qualifiers))
        continue;
    for (int seed = 0; seed < qualifiers.count && bracket.size; seed++)
        bracket.places[qualifiers.places[seed]] = qualifiers.seeded[seed];
    return bracket;
}
