/* Decoding PNG one row at a time, interlaced or not, and encoding it. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "api/image/decoding.h"

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_HEAD_BYTES = 8, /* its length and its type */
    CHUNK_CHECK_BYTES = 4,
    OPAQUE = 255,
};

struct reader {
    struct decoding *decoding;
    size_t position;
    int profiles;
    png_structp png;
    png_infop info;
};

/* Checks its size and that it is whole, and finds its EXIF, which may follow the pixels. */
static enum error survey(struct reader *reader)
{
    struct decoding *decoding = reader->decoding;
    struct bytes file = decoding->file;
    for (size_t at = SIGNATURE_BYTES; file.length - at >= CHUNK_HEAD_BYTES + CHUNK_CHECK_BYTES;) {
        struct bytes chunk = {file.data + at + CHUNK_HEAD_BYTES,
                              bytes_number(file, at, 4, BIG_END_FIRST)};
        if (chunk.length > file.length - at - CHUNK_HEAD_BYTES - CHUNK_CHECK_BYTES)
            break;
        if (bytes_have(file, at + 4, "IEND"))
            return OK;
        if (bytes_have(file, at + 4, "IHDR") &&
            decoding_check_size(decoding, bytes_number(chunk, 0, 4, BIG_END_FIRST),
                                bytes_number(chunk, 4, 4, BIG_END_FIRST)))
            return decoding->problem->error;
        if (bytes_have(file, at + 4, "eXIf"))
            decoding->exif = chunk;
        reader->profiles += bytes_have(file, at + 4, "iCCP");
        at += CHUNK_HEAD_BYTES + chunk.length + CHUNK_CHECK_BYTES;
    }
    return decoding_cut_short(decoding);
}

static void on_error(png_structp png, const char *cause)
{
    decoding_damaged(png_get_error_ptr(png), cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *cause)
{
    (void)png;
    (void)cause;
}

static void supply_bytes(png_structp png, png_bytep bytes, size_t length)
{
    struct reader *reader = png_get_io_ptr(png);
    struct bytes file = reader->decoding->file;
    if (length > file.length - reader->position)
        png_error(png, "it ends early");
    memcpy(bytes, file.data + reader->position, length);
    reader->position += length;
}

/* The pixels that one pass over the image holds. */
struct pass {
    int first_x, step_x, first_y, step_y;
};

static void read_pass(struct reader *reader, struct pass pass, uint8_t *row)
{
    int width = (int)png_get_image_width(reader->png, reader->info);
    int height = (int)png_get_image_height(reader->png, reader->info);
    for (int y = pass.first_y; y < height && pass.first_x < width; y += pass.step_y) {
        png_read_row(reader->png, row, NULL);
        scaler_add_row(reader->decoding->scaler, y, pass.first_x, pass.step_x, row);
    }
}

static struct pass interlaced_pass(int number)
{
    return (struct pass){PNG_PASS_START_COL(number), PNG_PASS_COL_OFFSET(number),
                         PNG_PASS_START_ROW(number), PNG_PASS_ROW_OFFSET(number)};
}

static void keep_profile(struct reader *reader)
{
    struct decoding *decoding = reader->decoding;
    png_charp name;
    png_bytep profile;
    png_uint_32 length;
    if (!png_get_iCCP(reader->png, reader->info, &name, &(int){0}, &profile, &length) ||
        length > MAX_PROFILE_BYTES)
        return;
    decoding->profile =
        (struct bytes){memcpy(arena_alloc(&decoding->scratch, length), profile, length), length};
    if (!(png_get_color_type(reader->png, reader->info) & PNG_COLOR_MASK_COLOR))
        decoding->channels = CHANNELS_GREY;
}

static void read_pixels(struct reader *reader)
{
    png_structp png = reader->png;
    struct decoding *decoding = reader->decoding;
    png_set_read_fn(png, reader, supply_bytes);
    /* All but the chunks that the pixels need, and a lone profile: each can inflate to megabytes.
     */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    if (reader->profiles == 1)
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "iCCP", 1);
    png_read_info(png, reader->info);
    keep_profile(reader);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    png_read_update_info(png, reader->info);

    decoding->scaler = scaler_new(&decoding->scratch, (int)png_get_image_width(png, reader->info),
                                  (int)png_get_image_height(png, reader->info), decoding->side);
    uint8_t *row = arena_alloc(&decoding->scratch, png_get_rowbytes(png, reader->info));
    if (png_get_interlace_type(png, reader->info) == PNG_INTERLACE_NONE) {
        read_pass(reader, (struct pass){.step_x = 1, .step_y = 1}, row);
        return;
    }
    for (int number = 0; number < PNG_INTERLACE_ADAM7_PASSES; number++)
        read_pass(reader, interlaced_pass(number), row);
}

static enum error try_reading(struct reader *reader)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return reader->decoding->problem->error;
    read_pixels(reader);
    return OK;
}

enum error decode_png(struct decoding *decoding)
{
    struct reader reader = {.decoding = decoding};
    if (survey(&reader))
        return decoding->problem->error;
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    if (!reader.info)
        abort(); /* out of memory */
    enum error error = try_reading(&reader);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    return error;
}

struct bytes image_to_png(struct arena *arena, struct picture picture)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture.side,
        .height = (png_uint_32)picture.side,
        .format = PNG_FORMAT_RGBA,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *file = arena_alloc(arena, length);
    if (!png_image_write_to_memory(&image, file, &length, false, picture.pixels, 0, NULL))
        abort(); /* out of memory */
    return (struct bytes){file, length};
}
