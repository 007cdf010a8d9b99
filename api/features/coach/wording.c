#include "api/features/coach/wording.h"

#include <math.h>

#include "api/base/game_json.h"
#include "api/base/validate.h"

static const struct phrase only_choice = {
    "only_choice", {"Només pots jugar {0}.", "Solo puedes jugar {0}.", "You may play only {0}."}};

/* {0} is the choice, {1} the next best, and {2} the difference in gain. */
static const struct phrase summaries[] = {
    [MARGIN_SLIGHT] = {"close_choice",
                       {"La millor opció és {0}, però {1} val gairebé el mateix.",
                        "La mejor opción es {0}, pero {1} vale casi lo mismo.",
                        "The best choice is {0}, but {1} is about as good."}},
    [MARGIN_BETTER] = {"clear_choice",
                       {"La millor opció és {0}: val uns {2} punts més que {1}.",
                        "La mejor opción es {0}: vale unos {2} puntos más que {1}.",
                        "The best choice is {0}: it is worth about {2} points more than {1}."}},
    [MARGIN_WORSE] =
        {"choice_for_the_score",
         {"Tal com va la partida, la millor opció és {0}, tot i que {1} val uns {2} punts més.",
          "Tal como va la partida, la mejor opción es {0}, aunque {1} vale unos {2} puntos más.",
          "As the game stands, the best choice is {0}, though {1} is worth about {2} points "
          "more."}},
};

