/* An upload, whole: our walks over the three formats, the libraries as we call them, the scaler. */
#include <string.h>

#include "api/image/image.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/pictures.h"

void fuzz_prepare(void)
{
    seed_jpegs();
    seed_pngs_and_webps();
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct picture picture;
    struct picture again;
    struct problem problem;
    if (image_read(arena, (struct bytes){bytes, length}, FUZZ_SIDE, &picture, &problem))
        return fuzz_refused(&problem);
    require(picture.side >= 1 && picture.side <= FUZZ_SIDE);
    /* What is stored must be readable, since a PNG is made from it. */
    struct bytes stored = image_to_webp(arena, picture, WEBP_PHOTO);
    require(image_read(arena, stored, FUZZ_SIDE, &again, &problem) == OK);
    require(again.side == picture.side);
    return true;
}
