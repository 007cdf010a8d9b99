/* Decoding JPEG, at the smallest of libjpeg's scales that leaves pixels to average. */
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>
/* After jpeglib.h, whose settings decide which messages it has. */
#include <jerror.h>

#include "api/image/jpeg_segments.h"

enum { OPAQUE = 255 };

struct reader {
    struct jpeg_decompress_struct jpeg; /* first, so that libjpeg's pointer leads back here */
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    struct decoding *decoding;
};

static void on_error(j_common_ptr jpeg)
{
    struct reader *reader = (struct reader *)jpeg;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    switch (jpeg->err->msg_code) {
    case JERR_NO_BACKING_STORE:
        fail(reader->decoding->problem, ERROR_IMAGE_TOO_LARGE,
             "the JPEG file's scans would take over %d MB to decode", MAX_JPEG_MEGABYTES);
        break;
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
    case JERR_CONVERSION_NOTIMPL:
        fail(reader->decoding->problem, ERROR_UNSUPPORTED_IMAGE,
             "the file is a rare kind of JPEG: %s", cause);
        break;
    default:
        decoding_damaged(reader->decoding, cause);
    }
    longjmp(reader->escape, 1);
}

/* libjpeg paints over lost pixels with a warning. Its other warnings are cameras' quirks. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_error(jpeg);
}

/*
 * For a progressive file libjpeg keeps all 64 coefficients of every block, whatever the scale:
 * 150 MB for 50 megapixels. At one eighth only the first, the block's average, is needed. So it is
 * given only the scans that hold those, and this in place of its own array of blocks.
 */
struct averages {
    JDIMENSION width;
    JCOEF *values;
    JBLOCKARRAY window; /* the rows of whole blocks that libjpeg is working on */
    JDIMENSION first_row, rows;
};

static jvirt_barray_ptr request_averages(j_common_ptr jpeg, int pool, boolean zeroed,
                                         JDIMENSION width, JDIMENSION height,
                                         JDIMENSION window_rows)
{
    (void)pool;
    (void)zeroed;
    struct arena *arena = &((struct reader *)jpeg)->decoding->scratch;
    struct averages *averages = arena_alloc(arena, sizeof *averages);
    averages->width = width;
    averages->values = arena_alloc(arena, (size_t)width * height * sizeof(JCOEF));
    averages->window = arena_alloc(arena, window_rows * sizeof(JBLOCKROW));
    for (JDIMENSION row = 0; row < window_rows; row++)
        averages->window[row] = arena_alloc(arena, width * sizeof(JBLOCK));
    return (jvirt_barray_ptr)averages;
}

static JBLOCKARRAY access_averages(j_common_ptr jpeg, jvirt_barray_ptr array, JDIMENSION first_row,
                                   JDIMENSION rows, boolean writable)
{
    (void)jpeg;
    (void)writable;
    struct averages *averages = (struct averages *)array;
    size_t width = averages->width;
    for (size_t row = 0; row < averages->rows; row++) {
        for (size_t x = 0; x < width; x++)
            averages->values[(averages->first_row + row) * width + x] = averages->window[row][x][0];
    }
    for (size_t row = 0; row < rows; row++) {
        for (size_t x = 0; x < width; x++)
            averages->window[row][x][0] = averages->values[(first_row + row) * width + x];
    }
    averages->first_row = first_row;
    averages->rows = rows;
    return averages->window;
}

static void read_header(struct jpeg_decompress_struct *jpeg, struct bytes file)
{
    jpeg_mem_src(jpeg, file.data, file.length);
    jpeg_read_header(jpeg, TRUE);
}

static void read_only_averages(struct reader *reader)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg_abort_decompress(jpeg);
    read_header(jpeg, jpeg_without_detail(reader->decoding));
    jpeg->mem->request_virt_barray = request_averages;
    jpeg->mem->access_virt_barray = access_averages;
}

/* It leaves a quarter more pixels than are wanted: averaging by a ratio near 1 only blurs. */
static unsigned reduction_for(const struct jpeg_decompress_struct *jpeg, int side)
{
    unsigned span = jpeg->image_width < jpeg->image_height ? jpeg->image_width : jpeg->image_height;
    unsigned reduction = DCTSIZE;
    while (reduction > 1 && span / reduction < (unsigned)(side + side / 4))
        reduction /= 2;
    return reduction;
}

/* Adobe's files, which are nearly all of those with inks, store how much of each is left out. */
static enum channels channels_of(const struct jpeg_decompress_struct *jpeg)
{
    if (jpeg->out_color_space == JCS_CMYK)
        return jpeg->saw_Adobe_marker ? CHANNELS_INVERTED_CMYK : CHANNELS_CMYK;
    return jpeg->out_color_space == JCS_GRAYSCALE ? CHANNELS_GREY : CHANNELS_RGB;
}

/* With no profile, each ink is taken to absorb just its own light. */
static void inks_to_rgba(struct colours *colours, enum channels channels, uint8_t *pixel,
                         size_t count)
{
    int flip = channels == CHANNELS_INVERTED_CMYK ? 0 : OPAQUE;
    if (colours)
        colours_to_srgb(colours, pixel, count);
    for (; count > 0; count--, pixel += RGBA) {
        int brightness = pixel[3] ^ flip;
        for (int ink = 0; !colours && ink < 3; ink++)
            pixel[ink] = (uint8_t)((pixel[ink] ^ flip) * brightness / OPAQUE);
        pixel[3] = OPAQUE;
    }
}

static void read_pixels(struct reader *reader)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    struct decoding *decoding = reader->decoding;
    jpeg_create_decompress(jpeg);
    jpeg->mem->max_memory_to_use = MAX_JPEG_MEGABYTES * 1000000L;
    read_header(jpeg, decoding->file);
    unsigned reduction = reduction_for(jpeg, decoding->side);
    if (jpeg->progressive_mode && reduction == DCTSIZE)
        read_only_averages(reader);

    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    decoding->channels = channels_of(jpeg);
    /* The scaler takes only RGBA, so inks cannot wait for the small picture. */
    struct colours *inks =
        has_inks ? colours_open(&decoding->scratch, jpeg_profile(decoding), decoding->channels)
                 : NULL;
    if (!has_inks)
        decoding->profile = jpeg_profile(decoding);
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_num = 1;
    jpeg->scale_denom = reduction;
    jpeg->do_block_smoothing = FALSE;
    jpeg_start_decompress(jpeg);

    int height = (int)jpeg->output_height;
    decoding->scaler =
        scaler_new(&decoding->scratch, (int)jpeg->output_width, height, decoding->side);
    uint8_t *row = arena_alloc(&decoding->scratch, (size_t)jpeg->output_width * RGBA);
    for (int y = 0; y < height; y++) {
        jpeg_read_scanlines(jpeg, &row, 1);
        if (has_inks)
            inks_to_rgba(inks, decoding->channels, row, jpeg->output_width);
        scaler_add_row(decoding->scaler, y, 0, 1, row);
    }
}

static enum error try_reading(struct reader *reader)
{
    if (setjmp(reader->escape))
        return reader->decoding->problem->error;
    read_pixels(reader);
    return OK;
}

enum error decode_jpeg(struct decoding *decoding)
{
    if (jpeg_survey(decoding))
        return decoding->problem->error;
    struct reader reader = {.decoding = decoding};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    enum error error = try_reading(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return error;
}
