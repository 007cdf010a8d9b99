#include "api/base/language.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"

static const char *const codes[LANGUAGE_COUNT] = {"ca", "es", "en"};

const char *language_code(enum language language)
{
    return codes[language];
}

/* Of a range such as "ca-ES;q=0.8". LANGUAGE_COUNT if it is none of ours. */
static enum language language_of(const char *range)
{
    enum language language = CATALAN;
    while (language < LANGUAGE_COUNT &&
           (strcspn(range, "-_; ") != 2 || strncasecmp(range, codes[language], 2) != 0))
        language++;
    return range[0] == '*' ? CATALAN : language;
}

enum language language_choose(struct arena *arena, const char *accepted)
{
    char **ranges = text_split(arena, accepted ? accepted : "", ",");
    enum language best = *ranges ? ENGLISH : CATALAN;
    double best_weight = 0;
    for (; *ranges; ranges++) {
        const char *quality = strcasestr(*ranges, "q=");
        double weight = quality ? strtod(quality + 2, NULL) : 1;
        if (language_of(*ranges) != LANGUAGE_COUNT && weight > best_weight) {
            best = language_of(*ranges);
            best_weight = weight;
        }
    }
    return best;
}