/* {0} is the remark's number, {1} its suit, and {2} "of" that suit. */
static const struct phrase remarks[REMARK_KIND_COUNT] = {
    [REMARK_LONG_SUIT] = {"long_suit",
                          {"Tens un pal llarg: {0} {1}.", "Tienes un palo largo: {0} {1}.",
                           "You have a long suit: {0} {1}."}},
    [REMARK_SHORT_SUIT] = {"short_suit",
                           {"Tens poques cartes {2}: només {0}.",
                            "Tienes pocas cartas {2}: solo {0}.", "You have few {1}: only {0}."}},
    [REMARK_NONE_OF_SUIT] = {"none_of_suit",
                             {"No tens cap carta {2}.", "No tienes ninguna carta {2}.",
                              "You have no {1} at all."}},
    [REMARK_TOP_TRUMPS] = {"top_trumps",
                           {"Tens les {0} cartes més altes {2}.",
                            "Tienes las {0} cartas más altas {2}.",
                            "You hold the {0} highest {1}."}},
    [REMARK_TRUMP_MANILLA] = {"trump_manilla",
                              {"Tens la manilla {2}, que ningú no pot matar.",
                               "Tienes la manilla {2}, que nadie puede matar.",
                               "You hold the manilla {2}, which nothing can beat."}},
    [REMARK_WEAK_TRUMPS] = {"weak_trumps",
                            {"No tens ni la manilla ni l'as {2}.",
                             "No tienes ni la manilla ni el as {2}.",
                             "You hold neither the manilla nor the ace {2}."}},
    [REMARK_VOID_SUIT] = {"void_suit",
                          {"No tens {1}: podràs fallar de seguida.",
                           "No tienes {1}: podrás fallar enseguida.",
                           "You have no {1}, so you can trump them at once."}},
    [REMARK_SINGLETON] = {"singleton",
                          {"Tens una sola carta {2}: aviat podràs fallar.",
                           "Tienes una sola carta {2}: pronto podrás fallar.",
                           "You have a single card {2}, so you can soon trump them."}},
    [REMARK_MANILLES] = {"manilles",
                         {"Tens {0} manilles.", "Tienes {0} manillas.", "You hold {0} manillas."}},
    [REMARK_ONE_MANILLA] = {"one_manilla",
                            {"Només tens una manilla.", "Solo tienes una manilla.",
                             "You hold only one manilla."}},
    [REMARK_NO_MANILLA] = {"no_manilla",
                           {"No tens cap manilla.", "No tienes ninguna manilla.",
                            "You hold no manilla."}},
    [REMARK_STRONG_HAND] = {"strong_hand",
                            {"La mà és forta: les cartes sumen {0}, i la mitjana és 15.",
                             "La mano es fuerte: las cartas suman {0}, y la media es 15.",
                             "The hand is strong: its cards add up to {0}, and 15 is average."}},
    [REMARK_WEAK_HAND] = {"weak_hand",
                          {"La mà és fluixa: les cartes sumen {0}, i la mitjana és 15.",
                           "La mano es floja: las cartas suman {0}, y la media es 15.",
                           "The hand is weak: its cards add up to {0}, and 15 is average."}},
    [REMARK_NO_LONG_SUIT] = {"no_long_suit",
                             {"No tens cap pal llarg: cap no passa de {0} cartes.",
                              "No tienes ningún palo largo: ninguno pasa de {0} cartas.",
                              "You have no long suit: none has more than {0} cards."}},
    [REMARK_ALL_SUITS_GUARDED] = {"all_suits_guarded",
                                  {"Tens una carta alta per aturar cada pal.",
                                   "Tienes una carta alta para parar cada palo.",
                                   "You have a high card to stop each suit."}},
    [REMARK_UNGUARDED_SUIT] = {"unguarded_suit",
                               {"Si surten {2}, no els podràs aturar.",
                                "Si salen {2}, no podrás pararlos.",
                                "If they lead {1}, you cannot stop them."}},
    [REMARK_SURE_TRICK] = {"sure_trick",
                           {"Cap contrari no la pot matar.", "Ningún contrario puede matarla.",
                            "No opponent can beat it."}},
    [REMARK_ONLY_TRUMPS_BEAT] = {"only_trumps_beat_it",
                                 {"Els contraris només la poden matar fallant.",
                                  "Los contrarios solo pueden matarla fallando.",
                                  "Your opponents can beat it only by trumping."}},
    [REMARK_DRAWS_TRUMPS] = {"draws_trumps",
                             {"Arrossegues: fas caure els trumfos dels contraris.",
                              "Arrastras: haces caer los triunfos de los contrarios.",
                              "It draws your opponents' trumps."}},
    [REMARK_POINTS_FOR_PARTNER] = {"points_for_partner",
                                   {"Carrega punts a una basa segura del teu company.",
                                    "Carga puntos en una baza segura de tu compañero.",
                                    "It adds points to a trick that your partner is sure of."}},
    [REMARK_POINTS_FOR_OPPONENTS] = {"points_for_opponents",
                                     {"Dona punts a una basa dels contraris.",
                                      "Da puntos a una baza de los contrarios.",
                                      "It adds points to your opponents' trick."}},
    [REMARK_MAY_BE_TRUMPED] = {"may_be_trumped",
                               {"Un contrari no té {1}, i pot fallar.",
                                "Un contrario no tiene {1}, y puede fallar.",
                                "An opponent has no {1}, and may trump."}},
};

/* {0} is the seat, {1} the trick, {2} the cards, {3} their suit, {4} the card that was winning, and
 * {5} the one played. */
static const struct phrase causes[CAUSE_COUNT] = {
    [CAUSE_VOID] = {"void",
                    {"{0} no va servir a la basa {1}: no té {3}.",
                     "{0} no asistió en la baza {1}: no tiene {3}.",
                     "{0} did not follow suit in trick {1}, so has no {3}."}},
    [CAUSE_COULD_NOT_TRUMP] = {"could_not_trump",
                               {"{0} no va poder fallar a la basa {1}: no té cap trumfo.",
                                "{0} no pudo fallar en la baza {1}: no tiene ningún triunfo.",
                                "{0} could not trump in trick {1}, so has no trumps."}},
    [CAUSE_COULD_NOT_BEAT] = {"could_not_beat",
                              {"{0} no va poder matar {4} a la basa {1}: no té {2}.",
                               "{0} no pudo matar {4} en la baza {1}: no tiene {2}.",
                               "{0} could not beat {4} in trick {1}, so does not hold {2}."}},
    [CAUSE_PLAYED_LOWEST] =
        {"played_lowest",
         {"{0} havia de jugar la més baixa d'un pal a la basa {1}, i va ser {5}: no té {2}.",
          "{0} debía jugar la más baja de un palo en la baza {1}, y fue {5}: no tiene {2}.",
          "{0} had to play their lowest of a suit in trick {1}, and it was {5}, so does not hold "
          "{2}."}},
    [CAUSE_ONLY_HOLDER] = {"only_holder",
                           {"Només {0} pot tenir {2}.", "Solo {0} puede tener {2}.",
                            "Only {0} can hold {2}."}},
};

