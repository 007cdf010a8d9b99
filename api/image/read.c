/* Telling a file's format from its first bytes, since a name or a Content-Type is often wrong. */
#include "api/base/memory.h"
#include "api/image/decoding.h"
#include "api/image/orientation.h"

static const struct format {
    const char *name;
    size_t offset;
    const char *signature;
    enum error (*decode)(struct decoding *decoding); /* NULL if it is known only to be named */
} formats[] = {
    {"JPEG", 0, "\xff\xd8\xff", decode_jpeg},
    {"PNG", 0, "\x89PNG\r\n\x1a\n", decode_png},
    {"WebP", 8, "WEBP", decode_webp},
    {"HEIC", 4, "ftyphe", NULL},
    {"HEIC", 4, "ftypmif1", NULL},
    {"HEIC", 4, "ftypmsf1", NULL},
    {"AVIF", 4, "ftypavi", NULL},
    {"a video", 4, "ftyp", NULL},
    {"GIF", 0, "GIF8", NULL},
    {"BMP", 0, "BM", NULL},
    {"TIFF or raw", 0, "II*", NULL},
    {"TIFF or raw", 0, "MM", NULL},
    {"JPEG XL", 0, "\xff\x0a", NULL},
    {"JPEG XL", 4, "JXL ", NULL},
    {"SVG", 0, "<svg", NULL},
    {"PDF", 0, "%PDF", NULL},
    {"a data: URL, not the bytes that it stands for", 0, "data:", NULL},
};

static const struct format *format_of(struct bytes file)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (bytes_have(file, formats[i].offset, formats[i].signature))
            return &formats[i];
    }
    return NULL;
}

static enum error refuse(const char *what, struct problem *problem)
{
    return fail(problem, ERROR_UNSUPPORTED_IMAGE, "the file is %s: send a JPEG, PNG or WebP image",
                what);
}

/*
 * Only the small picture is turned and has its colours converted: the centre square is the same
 * whichever way up.
 */
static struct picture finish(struct arena *arena, struct decoding *decoding)
{
    struct picture small = scaler_finish(decoding->scaler, &decoding->scratch);
    struct colours *colours =
        colours_open(&decoding->scratch, decoding->profile, decoding->channels);
    if (colours)
        colours_to_srgb(colours, small.pixels, (size_t)small.side * small.side);
    return orientation_undo(arena, small, orientation_in_exif(decoding->exif));
}

enum error image_read(struct arena *arena, struct bytes file, int side, struct picture *picture,
                      struct problem *problem)
{
    const struct format *format = format_of(file);
    if (!format)
        return refuse(file.length ? "not an image" : "empty", problem);
    if (!format->decode)
        return refuse(format->name, problem);

    struct decoding decoding = {
        .file = file, .format = format->name, .side = side, .problem = problem};
    enum error error = format->decode(&decoding);
    if (!error)
        *picture = finish(arena, &decoding);
    arena_clear(&decoding.scratch);
    return error;
}
