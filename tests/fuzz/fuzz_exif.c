/* A JPEG's segments and its EXIF, with no decoding: so it runs far faster than fuzz_image.c. */
#include "api/image/jpeg_segments.h"
#include "api/image/orientation.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/pictures.h"

void fuzz_prepare(void)
{
    seed_jpegs();
}

static int checked_orientation(struct bytes exif)
{
    int orientation = orientation_in_exif(exif);
    require(orientation >= 1 && orientation <= 8);
    return orientation;
}

/* Leaving out the scans of detail changes nothing else. */
static void check_copy(struct decoding *decoding)
{
    struct decoding copy = {
        .file = jpeg_without_detail(decoding), .format = "JPEG", .problem = decoding->problem};
    require(copy.file.length <= decoding->file.length);
    require(jpeg_survey(&copy) == OK);
    require(checked_orientation(copy.exif) == checked_orientation(decoding->exif));
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    (void)arena;
    struct problem problem;
    struct decoding decoding = {.file = {bytes, length}, .format = "JPEG", .problem = &problem};
    if (!bytes_have(decoding.file, 0, "\xff\xd8\xff"))
        return false;
    if (jpeg_survey(&decoding))
        return fuzz_refused(&problem);
    struct bytes exif = decoding.exif;
    require(!exif.data || (exif.data > bytes && exif.data + exif.length <= bytes + length));
    check_copy(&decoding);
    arena_clear(&decoding.scratch);
    return checked_orientation(exif) != 1;
}
