#include "api/features/clubs/club_names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/auth/labels.h"
#include "api/base/buffer.h"
#include "api/base/text.h"
#include "api/conduct/filter.h"
#include "api/conduct/message_text.h"

enum { FEWEST_LETTERS = 2 };

static bool is_letter_or_digit(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND;
}

const char *club_name_key(struct arena *arena, const char *typed)
{
    const char *folded =
        text_unicode_map(arena, typed, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    struct buffer key = {0};
    for (int32_t point; (point = text_next_point(&folded));) {
        if (is_letter_or_digit(point))
            text_add_point(&key, point);
    }
    return key.data ? arena_own(arena, key.data, free) : "";
}

const char *club_name_clean(struct work *work, const char *typed)
{
    const char *shown = message_text_clean(&work->arena, typed);
    const char *name = label_clean(&work->arena, shown ? shown : "");
    const char *masked = filter_mask(work, name);
    if (masked && text_length(club_name_key(&work->arena, name)) < FEWEST_LETTERS)
        fail(&work->problem, ERROR_INVALID_CLUB_NAME,
             "name: it needs at least %d letters or digits", FEWEST_LETTERS);
    else if (masked && strcmp(masked, name) != 0)
        fail(&work->problem, ERROR_INVALID_CLUB_NAME,
             "name: it has a word that this server does not allow");
    return work->problem.error ? NULL : name;
}
