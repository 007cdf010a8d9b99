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

/* Checks that it is whole, and finds its EXIF and, if it is animated, its first frame. */
static enum error survey(struct decoding *decoding, struct bytes *still)
{
    struct bytes file = decoding->file;
    size_t end = (size_t)bytes_number(file, 4, 4, LITTLE_END_FIRST) + CHUNK_HEAD_BYTES;
    if (end > file.length)
        return decoding_cut_short(decoding);
    *still = file;
    for (size_t at = FILE_HEAD_BYTES; at + CHUNK_HEAD_BYTES <= end;) {
        struct bytes chunk = {file.data + at + CHUNK_HEAD_BYTES,
                              bytes_number(file, at + 4, 4, LITTLE_END_FIRST)};
        if (chunk.length > end - at - CHUNK_HEAD_BYTES)
            return decoding_cut_short(decoding);
        if (bytes_have(file, at, "EXIF"))
            decoding->exif = chunk;
        if (bytes_have(file, at, "ANMF") && still->data == file.data &&
            chunk.length > FRAME_HEAD_BYTES)
            *still = (struct bytes){chunk.data + FRAME_HEAD_BYTES, chunk.length - FRAME_HEAD_BYTES};
        at += CHUNK_HEAD_BYTES + chunk.length + chunk.length % 2;
    }
    return OK;
}

/* libwebp gives no rows, but crops and averages as it decodes. Returns the side that it gives. */
static int ask_for_square(WebPDecoderConfig *config, int wanted)
{
    int width = config->input.width;
    int height = config->input.height;
    int span = width < height ? width : height;
    int side = wanted < span ? wanted : span;
    config->options = (WebPDecoderOptions){
        .use_cropping = true,
        .crop_left = (width - span) / 2,
        .crop_top = (height - span) / 2,
        .crop_width = span,
        .crop_height = span,
        .use_scaling = side < span,
        .scaled_width = side,
        .scaled_height = side,
    };
    config->output.colorspace = MODE_RGBA;
    return side;
}

enum error decode_webp(struct decoding *decoding)
{
    struct bytes still = {0};
    WebPDecoderConfig config;
    if (survey(decoding, &still))
        return decoding->problem->error;
    if (!WebPInitDecoderConfig(&config) ||
        WebPGetFeatures(still.data, still.length, &config.input) != VP8_STATUS_OK)
        return decoding_damaged(decoding, "its header cannot be read");
    if (decoding_check_size(decoding, (uint32_t)config.input.width, (uint32_t)config.input.height))
        return decoding->problem->error;

    int side = ask_for_square(&config, decoding->side);
    if (WebPDecode(still.data, still.length, &config) != VP8_STATUS_OK)
        return decoding_damaged(decoding, "its pixels cannot be decoded");
    const WebPRGBABuffer *square = &config.output.u.RGBA;
    decoding->scaler = scaler_new(&decoding->scratch, side, side, side);
    for (int y = 0; y < side; y++)
        scaler_add_row(decoding->scaler, y, 0, 1, square->rgba + (size_t)y * square->stride);
    WebPFreeDecBuffer(&config.output);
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
