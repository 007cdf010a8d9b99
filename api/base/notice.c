#include "api/base/notice.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"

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

static int compare_ids(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct id));
}

bool notice_lists(const struct notice *notice, const struct id *user)
{
    return notice->user_count > 0 &&
           bsearch(user, notice->users, notice->user_count, sizeof *user, compare_ids);
}
