#include "engine/train/knowledge.h"

#include "engine/bot/deduction.h"

static void learn_from(struct knowledge *known, const struct trick *trick)
{
    struct trick before = {.leader = trick->leader};
    for (int i = 0; i < trick->count; i++) {
        card_t card = trick->cards[i];
        known->possible[trick_seat(trick, i)] &=
            ~play_rules_out(&before, rules_for_tricks(&known->open->rules), card);
        known->unseen &= ~set_of(card);
        trick_add(&before, known->open->trump, card);
    }
}

struct knowledge knowledge_of(const struct hand_public *open, int seat, card_set cards)
{
    struct knowledge known = {
        .open = open,
        .seat = (uint8_t)seat,
        .cards = cards,
        .unseen = ALL_CARDS & ~cards,
        .possible = {ALL_CARDS, ALL_CARDS, ALL_CARDS, ALL_CARDS},
    };
    for (int i = 0; i < open->trick_count; i++)
        learn_from(&known, &open->tricks[i]);
    learn_from(&known, &open->trick);
    for (int other = 0; other < SEATS; other++)
        known.possible[other] &= known.unseen;
    known.possible[seat] = cards;
    return known;
}

/* Each card is taken to lie with any seat that may hold it, whatever the other cards do. */
float knowledge_holds(const struct knowledge *known, int seat, card_set cards)
{
    float holds_none = 1;
    for (card_set rest = cards & known->possible[seat]; rest; rest &= rest - 1) {
        int candidates = 0;
        for (int other = 0; other < SEATS; other++)
            candidates += set_has(known->possible[other], set_lowest(rest));
        holds_none *= 1 - 1 / (float)candidates;
    }
    return 1 - holds_none;
}

float knowledge_trumps(const struct knowledge *known, int seat, card_set suit_led, card_set trumps)
{
    return (1 - knowledge_holds(known, seat, suit_led)) *
           knowledge_holds(known, seat, trumps & ~suit_led);
}
