#include "api/game/puzzle_json.h"

#include "api/base/phrase.h"
#include "api/game/game_json.h"
#include "api/schema/validate.h"
#include "engine/learn/reasons.h"

/* {0} is the winning card, and {1} the suit led. */
static const struct phrase wins[] = {
    [WIN_HIGHEST_OF_SUIT_LED] =
        {"highest_of_suit_led",
         {"Guanya {0}: no hi ha cap trumfo, i és la carta més alta del pal de sortida ({1}).",
          "Gana {0}: no hay ningún triunfo, y es la carta más alta del palo de salida ({1}).",
          "{0} wins: there is no trump, and it is the highest card of the suit led ({1})."}},
    [WIN_ONLY_TRUMP] = {"only_trump",
                        {"Guanya {0}: és l'únic trumfo de la basa.",
                         "Gana {0}: es el único triunfo de la baza.",
                         "{0} wins: it is the only trump in the trick."}},
    [WIN_HIGHEST_TRUMP] = {"highest_trump",
                           {"Guanya {0}: és el trumfo més alt de la basa.",
                            "Gana {0}: es el triunfo más alto de la baza.",
                            "{0} wins: it is the highest trump in the trick."}},
};

/* {2} is the card that misleads. */
static const struct phrase traps[TRAP_COUNT] = {
    [TRAP_MANILLA_OVER_AS] =
        {"manilla_over_as",
         {"{2} no mana: el 9, la manilla, és la carta més alta de cada pal.",
          "{2} no manda: el 9, la manilla, es la carta más alta de cada palo.",
          "{2} is not the top card: the 9, the manilla, is the highest of each suit."}},
    [TRAP_LOW_TRUMP_OVER_MANILLA] =
        {"low_trump_over_manilla",
         {"{2} perd: qualsevol trumfo, per petit que sigui, mata les cartes dels altres pals.",
          "{2} pierde: cualquier triunfo, por bajo que sea, mata las cartas de los otros palos.",
          "{2} loses: any trump, however low, beats every card of the other suits."}},
    [TRAP_WRONG_SUIT] = {"wrong_suit",
                         {"{2} no pot guanyar: no és del pal de sortida ({1}) ni és trumfo.",
                          "{2} no puede ganar: no es del palo de salida ({1}) ni es triunfo.",
                          "{2} cannot win: it is neither of the suit led ({1}) nor a trump."}},
    [TRAP_OVER_TRUMP] = {"over_trump",
                         {"{2} ha fallat la basa, però {0} és un trumfo més alt.",
                          "{2} ha fallado la baza, pero {0} es un triunfo más alto.",
                          "{2} trumped the trick, but {0} is a higher trump."}},
    [TRAP_NO_TRUMPS] = {"no_trumps",
                        {"A botifarra no hi ha trumfo: només pot guanyar el pal de sortida ({1}).",
                         "En botifarra no hay triunfo: solo puede ganar el palo de salida ({1}).",
                         "Botifarra has no trumps: only the suit led ({1}) can win."}},
};

enum suit puzzle_trump_from(const json_t *object)
{
    return (enum suit)(action_from(field_text(object, "trump")) - ACTION_OROS);
}

struct puzzle puzzle_from_json(const json_t *json)
{
    struct puzzle puzzle = {.trump = puzzle_trump_from(json)};
    const json_t *cards = json_object_get(json, "cards");
    for (size_t i = 0; i < SEATS; i++)
        trick_add(&puzzle.trick, puzzle.trump,
                  action_from(json_string_value(json_array_get(cards, i))));
    return puzzle;
}

json_t *puzzle_cards_json(const struct trick *trick)
{
    json_t *cards = json_array();
    for (int i = 0; i < trick->count; i++)
        json_array_append_new(cards, json_string(action_name(trick->cards[i])));
    return cards;
}

json_t *puzzle_json(const struct puzzle *puzzle)
{
    return json_pack("{ss so}", "trump", action_name(action_declaring(puzzle->trump)), "cards",
                     puzzle_cards_json(&puzzle->trick));
}

/* Of several cards, the one most likely to be taken for the winner. */
static card_t most_tempting(card_set decoys)
{
    card_t best = set_lowest(decoys);
    for (int i = 1; i < set_count(decoys); i++) {
        if (card_rank(set_nth(decoys, i)) > card_rank(best))
            best = set_nth(decoys, i);
    }
    return best;
}

json_t *puzzle_solution_json(const struct puzzle *puzzle, enum language language)
{
    const struct trick *trick = &puzzle->trick;
    card_t winner = trick->cards[trick->best];
    struct words names[3] = {words_for_card(winner, language),
                             words_for_suit(card_suit(trick->cards[0]), language)};
    json_t *found = json_array();
    for (enum trap trap = 0; trap < TRAP_COUNT; trap++) {
        card_set decoys = reason_decoys(trick, puzzle->trump, trap);
        if (!decoys)
            continue;
        names[2] = words_for_card(most_tempting(decoys), language);
        json_array_append_new(found, phrase_json(&traps[trap], language, names));
    }
    const struct phrase *reason = &wins[reason_for_win(trick, puzzle->trump)];
    return json_pack("{si ss so so}", "winner", trick->best, "card", action_name(winner), "reason",
                     phrase_json(reason, language, names), "traps", found);
}
