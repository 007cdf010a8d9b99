#include "api/features/seeks/matchmaking.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* How far from their own rating somebody looks: a little at first, and further each second. */
enum { FIRST_REACH = 150, REACH_PER_SECOND = 25 };

/* Enough to get round blocks and odd numbers, and few enough to try every group of them. */
enum { MAX_NEIGHBOURS = 24 };

/* A party in the line, which runs from the lowest rating to the highest. */
struct place {
    const struct party *party;
    bool is_matched;
    TAILQ_ENTRY(place) link;
};

TAILQ_HEAD(line, place);

struct group {
    struct place *members[SEATS];
    int count;
    int people;
    unsigned variants;
};

static int compare_ids(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct id));
}

static bool shuns(const struct party *party, const struct party *other)
{
    for (int i = 0; party->shunned_count > 0 && i < other->size; i++) {
        if (bsearch(&other->people[i], party->shunned, party->shunned_count, sizeof(struct id),
                    compare_ids))
            return true;
    }
    return false;
}

static bool fits(const struct group *group, const struct party *party)
{
    if (group->people + party->size > SEATS || !(group->variants & party->variants))
        return false;
    for (int i = 0; i < group->count; i++) {
        if (shuns(group->members[i]->party, party) || shuns(party, group->members[i]->party))
            return false;
    }
    return true;
}

static struct group with(struct group group, struct place *place)
{
    group.members[group.count++] = place;
    group.people += place->party->size;
    group.variants &= place->party->variants;
    return group;
}

static bool is_urgent(const struct party *party)
{
    return party->was_let_down || party->waited_ms >= SEEK_PATIENCE_MS;
}

static int distance(const struct party *party, const struct place *place)
{
    return place ? abs(place->party->rating - party->rating) : INT_MAX;
}

/* Those within reach whom the group's one party could play with, the nearest first. */
static int find_neighbours(const struct group *alone, struct place *neighbours[MAX_NEIGHBOURS])
{
    const struct party *party = alone->members[0]->party;
    int reach = is_urgent(party) ? INT_MAX - 1
                                 : FIRST_REACH + (int)(party->waited_ms * REACH_PER_SECOND / 1000);
    struct place *below = TAILQ_PREV(alone->members[0], line, link);
    struct place *above = TAILQ_NEXT(alone->members[0], link);
    int count = 0;
    while (count < MAX_NEIGHBOURS) {
        struct place *nearest = distance(party, below) <= distance(party, above) ? below : above;
        if (distance(party, nearest) > reach)
            break;
        if (fits(alone, nearest->party))
            neighbours[count++] = nearest;
        if (nearest == below)
            below = TAILQ_PREV(below, line, link);
        else
            above = TAILQ_NEXT(above, link);
    }
    return count;
}

/* Fills the group from the first `count` neighbours, going no further down the list than it must.
 */
static bool complete(struct group *group, struct place *const *neighbours, int count)
{
    for (int last = 0; group->people < SEATS && last < count; last++) {
        if (!fits(group, neighbours[last]->party))
            continue;
        struct group larger = with(*group, neighbours[last]);
        if (complete(&larger, neighbours, last))
            *group = larger;
    }
    return group->people == SEATS;
}

/* Equal ratings stay in the order of the queue, which is that of the parties in memory. */
static int compare_places(const void *one, const void *other)
{
    const struct party *a = (*(struct place *const *)one)->party;
    const struct party *b = (*(struct place *const *)other)->party;
    return a->rating != b->rating ? (a->rating > b->rating) - (a->rating < b->rating)
                                  : (a > b) - (a < b);
}

/* Of four who came alone, the strongest plays with the weakest. */
static struct match seat(struct group group)
{
    static const int seats_by_strength[SEATS] = {0, 1, 3, 2};
    struct match match = {.variant = (enum variant)set_lowest(group.variants)};
    qsort(group.members, (size_t)group.count, sizeof(struct place *), compare_places);
    int pairs = 0;
    int singles = 0;
    for (int i = 0; i < group.count; i++) {
        const struct party *party = group.members[i]->party;
        if (party->size == 2) {
            match.is_pair[pairs] = true;
            match.seats[pairs] = party->people[0];
            match.seats[seat_partner(pairs++)] = party->people[1];
        } else {
            int at = group.count == SEATS ? seats_by_strength[singles] : 1 + 2 * singles;
            match.seats[at] = party->people[0];
            singles++;
        }
    }
    return match;
}

static void try_to_match(struct line *line, struct place *place, struct matches *matches)
{
    if (place->is_matched)
        return;
    struct group group = with((struct group){.variants = UINT_MAX}, place);
    struct place *neighbours[MAX_NEIGHBOURS];
    if (!complete(&group, neighbours, find_neighbours(&group, neighbours)))
        return;
    for (int i = 0; i < group.count; i++) {
        group.members[i]->is_matched = true;
        TAILQ_REMOVE(line, group.members[i], link);
    }
    matches->items[matches->count++] = seat(group);
}

/*
 * Those who can wait no longer choose first. The rest are taken from the lowest rating up, which
 * leaves no gaps in a crowd: taken in the order of the queue, the last would be scattered far
 * apart.
 */
struct matches matchmaking_run(struct arena *arena, const struct party *parties, size_t count)
{
    struct place *places = arena_alloc(arena, count * sizeof *places);
    struct place **by_rating = arena_alloc(arena, count * sizeof(struct place *));
    for (size_t i = 0; i < count; i++) {
        places[i].party = &parties[i];
        by_rating[i] = &places[i];
    }
    qsort(by_rating, count, sizeof(struct place *), compare_places);
    struct line line = TAILQ_HEAD_INITIALIZER(line);
    for (size_t i = 0; i < count; i++)
        TAILQ_INSERT_TAIL(&line, by_rating[i], link);

    struct matches matches = {.items = arena_alloc(arena, count / 2 * sizeof(struct match))};
    for (size_t i = 0; i < count; i++) {
        if (is_urgent(&parties[i]))
            try_to_match(&line, &places[i], &matches);
    }
    for (size_t i = 0; i < count; i++)
        try_to_match(&line, by_rating[i], &matches);
    return matches;
}
