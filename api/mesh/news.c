#include "api/mesh/news.h"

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

enum error news_of_shunned(struct work *work, const struct id *person, struct notice *notice)
{
    const struct rows *row = db_query(work, SQL_LIST_SHUNNED, id_text(person).text);
    if (!row)
        return work->problem.error;
    *notice = news_from_row(&work->arena, NOTICE_SHUNNED, row, 0, "ids");
    notice->user.id = *person;
    return OK;
}
