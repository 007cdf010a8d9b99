/* Small image files of each kind, as seeds. */
#ifndef TESTS_FUZZ_PICTURES_H
#define TESTS_FUZZ_PICTURES_H

/* Small, so that even these take the ways of a photograph: scaled decoding, and averages alone. */
enum { FUZZ_SIDE = 8 };

/* Baseline, progressive, grey, CMYK and with restarts; each has an EXIF orientation. */
void seed_jpegs(void);

void seed_pngs_and_webps(void);

#endif
