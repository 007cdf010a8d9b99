/* Notices of friends and chat, whose frames and readers a query has worked out. */
#ifndef API_MESH_NEWS_H
#define API_MESH_NEWS_H

#include "api/db/db.h"
#include "api/mesh/notice.h"

/* From a row's `frame`, and the packed_ids() in its column `users`. The arena owns the result. */
struct notice news_from_row(struct arena *arena, enum notice_type type, const struct rows *rows,
                            int row, const char *users);

/* The NOTICE_SHUNNED that says what is hidden from a person now. The work owns its list. */
enum error news_of_shunned(struct work *work, const struct id *person, struct notice *notice);

/* The same for each of many people, in their order. NULL on failure. */
const struct notice *news_of_each_shunned(struct work *work, const struct id *people, size_t count);

#endif
