/* The operations of openapi/paths/avatars.yaml. */
#include <malloc.h>
#include <string.h>

#include "api/base/cpu_slots.h"
#include "api/base/text.h"
#include "api/conduct/sanctions.h"
#include "api/http/request.h"
#include "api/http/storage.h"
#include "api/image/image.h"

enum { AVATAR_SIDE = 256, LARGE_BLOCK_BYTES = 256 * 1024 };

/* Short, since the address stays the same when a picture is changed or a moderator removes it. */
static const char cache_control[] = "public, max-age=60";

/* To be changed with image_pattern(), or clients would keep the old drawing. */
static const char pattern_version[] = "pattern1";

static enum error make_webp(struct work *work, struct bytes file, struct bytes *webp)
{
    struct picture picture;
    cpu_slot_take(CPU_DECODING);
    enum error error = image_read(&work->arena, file, AVATAR_SIDE, &picture, &work->problem);
    if (!error)
        *webp = image_to_webp(&work->arena, picture, WEBP_PHOTO);
    cpu_slot_give_back(CPU_DECODING);
    return error;
}

/* The body as it is stored, in hexadecimal. NULL on failure. */
static const char *read_upload(struct request *request)
{
    struct work *work = &request->work;
    struct bytes file = {request->file, request->file_length};
    struct bytes webp;
    /* A picture can say as much as a message. */
    if (sanction_check(work, &request->caller.id, SANCTION_MUTE) || make_webp(work, file, &webp))
        return NULL;
    request->stored_bytes += storage_of_file(webp.length);
    return text_hex(&work->arena, webp.data, webp.length);
}

static enum error set_avatar(struct request *request)
{
    const char *hex = read_upload(request);
    if (!hex)
        return request_error(request);
    return reply_row_or(request,
                        db_query(&request->work, SQL_STORE_AVATAR, request->caller_id, hex),
                        ERROR_USER_NOT_FOUND);
}

/* The caller is checked twice, so that the club is not locked while the image is decoded. */
static enum error set_club_picture(struct request *request)
{
    struct work *work = &request->work;
    const char *club = request_text(request, "id");
    const char *hex = db_query(work, SQL_REQUIRE_CLUB_ORGANISER, club, request->caller_id)
                          ? read_upload(request)
                          : NULL;
    if (!hex || !db_query(work, SQL_LOCK_CLUB_AS_ORGANISER, club, request->caller_id))
        return request_error(request);
    return reply_row(request,
                     db_query(work, SQL_STORE_CLUB_PICTURE, club, request->caller_id, hex));
}

static enum error reply_image(struct request *request, const char *type, struct bytes file)
{
    return reply_content(request,
                         (struct content){.type = type, .bytes = file.data, .length = file.length});
}

static enum error reply_pattern(struct request *request, bool as_png)
{
    struct arena *arena = &request->work.arena;
    struct id owner = id_from(request_text(request, "id"));
    struct picture picture = image_pattern(arena, owner.bytes, AVATAR_SIDE);
    if (as_png)
        return reply_image(request, "image/png", image_to_png(arena, picture));
    return reply_image(request, "image/webp", image_to_webp(arena, picture, WEBP_LOSSLESS));
}

/* A PNG is made each time: few clients ask for one, and it would take ten times the storage. */
static enum error reply_stored(struct request *request, const struct rows *avatar, bool as_png)
{
    struct work *work = &request->work;
    struct bytes webp;
    webp.data = rows_bytes(&work->arena, avatar, 0, "webp", &webp.length);
    if (!as_png)
        return reply_image(request, "image/webp", webp);
    struct picture picture;
    if (image_read(&work->arena, webp, AVATAR_SIDE, &picture, &work->problem))
        return request_fail(request, ERROR_INTERNAL, "the stored avatar cannot be read");
    return reply_image(request, "image/png", image_to_png(&work->arena, picture));
}

/* `find` gives a row if the `owner` in the path exists, and any picture that it has. */
static enum error get_picture(struct request *request, enum statement find, enum error missing,
                              const char *owner)
{
    const char *format = request_text(request, "format");
    const struct rows *avatar = db_query(&request->work, find, request_text(request, "id"));
    if (!avatar)
        return request_error(request);
    if (rows_count(avatar) == 0)
        return request_fail(request, missing, "id: there is no such %s", owner);

    const char *stored = rows_text(avatar, 0, "version");
    const char *version =
        arena_printf(&request->work.arena, "%s.%s", stored ? stored : pattern_version, format);
    if (reply_is_cached(request, version, cache_control))
        return OK;
    bool as_png = strcmp(format, "png") == 0;
    return stored ? reply_stored(request, avatar, as_png) : reply_pattern(request, as_png);
}

static enum error get_avatar(struct request *request)
{
    return get_picture(request, SQL_FIND_AVATAR, ERROR_USER_NOT_FOUND, "user");
}

static enum error get_club_picture(struct request *request)
{
    return get_picture(request, SQL_FIND_CLUB_PICTURE, ERROR_CLUB_NOT_FOUND, "club");
}

static enum error remove_club_picture(struct request *request)
{
    const char *club = request_text(request, "id");
    if (db_query(&request->work, SQL_LOCK_CLUB_AS_ORGANISER, club, request->caller_id))
        db_query(&request->work, SQL_REMOVE_CLUB_PICTURE, club);
    return request_error(request);
}

static enum error remove_avatar_of(struct request *request, const char *user)
{
    return db_query(&request->work, SQL_REMOVE_AVATAR, user) ? OK : request_error(request);
}

static enum error remove_my_avatar(struct request *request)
{
    return remove_avatar_of(request, request->caller_id);
}

static enum error admin_remove_avatar(struct request *request)
{
    const char *user = request_text(request, "id");
    if (!db_query(&request->work, SQL_REQUIRE_OUTRANKS, request->caller_id, user))
        return request_error(request);
    return remove_avatar_of(request, user);
}

/* Left alone, glibc would have each thread keep for good the memory of its largest image. */
static enum error give_back_large_blocks(struct work *work, const struct services *services)
{
    (void)work;
    (void)services;
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
#endif
    return OK;
}

static const struct handler handlers[] = {
    {"setMyAvatar", set_avatar},
    {"removeMyAvatar", remove_my_avatar},
    {"getAvatar", get_avatar},
    {"adminRemoveAvatar", admin_remove_avatar},
    {"setClubPicture", set_club_picture},
    {"removeClubPicture", remove_club_picture},
    {"getClubPicture", get_club_picture},
    {0},
};

const struct feature avatars_feature = {.handlers = handlers, .start = give_back_large_blocks};
