#include "tests/fuzz/fuzz.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

bool fuzz_refused(const struct problem *problem)
{
    require(error_info(problem->error)->status / 100 == 4);
    require(problem->detail[0]);
    return false;
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct arena arena = {0};
    bool taken = fuzz_one(bytes, length, &arena);
    arena_clear(&arena);
    return taken;
}

/* FUZZ_CORPUS is not set when a single input is being run again. */
void fuzz_seed(const void *bytes, size_t length)
{
    static int count;
    const char *folder = getenv("FUZZ_CORPUS");
    if (!folder)
        return;
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", folder, ++count);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
    if (!run(bytes, length))
        fuzz_fail("the parser takes this seed", path, 1);
}

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

struct buffer fuzz_read_file(const char *path)
{
    struct buffer content = {0};
    FILE *file = fopen(path, "rb");
    require(file);
    char piece[4096];
    for (size_t length; (length = fread(piece, 1, sizeof piece, file)) > 0;)
        buffer_append(&content, piece, length);
    fclose(file);
    return content;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    require(sodium_init() >= 0);
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    run(bytes, length);
    return 0;
}
