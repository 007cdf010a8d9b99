#include "api/features/clubs/club_news.h"

#include "api/http/asking.h"
#include "api/mesh/news.h"

/* With no person it goes to all of the club's people. Returns its row, or NULL on failure. */
static const struct rows *notify(struct request *request, const char *person)
{
    const struct rows *news =
        db_query(&request->work, SQL_DESCRIBE_CLUB_NEWS, request_text(request, "id"), person);
    if (news)
        request_notify(request, news_from_row(&request->work.arena, NOTICE_NEWS_FOR_USERS, news, 0,
                                              "readers"));
    return news;
}

/* Those in the column `people` lose the club's tables, even one that they are watching. */
static void notify_left(struct request *request, const struct rows *news, const char *people)
{
    struct notice left = news_from_row(&request->work.arena, NOTICE_CLUB_LEFT, news, 0, people);
    left.table = id_from(request_text(request, "id"));
    request_notify(request, left);
}

enum error notify_club_changed(struct request *request)
{
    notify(request, NULL);
    return request_error(request);
}

enum error notify_club_closing(struct request *request)
{
    const struct rows *news = notify(request, NULL);
    if (news)
        notify_left(request, news, "readers");
    return request_error(request);
}

enum error notify_status_changed(struct request *request, const char *person)
{
    const struct rows *news = notify(request, person);
    if (!news)
        return request_error(request);
    if (rows_flag(news, 0, "is_member"))
        return notify_shunned(request, person);
    notify_left(request, news, "person");
    return OK;
}
