/* The public functions that give the coach's advice. */
#include <assert.h>

#include "engine/coach/counsel.h"
#include "engine/coach/wording.h"
#include "engine/library/state.h"

_Static_assert((int)BOTIFARRA_ENGLISH == (int)ENGLISH, "the languages have moved");
_Static_assert(sizeof((botifarra_explanation *)0)->reasons >=
                   MAX_REASONS * sizeof(botifarra_phrase),
               "an explanation must have room for every reason");

/* It must be the player's turn. Returns their outlook. */
static struct outlook advise(const botifarra_game *game, struct advice *advice)
{
    struct outlook outlook = outlook_in_hand(&game->match.hand, &game->match.game);
    counsel_for(&outlook, advice);
    return outlook;
}

void botifarra_get_advice(const botifarra_game *game, botifarra_advice *advice, size_t advice_size)
{
    struct advice found = {0};
    if (game->match.hand.open.turn == BOTIFARRA_SEAT_PLAYER)
        advise(game, &found);
    botifarra_advice ours = {.count = found.count};
    for (int i = 0; i < found.count; i++) {
        const struct appraisal *it = &found.appraisals[i];
        ours.options[i] = (botifarra_appraisal){it->action, in_hundredths(it->points),
                                                in_hundredths(it->gain), in_hundredths(it->error)};
    }
    hand_over(advice, advice_size, &ours, sizeof ours);
}

botifarra_action botifarra_hint(const botifarra_game *game)
{
    const struct hand *hand = &game->match.hand;
    if (hand->open.turn != BOTIFARRA_SEAT_PLAYER)
        return BOTIFARRA_NONE;
    action_set legal = hand_legal(&hand->open, hand->held[BOTIFARRA_SEAT_PLAYER]);
    if (set_count(legal) == 1)
        return set_lowest(legal);
    struct advice advice;
    advise(game, &advice);
    return advice.choice;
}

static botifarra_phrase phrase_of(struct words words, bool in_favour)
{
    botifarra_phrase phrase = {.in_favour = in_favour};
    assert(strlen(words.code) < sizeof phrase.code && strlen(words.text) < sizeof phrase.text);
    memcpy(phrase.code, words.code, strlen(words.code));
    memcpy(phrase.text, words.text, sizeof phrase.text - 1);
    return phrase;
}

static botifarra_status check_question(const botifarra_game *game, botifarra_action action,
                                       int32_t language)
{
    if (language < 0 || language >= LANGUAGE_COUNT)
        return BOTIFARRA_INVALID_OPTIONS;
    bool is_for_hint =
        action == BOTIFARRA_NONE && game->match.hand.open.turn == BOTIFARRA_SEAT_PLAYER;
    return is_for_hint ? BOTIFARRA_OK : botifarra_check(game, action);
}

botifarra_status botifarra_explain(const botifarra_game *game, botifarra_action action,
                                   int32_t language, botifarra_explanation *explanation,
                                   size_t explanation_size)
{
    botifarra_status status = check_question(game, action, language);
    if (status != BOTIFARRA_OK)
        return status;
    struct advice advice;
    struct outlook outlook = advise(game, &advice);
    const struct reasons *reasons =
        &advice.reasons[action == BOTIFARRA_NONE ? 0 : advice_place(&advice, (action_t)action)];
    botifarra_explanation ours = {
        .hint = advice.choice,
        .instruction = phrase_of(word_instruction(&outlook, advice.choice, language), true),
        .summary = phrase_of(word_summary(&outlook, &advice, language), true),
        .reason_count = reasons->count,
    };
    for (int i = 0; i < reasons->count; i++)
        ours.reasons[i] = phrase_of(word_reason(&reasons->items[i], advice.choice, language),
                                    reasons->items[i].in_favour);
    hand_over(explanation, explanation_size, &ours, sizeof ours);
    return BOTIFARRA_OK;
}
