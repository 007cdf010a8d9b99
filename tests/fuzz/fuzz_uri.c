/* A request's target: what it is read as can be written out, and is then read the same. */
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"
#include "api/http/uri.h"
#include "tests/fuzz/fuzz.h"

void fuzz_prepare(void)
{
    fuzz_seed_text("/v1/users?search=N%C3%BAria+Puig&limit=5&flag");
    fuzz_seed_text("//v1/admin/words/a%2Fb%25/?&=&a==");
    fuzz_seed_text("http://club.example:80/v1//me?a");
}

static void append_escaped(struct buffer *out, const char *before, const char *text)
{
    require(text && text_is_utf8(text, strlen(text)));
    buffer_printf(out, "%s", before);
    for (; *text; text++)
        buffer_printf(out, "%%%02x", (unsigned char)*text);
}

static const char *write_uri(const struct uri *uri, struct arena *arena)
{
    struct buffer out = {0};
    for (char **segment = uri->path; *segment; segment++)
        append_escaped(&out, "/", *segment);
    buffer_printf(&out, "?");
    const char *name;
    json_t *value;
    json_object_foreach (uri->query, name, value) {
        append_escaped(&out, "&", name);
        append_escaped(&out, "=", json_string_value(value));
    }
    return arena_own(arena, out.data, free);
}

static enum error parse(struct uri *uri, const char *raw, struct arena *arena,
                        struct problem *problem)
{
    return uri_parse(uri, raw, arena, problem) ? problem->error
                                               : uri_parse_query(uri, arena, problem);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct uri uri;
    struct problem problem;
    if (parse(&uri, arena_text(arena, (const char *)bytes, length), arena, &problem))
        return fuzz_refused(&problem);
    const char *written = write_uri(&uri, arena);
    if (strlen(written) <= MAX_URI_BYTES) {
        require(parse(&uri, written, arena, &problem) == OK);
        require(strcmp(write_uri(&uri, arena), written) == 0);
    }
    return true;
}
