/* The operations of openapi/paths/saves.yaml. */
#include <string.h>

#include "api/features/saves/replay.h"
#include "api/features/saves/upload.h"

enum { MAX_SAVES = 100, REWRITE_SHARE = 16 };

static enum error list_saves(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_SAVES, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error get_save(struct request *request)
{
    return reply_row_or(
        request,
        db_query(&request->work, SQL_GET_SAVE, request->caller_id, request_text(request, "id")),
        ERROR_SAVE_NOT_FOUND);
}

/* One row or none, which cannot change until the commit. NULL on failure. */
static const struct rows *lock_stored(struct request *request, const char *hex)
{
    if (!db_query(&request->work, SQL_LOCK_SAVES, request->caller_id))
        return NULL;
    return db_query(&request->work, SQL_FIND_STORED_SAVE, request->caller_id,
                    request_text(request, "id"), hex);
}

static enum error check_revision(struct request *request, const struct rows *stored)
{
    const char *base = request_text(request, "revision");
    const char *current = rows_text(stored, 0, "revision");
    if (base && strcmp(base, current) == 0)
        return OK;
    return request_fail(request, ERROR_SAVE_CONFLICT,
                        "revision: the server has %s, written at %s: get it, choose which game to "
                        "keep, and send that revision",
                        current, rows_text(stored, 0, "updated_at"));
}

static enum error check_may_create(struct request *request)
{
    if (request_text(request, "revision"))
        return request_fail(
            request, ERROR_SAVE_DELETED,
            "revision: that save is gone: leave the revision out to store it again");
    const struct rows *saves = db_query(&request->work, SQL_COUNT_SAVES, request->caller_id);
    if (saves && rows_integer(saves, 0, "count") >= MAX_SAVES)
        return request_fail(request, ERROR_TOO_MANY_SAVES,
                            "an account may have %d saved games: delete one first", MAX_SAVES);
    return request_error(request);
}

/*
 * An app may sync after every move, so a rewrite counts for its growth. The old copy's space is
 * used again, but only after a vacuum, so a small share of the whole counts too.
 */
static size_t bytes_added_by_rewrite(const struct rows *stored, const struct replay *replay)
{
    size_t before = (size_t)rows_integer(stored, 0, "length");
    size_t after = strlen(replay->hex) / 2;
    if (rows_flag(stored, 0, "same"))
        return 0;
    return (after > before ? after - before : 0) + after / REWRITE_SHARE;
}

static enum error put_save(struct request *request)
{
    struct arena *arena = &request->work.arena;
    struct replay replay;
    if (replay_request(request, &replay))
        return request_error(request);
    const struct rows *stored = lock_stored(request, replay.hex);
    if (!stored)
        return request_error(request);
    bool exists = rows_count(stored) > 0;
    if (exists)
        request->stored_bytes = bytes_added_by_rewrite(stored, &replay);
    /* A retry, or two devices that agree. */
    if (exists && rows_flag(stored, 0, "same"))
        return reply_row(request, stored);
    if (exists ? check_revision(request, stored) : check_may_create(request))
        return request_error(request);
    const char *summary = arena_dump(arena, arena_json(arena, replay_position_json(&replay)));
    return reply_row(request, db_query(&request->work, SQL_WRITE_SAVE, request->caller_id,
                                       request_text(request, "id"), replay.hex, summary,
                                       request_text(request, "device")));
}

static enum error delete_save(struct request *request)
{
    const struct rows *stored = lock_stored(request, NULL);
    if (stored && rows_count(stored) > 0 && !check_revision(request, stored))
        db_query(&request->work, SQL_DELETE_SAVE, request->caller_id, request_text(request, "id"));
    return request_error(request);
}

static const struct handler handlers[] = {
    {"listSaves", list_saves},
    {"getSave", get_save},
    {"putSave", put_save},
    {"deleteSave", delete_save},
    {"uploadOfflineGame", upload_offline_game},
    {0},
};

const struct feature saves_feature = {.handlers = handlers};
