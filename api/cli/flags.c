#include "api/cli/flags.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/nearest.h"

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
        *(const char **)field = typed;
        break;
    }
    return OK;
}

const struct flag *flags_find(const struct flag *flags, const char *argument)
{
    if (strncmp(argument, "--", 2) != 0)
        return NULL;
    size_t length = strcspn(argument + 2, "=");
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (strlen(flag->name) == length && flags_spell(argument + 2, flag->name, length))
            return flag;
    }
    return NULL;
}

static const char *nearest_flag(const struct flag *flags, const char *argument)
{
    struct nearest nearest = {.typed = argument + strspn(argument, "-")};
    for (const struct flag *flag = flags; flag->name; flag++)
        nearest_consider(&nearest, flag->name);
    return nearest.name;
}

enum error flags_read(const struct flag *flags, void *fields, const char *command, int argc,
                      char **argv, struct problem *problem)
{
    for (int i = 0; i < argc; i++) {
        const struct flag *flag = flags_find(flags, argv[i]);
        if (!flag)
            return fail(problem, ERROR_INVALID_REQUEST,
                        "there is no option \"%s\": see botifarra %s --help. The nearest is --%s",
                        argv[i], command, nearest_flag(flags, argv[i]));
        const char *equals = strchr(argv[i], '=');
        if (equals && !*flag->value)
            return fail(problem, ERROR_INVALID_REQUEST, "--%s takes no value", flag->name);
        const char *typed = equals ? equals + 1 : *flag->value && i + 1 < argc ? argv[++i] : "";
        if (*flag->value && (!*typed || strncmp(typed, "--", 2) == 0))
            return fail(problem, ERROR_INVALID_REQUEST, "--%s needs a value", flag->name);
        if (set_flag(flag, (char *)fields + flag->offset, typed, problem))
            return problem->error;
    }
    return OK;
}
