#include "api/image/colours.h"

#include <lcms2.h>
#include <stdbool.h>

static const struct {
    cmsColorSpaceSignature space;
    cmsUInt32Number layout;
} inputs[] = {
    [CHANNELS_RGB] = {cmsSigRgbData, TYPE_RGBA_8},
    [CHANNELS_GREY] = {cmsSigGrayData, TYPE_GRAY_8 | EXTRA_SH(3)},
    [CHANNELS_CMYK] = {cmsSigCmykData, TYPE_CMYK_8},
    [CHANNELS_INVERTED_CMYK] = {cmsSigCmykData, TYPE_CMYK_8_REV},
};

/* The other classes of profile link two devices, or list named colours. */
static bool describes_pixels(cmsHPROFILE profile, enum channels channels)
{
    cmsProfileClassSignature class = cmsGetDeviceClass(profile);
    return cmsGetColorSpace(profile) == inputs[channels].space &&
           (class == cmsSigInputClass || class == cmsSigDisplayClass ||
            class == cmsSigOutputClass || class == cmsSigColorSpaceClass);
}

struct colours *colours_open(struct arena *arena, struct bytes profile, enum channels channels)
{
    cmsHPROFILE source = profile.length
                             ? cmsOpenProfileFromMem(profile.data, (cmsUInt32Number)profile.length)
                             : NULL;
    if (!source)
        return NULL;
    cmsHPROFILE srgb = describes_pixels(source, channels) ? cmsCreate_sRGBProfile() : NULL;
    cmsHTRANSFORM transform = NULL;
    if (srgb) {
        transform = cmsCreateTransform(source, inputs[channels].layout, srgb, TYPE_RGBA_8,
                                       INTENT_PERCEPTUAL, 0);
        cmsCloseProfile(srgb);
    }
    cmsCloseProfile(source);
    return transform ? arena_own(arena, transform, cmsDeleteTransform) : NULL;
}

void colours_to_srgb(struct colours *colours, uint8_t *pixels, size_t count)
{
    cmsDoTransform(colours, pixels, pixels, (cmsUInt32Number)count);
}
