/* A Content-Type, a line break and a body; and the same bytes as the file of a well-made form. */
#include <string.h>

#include "api/http/multipart.h"
#include "tests/fuzz/fuzz.h"

#define BOUNDARY "--WellMade"
#define FIELD_PART "\r\nContent-Disposition: form-data; name=\"note\"\r\n\r\nA longer field\r\n"
#define FILE_HEAD "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.png\"\r\n\r\n"

void fuzz_prepare(void)
{
    fuzz_seed_text("\n--b" FIELD_PART "--b" FILE_HEAD "pixels\r\n--b--\r\n");
    fuzz_seed_text("multipart/form-data; boundary=\"b\"\npreamble\r\n--b" FIELD_PART "--b--");
}

static void check_form_of(const uint8_t *file, size_t length)
{
    static const char head[] = BOUNDARY FIELD_PART BOUNDARY FILE_HEAD;
    struct buffer form = {0};
    struct problem problem;
    buffer_append(&form, head, strlen(head));
    buffer_append(&form, file, length);
    buffer_printf(&form, "\r\n" BOUNDARY "--\r\n");
    struct span found = {form.data, form.length};
    require(multipart_unwrap(&found, NULL, &problem) == OK);
    require(found.bytes == form.data + strlen(head) && found.length == length);
    buffer_clear(&form);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    const char *text = (const char *)bytes;
    const char *line_end = memchr(text, '\n', length);
    if (length > 0 && !memmem(bytes, length, BOUNDARY, strlen(BOUNDARY)))
        check_form_of(bytes, length);
    if (!line_end)
        return false;

    struct span body = {line_end + 1, (size_t)(text + length - line_end - 1)};
    struct span found = body;
    struct problem problem;
    if (multipart_unwrap(&found, arena_text(arena, text, (size_t)(line_end - text)), &problem))
        return fuzz_refused(&problem);
    require(found.bytes >= body.bytes && found.length <= body.length);
    require(found.bytes + found.length <= body.bytes + body.length);
    return found.length < body.length;
}
