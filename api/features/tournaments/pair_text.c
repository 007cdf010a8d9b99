#include "api/features/tournaments/pair_text.h"

#include <ctype.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/base/text.h"
#include "api/features/tournaments/headings.h"

#define EN_DASH "\xe2\x80\x93"
#define EM_DASH "\xe2\x80\x94"
#define BULLET "\xe2\x80\xa2"

static const char *const bullets[] = {"- ", "* ", EN_DASH " ", EM_DASH " ", BULLET, NULL};
static const char *const after_numbers[] = {".-", ".", ")", ":", "-", " -", " \xe2\x80\x93", NULL};

/* A hyphen with no spaces is part of a name, as in Joan-Carles. */
static const char *const signs[] = {" - ", " -- ", EN_DASH, EM_DASH, "/", "&", "+", NULL};
static const char *const words[] = {" and ", " with ", " amb ", " con ", NULL};
/* These also join a person's two surnames. */
static const char *const surname_words[] = {" i ", " y ", NULL};

/* The length of the first of them that the text starts with, or 0. */
static size_t length_of_start(const char *text, const char *const *starts)
{
    for (; *starts; starts++) {
        if (strncasecmp(text, *starts, strlen(*starts)) == 0)
            return strlen(*starts);
    }
    return 0;
}

static size_t length_of_mark(struct arena *arena, const char *text)
{
    size_t digits = strspn(text, "0123456789");
    size_t label = strcspn(text, ":");
    if (digits) {
        size_t sign = length_of_start(text + digits, after_numbers);
        return sign && !isdigit((unsigned char)text[digits + sign]) ? digits + sign : 0;
    }
    if (text[label] && is_only_heading(arena, arena_text(arena, text, label)))
        return label + 1;
    return length_of_start(text, bullets);
}

const char *pair_text_unnumbered(struct arena *arena, const char *text)
{
    const char *rest = text + length_of_mark(arena, text);
    rest += *rest == ' ';
    return *rest ? rest : text;
}

/* How many of the joiners the text has. `names` are what stands either side of the last. */
static int split_at(struct arena *arena, const char *text, const char *const *joiners,
                    const char *names[2])
{
    int count = 0;
    for (const char *at = text; *at && count < 2; at++) {
        size_t length = length_of_start(at, joiners);
        if (length == 0)
            continue;
        names[0] = text_trimmed(arena, arena_text(arena, text, (size_t)(at - text)));
        names[1] = text_trimmed(arena, at + length);
        count++;
    }
    return count;
}

/* "Joan Puig i Vila" and "Joan Puig i de Vila" may each be one person. */
static bool may_be_surnames(const char *const names[2])
{
    bool has_particle = strncmp(names[1], "de ", 3) == 0 || strncmp(names[1], "del ", 4) == 0;
    return strchr(names[0], ' ') && (!strchr(names[1], ' ') || has_particle);
}

/* As split_at(), with the likeliest kind of joiner that the text has. */
static int count_joins(struct arena *arena, const char *text, const char *names[2])
{
    int count = split_at(arena, text, signs, names);
    if (count == 0)
        count = split_at(arena, text, words, names);
    if (count > 0)
        return count;
    count = split_at(arena, text, surname_words, names);
    return count == 1 && may_be_surnames(names) ? 0 : count;
}

bool pair_text_is_joined(struct arena *arena, const char *text)
{
    const char *names[2];
    return count_joins(arena, text, names) > 0;
}

/* Both may be written "Puig, Joan". Any other separator sets off something that is no name. */
static bool has_stray_separator(const char *text, const char *const names[2])
{
    return strchr(text, ';') || !strchr(names[0], ',') != !strchr(names[1], ',');
}

bool pair_text_split(struct arena *arena, const char *text, const char *names[2])
{
    return count_joins(arena, text, names) == 1 && *names[0] && *names[1] &&
           !has_stray_separator(text, names);
}
