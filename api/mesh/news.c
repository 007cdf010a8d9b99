#include "api/mesh/news.h"

#include "api/base/text.h"

_Static_assert(sizeof(struct id) == 16, "packed ids are read in place");

struct notice news_from_row(struct arena *arena, enum notice_type type, const struct rows *rows,
                            int row, const char *users)
{
    size_t size;
    const void *ids = rows_bytes(arena, rows, row, users, &size);
    return (struct notice){.type = type,
                           .users = ids,
                           .user_count = size / sizeof(struct id),
                           .text = rows_text(rows, row, "frame")};
}

const struct notice *news_of_each_shunned(struct work *work, const struct id *people, size_t count)
{
    const struct rows *rows =
        db_query(work, SQL_LIST_SHUNNED, text_hex(&work->arena, people, count * sizeof *people));
    if (!rows)
        return NULL;
    struct notice *notices = arena_alloc(&work->arena, count * sizeof *notices);
    for (int row = 0; row < rows_count(rows); row++) {
        int64_t place = rows_integer(rows, row, "place");
        notices[place] = news_from_row(&work->arena, NOTICE_SHUNNED, rows, row, "ids");
        notices[place].user.id = people[place];
    }
    return notices;
}

enum error news_of_shunned(struct work *work, const struct id *person, struct notice *notice)
{
    const struct notice *found = news_of_each_shunned(work, person, 1);
    if (found)
        *notice = *found;
    return work->problem.error;
}
