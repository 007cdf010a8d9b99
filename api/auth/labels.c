#include "api/auth/labels.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/auth/scripts.h"
#include "api/base/buffer.h"
#include "api/base/text.h"

enum { MAX_PRODUCT_LENGTH = 40 };

struct clue {
    const char *token;
    const char *name;
};

/* Each claims to be those after it, so the order matters. */
static const struct clue browsers[] = {
    {"Edg", "Edge"},         {"OPR/", "Opera"},     {"SamsungBrowser/", "Samsung Internet"},
    {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"},
    {"CriOS/", "Chrome"},    {"Safari/", "Safari"}, {0},
};

static const struct clue systems[] = {
    {"iPhone", "iPhone"}, {"iPad", "iPad"},     {"Android", "Android"}, {"Windows", "Windows"},
    {"CrOS", "ChromeOS"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},     {0},
};

static bool is_blank(int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

const char *label_clean(struct arena *arena, const char *typed)
{
    struct buffer text = {0};
    bool space_due = false;
    for (int32_t point; (point = text_next_point(&typed));) {
        if (script_changes_direction(point))
            continue;
        if (!is_blank(point)) {
            buffer_append(&text, " ", space_due);
            text_add_point(&text, point);
        }
        space_due = is_blank(point) && text.length > 0;
    }
    return text.data ? text_unicode_map(arena, arena_own(arena, text.data, free), 0) : "";
}

static const char *recognise(const char *user_agent, const struct clue *clue)
{
    while (clue->token && !strstr(user_agent, clue->token))
        clue++;
    return clue->name;
}

/* An app names itself first, as in "Botifarra/2.1 (Android 14)". */
static const char *first_product(struct arena *arena, const char *user_agent)
{
    size_t length = strcspn(user_agent, "/(");
    const char *product =
        label_clean(arena, arena_text(arena, user_agent,
                                      length < MAX_PRODUCT_LENGTH ? length : MAX_PRODUCT_LENGTH));
    return *product && strcmp(product, "Mozilla") != 0 ? product : NULL;
}

const char *label_of_user_agent(struct arena *arena, const char *user_agent)
{
    if (!user_agent)
        return NULL;
    const char *program = first_product(arena, user_agent);
    const char *system = recognise(user_agent, systems);
    if (!program)
        program = recognise(user_agent, browsers);
    if (program && system)
        return arena_printf(arena, "%s, %s", program, system);
    return program ? program : system;
}
