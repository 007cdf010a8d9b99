#include "api/features/learn/explain.h"

#include "api/base/phrase.h"
#include "engine/learn/reasons.h"

/* {0} is the card that is winning, and {1} the suit led. */
static const struct phrase duties[] = {
    [OBLIGATION_LEAD] = {"lead",
                         {"Surts tu: pots jugar qualsevol carta.",
                          "Sales tú: puedes jugar cualquier carta.", "You lead: play any card."}},
    [OBLIGATION_FOLLOW_AND_BEAT] =
        {"follow_and_beat",
         {"Guanya un contrari amb {0}. Has de servir {1} i, com que pots, has de matar.",
          "Gana un contrario con {0}. Debes asistir a {1} y, como puedes, debes matar.",
          "An opponent is winning with {0}. You must follow with {1} and, as you can, beat it."}},
    [OBLIGATION_TRUMP] =
        {"trump",
         {"Guanya un contrari amb {0} i no tens {1}: has de matar amb un trumfo.",
          "Gana un contrario con {0} y no tienes {1}: debes matar con un triunfo.",
          "An opponent is winning with {0} and you have no {1}: you must beat it with a trump."}},
    [OBLIGATION_FOLLOW_PARTNER] =
        {"follow_partner",
         {"Guanya el teu company amb {0}. Has de servir {1}, però no cal que matis.",
          "Gana tu compañero con {0}. Debes asistir a {1}, pero no hace falta que mates.",
          "Your partner is winning with {0}. You must follow with {1}, but need not beat it."}},
    [OBLIGATION_FOLLOW] =
        {"follow",
         {"Has de servir {1}. Com que així no pots matar, tria la carta que vulguis.",
          "Debes asistir a {1}. Como así no puedes matar, elige la carta que quieras.",
          "You must follow with {1}. None of yours can win, so any of them will do."}},
    [OBLIGATION_FREE_WITH_PARTNER] =
        {"free_with_partner",
         {"No tens {1} i guanya el teu company: pots jugar qualsevol carta, i no cal fallar.",
          "No tienes {1} y gana tu compañero: puedes jugar cualquier carta, sin tener que fallar.",
          "You have no {1} and your partner is winning: play any card. You need not trump."}},
    [OBLIGATION_FREE] = {"free",
                         {"No tens {1} ni pots matar: pots jugar qualsevol carta.",
                          "No tienes {1} ni puedes matar: puedes jugar cualquier carta.",
                          "You have no {1} and cannot win: play any card."}},
    [OBLIGATION_LOWEST_OR_COUNTING] =
        {"lowest_or_counting",
         {"Guanya el teu company. A l'obligada has de jugar una carta que valgui punts o la més "
          "baixa del pal: {1} si en tens i, si no, el que vulguis.",
          "Gana tu compañero. En la obligada debes jugar una carta que valga puntos o la más baja "
          "del palo: {1} si tienes y, si no, el que quieras.",
          "Your partner is winning. In obligada you must play a counting card or the lowest of the "
          "suit: {1} if you have any, or else the suit you like."}},
    [OBLIGATION_LOWEST] =
        {"lowest",
         {"No pots matar. A l'obligada has de jugar la carta més baixa del pal: {1} si en tens i, "
          "si no, el que vulguis.",
          "No puedes matar. En la obligada debes jugar la carta más baja del palo: {1} si tienes "
          "y, si no, el que quieras.",
          "You cannot win. In obligada you must play the lowest card of the suit: {1} if you have "
          "any, or else the suit you like."}},
};

/* {2} is the card in question. The codes are those of a card refused at a table. */
static const struct phrase objections[] = {
    [ILLEGAL_MUST_FOLLOW_SUIT] = {"must_follow_suit",
                                  {"No pots jugar {2}: tens {1}, i has de servir.",
                                   "No puedes jugar {2}: tienes {1}, y debes asistir.",
                                   "You may not play {2}: you have {1}, and must follow suit."}},
    [ILLEGAL_MUST_BEAT] =
        {"must_beat",
         {"No pots jugar {2}: guanya un contrari amb {0}, i tens una carta que mata.",
          "No puedes jugar {2}: gana un contrario con {0}, y tienes una carta que mata.",
          "You may not play {2}: an opponent is winning with {0}, and you can beat it."}},
    [ILLEGAL_MUST_PLAY_LOWEST] =
        {"must_play_lowest",
         {"No pots jugar {2}: jugueu a l'obligada, i tens una carta més baixa d'aquest pal.",
          "No puedes jugar {2}: jugáis a la obligada, y tienes una carta más baja de ese palo.",
          "You may not play {2}: this is obligada, and you have a lower card of that suit."}},
};

/* ILLEGAL_MUST_PLAY_LOWEST while the partner is winning, when a lower card is only half the reason.
 */
