#include "api/cli/play_flags.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/memory.h"
#include "api/cli/commands.h"

enum { TERMINAL_PACE_MS = 600 };

enum flag_kind { CHOICE, NUMBER, BLIND_PARTNER, NEW_GAME, SEED, SAVE };

#define AT(field) offsetof(struct play_flags, field)

/* A CHOICE counts up from `least` through the words of `value`. */
static const struct flag {
    const char *name;
    const char *value;
    const char *help;
    size_t offset;
    enum flag_kind kind;
    int32_t least;
    int32_t most;
} known_flags[] = {
    {"new", "", "Start again, keeping the old game beside the new", .kind = NEW_GAME},
    {"save", "FILE", "Instead of $XDG_DATA_HOME/botifarra/game.save", .kind = SAVE},
    {"language", "ca|es|en", "By default, the locale's", AT(language), CHOICE, CATALAN, 0},
    {"pace-ms", "N", "The pause before a bot acts (600)", AT(pace_ms), NUMBER, 0, 10000},
    {"variant", "lliure|obligada", "Which cards may be played (lliure)", AT(options.variant),
     CHOICE, BOTIFARRA_LLIURE, 0},
    {"target", "N", "The score that wins (101)", AT(options.target), NUMBER, BOTIFARRA_MIN_TARGET,
     BOTIFARRA_MAX_TARGET},
    {"max-hands", "N", "End after this many hands", AT(options.max_hands), NUMBER, 1,
     BOTIFARRA_MAX_HANDS},
    {"sant-vicenc", "always|suits_only|never", "When the third double is allowed (always)",
     AT(options.sant_vicenc), CHOICE, BOTIFARRA_SANT_VICENC_ALWAYS, 0},
    {"doubling", "2-4-8|2-3-4", "What the doubles multiply by (2-4-8)", AT(options.doubling),
     CHOICE, BOTIFARRA_DOUBLING_2_4_8, 0},
    {"blind-partner", "", "The dealer's partner looks after the dealer speaks",
     .kind = BLIND_PARTNER},
    {"bot-level", "beginner|club|expert", "The level of the bots (club)", AT(options.bot_level),
     CHOICE, BOTIFARRA_BOT_BEGINNER, 0},
    {"seed", "N", "The same number gives the same deals", .kind = SEED},
};

void play_help(void)
{
    puts("Usage: botifarra play [OPTION]...\n\n"
         "Plays against three bots, with no server. The game is saved after every card,\n"
         "and the next run resumes it. NO_COLOR turns the colours off.\n\nOptions:");
    for (const struct flag *flag = known_flags; flag < known_flags + COUNT_OF(known_flags);
         flag++) {
        const int column = 28;
        int width = printf("  --%s %s", flag->name, flag->value);
        if (width >= column)
            putchar('\n');
        printf("%*s%s\n", width >= column ? column : column - width, "", flag->help);
    }
}

/* Letter case does not matter, nor does - against _. */
static bool spells(const char *typed, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        bool dashes = typed[i] && strchr("-_", typed[i]) && strchr("-_", word[i]);
        if (!dashes && tolower((unsigned char)typed[i]) != word[i])
            return false;
    }
    return true;
}

static bool read_choice(const struct flag *flag, const char *typed, int32_t *value)
{
    *value = flag->least;
    for (const char *word = flag->value; *word; ++*value) {
        size_t length = strcspn(word, "|");
        if (strlen(typed) == length && spells(typed, word, length))
            return true;
        word += length + (word[length] == '|');
    }
    return false;
}

static bool read_number(const char *typed, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(typed, &end, 10);
    return isdigit((unsigned char)*typed) && !*end && !errno && *number >= least && *number <= most;
}

static enum error set_flag(struct play_flags *flags, const struct flag *flag, const char *typed,
                           struct problem *problem)
{
    int32_t *field = (int32_t *)((char *)flags + flag->offset);
    uint64_t number;
    switch (flag->kind) {
    case CHOICE:
        if (!read_choice(flag, typed, field))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s must be %s", flag->name, flag->value);
        break;
    case NUMBER:
        if (!read_number(typed, flag->least, flag->most, &number))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s must be a number from %d to %d",
                        flag->name, flag->least, flag->most);
        *field = (int32_t)number;
        break;
    case SEED:
        if (!read_number(typed, 0, UINT64_MAX, &flags->seed))
            return fail(problem, ERROR_INVALID_REQUEST, "--seed must be a whole number below 2^64");
        flags->seeded = true;
        break;
    case BLIND_PARTNER:
        flags->options.blind_partner = 1;
        break;
    case NEW_GAME:
        flags->new_game = true;
        break;
    case SAVE:
        flags->save = typed;
        break;
    }
    return OK;
}

static const struct flag *flag_named(const char *argument)
{
    if (strncmp(argument, "--", 2) != 0)
        return NULL;
    size_t length = strcspn(argument + 2, "=");
    for (size_t i = 0; i < COUNT_OF(known_flags); i++) {
        const char *name = known_flags[i].name;
        if (strlen(name) == length && spells(argument + 2, name, length))
            return &known_flags[i];
    }
    return NULL;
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
        if (strcspn(locale, "_-.@") == 2 && spells(locale, language_code(language), 2))
            return language;
    }
    return ENGLISH;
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
    for (int i = 0; i < argc; i++) {
        const struct flag *flag = flag_named(argv[i]);
        if (!flag)
            return fail(problem, ERROR_INVALID_REQUEST,
                        "there is no option \"%s\": see botifarra play --help", argv[i]);
        const char *equals = strchr(argv[i], '=');
        if (equals && !*flag->value)
            return fail(problem, ERROR_INVALID_REQUEST, "--%s takes no value", flag->name);
        const char *typed = equals ? equals + 1 : *flag->value && i + 1 < argc ? argv[++i] : "";
        if (*flag->value && (!*typed || strncmp(typed, "--", 2) == 0))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s needs a value", flag->name);
        if (set_flag(flags, flag, typed, problem))
            return problem->error;
    }
    return OK;
}
