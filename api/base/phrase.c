#include "api/base/phrase.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/card_names.h"

/* From botifarra on. */
static const char *const call_names[LANGUAGE_COUNT][ACTION_COUNT - ACTION_BOTIFARRA] = {
    {"botifarra", "delegar", "passar", "contro", "recontro", "Sant Vicenç"},
    {"botifarra", "delegar", "pasar", "contro", "recontro", "Sant Vicenç"},
    {"botifarra", "delegating", "passing", "contro", "recontro", "Sant Vicenç"},
};

static const char *const conjunctions[][LANGUAGE_COUNT] = {
    [AND] = {" i ", " y ", " and "},
    [NOR] = {" ni ", " ni ", " or "},
};

json_t *phrase_json(const struct phrase *phrase, enum language language,
                    const struct words *arguments)
{
    struct buffer text = {0};
    for (const char *at = phrase->text[language]; *at; at++) {
        if (*at == '{') {
            buffer_printf(&text, "%s", arguments[at[1] - '0'].text);
            at += 2;
        } else {
            buffer_append(&text, at, 1);
        }
    }
    assert(text.data);
    text.data[0] = (char)toupper((unsigned char)text.data[0]);
    json_t *json = json_pack("{ss ss}", "code", phrase->code, "text", text.data);
    buffer_clear(&text);
    return json;
}

static struct words words_of(const char *text)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%s", text);
    return words;
}

struct words words_for_number(int number)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%d", number);
    return words;
}

struct words words_for_tenths(double number, enum language language)
{
    struct words words;
    long tenths = lround(number * 10);
    snprintf(words.text, sizeof words.text, "%ld%c%ld", tenths / 10,
             language == ENGLISH ? '.' : ',', tenths % 10);
    return words;
}

struct words words_for_suit(enum suit suit, enum language language)
{
    return words_of(suit_name(suit, language));
}

struct words words_for_rank(int rank, enum language language)
{
    return rank < SOTA ? words_for_number(rank + 2) : words_of(rank_name(rank, language));
}

static const char *article(int rank, enum language language)
{
    if (language == ENGLISH)
        return "the ";
    if (rank == SOTA || rank == MANILLA)
        return "la ";
    return language == CATALAN && rank == AS ? "l'" : "el ";
}

static void append(struct words *words, const char *text)
{
    size_t used = strlen(words->text);
    size_t length = strnlen(text, sizeof words->text - 1 - used);
    memcpy(words->text + used, text, length);
    words->text[used + length] = '\0';
}

struct words words_for_of_suit(enum suit suit, enum language language)
{
    struct words words = words_of(suit_preposition(suit, language));
    append(&words, suit_name(suit, language));
    return words;
}

struct words words_for_cards(card_set cards, enum conjunction conjunction, enum language language)
{
    struct words words = {""};
    for (card_set rest = cards; rest;) {
        card_t card = set_highest(rest);
        rest &= ~set_of(card);
        append(&words, article(card_rank(card), language));
        append(&words, words_for_rank(card_rank(card), language).text);
        if (rest)
            append(&words, set_count(rest) > 1 ? ", " : conjunctions[conjunction][language]);
    }
    append(&words, " ");
    append(&words, words_for_of_suit(card_suit(set_lowest(cards)), language).text);
    return words;
}

struct words words_for_card(card_t card, enum language language)
{
    return words_for_cards(set_of(card), AND, language);
}

struct words words_for_action(action_t action, enum language language)
{
    if (action_is_card(action))
        return words_for_card(action, language);
    if (action < ACTION_BOTIFARRA)
        return words_for_suit(action - ACTION_OROS, language);
    return words_of(call_names[language][action - ACTION_BOTIFARRA]);
}
