/* What `botifarra play` prints. It only ever adds lines, so it suits a pipe or a screen reader. */
#ifndef API_CLI_PLAY_SCREEN_H
#define API_CLI_PLAY_SCREEN_H

#include "api/cli/play/names.h"
#include "build/generated/words/terminal.h"

/* One indented line. */
void screen_note(const struct screen *screen, enum note_kind note);

void screen_welcome(const struct screen *screen, const botifarra_options *options, bool resumed);

/* The hand so far, for somebody who has not been watching. */
void screen_recap(const struct screen *screen, const botifarra_view *view);

void screen_event(const struct screen *screen, const botifarra_view *view,
                  const botifarra_event *event);

/* The player's cards, with the legal ones marked. */
void screen_cards(const struct screen *screen, const botifarra_view *view);

void screen_prompt(const struct screen *screen, const botifarra_view *view);
void screen_refusal(const struct screen *screen, const botifarra_view *view, botifarra_status why);
void screen_last_tricks(const struct screen *screen, const botifarra_view *view);

/* The coach's choice, and its reasons for that or, unless it is BOTIFARRA_NONE, for `action`. */
void screen_hint(const struct screen *screen, const botifarra_game *game,
                 const botifarra_view *view, botifarra_action action);

#endif
