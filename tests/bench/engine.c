/* Whole random hands a second on one core: shuffle, deal, declare, and play 48 legal cards. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/rules/hand.h"
#include "engine/rules/rng.h"
#include "tests/bench/cpu_time.h"
#include "tests/unit/plain_rules.h"

enum { TARGET_HANDS_A_SECOND = 1500000, ROUNDS = 9, HANDS_A_ROUND = 100000 };

/* Plays one hand, and returns the points that both teams took. */
typedef int hand_player(const struct rules *rules, struct rng *rng);

static inline void deal_and_declare(struct hand *hand, const struct rules *rules, struct rng *rng)
{
    struct deck deck = deck_shuffled(rng_bytes(rng));
    hand_deal(hand, rules, rng_below(rng, SEATS), &deck);
    hand_apply(hand, action_declaring((enum suit)rng_below(rng, SUITS + 1)));
    hand_apply(hand, ACTION_PASS);
    hand_apply(hand, ACTION_PASS);
}

static int hand_played_out(const struct rules *rules, struct rng *rng)
{
    struct hand hand;
    struct rng own = *rng;
    deal_and_declare(&hand, rules, &own);
    hand_play_out(&hand, rng_choose, &own);
    *rng = own;
    return hand.open.points[0] + hand.open.points[1];
}

/* As a table plays it. */
static int hand_card_by_card(const struct rules *rules, struct rng *rng)
{
    struct hand hand;
    deal_and_declare(&hand, rules, rng);
    while (hand.open.phase != HAND_OVER)
        hand_apply(&hand, rng_pick(rng, hand_legal(&hand.open, hand.held[hand.open.turn])));
    return hand.open.points[0] + hand.open.points[1];
}

static void plain_deal(struct plain_cards hands[SEATS], struct rng *rng)
{
    struct plain_card deck[DECK_SIZE];
    for (int i = 0; i < DECK_SIZE; i++) {
        int j = rng_below(rng, i + 1);
        if (j != i)
            deck[i] = deck[j];
        deck[j] = (struct plain_card){i / RANKS, i % RANKS + 1};
    }
    for (int i = 0; i < DECK_SIZE; i++) {
        struct plain_cards *hand = &hands[i % SEATS];
        hand->at[hand->count++] = deck[i];
    }
}

static void plain_remove(struct plain_cards *hand, struct plain_card card)
{
    int i = 0;
    while (hand->at[i].suit != card.suit || hand->at[i].number != card.number)
        i++;
    hand->at[i] = hand->at[--hand->count];
}

/* The baseline keeps cards in lists, and is spared the calls and the record of the hand. */
static int plain_hand(const struct rules *rules, struct rng *rng)
{
    struct plain_cards hands[SEATS] = {0};
    plain_deal(hands, rng);
    int trump = rng_below(rng, SUITS + 1);
    int leader = rng_below(rng, SEATS);
    int points[TEAMS] = {0};
    for (int round = 0; round < HAND_SIZE; round++) {
        struct plain_cards trick = {0};
        int worth = 1;
        for (int i = 0; i < SEATS; i++) {
            struct plain_cards *hand = &hands[(leader + i) % SEATS];
            struct plain_cards legal = plain_legal(&trick, trump, rules->variant, hand);
            struct plain_card card = legal.at[rng_below(rng, legal.count)];
            plain_remove(hand, card);
            trick.at[trick.count++] = card;
            worth += plain_points(card);
        }
        leader = (leader + plain_winner(&trick, trump)) % SEATS;
        points[leader % TEAMS] += worth;
    }
    return points[0] + points[1];
}

static double hands_a_second(hand_player *play, const struct rules *rules, struct rng *rng)
{
    double start = cpu_seconds();
    for (int i = 0; i < HANDS_A_ROUND; i++) {
        if (play(rules, rng) != HAND_POINTS) {
            fprintf(stderr, "a hand did not hold %d points\n", HAND_POINTS);
            abort();
        }
    }
    return HANDS_A_ROUND / (cpu_seconds() - start);
}

static int ascending(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median(double rates[ROUNDS])
{
    qsort(rates, ROUNDS, sizeof *rates, ascending);
    return rates[ROUNDS / 2];
}

static void measure(const char *name, enum variant variant)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct rng rng = {1};
    double engine[ROUNDS];
    double stepped[ROUNDS];
    double plain[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        engine[round] = hands_a_second(hand_played_out, &rules, &rng);
        stepped[round] = hands_a_second(hand_card_by_card, &rules, &rng);
        plain[round] = hands_a_second(plain_hand, &rules, &rng);
    }
    double rate = median(engine);
    double baseline = median(plain);
    printf("  %-8s  engine %.2f M  plain lists %.2f M  ratio %.1f  target of %.1f M %s\n", name,
           rate / 1e6, baseline / 1e6, rate / baseline, TARGET_HANDS_A_SECOND / 1e6,
           rate >= TARGET_HANDS_A_SECOND ? "met" : "MISSED");
    printf("            card by card %.2f M  ratio %.1f\n", median(stepped) / 1e6,
           median(stepped) / baseline);
}

int main(void)
{
    printf("Random hands a second on one core, median of %d rounds:\n", ROUNDS);
    measure("lliure", LLIURE);
    measure("obligada", OBLIGADA);
    return 0;
}
