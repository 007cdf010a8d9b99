/* Decoding and encoding WebP. */
#include <stdlib.h>
#include <webp/decode.h>
#include <webp/encode.h>

#include "api/image/decoding.h"

enum {
    FILE_HEAD_BYTES = 12,
    CHUNK_HEAD_BYTES = 8, /* its type and its length */
    FRAME_HEAD_BYTES = 16,
    PHOTO_QUALITY = 88,
    LEAST_EFFORT = 0, /* lossless pictures are flat patterns, made anew for each request */
};

/*
 * The image to decode, and where it lies on the canvas. An animation's first frame may cover only
 * part of that, and the rest is transparent. libwebp's animation decoder would hold the whole
 * canvas twice, which is up to 520 MB.
 */
struct frame {
    struct bytes image;
    int left, top;
};

static struct frame frame_in(struct bytes chunk)
{
    return (struct frame){
        .image = {chunk.data + FRAME_HEAD_BYTES, chunk.length - FRAME_HEAD_BYTES},
        .left = 2 * (int)bytes_number(chunk, 0, 3, LITTLE_END_FIRST),
        .top = 2 * (int)bytes_number(chunk, 3, 3, LITTLE_END_FIRST),
    };
}

/* Checks that it is whole, and finds its EXIF and, if it is animated, its first frame. */
static enum error survey(struct decoding *decoding, struct frame *frame)
{
    struct bytes file = decoding->file;
    size_t end = (size_t)bytes_number(file, 4, 4, LITTLE_END_FIRST) + CHUNK_HEAD_BYTES;
    if (end > file.length)
        return decoding_cut_short(decoding);
    for (size_t at = FILE_HEAD_BYTES; at + CHUNK_HEAD_BYTES <= end;) {
        struct bytes chunk = {file.data + at + CHUNK_HEAD_BYTES,
                              bytes_number(file, at + 4, 4, LITTLE_END_FIRST)};
        if (chunk.length > end - at - CHUNK_HEAD_BYTES)
            return decoding_cut_short(decoding);
        if (bytes_have(file, at, "EXIF"))
            decoding->exif = chunk;
        if (bytes_have(file, at, "ICCP") && chunk.length <= MAX_PROFILE_BYTES)
            decoding->profile = chunk;
        if (bytes_have(file, at, "ANMF") && frame->image.data == file.data &&
            chunk.length > FRAME_HEAD_BYTES)
            *frame = frame_in(chunk);
        at += CHUNK_HEAD_BYTES + chunk.length + chunk.length % 2;
    }
    return OK;
}

/* The canvas's centre square: `span` pixels on a side, to be reduced to `side`. */
struct square {
    int span, side;
};

/* Along one axis: the part of the frame that is in the square, and where it goes in the result. */
struct cut {
    int from, length;
    int to, scaled_length; /* 0 if nothing of it shows */
};

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static struct cut cut_of(struct square square, int canvas_length, int offset, int frame_length)
{
    int start = offset - (canvas_length - square.span) / 2;
    int first = within(start, 0, square.span);
    int end = within(start + frame_length, 0, square.span);
    int to = (first * square.side + square.span / 2) / square.span;
    int scaled_end = (end * square.side + square.span / 2) / square.span;
    return (struct cut){first - start, end - first, to, scaled_end - to};
}

/* libwebp gives no rows, but crops and averages as it decodes. */
static bool draw(struct picture picture, struct bytes image, struct cut across, struct cut down)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        abort(); /* the library does not match its header */
    config.options = (WebPDecoderOptions){
        .use_cropping = true,
        .crop_left = across.from,
        .crop_top = down.from,
        .crop_width = across.length,
        .crop_height = down.length,
        .use_scaling = across.scaled_length < across.length || down.scaled_length < down.length,
        .scaled_width = across.scaled_length,
        .scaled_height = down.scaled_length,
    };
    size_t skipped = ((size_t)down.to * picture.side + across.to) * RGBA;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){
        .rgba = picture.pixels + skipped,
        .stride = picture.side * RGBA,
        .size = (size_t)picture.side * picture.side * RGBA - skipped,
    };
    return WebPDecode(image.data, image.length, &config) == VP8_STATUS_OK;
}

static bool measure(struct bytes image, WebPBitstreamFeatures *size)
{
    return WebPGetFeatures(image.data, image.length, size) == VP8_STATUS_OK;
}

enum error decode_webp(struct decoding *decoding)
{
    struct frame frame = {.image = decoding->file};
    WebPBitstreamFeatures canvas;
    WebPBitstreamFeatures image;
    if (survey(decoding, &frame))
        return decoding->problem->error;
    if (!measure(decoding->file, &canvas) || !measure(frame.image, &image))
        return decoding_damaged(decoding, "its header cannot be read");
    if (decoding_check_size(decoding, (uint32_t)canvas.width, (uint32_t)canvas.height))
        return decoding->problem->error;
    if (frame.left + image.width > canvas.width || frame.top + image.height > canvas.height)
        return decoding_damaged(decoding, "its first frame is not within its canvas");

    int span = canvas.width < canvas.height ? canvas.width : canvas.height;
    int side = decoding->side < span ? decoding->side : span;
    struct cut across = cut_of((struct square){span, side}, canvas.width, frame.left, image.width);
    struct cut down = cut_of((struct square){span, side}, canvas.height, frame.top, image.height);
    struct picture picture = {side, arena_alloc(&decoding->scratch, (size_t)side * side * RGBA)};
    if (across.scaled_length && down.scaled_length && !draw(picture, frame.image, across, down))
        return decoding_damaged(decoding, "its pixels cannot be decoded");
    decoding->scaler = scaler_new(&decoding->scratch, side, side, side);
    for (int y = 0; y < side; y++)
        scaler_add_row(decoding->scaler, y, 0, 1, picture.pixels + (size_t)y * side * RGBA);
    return OK;
}

struct bytes image_to_webp(struct arena *arena, struct picture picture, enum webp_kind kind)
{
    WebPConfig config;
    WebPPicture source;
    WebPMemoryWriter file;
    WebPMemoryWriterInit(&file);
    if (!WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, PHOTO_QUALITY) || !WebPPictureInit(&source))
        abort(); /* the library does not match its header */
    if (kind == WEBP_LOSSLESS)
        WebPConfigLosslessPreset(&config, LEAST_EFFORT);
    source.width = source.height = picture.side;
    source.use_argb = kind == WEBP_LOSSLESS;
    source.writer = WebPMemoryWrite;
    source.custom_ptr = &file;
    if (!WebPPictureImportRGBA(&source, picture.pixels, picture.side * RGBA) ||
        !WebPEncode(&config, &source))
        abort(); /* out of memory */
    WebPPictureFree(&source);
    return (struct bytes){arena_own(arena, file.mem, WebPFree), file.size};
}
