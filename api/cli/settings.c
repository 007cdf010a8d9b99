#include "api/cli/settings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"
#include "api/cli/setting_list.h"

struct variable {
    char name[64];
};

static struct variable variable_of(const struct setting *setting)
{
    struct variable variable;
    snprintf(variable.name, sizeof variable.name, "BOTIFARRA_%s", setting->flag);
    for (char *c = variable.name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));
    return variable;
}

/* Errors name a flag and never quote a value, which may be a secret. */
static enum error read_flags(int argc, char **argv, const char **values, struct problem *problem)
{
    for (int i = 0; i < argc; i++) {
        if (strncmp(argv[i], "--", 2) != 0)
            return fail(problem, ERROR_INVALID_REQUEST,
                        "argument %d is not a flag: see botifarra serve --help", i + 1);
        const char *flag = argv[i] + 2;
        int length = (int)strcspn(flag, "=");
        size_t s = 0;
        while (s < setting_count &&
               (strncmp(setting_list[s].flag, flag, length) != 0 || setting_list[s].flag[length]))
            s++;
        if (s == setting_count)
            return fail(problem, ERROR_INVALID_REQUEST,
                        "there is no flag --%.*s: see botifarra serve --help", length, flag);
        if (!flag[length] && i + 1 == argc)
            return fail(problem, ERROR_INVALID_REQUEST, "--%s needs a value", flag);
        values[s] = flag[length] ? flag + length + 1 : argv[++i];
    }
    return OK;
}

enum error settings_read(struct settings *settings, int argc, char **argv, struct problem *problem)
{
    *settings = (struct settings){0};
    const char **flagged = arena_alloc(&settings->arena, setting_count * sizeof *flagged);
    if (read_flags(argc, argv, flagged, problem))
        return problem->error;
    for (size_t s = 0; s < setting_count; s++) {
        struct variable variable = variable_of(&setting_list[s]);
        const char *given = flagged[s] ? flagged[s] : getenv(variable.name);
        const char *value = text_trimmed(&settings->arena, given ? given : "");
        const char *wanted =
            setting_list[s].read(settings, *value ? value : setting_list[s].fallback);
        if (wanted)
            return fail(problem, ERROR_INVALID_REQUEST, "%s (--%s) must be %s", variable.name,
                        setting_list[s].flag, wanted);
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
