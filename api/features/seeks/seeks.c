/* The operations of openapi/paths/seeks.yaml. */
#include "api/features/seeks/queue.h"
#include "api/http/asking.h"
#include "api/mesh/news.h"
#include "api/mesh/presence.h"

/* To the caller's devices, and to the partner whom their seek names at this moment. */
static enum error notify_change(struct request *request)
{
    const struct rows *news = db_query(&request->work, SQL_DESCRIBE_SEEK_NEWS, request->caller_id);
    if (news && rows_count(news) > 0)
        request_notify(request, news_from_row(&request->work.arena, NOTICE_NEWS_FOR_USERS, news, 0,
                                              "readers"));
    return request_error(request);
}

static enum error get_seek(struct request *request)
{
    return reply_row_or(request, db_query(&request->work, SQL_GET_SEEK, request->caller_id),
                        ERROR_SEEK_NOT_FOUND);
}

static enum error put_seek(struct request *request)
{
    struct work *work = &request->work;
    const struct services *services = request->services;
    if (request->guest)
        return request_fail(request, ERROR_NOT_REGISTERED,
                            "a guest must register to play rated games");
    bool is_present = presence_of(services->presence, &request->caller.id) != PRESENCE_OFFLINE;
    if (notify_change(request) ||
        !db_query(work, SQL_PUT_SEEK, request->caller_id, request_text(request, "variant"),
                  request_text(request, "partner"), db_flag(is_present)) ||
        (limiter_enabled(services->limiter) &&
         !db_query(work, SQL_REQUIRE_ROOM_FOR_SEEK, request->caller_id)) ||
        notify_change(request))
        return request_error(request);
    return get_seek(request);
}

/* Whatever the table says, the seek is over, and the table is called off at its set time. */
static enum error after_declining(struct request *request, const struct table_call *call,
                                  void *state)
{
    (void)request, (void)call, (void)state;
    return OK;
}

/* Only a seat that is still just kept is given up, so this never walks out of a game. */
static enum error delete_seek(struct request *request)
{
    const struct rows *ended = notify_change(request)
                                   ? NULL
                                   : db_query(&request->work, SQL_DELETE_SEEK, request->caller_id);
    const char *table = ended ? rows_text(ended, 0, "table_id") : NULL;
    if (!table)
        return request_error(request);
    struct room_request release = {.op = OP_RELEASE, .table = id_from(table)};
    return ask_table(request, release, after_declining);
}

static enum error get_queue(struct request *request)
{
    return reply_row(request, db_query(&request->work, SQL_DESCRIBE_QUEUE, request->caller_id));
}

static const struct handler handlers[] = {
    {"getMySeek", get_seek},
    {"putMySeek", put_seek},
    {"deleteMySeek", delete_seek},
    {"getSeeks", get_queue},
    {0},
};

static const struct periodic_job jobs[] = {{EVERY_TICK, queue_serve}, {2, queue_open_tables}, {0}};

const struct feature seeks_feature = {
    .handlers = handlers,
    .jobs = jobs,
    .on_game_end = queue_on_game_end,
};
