/* What libFuzzer calls: readies the target and its corpus, and hands it each input. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static bool run(const uint8_t *bytes, size_t length)
{
    struct arena arena = {0};
    bool taken = fuzz_one(bytes, length, &arena);
    arena_clear(&arena);
    return taken;
}

static void add_to_corpus(const char *folder, int number, const struct buffer *seed)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", folder, number);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(seed->data, 1, seed->length, file) == seed->length && fclose(file) == 0);
    if (!run((const uint8_t *)seed->data, seed->length))
        fuzz_fail("the parser takes this seed", path, 1);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    require(sodium_init() >= 0);
    fuzz_prepare();
    /* It is not set when a single input is being run again. */
    const char *folder = getenv("FUZZ_CORPUS");
    struct buffer seed;
    for (int number = 1; fuzz_take_seed(&seed); number++) {
        if (folder)
            add_to_corpus(folder, number, &seed);
        buffer_clear(&seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    run(bytes, length);
    return 0;
}
