/* Every setting there is, and what its value may be. */
#ifndef API_CLI_SETTING_LIST_H
#define API_CLI_SETTING_LIST_H

#include "api/cli/settings.h"

struct setting {
    const char *flag; /* without its dashes; the variable is BOTIFARRA_ and this in capitals */
    const char *fallback;
    /* Returns NULL, or what the value must be. An unset value is "". */
    const char *(*read)(struct settings *settings, const char *value);
    const char *help;
};

/* In the order read: a reader may use what an earlier one set. */
extern const struct setting setting_list[];
extern const size_t setting_count;

/* Whether its value is, or may hold, a password or a key. */
bool setting_is_secret(const struct setting *setting);

#endif
