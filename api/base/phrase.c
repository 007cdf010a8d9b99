#include "api/base/phrase.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>

#include "api/base/buffer.h"

static const char *const suit_names[LANGUAGE_COUNT][SUITS] = {
    {"oros", "copes", "espases", "bastos"},
    {"oros", "copas", "espadas", "bastos"},
    {"coins", "cups", "swords", "clubs"},
};

/* From the sota up. */
static const char *const rank_names[LANGUAGE_COUNT][RANKS - SOTA] = {
    {"sota", "cavall", "rei", "as", "manilla"},
    {"sota", "caballo", "rey", "as", "manilla"},
    {"jack", "knight", "king", "ace", "manilla"},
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

struct words words_for_suit(enum suit suit, enum language language)
{
    return words_of(suit_names[language][suit]);
}

struct words words_for_rank(int rank, enum language language)
{
    return rank < SOTA ? words_for_number(rank + 2) : words_of(rank_names[language][rank - SOTA]);
}

static const char *article(int rank, enum language language)
{
    if (language == ENGLISH)
        return "the ";
    if (rank == SOTA || rank == MANILLA)
        return "la ";
    return language == CATALAN && rank == AS ? "l'" : "el ";
}

static const char *preposition(enum suit suit, enum language language)
{
    if (language == ENGLISH)
        return "of ";
    return language == CATALAN && (suit == OROS || suit == ESPASES) ? "d'" : "de ";
}

struct words words_for_card(card_t card, enum language language)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%s%.16s %s%s", article(card_rank(card), language),
             words_for_rank(card_rank(card), language).text, preposition(card_suit(card), language),
             suit_names[language][card_suit(card)]);
    return words;
}
