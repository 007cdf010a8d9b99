#include "engine/bot/search.h"

#include "engine/bot/calls.h"
#include "engine/bot/conventions.h"
#include "engine/bot/numbers.h"
#include "engine/bot/rollout.h"
#include "engine/bot/stakes.h"
#include "engine/bot/worlds.h"

/* Work is counted in cards played. */
static const int WORK_AN_EFFORT = 1650;
enum { WORK_A_WEIGHING = 2, WORK_A_DEAL = 12, WORK_FOR_CALLS = 6 };

/* How many deals the policy's own opinion counts for. */
static const float CARD_PRIOR_DEALS =
    1.3F; /* for each card unplayed: a short ending has little luck in it */
static const float CALL_PRIOR_DEALS = 300;

/* An action is dropped once it trails by this many standard errors. */
static const float ERRORS_TO_DROP = 1.8F;
static const float NOT_WORTH_FINDING = 0.1F; /* in points: nor is it kept to gain only this */
enum { DEALS_BEFORE_DROPPING = 32, DEALS_BETWEEN_DROPS = 8 };

/* Deals in a row are alike, so their mean is less sure than if they were drawn apart. */
static const float VARIANCE_FOR_LIKENESS = 2;

struct searcher {
    struct search *search;
    const struct hand_public *open;
    const struct weights *weights;
    struct scene scene;
    struct stakes stakes;
    const struct search_watcher *watcher; /* NULL when it only chooses */
    float prior_deals;
    struct worlds worlds;
    int work;
};

static void list_calls(struct searcher *searcher, const struct outlook *outlook)
{
    struct choices choices;
    calls_weigh(searcher->weights, searcher->open, outlook->cards, &choices);
    calls_mind_the_score(searcher->open, &outlook->game, &choices);
    searcher->prior_deals = CALL_PRIOR_DEALS;
    searcher->search->count = choices.count;
    for (int i = 0; i < choices.count; i++)
        searcher->search->trials[i] =
            (struct trial){choices.actions[i], true, .prior = choices.values[i]};
}

static void list_cards(struct searcher *searcher, card_set held)
{
    const struct scene *scene = &searcher->scene;
    struct choices choices;
    policy_weigh(searcher->weights, scene, held, policy_candidates(scene, held), &choices);
    float point = searcher->search->point * (float)hand_multiplier(searcher->open);
    searcher->prior_deals = CARD_PRIOR_DEALS * (float)set_count(scene->unplayed);
    searcher->search->count = choices.count;
    for (int i = 0; i < choices.count; i++) {
        card_t card = choices.actions[i];
        searcher->search->trials[i] =
            (struct trial){card, true, .prior = point * choices.values[i],
                           .favour = point * conventions_favour(scene, held, card)};
    }
}

static struct outcome play_out_watched(const struct searcher *searcher, int trial)
{
    const card_set *held = searcher->worlds.held;
    struct hand_public end = rollout_recorded(searcher->weights, searcher->open, &searcher->scene,
                                              held, searcher->search->trials[trial].action);
    searcher->watcher->on_play_out(searcher->watcher->context, trial, held, &end);
    return (struct outcome){end.points[0], hand_multiplier(&end)};
}

static struct outcome play_out(struct searcher *searcher, int trial)
{
    const card_set *held = searcher->worlds.held;
    action_t action = searcher->search->trials[trial].action;
    searcher->work +=
        set_count(searcher->scene.unplayed) + (action_is_card(action) ? 0 : WORK_FOR_CALLS);
    if (searcher->watcher)
        return play_out_watched(searcher, trial);
    if (action_is_card(action))
        return (struct outcome){policy_play_out(searcher->weights, &searcher->scene, held, action),
                                hand_multiplier(searcher->open)};
    return rollout_after_call(searcher->weights, searcher->open, held, action);
}

static void try_on_deal(struct searcher *searcher)
{
    struct search *search = searcher->search;
    int team = searcher->stakes.team;
    int gains[HAND_SIZE] = {0};
    for (int i = 0; i < search->count; i++) {
        struct trial *trial = &search->trials[i];
        if (!trial->contends)
            continue;
        struct outcome outcome = play_out(searcher, i);
        gains[i] = outcome_gain(outcome, team);
        trial->gain += gains[i];
        trial->points += team ? HAND_POINTS - outcome.points : outcome.points;
        trial->worth += stakes_worth(&searcher->stakes, (float)gains[i]);
        for (int earlier = 0; earlier < i; earlier++)
            trial->gaps[earlier] += (gains[i] - gains[earlier]) * (gains[i] - gains[earlier]);
    }
    search->deals++;
}

