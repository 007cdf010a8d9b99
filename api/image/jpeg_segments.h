/* A JPEG file's outline, read without decoding it. */
#ifndef API_IMAGE_JPEG_SEGMENTS_H
#define API_IMAGE_JPEG_SEGMENTS_H

#include "api/image/decoding.h"

/* Checks its size, that it is whole and that its scans are few, and finds its EXIF. */
enum error jpeg_survey(struct decoding *decoding);

/* A copy of a surveyed progressive file, with only the scans that hold each block's average. */
struct bytes jpeg_without_detail(struct decoding *decoding);

/* Its ICC profile, joined from the segments that hold it. Empty if it has none. */
struct bytes jpeg_profile(struct decoding *decoding);

#endif