/* CAUSE_PLAYED_LOWEST, for a seat whose partner was winning. */
static const struct phrase lowest_or_counting = {
    "played_lowest",
    {"{0} havia de jugar una carta amb punts o la més baixa d'un pal a la basa {1}, i va jugar "
     "{5}: no té {2}.",
     "{0} debía jugar una carta con puntos o la más baja de un palo en la baza {1}, y jugó {5}: no "
     "tiene {2}.",
     "{0} had to play a counting card or their lowest of a suit in trick {1}, and played {5}, so "
     "does not hold {2}."}};

/* From the viewer's right. */
static const struct words seats[SEATS - 1][LANGUAGE_COUNT] = {
    {{"el contrari de la dreta"}, {"el contrario de la derecha"}, {"the opponent on your right"}},
    {{"el teu company"}, {"tu compañero"}, {"your partner"}},
    {{"el contrari de l'esquerra"},
     {"el contrario de la izquierda"},
     {"the opponent on your left"}},
};

/* {0} is the choice, {1} what was done, {2} its cost, and {3} the trick. */
static const struct phrase costly_call = {"costly_call",
                                          {"{0} valia uns {2} punts més que {1}.",
                                           "{0} valía unos {2} puntos más que {1}.",
                                           "{0} was worth about {2} points more than {1}."}};

static const struct phrase costly_card = {
    "costly_card",
    {"A la basa {3}, {0} valia uns {2} punts més que {1}.",
     "En la baza {3}, {0} valía unos {2} puntos más que {1}.",
     "In trick {3}, {0} was worth about {2} points more than {1}."}};

json_t *word_summary(const struct outlook *outlook, const struct advice *advice,
                     enum language language)
{
    struct words choice = words_for_action(advice->choice, language);
    if (advice->count == 1)
        return phrase_json(&only_choice, language, &choice);
    const struct appraisal *next = &advice->appraisals[1];
    struct words names[] = {
        choice, words_for_action(next->action, language),
        words_for_tenths(fabsf(advice->appraisals[0].gain - next->gain), language)};
    return phrase_json(&summaries[counsel_margin(outlook, advice, next)], language, names);
}

json_t *word_remark(const struct remark *remark, enum language language)
{
    struct words names[] = {words_for_number(remark->number),
                            words_for_suit(remark->suit, language),
                            words_for_of_suit(remark->suit, language)};
    return phrase_json(&remarks[remark->kind], language, names);
}

json_t *word_deduction(const struct deduction *deduction, int viewer, enum language language)
{
    enum conjunction conjunction = deduction->cause == CAUSE_ONLY_HOLDER ? AND : NOR;
    struct words names[] = {seats[(deduction->seat - viewer + SEATS) % SEATS - 1][language],
                            words_for_number(deduction->trick + 1),
                            words_for_cards(deduction->cards, conjunction, language),
                            words_for_suit(card_suit(set_lowest(deduction->cards)), language),
                            words_for_card(deduction->winning, language),
                            words_for_card(deduction->played, language)};
    bool had_choice = deduction->cause == CAUSE_PLAYED_LOWEST && deduction->partner_winning;
    return phrase_json(had_choice ? &lowest_or_counting : &causes[deduction->cause], language,
                       names);
}

json_t *word_mistake(const json_t *decision, enum language language)
{
    action_t action = action_from(field_text(decision, "action"));
    struct words names[] = {
        words_for_action(action_from(field_text(decision, "choice")), language),
        words_for_action(action, language),
        words_for_tenths(json_number_value(json_object_get(decision, "cost")), language),
        words_for_number((int)field_integer(decision, "trick", 0))};
    return phrase_json(action_is_card(action) ? &costly_card : &costly_call, language, names);
}