float search_error(const struct search *search, int a, int b)
{
    if (a == b)
        return 0;
    double deals = search->deals;
    double mean = (search->trials[a].gain - search->trials[b].gain) / deals;
    double squares = a > b ? search->trials[a].gaps[b] : search->trials[b].gaps[a];
    return number_root(VARIANCE_FOR_LIKENESS * (float)((squares / deals - mean * mean) / deals));
}

static float merit(const struct searcher *searcher, int index)
{
    const struct trial *trial = &searcher->search->trials[index];
    float deals = (float)searcher->search->deals + searcher->prior_deals;
    return ((float)trial->worth + searcher->prior_deals * trial->prior) / deals + trial->favour;
}

static int leader(const struct searcher *searcher)
{
    int best = -1;
    for (int i = 0; i < searcher->search->count; i++) {
        if (searcher->search->trials[i].contends &&
            (best < 0 || merit(searcher, i) > merit(searcher, best)))
            best = i;
    }
    return best;
}

/* Returns how many still contend. */
static int drop_losers(struct searcher *searcher)
{
    struct search *search = searcher->search;
    int best = leader(searcher);
    float share = (float)search->deals / ((float)search->deals + searcher->prior_deals);
    int left = 0;
    for (int i = 0; i < search->count; i++) {
        if (!search->trials[i].contends)
            continue;
        float error = searcher->search->point * search_error(search, i, best) * number_root(share);
        float gap = merit(searcher, best) - merit(searcher, i);
        search->trials[i].contends =
            i == best ||
            gap + NOT_WORTH_FINDING * searcher->search->point <= ERRORS_TO_DROP * error;
        left += search->trials[i].contends;
    }
    return left;
}

static bool is_settled(struct searcher *searcher)
{
    int deals = searcher->search->deals;
    return searcher->search->count == 1 ||
           (deals >= DEALS_BEFORE_DROPPING && deals % DEALS_BETWEEN_DROPS == 0 &&
            drop_losers(searcher) == 1);
}

static void begin(struct searcher *searcher, struct search *search, const struct outlook *outlook,
                  struct rng *rng)
{
    const struct hand_public *open = &outlook->open;
    *searcher = (struct searcher){
        .search = search,
        .open = open,
        .weights = weights_for(open->rules.variant),
        .scene = scene_now(open),
        .stakes = {&open->rules, &outlook->game, seat_team(open->turn)},
    };
    *search = (struct search){
        .point = stakes_of_a_point(&searcher->stakes, (float)hand_multiplier(open))};
    worlds_start(&searcher->worlds, outlook, searcher->weights, rng);
}

/* False once the effort is spent. */
static bool try_next_deal(struct searcher *searcher, int effort, struct rng *rng)
{
    worlds_next(&searcher->worlds, rng);
    try_on_deal(searcher);
    searcher->work += WORK_A_DEAL;
    return searcher->work + WORK_A_WEIGHING * searcher->worlds.work < effort * WORK_AN_EFFORT;
}

action_t search_choose(const struct outlook *outlook, int effort, struct rng *rng)
{
    struct search search;
    struct searcher searcher;
    begin(&searcher, &search, outlook, rng);
    if (outlook->open.phase == HAND_PLAYING)
        list_cards(&searcher, outlook->cards);
    else
        list_calls(&searcher, outlook);
    while (!is_settled(&searcher) && try_next_deal(&searcher, effort, rng))
        continue;
    return search.trials[leader(&searcher)].action;
}

void search_appraise(struct search *search, const struct outlook *outlook, action_set actions,
                     int effort, struct rng *rng, const struct search_watcher *watcher)
{
    struct searcher searcher;
    begin(&searcher, search, outlook, rng);
    searcher.watcher = watcher;
    for (; actions; actions &= actions - 1)
        search->trials[search->count++] =
            (struct trial){.action = set_lowest(actions), .contends = true};
    while (try_next_deal(&searcher, effort, rng))
        continue;
}
