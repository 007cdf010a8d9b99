#include "engine/tournament/lookahead.h"

#include "engine/rules/bits.h"
#include "engine/rules/rng.h"

/* Bounds on the work. A candidate may be passed over in error, but a plan must not be missed. */
enum {
    STEPS_PER_PLACE = 24, /* in one walk, for each vertex in each round */
    WALKS_FOR_A_CANDIDATE = 12,
    WALKS_FOR_A_PLAN = 200,
    MAX_STEPS_FOR_PLANS = 4000000,
    MAX_STEPS_FOR_CANDIDATES = 1000000,
};

/* Rounds being filled in, none of which repeats a meeting. */
struct plan {
    uint64_t unmet[MAX_LOOKAHEAD_VERTICES];
    uint64_t waiting[MAX_SWISS_ROUNDS]; /* who has no opponent yet */
    uint8_t mates[MAX_SWISS_ROUNDS][MAX_LOOKAHEAD_VERTICES];
};

struct search {
    const struct lookahead *lookahead;
    const struct graph *graph;
    struct rng rng;
    int rounds; /* after this one, that must have no repeat */
    int steps_left;
    struct plan plan;
    int trying[MAX_LOOKAHEAD_VERTICES];
    int *best;
    int64_t best_cost;
};

static uint64_t bit(int index)
{
    return (uint64_t)1 << index;
}

static uint64_t first_bits(int count)
{
    return count == 64 ? UINT64_MAX : bit(count) - 1;
}

static int any_of(struct rng *rng, uint64_t set)
{
    return bits_nth(set, rng_below(rng, bits_count(set)));
}

/* Adds a meeting to a round, or takes it out again. */
static void toggle(struct plan *plan, int round, int one, int other)
{
    plan->unmet[one] ^= bit(other);
    plan->unmet[other] ^= bit(one);
    plan->waiting[round] ^= bit(one) | bit(other);
    plan->mates[round][one] = (uint8_t)other;
    plan->mates[round][other] = (uint8_t)one;
}

static uint64_t players_of(const struct search *search, int round)
{
    return round == 0 ? first_bits(search->graph->count) : search->lookahead->later;
}

/* Round 0 is the one being paired. It is left open if `given` is NULL. */
static void begin_plan(struct search *search, const int *given)
{
    struct plan *plan = &search->plan;
    memcpy(plan->unmet, search->lookahead->unmet, sizeof plan->unmet);
    for (int round = 0; round <= search->rounds; round++)
        plan->waiting[round] = players_of(search, round);
    for (int i = 0; given && i < search->graph->count; i++) {
        if (i < given[i])
            toggle(plan, 0, i, given[i]);
    }
}

/*
 * Each step gives somebody who is waiting an opponent: one who is waiting too, or else another's,
 * who then waits instead. So the plan never shrinks, and its gaps wander until they meet.
 */
static bool walk(struct search *search)
{
    struct plan *plan = &search->plan;
    uint64_t unfinished = 0;
    int steps = 0;
    for (int round = 0; round <= search->rounds; round++) {
        unfinished |= plan->waiting[round] ? bit(round) : 0;
        steps += STEPS_PER_PLACE * bits_count(plan->waiting[round]);
    }
    for (; unfinished && steps > 0; steps--, search->steps_left--) {
        int round = any_of(&search->rng, unfinished);
        int one = any_of(&search->rng, plan->waiting[round]);
        uint64_t choices = plan->unmet[one] & players_of(search, round);
        if (!choices)
            continue;
        uint64_t waiting = choices & plan->waiting[round];
        int other = any_of(&search->rng, waiting ? waiting : choices);
        if (!waiting)
            toggle(plan, round, other, plan->mates[round][other]);
        toggle(plan, round, one, other);
        if (!plan->waiting[round])
            unfinished ^= bit(round);
    }
    return !unfinished;
}

static bool find_plan(struct search *search, const int *given, int walks)
{
    do {
        begin_plan(search, given);
        if (walk(search))
            return true;
    } while (--walks > 0 && search->steps_left > 0);
    return false;
}

/* Branch and bound, from the top of the standings down, with the nearest opponents first. */
static void try_candidates(struct search *search, uint64_t waiting, int64_t cost)
{
    const struct graph *graph = search->graph;
    if (cost >= search->best_cost || search->steps_left-- <= 0)
        return;
    if (!waiting) {
        if (find_plan(search, search->trying, WALKS_FOR_A_CANDIDATE)) {
            memcpy(search->best, search->trying, graph->count * sizeof *search->best);
            search->best_cost = cost;
        }
        return;
    }
    int one = bits_nth(waiting, 0);
    for (uint64_t left = search->lookahead->unmet[one] & waiting; left; left &= left - 1) {
        int other = bits_nth(left, 0);
        search->trying[one] = other;
        search->trying[other] = one;
        try_candidates(search, waiting ^ bit(one) ^ bit(other),
                       cost + graph->cost(graph->context, one, other));
    }
}

/* Starts from the plan that was just found, which is safe however little the search then finds. */
static void improve_on_plan(struct search *search)
{
    const struct graph *graph = search->graph;
    search->best_cost = 0;
    for (int i = 0; i < graph->count; i++) {
        search->best[i] = search->plan.mates[0][i];
        if (i < search->best[i])
            search->best_cost += graph->cost(graph->context, i, search->best[i]);
    }
    search->steps_left = MAX_STEPS_FOR_CANDIDATES;
    try_candidates(search, players_of(search, 0), 0);
}

/* Nobody has more rounds without a repeat than opponents left. */
static int rounds_worth_trying(const struct search *search)
{
    const struct lookahead *lookahead = search->lookahead;
    uint64_t now = players_of(search, 0);
    int rounds = lookahead->rounds;
    for (uint64_t left = lookahead->later; left; left &= left - 1) {
        int vertex = bits_nth(left, 0);
        uint64_t unmet = lookahead->unmet[vertex];
        bool spends_one = (now & bit(vertex)) && !(unmet & now & ~lookahead->later);
        int most = bits_count(unmet & lookahead->later) - spends_one;
        rounds = most < rounds ? most : rounds;
    }
    return rounds;
}

bool lookahead_steer(const struct lookahead *lookahead, const struct graph *graph, int *mates)
{
    struct search search = {.lookahead = lookahead,
                            .graph = graph,
                            .rng = {lookahead->seed},
                            .steps_left = MAX_STEPS_FOR_PLANS};
    search.best = mates;
    for (search.rounds = rounds_worth_trying(&search); search.rounds > 0; search.rounds--) {
        if (find_plan(&search, mates, WALKS_FOR_A_CANDIDATE))
            break;
        if (find_plan(&search, NULL, WALKS_FOR_A_PLAN)) {
            improve_on_plan(&search);
            break;
        }
    }
    return search.rounds == lookahead->rounds;
}
