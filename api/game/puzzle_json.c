#include "api/game/puzzle_json.h"

#include "api/base/phrase.h"
#include "api/game/game_json.h"
#include "api/schema/validate.h"
#include "build/generated/words/daily.h"
#include "engine/learn/reasons.h"

static const enum why_kind wins[] = {
    [WIN_HIGHEST_OF_SUIT_LED] = WHY_HIGHEST_OF_SUIT_LED,
    [WIN_ONLY_TRUMP] = WHY_ONLY_TRUMP,
    [WIN_HIGHEST_TRUMP] = WHY_HIGHEST_TRUMP,
};

static const enum why_not_kind traps[TRAP_COUNT] = {
    [TRAP_MANILLA_OVER_AS] = WHY_NOT_MANILLA_OVER_AS,
    [TRAP_LOW_TRUMP_OVER_MANILLA] = WHY_NOT_LOW_TRUMP_OVER_MANILLA,
    [TRAP_WRONG_SUIT] = WHY_NOT_WRONG_SUIT,
    [TRAP_OVER_TRUMP] = WHY_NOT_OVER_TRUMP,
    [TRAP_NO_TRUMPS] = WHY_NOT_NO_TRUMPS,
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
    struct words best = words_for_card(winner, language);
    struct words led = words_for_suit(card_suit(trick->cards[0]), language);
    json_t *found = json_array();
    for (enum trap trap = 0; trap < TRAP_COUNT; trap++) {
        card_set decoys = reason_decoys(trick, puzzle->trump, trap);
        if (!decoys)
            continue;
        struct words decoy = words_for_card(most_tempting(decoys), language);
        json_array_append_new(found,
                              phrase_json(say_why_not(language, traps[trap], .winner = best.text,
                                                      .led = led.text, .decoy = decoy.text)));
    }
    struct words reason = say_why(language, wins[reason_for_win(trick, puzzle->trump)],
                                  .winner = best.text, .led = led.text);
    return json_pack("{si ss so so}", "winner", trick->best, "card", action_name(winner), "reason",
                     phrase_json(reason), "traps", found);
}
