#include "api/cli/flags.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/nearest.h"

/* What getopt_long() returns for the first flag: more than any character. */
enum { FIRST_OPTION = 256 };

void flags_print(const struct flag *flags)
{
    for (const struct flag *flag = flags; flag->name; flag++) {
        const int column = 28;
        int width = printf("  --%s %s", flag->name, flag->value);
        if (width >= column)
            putchar('\n');
        printf("%*s%s\n", width >= column ? column : column - width, "", flag->help);
    }
}

bool flags_spell(const char *typed, const char *word, size_t length)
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
        if (strlen(typed) == length && flags_spell(typed, word, length))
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

static enum error set_flag(const struct flag *flag, void *field, const char *typed,
                           struct problem *problem)
{
    uint64_t number;
    switch (flag->kind) {
    case FLAG_CHOICE:
        if (!read_choice(flag, typed, field))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s must be %s", flag->name, flag->value);
        break;
    case FLAG_NUMBER:
        if (!read_number(typed, flag->least, flag->most, &number))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s must be a number from %d to %d",
                        flag->name, flag->least, flag->most);
        *(int32_t *)field = (int32_t)number;
        break;
    case FLAG_SEED:
        if (!read_number(typed, 0, UINT64_MAX, &number))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s must be a whole number below 2^64",
                        flag->name);
        *(struct flag_seed *)field = (struct flag_seed){number, true};
        break;
    case FLAG_SWITCH:
        *(int32_t *)field = 1;
        break;
    case FLAG_TEXT:
    case FLAG_SETTING:
    case FLAG_SECRET:
        *(const char **)field = typed;
        break;
    }
    return OK;
}

static size_t count_flags(const struct flag *flags)
{
    size_t count = 0;
    while (flags && flags[count].name)
        count++;
    return count;
}

/* The command's own flags are numbered first, and then the settings. */
static const struct flag *flag_at(const struct command_line *line, size_t number)
{
    size_t own = count_flags(line->flags);
    return number < own ? &line->flags[number] : &line->settings[number - own];
}

static const struct option *list_options(const struct command_line *line, struct arena *arena)
{
    size_t count = count_flags(line->flags) + count_flags(line->settings);
    struct option *options = arena_alloc(arena, (count + 1) * sizeof *options);
    for (size_t i = 0; i < count; i++) {
        const struct flag *flag = flag_at(line, i);
        options[i] = (struct option){flag->name, *flag->value ? required_argument : no_argument,
                                     NULL, FIRST_OPTION + (int)i};
    }
    return options;
}

static bool looks_like_flag(const char *typed)
{
    return strncmp(typed, "--", 2) == 0;
}

static bool is_setting(const struct flag *flag)
{
    return flag->kind == FLAG_SETTING || flag->kind == FLAG_SECRET;
}

static size_t name_length(const char *typed)
{
    return strcspn(typed + 2, "=");
}

/* An argument as getopt_long() is to see it: in the flags' spelling, and never a short option. */
static char *respell(const char *typed, struct arena *arena)
{
    char *copy = arena_printf(arena, "%s", looks_like_flag(typed) ? typed : "operand");
    for (char *c = copy; *c && *c != '='; c++)
        *c = (char)(*c == '_' ? '-' : tolower((unsigned char)*c));
    return copy;
}

/* Not abbreviated, though getopt_long() allows it: a later flag could change what that means. */
static bool is_named(const struct flag *flag, const char *typed)
{
    size_t length = name_length(typed);
    return strlen(flag->name) == length &&
           (!is_setting(flag) || strncmp(typed + 2, flag->name, length) == 0);
}

static const char *nearest_flag(const struct flag *flags, const char *name)
{
    struct nearest nearest = {.typed = name};
    for (const struct flag *flag = flags; flag->name; flag++)
        nearest_consider(&nearest, flag->name);
    return nearest.name;
}

/* Where there are settings it quotes only a flag's name, since anything else may be a secret. */
static enum error refuse_unknown(const struct command_line *line, const char *typed, int position,
                                 struct arena *arena, struct problem *problem)
{
    if (!line->settings)
        return fail(problem, ERROR_INVALID_REQUEST,
                    "there is no option \"%s\": see botifarra %s --help. The nearest is --%s",
                    typed, line->command, nearest_flag(line->flags, typed + strspn(typed, "-")));
    if (!looks_like_flag(typed))
        return fail(problem, ERROR_INVALID_REQUEST,
                    "argument %d is not a flag: see botifarra serve --help", position);
    const char *name = arena_text(arena, typed + 2, name_length(typed));
    return fail(problem, ERROR_INVALID_REQUEST,
                "there is no flag --%.64s: see botifarra serve --help. The nearest is --%s", name,
                nearest_flag(line->settings, name));
}

static const char *keep_setting(const struct command_line *line, const struct flag *flag,
                                char *value)
{
    const char *copy = arena_printf(line->setting_arena, "%s", value);
    /* Every user of the machine can read a process's arguments, as ps does. */
    if (flag->kind == FLAG_SECRET)
        memset(value, '*', strlen(value));
    return copy;
}

/* `value` is NULL if there was none. */
static enum error take_flag(const struct command_line *line, const struct flag *flag, char *value,
                            struct problem *problem)
{
    if (!*flag->value && value)
        return fail(problem, ERROR_INVALID_REQUEST, "--%s takes no value", flag->name);
    if (!*flag->value)
        return set_flag(flag, (char *)line->fields + flag->offset, "", problem);
    if (!value || (!is_setting(flag) && (!*value || looks_like_flag(value))))
        return fail(problem, ERROR_INVALID_REQUEST, "--%s needs a value", flag->name);
    if (!is_setting(flag))
        return set_flag(flag, (char *)line->fields + flag->offset, value, problem);
    return set_flag(flag, (char *)line->setting_values + flag->offset,
                    keep_setting(line, flag, value), problem);
}

static enum error read_arguments(struct command_line *line, int argc, char **argv,
                                 struct arena *arena, struct problem *problem)
{
    const struct option *options = list_options(line, arena);
    char **seen = arena_alloc(arena, (size_t)(argc + 2) * sizeof *seen);
    seen[0] = arena_printf(arena, "%s", line->command);
    memcpy(seen + 1, argv, (size_t)argc * sizeof *seen);
    optind = 0;
    for (int at = 1; at <= argc; at = optind) {
        char *typed = argv[at - 1];
        seen[at] = respell(typed, arena);
        /* The - keeps the arguments in their order, and the : keeps it from printing. */
        int found = getopt_long(argc + 1, seen, "-:", options, NULL);
        int option = found == '?' || found == ':' ? optopt : found;
        const struct flag *flag =
            option >= FIRST_OPTION ? flag_at(line, option - FIRST_OPTION) : NULL;
        if (flag && is_named(flag, typed)) {
            char *equals = strchr(typed, '=');
            char *next = optind > at + 1 ? argv[at] : NULL;
            if (take_flag(line, flag, equals ? equals + 1 : next, problem))
                return problem->error;
        } else if (line->takes_operands && !looks_like_flag(typed)) {
            line->operand = typed;
            line->operand_count++;
        } else {
            return refuse_unknown(line, typed, at, arena, problem);
        }
    }
    return OK;
}

enum error flags_read(struct command_line *line, int argc, char **argv, struct problem *problem)
{
    struct arena arena = {0};
    enum error error = read_arguments(line, argc, argv, &arena, problem);
    arena_clear(&arena);
    return error;
}
