/*
 * What the libFuzzer targets share. Each fuzz_<name>.c defines the two functions below. Its seeds
 * are made by code, from the specs and the engine, so that they never fall behind a format.
 */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/arena.h"
#include "api/base/buffer.h"
#include "api/base/error.h"

/* Runs once: readies the target, and gives its seeds. */
void fuzz_prepare(void);

/* Checks one input, and returns whether the parser took it. The arena is cleared afterwards. */
bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena);

/* Adds to the corpus. The parser must take a seed, or the target would only ever test refusals. */
void fuzz_seed(const void *bytes, size_t length);
void fuzz_seed_text(const char *text);

/* For the driver: the next seed, whose buffer it clears. False after the last. */
bool fuzz_take_seed(struct buffer *seed);

/* A path from the project's root. The caller clears the buffer. */
struct buffer fuzz_read_file(const char *path);

#define require(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* A refusal blames the input, and says why. Returns false, for fuzz_one() to return. */
bool fuzz_refused(const struct problem *problem);

#endif
