/* What `botifarra play` calls seats, suits, cards and calls, and in which colours. */
#ifndef API_CLI_PLAY_NAMES_H
#define API_CLI_PLAY_NAMES_H

#include <stdbool.h>

#include "api/cli/play/words.h"
#include "engine/library/botifarra.h"

#define BOLD "1"
#define FAINT "2"

struct screen {
    enum language language;
    bool colour;
};

struct sentence styled(const struct screen *screen, const char *style, const char *text);
struct sentence in_suit_colour(const struct screen *screen, int suit, const char *text);

const char *text_of(const struct screen *screen, int saying);
const char *seat_name(const struct screen *screen, int seat);

/* With no colour. English keeps the Catalan suits, whose initials are in the cards' codes. */
const char *trump_text(const struct screen *screen, int trump);

struct sentence trump_name(const struct screen *screen, int trump);

/* "7 de copes", or "rei de copes (12c)": the code is what the hand shows. */
struct sentence card_name(const struct screen *screen, botifarra_action card);

struct sentence action_words(const struct screen *screen, botifarra_action action);

#endif
