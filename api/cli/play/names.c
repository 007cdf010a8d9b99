#include "api/cli/play/names.h"

#include <stdio.h>

#include "engine/words/card_names.h"

const char *text_of(const struct screen *screen, int saying)
{
    return saying_text(screen->language, (enum saying)saying);
}

struct sentence styled(const struct screen *screen, const char *style, const char *text)
{
    struct sentence words;
    if (screen->colour)
        snprintf(words.text, sizeof words.text, "\033[%sm%.1000s\033[0m", style, text);
    else
        snprintf(words.text, sizeof words.text, "%s", text);
    return words;
}

struct sentence in_suit_colour(const struct screen *screen, int suit, const char *text)
{
    static const char *const styles[] = {"1;33", "1;31", "1;36", "1;32", BOLD};
    return styled(screen, styles[suit], text);
}

const char *seat_name(const struct screen *screen, int seat)
{
    return text_of(screen, SAY_YOU + seat);
}

const char *trump_text(const struct screen *screen, int trump)
{
    if (trump == BOTIFARRA_NO_TRUMPS)
        return text_of(screen, SAY_BOTIFARRA);
    return suit_name(trump, screen->language == ENGLISH ? CATALAN : screen->language);
}

struct sentence trump_name(const struct screen *screen, int trump)
{
    return in_suit_colour(screen, trump, trump_text(screen, trump));
}

struct sentence card_name(const struct screen *screen, botifarra_action card)
{
    int suit = botifarra_card_suit(card);
    const char *of = suit_preposition(suit, screen->language);
    struct sentence name;
    if (botifarra_card_points(card))
        snprintf(name.text, sizeof name.text, "%s %s%s (%s)",
                 rank_name(card_rank((card_t)card), screen->language), of, trump_text(screen, suit),
                 botifarra_action_name(card));
    else
        snprintf(name.text, sizeof name.text, "%d %s%s", botifarra_card_number(card), of,
                 trump_text(screen, suit));
    return in_suit_colour(screen, suit, name.text);
}

struct sentence action_words(const struct screen *screen, botifarra_action action)
{
    int call = action - BOTIFARRA_CALL_OROS;
    if (call < 0)
        return card_name(screen, action);
    if (action <= BOTIFARRA_CALL_BOTIFARRA)
        return trump_name(screen, call);
    return styled(screen, action >= BOTIFARRA_CALL_CONTRO ? BOLD : "0",
                  text_of(screen, SAY_BOTIFARRA + action - BOTIFARRA_CALL_BOTIFARRA));
}
