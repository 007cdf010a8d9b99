#include "api/image/jpeg_segments.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"

enum marker {
    FIRST_FRAME = 0xc0,
    HUFFMAN_TABLES = 0xc4,
    ARITHMETIC_TABLES = 0xcc,
    LAST_FRAME = 0xcf,
    FIRST_RESTART = 0xd0,
    LAST_RESTART = 0xd7,
    END_OF_IMAGE = 0xd9,
    START_OF_SCAN = 0xda,
    EXIF_APPLICATION = 0xe1,
    PROFILE_APPLICATION = 0xe2,
    MARKER_PREFIX = 0xff,
};

/* A part of a profile begins with a name, its own number and the count of parts. */
enum { MARKER_BYTES = 2, LENGTH_BYTES = 2, PROFILE_HEAD_BYTES = 14 };

struct segment {
    int marker;
    size_t start, end; /* a scan's end is that of its coded data */
    struct bytes payload;
};

/* Passes over coded data, padding and restart markers. The file's length if there is no other. */
static size_t next_marker(struct bytes file, size_t from)
{
    while (from + 1 < file.length) {
        const uint8_t *prefix = memchr(file.data + from, MARKER_PREFIX, file.length - 1 - from);
        if (!prefix)
            break;
        from = (size_t)(prefix - file.data);
        int code = prefix[1];
        bool is_restart = code >= FIRST_RESTART && code <= LAST_RESTART;
        if (code >= FIRST_FRAME && code != MARKER_PREFIX && !is_restart)
            return from;
        from++;
    }
    return file.length;
}

/* Moves on to the following segment. False if the file ends first. */
static bool next_segment(struct bytes file, struct segment *segment)
{
    size_t start = next_marker(file, segment->end);
    if (start == file.length)
        return false;
    size_t body = start + MARKER_BYTES;
    *segment = (struct segment){.marker = file.data[start + 1], .start = start, .end = body};
    if (segment->marker == END_OF_IMAGE)
        return true;
    size_t length = bytes_number(file, body, LENGTH_BYTES, BIG_END_FIRST);
    length = length < LENGTH_BYTES ? LENGTH_BYTES : length;
    if (length > file.length - body)
        return false;
    segment->payload = (struct bytes){file.data + body + LENGTH_BYTES, length - LENGTH_BYTES};
    segment->end =
        segment->marker == START_OF_SCAN ? next_marker(file, body + length) : body + length;
    return true;
}

static bool is_frame(int marker)
{
    return marker <= LAST_FRAME && marker != HUFFMAN_TABLES && marker != ARITHMETIC_TABLES;
}

/* What follows the end of the image, such as a motion photo's video, is never looked at. */
enum error jpeg_survey(struct decoding *decoding)
{
    int scans = 0;
    for (struct segment segment = {.end = MARKER_BYTES}; next_segment(decoding->file, &segment);) {
        struct bytes payload = segment.payload;
        if (segment.marker == END_OF_IMAGE)
            return OK;
        if (is_frame(segment.marker) &&
            decoding_check_size(decoding, bytes_number(payload, 3, 2, BIG_END_FIRST),
                                bytes_number(payload, 1, 2, BIG_END_FIRST)))
            return decoding->problem->error;
        if (segment.marker == START_OF_SCAN && ++scans > MAX_JPEG_SCANS)
            return fail(decoding->problem, ERROR_IMAGE_TOO_LARGE, "the JPEG file has over %d scans",
                        MAX_JPEG_SCANS);
        if (segment.marker == EXIF_APPLICATION && !decoding->exif.data &&
            bytes_have(payload, 0, "Exif"))
            decoding->exif = payload;
    }
    return decoding_cut_short(decoding);
}

struct bytes jpeg_profile(struct decoding *decoding)
{
    struct buffer profile = {0};
    struct segment segment = {.end = MARKER_BYTES};
    while (profile.length <= MAX_PROFILE_BYTES && next_segment(decoding->file, &segment) &&
           segment.marker != START_OF_SCAN) {
        struct bytes part = segment.payload;
        if (segment.marker == PROFILE_APPLICATION && part.length > PROFILE_HEAD_BYTES &&
            bytes_have(part, 0, "ICC_PROFILE"))
            buffer_append(&profile, part.data + PROFILE_HEAD_BYTES,
                          part.length - PROFILE_HEAD_BYTES);
    }
    if (profile.length == 0 || profile.length > MAX_PROFILE_BYTES) {
        buffer_clear(&profile);
        return (struct bytes){0};
    }
    return (struct bytes){arena_own(&decoding->scratch, profile.data, free), profile.length};
}

/* A scan lists its components, and then the first coefficient that it holds: 0 is the average. */
static bool is_detail(const struct segment *segment)
{
    size_t components = bytes_number(segment->payload, 0, 1, BIG_END_FIRST);
    return segment->marker == START_OF_SCAN &&
           bytes_number(segment->payload, 1 + 2 * components, 1, BIG_END_FIRST) > 0;
}

struct bytes jpeg_without_detail(struct decoding *decoding)
{
    struct bytes file = decoding->file;
    struct buffer copy = {0};
    struct segment segment = {.end = MARKER_BYTES};
    do {
        if (!is_detail(&segment))
            buffer_append(&copy, file.data + segment.start, segment.end - segment.start);
    } while (segment.marker != END_OF_IMAGE && next_segment(file, &segment));
    return (struct bytes){arena_own(&decoding->scratch, copy.data, free), copy.length};
}
