#include "api/db/definitions.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/text.h"

static const char opening[] = "\nCREATE ";

const char *sql_file_text(struct arena *arena, const struct asset *file)
{
    char *text = arena_alloc(arena, file->length + 1);
    for (size_t from = 0, to = 0; from < file->length; from++) {
        if (file->data[from] != '\r')
            text[to++] = file->data[from];
    }
    return text;
}

const char *sql_checksum(struct arena *arena, const char *text)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
    return text_hex(arena, hash, sizeof hash);
}

const struct definition **definitions_append(struct arena *arena, const struct definition **end,
                                             struct definition definition)
{
    struct definition *copy = arena_alloc(arena, sizeof *copy);
    *copy = definition;
    copy->next = NULL;
    *end = copy;
    return &copy->next;
}

/* Up to the next definition, less the blank lines and comments that lead to that. */
static const char *text_from(struct arena *arena, const char *start)
{
    const char *next = strstr(start, opening);
    char *text = arena_text(arena, start, next ? (size_t)(next - start) : strlen(start));
    for (char *line; (line = strrchr(text, '\n')) && (!line[1] || strncmp(line, "\n--", 3) == 0);)
        *line = '\0';
    return text;
}

/* NULL unless it is a function or a view that can be replaced. */
static const char *name_in(struct arena *arena, const char *text)
{
    char name[64];
    if (sscanf(text, "CREATE OR REPLACE FUNCTION %63[a-z0-9_]", name) != 1 &&
        sscanf(text, "CREATE OR REPLACE VIEW %63[a-z0-9_]", name) != 1)
        return NULL;
    return arena_text(arena, name, strlen(name));
}

const struct definition *definitions_read(struct work *work, const struct asset *files,
                                          const char *prefix)
{
    struct arena *arena = &work->arena;
    const struct definition *list = NULL, **end = &list;
    for (const struct asset *file = files; file->name; file++) {
        if (strncmp(file->name, prefix, strlen(prefix)) != 0)
            continue;
        const char *at = arena_printf(arena, "\n%s", sql_file_text(arena, file));
        while ((at = strstr(at, opening))) {
            const char *text = text_from(arena, ++at);
            const char *name = name_in(arena, text);
            if (!name) {
                fail(&work->problem, ERROR_INTERNAL,
                     "%s may hold only CREATE OR REPLACE FUNCTION and VIEW, and has: %.*s",
                     file->name, (int)strcspn(text, "\n"), text);
                return NULL;
            }
            end = definitions_append(
                arena, end, (struct definition){.file = file->name, .name = name, .text = text});
        }
    }
    return list;
}

const char *definitions_checksum(struct arena *arena, const struct definition *list)
{
    struct buffer all = {0};
    buffer_text(&all, "\n");
    for (; list; list = list->next)
        buffer_printf(&all, "%s\n", list->text);
    const char *checksum = sql_checksum(arena, all.data);
    buffer_clear(&all);
    return checksum;
}
