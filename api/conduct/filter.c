#include "api/conduct/filter.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/buffer.h"
#include "api/base/text.h"

struct word {
    const char *start;
    size_t length;
    bool filtered;
};

struct words {
    struct word *items;
    size_t count;
};

static bool is_letter(utf8proc_int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/* What may sit inside a word without ending it: accents, invisibles, and the dot of l·l. */
static bool is_filler(utf8proc_int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return property->category == UTF8PROC_CATEGORY_MN ||
           property->category == UTF8PROC_CATEGORY_MC ||
           property->category == UTF8PROC_CATEGORY_CF || property->ignorable || point == 0xb7;
}

static struct words split(struct arena *arena, const char *text)
{
    struct words words = {arena_alloc(arena, (strlen(text) / 2 + 1) * sizeof(struct word)), 0};
    bool inside = false;
    for (const char *at = text; *at;) {
        const char *start = at;
        int32_t point = text_next_point(&at);
        if (!inside && is_letter(point))
            words.items[words.count++].start = start;
        inside = is_letter(point) || (inside && is_filler(point));
        if (inside)
            words.items[words.count - 1].length += (size_t)(at - start);
    }
    return words;
}

/* The marks that make ñ and ç, which are letters of their own: a caña is no cana. */
static bool makes_a_letter(int32_t base, int32_t mark)
{
    return (base == 'n' && mark == 0x303) || (base == 'c' && mark == 0x327);
}

/* Its letters alone, with no case and no accents. */
static const char *fold(struct arena *arena, const char *text, size_t length)
{
    const char *folded = text_unicode_map(arena, arena_text(arena, text, length),
                                          UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    const char *decomposed = arena_own(arena, utf8proc_NFD((const utf8proc_uint8_t *)folded), free);
    if (!decomposed)
        abort(); /* only for want of memory */
    struct buffer key = {0};
    for (int32_t point, previous = 0; (point = text_next_point(&decomposed)); previous = point) {
        if (is_letter(point) || makes_a_letter(previous, point))
            text_add_point(&key, point);
    }
    return key.data ? text_unicode_map(arena, arena_own(arena, key.data, free), 0) : "";
}

static enum error mark_filtered(struct work *work, struct words words)
{
    json_t *keys = arena_json(&work->arena, json_array());
    for (size_t i = 0; i < words.count; i++)
        json_array_append_new(
            keys, text_json(fold(&work->arena, words.items[i].start, words.items[i].length)));
    const struct rows *matches =
        db_query(work, SQL_MATCH_FILTERED_WORDS, arena_dump(&work->arena, keys));
    if (!matches)
        return work->problem.error;
    for (int row = 0; row < rows_count(matches); row++)
        words.items[rows_integer(matches, row, "position")].filtered = true;
    return OK;
}

const char *filter_key(struct arena *arena, const char *word)
{
    struct words words = split(arena, word);
    if (words.count != 1 || words.items[0].length != strlen(word))
        return NULL;
    const char *key = fold(arena, word, strlen(word));
    return *key ? key : NULL;
}

const char *filter_mask(struct work *work, const char *text)
{
    struct words words = split(&work->arena, text);
    if (mark_filtered(work, words))
        return NULL;
    struct buffer masked = {0};
    for (const struct word *word = words.items; word < words.items + words.count; word++) {
        if (!word->filtered)
            continue;
        buffer_append(&masked, text, (size_t)(word->start - text));
        for (size_t n = text_length(fold(&work->arena, word->start, word->length)); n > 0; n--)
            buffer_append(&masked, "*", 1);
        text = word->start + word->length;
    }
    buffer_append(&masked, text, strlen(text));
    return arena_own(&work->arena, masked.data, free);
}

enum error filter_check_name(struct work *work, const char *name)
{
    struct words parts = split(&work->arena, name);
    struct word whole = {name, strlen(name), false};
    if (mark_filtered(work, parts) || mark_filtered(work, (struct words){&whole, 1}))
        return work->problem.error;
    for (size_t i = 0; i < parts.count; i++)
        whole.filtered |= parts.items[i].filtered;
    if (whole.filtered)
        return fail(&work->problem, ERROR_INVALID_USERNAME,
                    "username: it has a word that this server does not allow");
    return OK;
}