static const struct phrase neither_lowest_nor_counting = {
    "must_play_lowest",
    {"No pots jugar {2}: jugueu a l'obligada, no val punts i tens una carta més baixa d'aquest "
     "pal.",
     "No puedes jugar {2}: jugáis a la obligada, no vale puntos y tienes una carta más baja de ese "
     "palo.",
     "You may not play {2}: this is obligada, it is worth no points, and you have a lower card of "
     "that suit."}};

static const struct phrase pile_sum = {
    "cards_and_tricks",
    {"Les cartes sumen {0} (manilla 5, as 4, rei 3, cavall 2, sota 1) i cada basa val un punt més: "
     "{0} + {1} = {2}.",
     "Las cartas suman {0} (manilla 5, as 4, rey 3, caballo 2, sota 1) y cada baza vale un punto "
     "más: {0} + {1} = {2}.",
     "The cards add up to {0} (manilla 5, ace 4, king 3, knight 2, jack 1) and each trick is worth "
     "one more: {0} + {1} = {2}."}};

/* {0} is the winners' points, {1} the multiplier, and {2} what they score. */
static const struct phrase over_half = {
    "over_half",
    {"Us anoteu els punts que passen de 36, pel multiplicador: ({0} − 36) × {1} = {2}.",
     "Os anotáis los puntos que pasan de 36, por el multiplicador: ({0} − 36) × {1} = {2}.",
     "You score the points over 36, times the multiplier: ({0} − 36) × {1} = {2}."}};

static const struct phrase under_half = {
    "under_half",
    {"No passeu de 36, i per tant anoten els contraris: ({0} − 36) × {1} = {2}.",
     "No pasáis de 36, así que anotan los contrarios: ({0} − 36) × {1} = {2}.",
     "You did not pass 36, so your opponents score: ({0} − 36) × {1} = {2}."}};

static const struct phrase tie = {"tie",
                                  {"Empat a 36: no anota ningú.", "Empate a 36: no anota nadie.",
                                   "It is 36 each: nobody scores."}};

static const struct phrase partner_opposite = {
    "partner_opposite",
    {"El teu company seu davant teu, al seient {0}.",
     "Tu compañero se sienta enfrente de ti, en el asiento {0}.",
     "Your partner sits opposite you, in seat {0}."}};

static const struct phrase right_of_dealer = {
    "right_of_dealer",
    {"Canti qui canti, surt qui seu a la dreta de qui ha repartit: el seient {0}.",
     "Cante quien cante, sale quien se sienta a la derecha de quien ha repartido: el asiento {0}.",
     "Whoever declared, the player on the dealer's right leads: seat {0}."}};

json_t *explain_duty(const struct position *at, enum language language)
{
    const struct trick *trick = &at->trick;
    struct words names[] = {words_for_card(trick->cards[trick->best], language),
                            words_for_suit(card_suit(trick->cards[0]), language)};
    enum obligation duty = reason_for_legal(trick, at->variant, at->held);
    return phrase_json(&duties[duty], language, names);
}

json_t *explain_objection(const struct position *at, card_t card, enum language language)
{
    const struct trick *trick = &at->trick;
    enum legality legality = trick_check(trick, at->variant, at->held, card);
    if (legality == LEGAL)
        return NULL;
    struct words names[] = {words_for_card(trick->cards[trick->best], language),
                            words_for_suit(card_suit(trick->cards[0]), language),
                            words_for_card(card, language)};
    bool may_give_points = legality == ILLEGAL_MUST_PLAY_LOWEST && trick_partner_is_winning(trick);
    json_t *objection = phrase_json(
        may_give_points ? &neither_lowest_nor_counting : &objections[legality], language, names);
    json_object_set_new(objection, "card", json_string(action_name(card)));
    return objection;
}

json_t *explain_pile(const struct pile *pile, enum language language)
{
    struct pile_worth worth = pile_worth(pile);
    struct words numbers[] = {words_for_number(worth.card_points), words_for_number(pile->count),
                              words_for_number(worth.points)};
    return phrase_json(&pile_sum, language, numbers);
}

json_t *explain_score(int points, int multiplier, enum language language)
{
    int others = HAND_POINTS - points;
    int most = points > others ? points : others;
    struct words numbers[] = {words_for_number(most), words_for_number(multiplier),
                              words_for_number(rules_scored(most, multiplier))};
    const struct phrase *phrase = points > others ? &over_half : &under_half;
    return phrase_json(points == others ? &tie : phrase, language, numbers);
}

json_t *explain_partner(const struct seats_exercise *seats, enum language language)
{
    struct words seat = words_for_number(seats->partner);
    return phrase_json(&partner_opposite, language, &seat);
}

json_t *explain_leader(const struct seats_exercise *seats, enum language language)
{
    struct words seat = words_for_number(seats->leader);
    return phrase_json(&right_of_dealer, language, &seat);
}
