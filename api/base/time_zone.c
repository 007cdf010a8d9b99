#include "api/base/time_zone.h"

#include <strings.h>

#include "api/base/memory.h"

/* As the time zone database links them. Its other abbreviations, such as GMT, all mean UTC. */
static const struct {
    const char *abbreviation, *zone;
} links[] = {
    {"CET", "Europe/Brussels"},  {"EET", "Europe/Athens"},  {"MET", "Europe/Brussels"},
    {"WET", "Europe/Lisbon"},    {"EST", "America/Panama"}, {"MST", "America/Phoenix"},
    {"HST", "Pacific/Honolulu"},
};

const char *time_zone_unambiguous(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        if (strcasecmp(name, links[i].abbreviation) == 0)
            return links[i].zone;
    }
    return name;
}
