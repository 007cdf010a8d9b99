#include "api/base/notice.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/base/tape.h"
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
    return type >= NOTICE_USER_BANNED && type <= NOTICE_NEWS_FOR_GENERAL;
}

/* With its terminator, so that it can be used where it lies. A size of 0 is no text. A frame
 * must be UTF-8, but a ban's reason is a problem's detail, which may have been cut short.
 */
static void move_text(struct tape *tape, struct notice *notice)
{
    size_t size = tape_number(tape, notice->text ? strlen(notice->text) + 1 : 0, 4);
    const char *text = tape_span(tape, notice->text, size);
    notice->text = size > 0 ? text : NULL;
    if (notice->text)
        tape->broken |= strnlen(text, size) != size - 1 ||
                        (notice->type != NOTICE_USER_BANNED && !text_is_utf8(text, size - 1));
    else
        tape->broken |= needs_text(notice->type);
}

static void move_notice(struct tape *tape, struct notice *notice)
{
    uint64_t type = tape_number(tape, notice->type, 1);
    notice->type = type < NOTICE_UNKNOWN ? (int)type : NOTICE_UNKNOWN;
    if (notice->type == NOTICE_UNKNOWN)
        return;
    tape_bytes(tape, notice->session.bytes, ID_BYTES);
    tape_person(tape, &notice->user);
    notice->until = (int64_t)tape_number(tape, (uint64_t)notice->until, 6);
    tape_bytes(tape, notice->table.bytes, ID_BYTES);
    notice->user_count = tape_number(tape, notice->user_count, 3);
    notice->users = tape_span(tape, notice->users, users_size(notice));
    move_text(tape, notice);
}

uint8_t *notice_encode(const struct notice *notice, size_t *length)
{
    struct notice copy = *notice;
    struct tape tape = {.out = must_alloc(notice_size(notice)), .length = notice_size(notice)};
    move_notice(&tape, &copy);
    *length = tape.position;
    return tape.out;
}

bool notice_decode(const uint8_t *bytes, size_t length, struct notice *notice)
{
    struct tape tape = {.in = bytes, .length = length};
    *notice = (struct notice){0};
    move_notice(&tape, notice);
    return !tape.broken;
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
