#include "api/mesh/lapses.h"

#include <stdlib.h>

#include "api/base/memory.h"

/* Or a renewal's own trip would put each eviction off to the next. A holder's margin is wider. */
enum { TRIP_MS = 100 };

static int64_t first_seen(const struct lapses *lapses, int64_t stamp, int64_t now)
{
    for (size_t i = 0; i < lapses->count; i++) {
        if (lapses->seen[i].stamp == stamp)
            return lapses->seen[i].since;
    }
    return now;
}

void lapses_note(struct lapses *lapses, const struct renewal *renewal, int64_t now)
{
    size_t count = renewal->member_count;
    struct seen_stamp *seen = count ? must_alloc(count * sizeof *seen) : NULL;
    for (size_t i = 0; i < count; i++)
        seen[i] =
            (struct seen_stamp){renewal->stamps[i], first_seen(lapses, renewal->stamps[i], now)};
    free(lapses->seen);
    *lapses = (struct lapses){seen, count};
}

struct stamps lapses_at(const struct lapses *lapses, int64_t now, int64_t *room)
{
    size_t count = 0;
    for (size_t i = 0; i < lapses->count; i++) {
        if (now - lapses->seen[i].since >= LEASE_MS - TRIP_MS)
            room[count++] = lapses->seen[i].stamp;
    }
    return (struct stamps){room, count};
}

void lapses_clear(struct lapses *lapses)
{
    free(lapses->seen);
    *lapses = (struct lapses){0};
}
