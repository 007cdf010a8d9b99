#include "engine/bot/policy.h"

#include "engine/bot/card_inputs.h"

/* Each card of the set, and every lower one of its suit. */
FOLDED card_set with_all_below(card_set set)
{
    set |= (set >> 1) & 0x7ff7ff7ff7ff;
    set |= (set >> 2) & 0x3ff3ff3ff3ff;
    set |= (set >> 4) & 0x0ff0ff0ff0ff;
    return set | ((set >> 8) & 0x00f00f00f00f);
}

/* The cards that some card of the set outranks. */
FOLDED card_set under(card_set set)
{
    return (with_all_below(set) >> 1) & ~MANILLES;
}

/* The lowest worthless card of each suit, and the highest if an unseen card lies between the two.
 */
FOLDED card_set worthless_extremes(card_set legal, card_set unseen)
{
    card_set worthless = legal & ~COUNTING_CARDS;
    card_set lowest = set_lowest_of_each_suit(worthless);
    card_set highest = worthless & ~under(worthless);
    card_set between = unseen & under(highest) & ~with_all_below(lowest);
    return lowest | (highest & (with_all_below(between) & TWOS) * 0xfff);
}

/* Of a suit's winners the top one is led, as the custom is. */
FOLDED card_set leads_of(card_set held, card_set unseen)
{
    card_set lesser_winners = under(held) & ~under(unseen);
    card_set leads = (held & COUNTING_CARDS) | worthless_extremes(held, unseen);
    return (leads & ~lesser_winners) | (held & ~under(held | unseen));
}

FOLDED card_set candidates_of(const struct scene *scene, card_set held)
{
    const struct trick *trick = &scene->trick;
    card_set unseen = scene->unplayed & ~held;
    if (trick->count == 0)
        return leads_of(held, unseen);
    card_set legal = scene_legal(scene, held);
    card_set takers = legal & trick->beaters;
    /* Points go only on a trick that the team may take, and the last card wins as low as it can. */
    bool hopeful = trick->count == 1 || trick_partner_is_winning(trick) || takers;
    return set_lowest_of_each_suit(legal) | set_if(hopeful, legal & COUNTING_CARDS) |
           set_if(trick->count < SEATS - 1, takers & worthless_extremes(legal, unseen));
}

card_set policy_candidates(const struct scene *scene, card_set held)
{
    return candidates_of(scene, held);
}

/* The rows of the position are added once, and those of a suit once for all its cards. */
FOLDED void weigh(const struct weights *weights, const struct scene *scene, card_set held,
                  card_set cards, struct choices *choices)
{
    /* Only lliure's weights have learned this choice: obligada never offers it. */
    if (trick_carrego(&scene->trick, scene->variant, held))
        weights = weights_for(LLIURE);
    struct sight sight = sight_of(scene, held);
    const struct row *table = weights->rows + sight_table(&sight);
    struct picks of_position = {0};
    pick_for_position(&of_position, &sight);
    struct units position = {0};
    units_add(&position, table, &of_position);
    int count = 0;
    while (cards) {
        enum suit suit = card_suit(set_lowest(cards));
        struct picks of_suit = {.end = of_position.end};
        pick_for_suit(&of_suit, &sight, suit);
        struct units with_suit = position;
        units_add(&with_suit, table, &of_suit);
        do {
            struct picks of_card = {.end = of_suit.end};
            pick_for_card(&of_card, &sight, set_lowest(cards));
            struct units with_card = with_suit;
            units_add(&with_card, table, &of_card);
            choices->actions[count] = set_lowest(cards);
            choices->values[count++] = (float)units_value(&with_card) / CARD_POINT;
            cards &= cards - 1;
        } while (cards & set_of_suit(suit));
    }
    choices->count = count;
}

/*
 * Compiled a second time for the instructions that most x86-64 processors have, which saves about a
 * fifth of a search's CPU time. The results are the same.
 */
#ifdef __x86_64__
__attribute__((target("avx2,bmi,bmi2,popcnt"))) static void
weigh_with_avx2(const struct weights *weights, const struct scene *scene, card_set held,
                card_set cards, struct choices *choices)
{
    weigh(weights, scene, held, cards, choices);
}
#endif

void policy_weigh_portably(const struct weights *weights, const struct scene *scene, card_set held,
                           card_set cards, struct choices *choices)
{
    weigh(weights, scene, held, cards, choices);
}

void policy_weigh(const struct weights *weights, const struct scene *scene, card_set held,
                  card_set cards, struct choices *choices)
{
#ifdef __x86_64__
    if (PROCESSOR_HAS("avx2") && PROCESSOR_HAS("bmi2")) {
        weigh_with_avx2(weights, scene, held, cards, choices);
        return;
    }
#endif
    policy_weigh_portably(weights, scene, held, cards, choices);
}

FOLDED card_t choose(const struct weights *weights, const struct scene *scene, card_set held)
{
    card_set cards = candidates_of(scene, held);
    if (!(cards & (cards - 1)))
        return set_lowest(cards);
    struct choices choices;
    policy_weigh(weights, scene, held, cards, &choices);
    return choices.actions[choices_best(&choices)];
}

card_t policy_choose(const struct weights *weights, const struct scene *scene, card_set held)
{
    return choose(weights, scene, held);
}

int policy_play_out(const struct weights *weights, const struct scene *scene,
                    const card_set held[SEATS], card_t card)
{
    struct scene later = *scene;
    scene_play(&later, card);
    while (later.tricks_taken < HAND_SIZE - 1)
        scene_play(&later, choose(weights, &later, held[scene_turn(&later)] & later.unplayed));
    while (later.unplayed)
        scene_play(&later, set_lowest(held[scene_turn(&later)] & later.unplayed));
    return later.points[0];
}
