#include "api/auth/scripts.h"

#include <stddef.h>

#include "api/base/memory.h"

static const char latin[] = "Latin";
static const char greek[] = "Greek";
static const char cyrillic[] = "Cyrillic";
static const char arabic[] = "Arabic";
static const char georgian[] = "Georgian";
static const char ethiopic[] = "Ethiopic";
static const char east_asian[] = "Chinese, Japanese or Korean";

/* Unicode's blocks, in order. The first range that holds a character decides. */
static const struct {
    int32_t first;
    int32_t last;
    const char *name;
} ranges[] = {
    {'A', 'Z', latin},
    {'a', 'z', latin},
    {0x0000, 0x00bf, NULL},
    {0x00c0, 0x02ff, latin},
    {0x0300, 0x036f, NULL},
    {0x0370, 0x03ff, greek},
    {0x0400, 0x052f, cyrillic},
    {0x0530, 0x058f, "Armenian"},
    {0x0590, 0x05ff, "Hebrew"},
    {0x0600, 0x06ff, arabic},
    {0x0750, 0x077f, arabic},
    {0x0870, 0x08ff, arabic},
    {0x10a0, 0x10ff, georgian},
    {0x1100, 0x11ff, east_asian},
    {0x1200, 0x139f, ethiopic},
    {0x13a0, 0x13ff, "Cherokee"},
    {0x1400, 0x167f, "Canadian syllabics"},
    {0x1c80, 0x1c8f, cyrillic},
    {0x1c90, 0x1cbf, georgian},
    {0x1d00, 0x1d25, latin},
    {0x1e00, 0x1eff, latin},
    {0x1f00, 0x1fff, greek},
    {0x2c60, 0x2c7f, latin},
    {0x2d80, 0x2ddf, ethiopic},
    {0x3005, 0x9fff, east_asian},
    {0xa640, 0xa69f, cyrillic},
    {0xa720, 0xa7ff, latin},
    {0xac00, 0xd7ff, east_asian},
    {0xf900, 0xfaff, east_asian},
    {0x20000, 0x323af, east_asian},
};

struct script script_of(int32_t point)
{
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (point >= ranges[i].first && point <= ranges[i].last)
            return (struct script){ranges[i].name, 0};
    }
    /* The rest, those of India among them, nearly all keep within 128 code points. */
    return (struct script){"of another script", point / 128};
}

static bool is_latin_or_east_asian(struct script script)
{
    return script.name == latin || script.name == east_asian;
}

bool script_goes_with(struct script one, struct script other)
{
    return (one.name == other.name && one.block == other.block) ||
           (is_latin_or_east_asian(one) && is_latin_or_east_asian(other));
}

bool script_changes_direction(int32_t point)
{
    return point == 0x061c || point == 0x200e || point == 0x200f ||
           (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
}
