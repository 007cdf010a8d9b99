/*
 * The network gives a call's gain for each unit of its multiplier. It has learned that from hands
 * played to the end, so later doubles, and what each call says of its maker, are already counted.
 */
#include "engine/bot/calls.h"

#include "engine/bot/call_inputs.h"
#include "engine/bot/stakes.h"

static const float DELEGATED_MULTIPLIER = 1.25F;

float calls_multiplier(const struct hand_public *open, action_t call)
{
    if (call == ACTION_DELEGATE)
        return DELEGATED_MULTIPLIER;
    int doubles = open->doubles + (call >= ACTION_CONTRO);
    return (float)rules_multiplier(&open->rules, trump_after(open, call), doubles);
}

void calls_weigh(const struct weights *weights, const struct hand_public *open, card_set cards,
                 struct choices *choices)
{
    choices->count = 0;
    for (action_set rest = hand_legal_calls(open); rest; rest &= rest - 1) {
        action_t call = set_lowest(rest);
        struct picks picks = picks_for_call(open, cards, call);
        struct units units = {0};
        units_add(&units, weights->rows + CALL_ROWS_AT, &picks);
        int value = units_value(&units);
        choices->actions[choices->count] = call;
        choices->values[choices->count++] =
            calls_multiplier(open, call) * (float)value / CALL_POINT;
    }
}

/*
 * A double does not change how the cards will fall, so it is judged on the margin of the pass. The
 * rest of its value is the risk of a redouble, which matters only if a greater loss does.
 */
static float worth_of_doubling(const struct stakes *stakes, float gain, float margin,
                               float multiplier)
{
    return stakes_expected(stakes, margin, multiplier) +
           (gain - margin * multiplier) * stakes_of_a_further_loss(stakes, multiplier);
}

void calls_mind_the_score(const struct hand_public *open, const struct game *game,
                          struct choices *choices)
{
    struct stakes stakes = {&open->rules, game, seat_team(open->turn)};
    float margin_of_pass = choices->values[0] / (float)hand_multiplier(open);
    for (int i = 0; i < choices->count; i++) {
        float gain = choices->values[i];
        float multiplier = calls_multiplier(open, choices->actions[i]);
        choices->values[i] = choices->actions[i] >= ACTION_CONTRO
                                 ? worth_of_doubling(&stakes, gain, margin_of_pass, multiplier)
                                 : stakes_expected(&stakes, gain / multiplier, multiplier);
    }
}

action_t calls_longest_suit(card_set cards)
{
    enum suit longest = OROS;
    int greatest = 0;
    for (enum suit suit = OROS; suit <= BASTOS; suit++) {
        card_set held = (cards & set_of_suit(suit)) >> (suit * RANKS);
        int size = set_count(held) << RANKS | (int)held;
        if (size > greatest) {
            greatest = size;
            longest = suit;
        }
    }
    return action_declaring(longest);
}
