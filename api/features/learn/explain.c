#include "api/features/learn/explain.h"

#include "api/base/phrase.h"
#include "build/generated/words/lessons.h"
#include "engine/learn/reasons.h"

static const enum duty_kind duties[] = {
    [OBLIGATION_LEAD] = DUTY_LEAD,     [OBLIGATION_FOLLOW_AND_BEAT] = DUTY_FOLLOW_AND_BEAT,
    [OBLIGATION_TRUMP] = DUTY_TRUMP,   [OBLIGATION_FOLLOW_PARTNER] = DUTY_FOLLOW_PARTNER,
    [OBLIGATION_FOLLOW] = DUTY_FOLLOW, [OBLIGATION_FREE_WITH_PARTNER] = DUTY_FREE_WITH_PARTNER,
    [OBLIGATION_FREE] = DUTY_FREE,     [OBLIGATION_LOWEST_OR_COUNTING] = DUTY_LOWEST_OR_COUNTING,
    [OBLIGATION_LOWEST] = DUTY_LOWEST, [OBLIGATION_CARREGO] = DUTY_CARREGO,
};

/* The codes are those of a card refused at a table. */
static const enum objection_kind objections[] = {
    [ILLEGAL_MUST_FOLLOW_SUIT] = OBJECTION_MUST_FOLLOW_SUIT,
    [ILLEGAL_MUST_BEAT] = OBJECTION_MUST_BEAT,
    [ILLEGAL_MUST_PLAY_LOWEST] = OBJECTION_MUST_PLAY_LOWEST,
};

json_t *explain_duty(const struct position *at, enum language language)
{
    const struct trick *trick = &at->trick;
    struct words winning = words_for_card(trick->cards[trick->best], language);
    struct words led = words_for_suit(card_suit(trick->cards[0]), language);
    enum obligation duty = reason_for_legal(trick, at->variant, at->held);
    return phrase_json(say_duty(language, duties[duty], .winning = winning.text, .led = led.text));
}

json_t *explain_objection(const struct position *at, card_t card, enum language language)
{
    const struct trick *trick = &at->trick;
    enum legality legality = trick_check(trick, at->variant, at->held, card);
    if (legality == LEGAL)
        return NULL;
    /* While the partner is winning, a lower card is only half the reason. */
    bool may_give_points = legality == ILLEGAL_MUST_PLAY_LOWEST && trick_partner_is_winning(trick);
    struct words words = say_objection(
        language, may_give_points ? OBJECTION_LOWEST_OR_COUNTING : objections[legality],
        .winning = words_for_card(trick->cards[trick->best], language).text,
        .led = words_for_suit(card_suit(trick->cards[0]), language).text,
        .card = words_for_card(card, language).text);
    words.code = objection_messages()[objections[legality]].key;
    json_t *objection = phrase_json(words);
    json_object_set_new(objection, "card", json_string(action_name(card)));
    return objection;
}

json_t *explain_pile(const struct pile *pile, enum language language)
{
    struct pile_worth worth = pile_worth(pile);
    return phrase_json(say_cards_and_tricks(language,
                                            .cards = words_for_number(worth.card_points).text,
                                            .tricks = words_for_number(pile->count).text,
                                            .points = words_for_number(worth.points).text));
}

json_t *explain_score(int points, int multiplier, enum language language)
{
    int others = HAND_POINTS - points;
    int most = points > others ? points : others;
    enum score_kind kind = points > others ? SCORE_OVER_HALF : SCORE_UNDER_HALF;
    return phrase_json(say_score(language, points == others ? SCORE_TIE : kind,
                                 .points = words_for_number(most).text,
                                 .multiplier = words_for_number(multiplier).text,
                                 .scored = words_for_number(rules_scored(most, multiplier)).text));
}

json_t *explain_partner(const struct seats_exercise *seats, enum language language)
{
    return phrase_json(
        say_partner_opposite(language, .seat = words_for_number(seats->partner).text));
}

json_t *explain_leader(const struct seats_exercise *seats, enum language language)
{
    return phrase_json(say_right_of_dealer(language, .seat = words_for_number(seats->leader).text));
}
