/* The flags of `botifarra play`, and what it takes from the environment. */
#ifndef API_CLI_PLAY_FLAGS_H
#define API_CLI_PLAY_FLAGS_H

#include <stdbool.h>

#include "api/base/error.h"
#include "api/base/language.h"
#include "api/cli/flags.h"
#include "engine/library/botifarra.h"

struct play_flags {
    botifarra_options options;
    struct flag_seed seed;
    int32_t new_game;
    const char *save; /* NULL for the usual place */
    int32_t language; /* enum language */
    int32_t pace_ms;
    bool colour;
};

/* Reads the arguments over `base`, the options that stand where no flag says otherwise. */
enum error play_flags_read(struct play_flags *flags, const botifarra_options *base, int argc,
                           char **argv, struct problem *problem);

/* Refuses rules that contradict each other, before any saved game is set aside for them. */
enum error play_flags_check(const struct play_flags *flags, struct problem *problem);

#endif
