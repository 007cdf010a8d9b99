#include "api/mesh/notice.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/codec.h"
#include "api/base/memory.h"
#include "api/base/text.h"

static size_t users_size(const struct notice *notice)
{
    return notice->user_count * sizeof *notice->users;
}

size_t notice_size(const struct notice *notice)
{
    return sizeof *notice + users_size(notice) + (notice->text ? strlen(notice->text) + 1 : 0);
}

struct notice *notice_copy(const struct notice *notice)
{
    struct notice *copy = must_alloc(notice_size(notice));
    char *tail = (char *)(copy + 1);
    *copy = *notice;
    copy->users = notice->user_count ? memcpy(tail, notice->users, users_size(notice)) : NULL;
    if (notice->text)
        copy->text = memcpy(tail + users_size(notice), notice->text, strlen(notice->text) + 1);
    return copy;
}

static bool needs_text(enum notice_type type)
{
    return (type >= NOTICE_USER_BANNED && type <= NOTICE_NEWS_FOR_GENERAL) ||
           type == NOTICE_TELL_ALL;
}

/* With its terminator, so that it can be used where it lies. A size of 0 is no text. A frame
 * must be UTF-8, but a ban's reason is a problem's detail, which may have been cut short.
 */
static void codec_notice_text(struct codec *codec, struct notice *notice)
{
    size_t size = codec_number(codec, notice->text ? strlen(notice->text) + 1 : 0, 4);
    const char *text = codec_span(codec, notice->text, size);
    notice->text = size > 0 ? text : NULL;
    if (notice->text)
        codec->broken |= strnlen(text, size) != size - 1 ||
                         (notice->type != NOTICE_USER_BANNED && !text_is_utf8(text, size - 1));
    else
        codec->broken |= needs_text(notice->type);
}

static void codec_notice(struct codec *codec, struct notice *notice)
{
    uint64_t type = codec_number(codec, notice->type, 1);
    notice->type = type < NOTICE_UNKNOWN ? (int)type : NOTICE_UNKNOWN;
    if (notice->type == NOTICE_UNKNOWN)
        return;
    codec_bytes(codec, notice->session.bytes, ID_BYTES);
    codec_person(codec, &notice->user);
    notice->until = (int64_t)codec_number(codec, (uint64_t)notice->until, 6);
    codec_bytes(codec, notice->table.bytes, ID_BYTES);
    notice->user_count = codec_number(codec, notice->user_count, 3);
    notice->users = codec_span(codec, notice->users, users_size(notice));
    codec_notice_text(codec, notice);
}

uint8_t *notice_encode(const struct notice *notice, size_t *length)
{
    struct notice copy = *notice;
    struct codec codec = {.out = must_alloc(notice_size(notice)), .length = notice_size(notice)};
    codec_notice(&codec, &copy);
    *length = codec.position;
    return codec.out;
}

bool notice_decode(const uint8_t *bytes, size_t length, struct notice *notice)
{
    struct codec codec = {.in = bytes, .length = length};
    *notice = (struct notice){0};
    codec_notice(&codec, notice);
    return !codec.broken;
}

static int compare_ids(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct id));
}

bool notice_lists(const struct notice *notice, const struct id *user)
{
    return notice->user_count > 0 &&
           bsearch(user, notice->users, notice->user_count, sizeof *user, compare_ids);
}
