#include "engine/coach/inference.h"

#include "engine/bot/deduction.h"

/* For each seat, suit and cause, the first play that rules out the most. */
struct evidence {
    card_set unseen;
    struct deduction strongest[SEATS][SUITS][CAUSE_COUNT];
};

/* The trick in play comes after those taken. */
static const struct trick *trick_at(const struct hand_public *open, int index)
{
    return index < open->trick_count ? &open->tricks[index] : &open->trick;
}

static card_set unseen_by(const struct outlook *outlook)
{
    card_set unseen = ALL_CARDS & ~outlook->cards;
    for (int index = 0; index <= outlook->open.trick_count; index++) {
        const struct trick *trick = trick_at(&outlook->open, index);
        for (int i = 0; i < trick->count; i++)
            unseen &= ~set_of(trick->cards[i]);
    }
    return unseen;
}

static void note(struct evidence *evidence, struct deduction play, enum cause cause, card_set cards)
{
    play.cause = cause;
    play.cards = cards & evidence->unseen;
    if (!play.cards)
        return;
    struct deduction *kept =
        &evidence->strongest[play.seat][card_suit(set_lowest(play.cards))][cause];
    if (set_count(play.cards) > set_count(kept->cards))
        *kept = play;
}

/* The bots' own rule says which cards a play rules out; this only sorts them by cause. */
static void note_play(struct evidence *evidence, const struct trick *before, enum variant variant,
                      struct deduction play)
{
    card_set out = play_rules_out(before, variant, play.played);
    card_set suit_led = set_of_suit_of(before->cards[0]);
    card_set lacking = set_if(!set_has(suit_led, play.played), out & suit_led);
    card_set beaters = trick_obliged(before, out & ~lacking);
    bool of_winning_suit = beaters & set_of_suit_of(play.winning);
    note(evidence, play, CAUSE_VOID, lacking);
    note(evidence, play, of_winning_suit ? CAUSE_COULD_NOT_BEAT : CAUSE_COULD_NOT_TRUMP, beaters);
    note(evidence, play, CAUSE_PLAYED_LOWEST, out & ~lacking & ~beaters);
}

static void note_trick(struct evidence *evidence, const struct hand_public *open, int index)
{
    const struct trick *trick = trick_at(open, index);
    enum variant variant = rules_for_tricks(&open->rules);
    struct trick before = {.leader = trick->leader};
    for (int i = 0; i < trick->count; i++) {
        struct deduction play = {
            .seat = trick_seat(trick, i),
            .trick = (uint8_t)index,
            .played = trick->cards[i],
            .winning = before.cards[before.best],
            .partner_winning = trick_partner_is_winning(&before),
            .could_load = (trick_loadable(&before, variant) & set_above(trick->cards[i])) != 0};
        if (i > 0)
            note_play(evidence, &before, variant, play);
        trick_add(&before, open->trump, play.played);
    }
}

static card_set possible_for(const struct evidence *evidence, int seat)
{
    card_set possible = evidence->unseen;
    for (int suit = 0; suit < SUITS; suit++) {
        for (int cause = 0; cause < CAUSE_ONLY_HOLDER; cause++)
            possible &= ~evidence->strongest[seat][suit][cause].cards;
    }
    return possible;
}

static void note_only_holder(struct evidence *evidence, const card_set possible[SEATS], int seat)
{
    card_set theirs = possible[seat];
    for (int other = seat_right(seat); other != seat; other = seat_right(other))
        theirs &= ~possible[other];
    for (enum suit suit = OROS; suit < BOTIFARRA; suit++)
        note(evidence, (struct deduction){.seat = (uint8_t)seat}, CAUSE_ONLY_HOLDER,
             theirs & set_of_suit(suit));
}

static void list_for(const struct evidence *evidence, int seat, struct inference *inference)
{
    card_set told = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        for (int cause = 0; cause < CAUSE_COUNT; cause++) {
            const struct deduction *deduction = &evidence->strongest[seat][suit][cause];
            if (deduction->cards & ~told)
                inference->deductions[inference->count++] = *deduction;
            told |= deduction->cards;
        }
    }
}

void inference_from(const struct outlook *outlook, struct inference *inference)
{
    const struct hand_public *open = &outlook->open;
    struct evidence evidence = {.unseen = unseen_by(outlook)};
    *inference = (struct inference){0};
    for (int index = 0; index <= open->trick_count; index++)
        note_trick(&evidence, open, index);
    for (int seat = seat_right(open->turn); seat != open->turn; seat = seat_right(seat))
        inference->possible[seat] = possible_for(&evidence, seat);
    for (int seat = seat_right(open->turn); seat != open->turn; seat = seat_right(seat)) {
        note_only_holder(&evidence, inference->possible, seat);
        list_for(&evidence, seat, inference);
    }
}
