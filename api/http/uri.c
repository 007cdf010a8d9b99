#include "api/http/uri.h"

#include <string.h>

#include "api/base/text.h"

/* In place. Refuses a broken escape, U+0000, and what is not UTF-8. */
static bool decode(char *text, bool plus_is_space)
{
    char *out = text;
    for (const char *in = text; *in; in++, out++) {
        if (*in != '%') {
            *out = (char)(*in == '+' && plus_is_space ? ' ' : *in);
            continue;
        }
        if (!in[1] || !text_from_hex((char[]){in[1], in[2], '\0'}, out, 1) || !*out)
            return false;
        in += 2;
    }
    *out = '\0';
    return text_is_utf8(text, strlen(text));
}

static enum error refuse_escape(struct problem *problem, const char *part)
{
    return fail(problem, ERROR_INVALID_REQUEST,
                "the %s has a broken %% escape, U+0000, or bytes that are not UTF-8", part);
}

enum error uri_parse_query(struct uri *uri, struct arena *arena, struct problem *problem)
{
    uri->query = arena_json(arena, json_object());
    for (char **pair = text_split(arena, uri->raw_query, "&"); *pair; pair++) {
        char *name = *pair;
        char *value = name + strcspn(name, "=");
        if (*value)
            *value++ = '\0';
        if (!decode(name, true) || !decode(value, true))
            return refuse_escape(problem, "query");
        if (json_object_get(uri->query, name))
            return fail(problem, ERROR_INVALID_REQUEST, "%.64s: is in the query twice", name);
        json_object_set_new(uri->query, name, json_string(value));
    }
    return OK;
}

/* RFC 9112, 3.2.2: a target may be a whole URL, as a client sends it to a proxy. */
static const char *past_authority(const char *raw)
{
    if (strncasecmp(raw, "http://", 7) != 0 && strncasecmp(raw, "https://", 8) != 0)
        return raw;
    const char *authority = strchr(raw, ':') + 3;
    return authority + strcspn(authority, "/?");
}

enum error uri_parse(struct uri *uri, const char *raw, struct arena *arena, struct problem *problem)
{
    if (strlen(raw) > MAX_URI_BYTES)
        return fail(problem, ERROR_URI_TOO_LONG, "the address is over %d bytes", MAX_URI_BYTES);
    raw = past_authority(raw);
    size_t length = strcspn(raw, "?");
    uri->raw_query = raw + length + (raw[length] == '?');
    uri->path = arena_alloc(arena, (length + 2) * sizeof *uri->path);
    char *rest = arena_text(arena, raw, length);
    rest += strspn(rest, "/");
    for (char **segment = uri->path; rest; segment++) {
        *segment = strsep(&rest, "/");
        if (!decode(*segment, false))
            return refuse_escape(problem, "path");
    }
    return OK;
}
