/* How well the bot plays its cards, what its calls earn, and how long it thinks. */
#include <math.h>
#include <stdio.h>

#include "engine/bot/bot.h"
#include "tests/bench/cpu_time.h"

enum { DEALS = 20000 };

/* The targets: what a simple heuristic takes from random cards. */
static const double MARGIN_TO_BEAT[] = {[LLIURE] = 6.66, [OBLIGADA] = 3.05};

struct sample {
    double count;
    double sum;
    double sum_of_squares;
};

static void sample_add(struct sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->sum_of_squares += value * value;
}

static double sample_mean(const struct sample *sample)
{
    return sample->sum / sample->count;
}

static double sample_error(const struct sample *sample)
{
    double mean = sample_mean(sample);
    return sqrt((sample->sum_of_squares / sample->count - mean * mean) / sample->count);
}

static action_t bot_action(const struct hand *hand, struct rng *rng)
{
    struct outlook outlook = {.open = hand->open, .cards = hand->held[hand->open.turn]};
    return bot_choose(&outlook, BOT_CLUB, rng);
}

static struct hand dealt(enum variant variant, struct rng *rng)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct deck deck = deck_shuffled(rng_bytes(rng));
    struct hand hand;
    hand_deal(&hand, &rules, rng_below(rng, SEATS), &deck);
    return hand;
}

/* The fixed trump rule: the dealer's longest suit, and nobody doubles. */
static void declare_longest_suit(struct hand *hand)
{
    card_set cards = hand->held[hand->open.dealer];
    enum suit longest = OROS;
    for (enum suit suit = COPES; suit <= BASTOS; suit++) {
        if (set_count(cards & set_of_suit(suit)) > set_count(cards & set_of_suit(longest)))
            longest = suit;
    }
    hand_apply(hand, action_declaring(longest));
    hand_apply(hand, ACTION_PASS);
    hand_apply(hand, ACTION_PASS);
}

static int margin_of(const struct hand *hand, int team)
{
    return hand->open.points[team] - HAND_POINTS / 2;
}

static int margin_against_random(struct hand hand, int bots_team, struct rng *rng)
{
    while (hand.open.phase != HAND_OVER) {
        uint8_t seat = hand.open.turn;
        hand_apply(&hand, seat_team(seat) == bots_team
                              ? bot_action(&hand, rng)
                              : rng_pick(rng, hand_legal(&hand.open, hand.held[seat])));
    }
    return margin_of(&hand, bots_team);
}

/* Each deal is played twice with the teams swapped, so the luck of the cards cancels out. */
static void measure_cards(enum variant variant, struct rng *rng)
{
    struct sample margin = {0};
    for (int deal = 0; deal < DEALS; deal++) {
        struct hand hand = dealt(variant, rng);
        declare_longest_suit(&hand);
        int first = margin_against_random(hand, 0, rng);
        sample_add(&margin, (first + margin_against_random(hand, 1, rng)) / 2.0);
    }
    printf("  margin over random cards  %+.2f ±%.2f  target of %+.2f %s\n", sample_mean(&margin),
           sample_error(&margin), MARGIN_TO_BEAT[variant],
           sample_mean(&margin) > MARGIN_TO_BEAT[variant] ? "met" : "MISSED");
}

/* Every suit is tallied under oros. */
static void tally_calls(const struct hand *hand, struct sample margins[ACTION_COUNT])
{
    for (int i = 0; i < hand->open.call_count; i++) {
        struct call call = hand->open.calls[i];
        action_t kind = call.action < ACTION_BOTIFARRA ? ACTION_OROS : call.action;
        sample_add(&margins[kind], margin_of(hand, seat_team(call.seat)));
    }
}

static void measure_calls(enum variant variant, struct rng *rng)
{
    struct sample margins[ACTION_COUNT] = {0};
    double actions = 0;
    double start = cpu_seconds();
    for (int deal = 0; deal < DEALS; deal++) {
        struct hand hand = dealt(variant, rng);
        while (hand.open.phase != HAND_OVER)
            hand_apply(&hand, bot_action(&hand, rng));
        actions += hand.open.call_count + DECK_SIZE;
        tally_calls(&hand, margins);
    }
    printf("  time for an action        %.2f µs\n", (cpu_seconds() - start) / actions * 1e6);
    for (int call = ACTION_OROS; call < ACTION_COUNT; call++) {
        const struct sample *margin = &margins[call];
        if (call != ACTION_PASS && margin->count > 0)
            printf("  %-12s in %5.2f%% of hands among four bots, its team's margin %+.1f ±%.1f\n",
                   call == ACTION_OROS ? "a suit" : action_name((action_t)call),
                   100 * margin->count / DEALS, sample_mean(margin), sample_error(margin));
    }
}

int main(void)
{
    struct rng rng = {1};
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        printf("The bot in %s, over %d deals (a margin is a team's points minus 36):\n",
               variant == LLIURE ? "lliure" : "obligada", DEALS);
        measure_cards(variant, &rng);
        measure_calls(variant, &rng);
    }
    return 0;
}
