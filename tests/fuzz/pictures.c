#include "tests/fuzz/pictures.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
#include <lcms2.h>

#include "api/image/image.h"
#include "tests/fuzz/fuzz.h"

enum { WIDTH = 96, HEIGHT = 80 };

static const uint8_t big_exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0";
static const uint8_t little_exif[] = "Exif\0\0II*\0\x08\0\0\0\1\0\x12\x01\4\0\1\0\0\0\3\0\0\0";

static void write_profile(struct jpeg_compress_struct *jpeg)
{
    uint8_t bytes[4096];
    cmsUInt32Number length = sizeof bytes;
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    require(cmsSaveProfileToMem(profile, bytes, &length));
    cmsCloseProfile(profile);
    jpeg_write_icc_profile(jpeg, bytes, length);
}

static void seed_jpeg(J_COLOR_SPACE colours, int components, bool progressive)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *file = NULL;
    unsigned long length = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &length);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = components;
    jpeg.in_color_space = colours;
    jpeg_set_defaults(&jpeg);
    jpeg.restart_in_rows = components == 1;
    jpeg.optimize_coding = TRUE;
    if (progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, progressive ? little_exif : big_exif, sizeof big_exif);
    if (colours == JCS_RGB && progressive)
        write_profile(&jpeg);
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t row[WIDTH * RGBA];
        for (int x = 0; x < WIDTH * RGBA; x++)
            row[x] = (uint8_t)(x / 4 + y);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fuzz_seed(file, length);
    free(file);
}

void seed_jpegs(void)
{
    seed_jpeg(JCS_RGB, 3, false);
    seed_jpeg(JCS_RGB, 3, true);
    seed_jpeg(JCS_GRAYSCALE, 1, true);
    seed_jpeg(JCS_CMYK, 4, false);
}

void seed_pngs_and_webps(void)
{
    struct arena arena = {0};
    struct picture picture = image_pattern(&arena, (const uint8_t *)"seed", 2 * FUZZ_SIDE);
    struct bytes files[] = {image_to_png(&arena, picture),
                            image_to_webp(&arena, picture, WEBP_PHOTO),
                            image_to_webp(&arena, picture, WEBP_LOSSLESS)};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        fuzz_seed(files[i].data, files[i].length);
    arena_clear(&arena);
}
