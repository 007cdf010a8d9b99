#include "api/cli/play/flags.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/memory.h"
#include "api/cli/commands.h"

enum { TERMINAL_PACE_MS = 600 };

#define AT(field) offsetof(struct play_flags, field)

static const struct flag known_flags[] = {
    {"new", "", "Start again, keeping the old game beside the new", AT(new_game),
     .kind = FLAG_SWITCH},
    {"save", "FILE", "Instead of $XDG_DATA_HOME/botifarra/game.save", AT(save), .kind = FLAG_TEXT},
    {"language", "ca|es|en", "By default, the locale's", AT(language), FLAG_CHOICE, CATALAN, 0},
    {"pace-ms", "N", "The pause before a bot acts (600)", AT(pace_ms), FLAG_NUMBER, 0, 10000},
    {"variant", "lliure|obligada", "Which cards may be played (lliure)", AT(options.variant),
     FLAG_CHOICE, BOTIFARRA_LLIURE, 0},
    {"target", "N", "The score that wins (101)", AT(options.target), FLAG_NUMBER,
     BOTIFARRA_MIN_TARGET, BOTIFARRA_MAX_TARGET},
    {"max-hands", "N", "End after this many hands", AT(options.max_hands), FLAG_NUMBER, 1,
     BOTIFARRA_MAX_HANDS},
    {"fixed-hands", "N", "Play this many hands, with no target", AT(options.fixed_hands),
     FLAG_NUMBER, 1, BOTIFARRA_MAX_FIXED_HANDS},
    {"extra-hands", "N", "Play this many more after a tie", AT(options.extra_hands), FLAG_NUMBER, 1,
     BOTIFARRA_MAX_EXTRA_HANDS},
    {"carrego", "", "In obligada, the second to play may load a sota or cavall",
     AT(options.carrego), .kind = FLAG_SWITCH},
    {"sant-vicenc", "always|suits_only|never", "When the third double is allowed (always)",
     AT(options.sant_vicenc), FLAG_CHOICE, BOTIFARRA_SANT_VICENC_ALWAYS, 0},
    {"doubling", "2-4-8|2-3-4", "What the doubles multiply by (2-4-8)", AT(options.doubling),
     FLAG_CHOICE, BOTIFARRA_DOUBLING_2_4_8, 0},
    {"blind-partner", "", "The dealer's partner looks after the dealer speaks",
     AT(options.blind_partner), .kind = FLAG_SWITCH},
    {"bot-level", "beginner|club|expert", "The level of the bots (club)", AT(options.bot_level),
     FLAG_CHOICE, BOTIFARRA_BOT_BEGINNER, 0},
    {"seed", "N", "The same number gives the same deals", AT(seed), .kind = FLAG_SEED},
    {0},
};

void play_help(void)
{
    puts("Usage: botifarra play [OPTION]...\n\n"
         "Plays against three bots, with no server. The game is saved after every card,\n"
         "and the next run resumes it. NO_COLOR turns the colours off.\n\nOptions:");
    flags_print(known_flags);
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* Read from the variables, not setlocale(), so that the locale need not be installed. */
static enum language language_of_locale(void)
{
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = "";
    for (size_t i = 0; i < COUNT_OF(names) && !*locale; i++)
        locale = variable(names[i]);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        if (strcspn(locale, "_-.@") == 2 && flags_spell(locale, language_code(language), 2))
            return language;
    }
    return ENGLISH;
}

enum error play_flags_check(const struct play_flags *flags, struct problem *problem)
{
    const botifarra_options *options = &flags->options;
    if (options->carrego && options->variant != BOTIFARRA_OBLIGADA)
        return fail(problem, ERROR_INVALID_REQUEST, "--carrego needs --variant obligada");
    if (options->fixed_hands && (options->target || options->max_hands))
        return fail(problem, ERROR_INVALID_REQUEST,
                    "--fixed-hands takes the place of --target and --max-hands");
    return OK;
}

enum error play_flags_read(struct play_flags *flags, const botifarra_options *base, int argc,
                           char **argv, struct problem *problem)
{
    bool terminal = isatty(STDOUT_FILENO);
    *flags = (struct play_flags){
        .options = *base,
        .language = language_of_locale(),
        .pace_ms = terminal ? TERMINAL_PACE_MS : 0,
        .colour = terminal && !*variable("NO_COLOR") && strcmp(variable("TERM"), "dumb") != 0,
    };
    return flags_read(&(struct command_line){"play", known_flags, .fields = flags}, argc, argv,
                      problem);
}
