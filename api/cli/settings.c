#include "api/cli/settings.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/memory.h"
#include "api/base/nearest.h"
#include "api/base/text.h"
#include "api/cli/setting_list.h"

#define PREFIX "BOTIFARRA_"

struct variable {
    char name[64];
};

static struct variable variable_of(const struct setting *setting)
{
    struct variable variable;
    snprintf(variable.name, sizeof variable.name, PREFIX "%s", setting->flag);
    for (char *c = variable.name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));
    return variable;
}

static const struct setting *nearest_setting(const char *flag)
{
    struct nearest nearest = {.typed = flag};
    const struct setting *found = setting_list;
    for (const struct setting *each = setting_list; each < setting_list + setting_count; each++) {
        nearest_consider(&nearest, each->flag);
        if (nearest.name == each->flag)
            found = each;
    }
    return found;
}

/*
 * Variables that others set under our prefix. Kubernetes and Docker's links describe each service
 * called botifarra or botifarra-something, and the tests name the program that they run.
 */
static bool is_somebody_elses(const char *name, const char *value)
{
    static const struct {
        const char *name;
        const char *value;
    } patterns[] = {
        {"*_SERVICE_HOST", "*"}, {"*_SERVICE_PORT", "*"},  {"*_SERVICE_PORT_*", "*"},
        {"*_PORT", "*p://*"},    {"*_PORT_[0-9]*_*", "*"}, {"*_NAME", "/*/*"},
        {"*_ENV_*", "*"},        {PREFIX "PROGRAM", "*"},
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i].name, name, 0) == 0 && fnmatch(patterns[i].value, value, 0) == 0)
            return true;
    }
    return false;
}

/* A mistyped variable would leave its setting at the default. An empty one is as good as unset. */
static enum error check_variables(struct arena *arena, struct problem *problem)
{
    for (char **entry = environ; *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (strncasecmp(*entry, PREFIX, strlen(PREFIX)) != 0 || !equals || !equals[1])
            continue;
        const char *name = arena_text(arena, *entry, (size_t)(equals - *entry));
        struct variable nearest = variable_of(nearest_setting(name + strlen(PREFIX)));
        if (strcmp(name, nearest.name) != 0 && !is_somebody_elses(name, equals + 1))
            return fail(problem, ERROR_INVALID_REQUEST,
                        "there is no setting %.64s: correct or unset it. The nearest is %s", name,
                        nearest.name);
    }
    return OK;
}

static const struct flag *list_flags(struct arena *arena)
{
    struct flag *flags = arena_alloc(arena, (setting_count + 1) * sizeof *flags);
    for (size_t s = 0; s < setting_count; s++)
        flags[s] =
            (struct flag){setting_list[s].flag, "VALUE", .offset = s * sizeof(const char *),
                          .kind = setting_is_secret(&setting_list[s]) ? FLAG_SECRET : FLAG_SETTING};
    return flags;
}

/* What a shell would have taken off, and a file of settings may not. */
static const char *slip_in(struct arena *arena, const char *value)
{
    if (strstr(value, " #") || strstr(value, "\t#"))
        return ". A # is part of the value here: a comment needs a line of its own";
    const char *straight = text_straightened(arena, value);
    bool is_quoted =
        *straight && strchr("\"'", *straight) && straight[strlen(straight) - 1] == *straight;
    return is_quoted ? ". Its quotes are part of the value here: leave them out" : "";
}

enum error settings_read(struct settings *settings, struct command_line *line, int argc,
                         char **argv, struct problem *problem)
{
    *settings = (struct settings){0};
    const char **flagged = arena_alloc(&settings->arena, setting_count * sizeof *flagged);
    line->settings = list_flags(&settings->arena);
    line->setting_values = flagged;
    line->setting_arena = &settings->arena;
    if (flags_read(line, argc, argv, problem) || check_variables(&settings->arena, problem))
        return problem->error;
    for (size_t s = 0; s < setting_count; s++) {
        struct variable variable = variable_of(&setting_list[s]);
        const char *given = flagged[s] ? flagged[s] : getenv(variable.name);
        const char *value = text_trimmed(&settings->arena, given ? given : "");
        const char *wanted =
            setting_list[s].read(settings, *value ? value : setting_list[s].fallback);
        if (wanted)
            return fail(problem, ERROR_INVALID_REQUEST, "%s (--%s) must be %s%s", variable.name,
                        setting_list[s].flag, wanted, slip_in(&settings->arena, value));
    }
    return OK;
}

void settings_print_help(void)
{
    for (size_t s = 0; s < setting_count; s++) {
        const struct setting *setting = &setting_list[s];
        printf("\n  --%s, %s", setting->flag, variable_of(setting).name);
        if (*setting->fallback)
            printf(" (default %s)", setting->fallback);
        printf("\n      %s\n", setting->help);
    }
}
