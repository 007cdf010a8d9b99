/* A championship's settings, which are kept as the API names them. */
#ifndef API_FEATURES_TOURNAMENTS_SETTINGS_H
#define API_FEATURES_TOURNAMENTS_SETTINGS_H

#include "api/db/db.h"
#include "engine/tournament/tournament.h"

/* A new reference to [{preset, settings}]. */
json_t *settings_presets(void);

/* The defaults, under the choice's preset, under the choice. NULL on failure. */
json_t *settings_new(struct work *work, const json_t *choice);

/* A copy of `settings` with the choice's fields. NULL on failure. */
json_t *settings_with(struct work *work, const json_t *settings, const json_t *choice);

bool settings_are(const json_t *settings, const char *field, const char *value);

/* `rounds` and `groups` are 0 if they are left to the server. */
struct regulations settings_regulations(const json_t *settings);

/* NULL for TIE_BREAK_NONE. */
const char *tie_break_name(enum tie_break tie_break);

/* The time in a field of validated input, in the one form that the API gives. NULL on failure. */
const char *settings_read_time(struct work *work, const json_t *input, const char *field);

/* Reads an array of two integers. */
void two_from_json(const json_t *array, int two[2]);

#endif
