#include "engine/words/words.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "engine/words/card_names.h"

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

/* Patterns and what fills them are all ours, so text that does not fit is a bug. */
static void append_part(char *text, size_t size, const char *part, size_t length)
{
    size_t used = strlen(text);
    assert(used + length < size);
    memcpy(text + used, part, length);
    text[used + length] = '\0';
}

static void append(struct words *words, const char *text)
{
    append_part(words->text, sizeof words->text, text, strlen(text));
}

static void fill_gaps(char *text, size_t size, const char *pattern, gap_filler *fill,
                      const void *context)
{
    for (const char *gap; (gap = strchr(pattern, '{')); pattern = strchr(gap, '}') + 1) {
        struct words name = {""};
        append_part(name.text, sizeof name.text, gap + 1, strcspn(gap + 1, "}"));
        struct words filling = fill(context, name.text);
        append_part(text, size, pattern, (size_t)(gap - pattern));
        append_part(text, size, filling.text, strlen(filling.text));
    }
    append_part(text, size, pattern, strlen(pattern));
}

struct words words_filled(const char *pattern, gap_filler *fill, const void *context)
{
    struct words words = {""};
    fill_gaps(words.text, sizeof words.text, pattern, fill, context);
    return words;
}

struct passage passage_filled(const char *code, const char *pattern, gap_filler *fill,
                              const void *context)
{
    struct passage passage = {.code = code};
    fill_gaps(passage.text, sizeof passage.text, pattern, fill, context);
    if (passage.text[0] >= 'a' && passage.text[0] <= 'z')
        passage.text[0] = (char)(passage.text[0] - 'a' + 'A');
    return passage;
}

struct words words_of(const char *text)
{
    struct words words = {""};
    append(&words, text);
    return words;
}

struct words words_for_number(int number)
{
    assert(number >= 0);
    struct words words = number >= 10 ? words_for_number(number / 10) : words_of("");
    append(&words, (char[]){(char)('0' + number % 10), '\0'});
    return words;
}

struct words words_for_tenths(double number, enum language language)
{
    int tenths = (int)lround(number * 10);
    struct words words = words_for_number(tenths / 10);
    append(&words, language == ENGLISH ? "." : ",");
    append(&words, words_for_number(tenths % 10).text);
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
    if (rank_is_feminine(rank))
        return "la ";
    return language == CATALAN && rank == AS ? "l'" : "el ";
}

struct words words_for_the_rank(int rank, enum language language)
{
    struct words words = words_of(article(rank, language));
    append(&words, words_for_rank(rank, language).text);
    return words;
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
        append(&words, words_for_the_rank(card_rank(card), language).text);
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
