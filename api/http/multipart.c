#include "api/http/multipart.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BOUNDARY_LENGTH = 200, MAX_PREAMBLE_BYTES = 1024, MAX_PARTS = 64 };

/* What ends a part: a line break, two hyphens and the boundary. */
struct delimiter {
    char text[MAX_BOUNDARY_LENGTH + sizeof "\r\n--"];
};

static const char *find(struct span span, const char *text)
{
    return memmem(span.bytes, span.length, text, strlen(text));
}

static struct span rest_from(struct span span, const char *start)
{
    return (struct span){start, span.length - (size_t)(start - span.bytes)};
}

static struct span part_before(struct span span, const char *end)
{
    return (struct span){span.bytes, (size_t)(end - span.bytes)};
}

static bool starts_with(struct span span, const char *text)
{
    return span.length >= strlen(text) && memcmp(span.bytes, text, strlen(text)) == 0;
}

/* The body's own first line comes first, since clients often lose or garble the header's. */
static struct span find_boundary(struct span opening, const char *content_type)
{
    const char *line_end = starts_with(opening, "--") ? find(opening, "\r\n") : NULL;
    if (line_end)
        return part_before(rest_from(opening, opening.bytes + 2), line_end);
    const char *declared = content_type ? strcasestr(content_type, "boundary=") : NULL;
    if (!declared)
        return (struct span){0};
    declared += strlen("boundary=");
    declared += *declared == '"';
    return (struct span){declared, strcspn(declared, "\";")};
}

/* Where the first delimiter ends, or NULL if the body is not a form. */
static const char *find_opening(struct span body, const char *content_type,
                                struct delimiter *delimiter)
{
    struct span opening = {body.bytes,
                           body.length < MAX_PREAMBLE_BYTES ? body.length : MAX_PREAMBLE_BYTES};
    struct span boundary = find_boundary(opening, content_type);
    if (boundary.length == 0 || boundary.length > MAX_BOUNDARY_LENGTH)
        return NULL;
    snprintf(delimiter->text, sizeof delimiter->text, "\r\n--%.*s", (int)boundary.length,
             boundary.bytes);
    const char *without_break = delimiter->text + 2;
    const char *first = find(opening, without_break);
    return first ? first + strlen(without_break) : NULL;
}

enum error multipart_unwrap(struct span *body, const char *content_type, struct problem *problem)
{
    struct delimiter delimiter;
    const char *start = body->length ? find_opening(*body, content_type, &delimiter) : NULL;
    if (!start)
        return OK;
    struct span rest = rest_from(*body, start);
    *body = (struct span){start, 0};
    for (int count = 0; !starts_with(rest, "--"); count++) {
        if (count == MAX_PARTS)
            return fail(problem, ERROR_INVALID_REQUEST, "the form has over %d parts", MAX_PARTS);
        const char *end = find(rest, delimiter.text);
        if (!end)
            return fail(problem, ERROR_INVALID_REQUEST, "the form is cut short");
        struct span part = part_before(rest, end);
        rest = rest_from(rest, end + strlen(delimiter.text));

        const char *blank_line = find(part, "\r\n\r\n");
        if (!blank_line)
            continue;
        struct span content = rest_from(part, blank_line + strlen("\r\n\r\n"));
        bool is_file = content.length > 0 && find(part_before(part, blank_line), "filename");
        if (is_file || content.length > body->length)
            *body = content;
        if (is_file)
            break;
    }
    return OK;
}
