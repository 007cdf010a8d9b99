#include "api/features/friends/presence_news.h"

#include "api/mesh/news.h"
#include "api/mesh/presence.h"

/* After a restart everybody comes back at once; those past these wait for the next run. */
enum { BATCH = 256, MAX_BATCHES = 16 };

const char *presence_by_id(struct arena *arena, struct presence *presence, const struct id *users,
                           size_t count)
{
    json_t *states = arena_json(arena, json_object());
    for (size_t i = 0; i < count; i++)
        json_object_set_new(states, id_text(&users[i]).text,
                            json_string(presence_name(presence_of(presence, &users[i]))));
    return arena_dump(arena, states);
}

static enum error announce(struct work *work, const struct services *services,
                           const struct id *users, size_t count)
{
    const struct rows *news =
        db_query(work, SQL_DESCRIBE_PRESENCE,
                 presence_by_id(&work->arena, services->presence, users, count));
    if (!news) {
        for (size_t i = 0; i < count; i++)
            presence_touch(services->presence, &users[i]);
        return work->problem.error;
    }
    for (int row = 0; row < rows_count(news); row++) {
        struct notice notice =
            news_from_row(&work->arena, NOTICE_NEWS_FOR_USERS, news, row, "readers");
        bus_publish_here(services->bus, &notice);
    }
    return OK;
}

enum error announce_presence(struct work *work, const struct services *services)
{
    struct id users[BATCH];
    for (int batch = 0; batch < MAX_BATCHES; batch++) {
        size_t count = presence_take_changed(services->presence, users, BATCH);
        if (count == 0 || announce(work, services, users, count))
            break;
        arena_clear(&work->arena);
    }
    return work->problem.error;
}
