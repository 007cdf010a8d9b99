/* Cameras store pixels as the sensor lay, and say in EXIF, from 1 to 8, how to turn them. */
#ifndef API_IMAGE_ORIENTATION_H
#define API_IMAGE_ORIENTATION_H

#include "api/image/image.h"

/* 1, which is upright, if the EXIF is missing, damaged or silent. */
int orientation_in_exif(struct bytes exif);

/* An upright copy. */
struct picture orientation_undo(struct arena *arena, struct picture stored, int orientation);

#endif
