#include "api/image/colours.h"

#include <lcms2_plugin.h>
#include <stdbool.h>
#include <stdlib.h>

#include "api/base/memory.h"

/* The library sets a table's memory aside on the word of its header. Real ones take under 2 MB. */
enum { MAX_BLOCK_BYTES = 16 << 20 };

struct colours {
    cmsContext context;
    cmsHTRANSFORM transform;
};

static const struct {
    cmsColorSpaceSignature space;
    cmsUInt32Number layout;
} inputs[] = {
    [CHANNELS_RGB] = {cmsSigRgbData, TYPE_RGBA_8},
    [CHANNELS_GREY] = {cmsSigGrayData, TYPE_GRAY_8 | EXTRA_SH(3)},
    [CHANNELS_CMYK] = {cmsSigCmykData, TYPE_CMYK_8},
    [CHANNELS_INVERTED_CMYK] = {cmsSigCmykData, TYPE_CMYK_8_REV},
};

static void *resize_block(cmsContext context, void *block, cmsUInt32Number bytes)
{
    (void)context;
    return bytes > 0 && bytes <= MAX_BLOCK_BYTES ? realloc(block, bytes) : NULL;
}

static void *new_block(cmsContext context, cmsUInt32Number bytes)
{
    return resize_block(context, NULL, bytes);
}

static void free_block(cmsContext context, void *block)
{
    (void)context;
    free(block);
}

/* The other classes of profile link two devices, or list named colours. */
static bool describes_pixels(cmsHPROFILE profile, enum channels channels)
{
    cmsProfileClassSignature class = cmsGetDeviceClass(profile);
    return cmsGetColorSpace(profile) == inputs[channels].space &&
           (class == cmsSigInputClass || class == cmsSigDisplayClass ||
            class == cmsSigOutputClass || class == cmsSigColorSpaceClass);
}

/* These may chain any number of steps, and take hours. They only refine the profile's other tags.
 */
static void drop_float_tags(cmsHPROFILE profile)
{
    static const cmsTagSignature tags[] = {
        cmsSigDToB0Tag, cmsSigDToB1Tag, cmsSigDToB2Tag, cmsSigDToB3Tag,
        cmsSigBToD0Tag, cmsSigBToD1Tag, cmsSigBToD2Tag, cmsSigBToD3Tag,
    };
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        while (cmsIsTag(profile, tags[i]) && cmsWriteTag(profile, tags[i], NULL)) {
        }
    }
}

static cmsHTRANSFORM transform_from(cmsContext context, struct bytes profile,
                                    enum channels channels)
{
    cmsHPROFILE source =
        cmsOpenProfileFromMemTHR(context, profile.data, (cmsUInt32Number)profile.length);
    if (!source)
        return NULL;
    drop_float_tags(source);
    cmsHPROFILE srgb =
        describes_pixels(source, channels) ? cmsCreate_sRGBProfileTHR(context) : NULL;
    cmsHTRANSFORM transform = NULL;
    if (srgb) {
        transform = cmsCreateTransformTHR(context, source, inputs[channels].layout, srgb,
                                          TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
        cmsCloseProfile(srgb);
    }
    cmsCloseProfile(source);
    return transform;
}

static void close_colours(void *opened)
{
    struct colours *colours = opened;
    if (colours->transform)
        cmsDeleteTransform(colours->transform);
    cmsDeleteContext(colours->context);
    free(colours);
}

struct colours *colours_open(struct arena *arena, struct bytes profile, enum channels channels)
{
    if (profile.length == 0)
        return NULL;
    cmsPluginMemHandler memory = {
        .base = {cmsPluginMagicNumber, 2000, cmsPluginMemHandlerSig, NULL},
        .MallocPtr = new_block,
        .FreePtr = free_block,
        .ReallocPtr = resize_block,
    };
    cmsContext context = cmsCreateContext(&memory, NULL);
    if (!context)
        abort(); /* out of memory */
    struct colours *colours = arena_own(arena, must_alloc(sizeof *colours), close_colours);
    *colours = (struct colours){context, transform_from(context, profile, channels)};
    return colours->transform ? colours : NULL;
}

void colours_to_srgb(struct colours *colours, uint8_t *pixels, size_t count)
{
    cmsDoTransform(colours->transform, pixels, pixels, (cmsUInt32Number)count);
}
