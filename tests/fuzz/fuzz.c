#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/file.h"

static struct buffer seeds; /* each is a struct buffer */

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

void fuzz_seed(const void *bytes, size_t length)
{
    struct buffer seed = {0};
    buffer_append(&seed, bytes, length);
    buffer_append(&seeds, &seed, sizeof seed);
}

bool fuzz_take_seed(struct buffer *seed)
{
    if (seeds.length == 0)
        return false;
    memcpy(seed, seeds.data, sizeof *seed);
    buffer_consume(&seeds, sizeof *seed);
    return true;
}

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

struct buffer fuzz_read_file(const char *path)
{
    struct buffer content = {0};
    FILE *file = fopen(path, "rb");
    require(file_read_all(file, SIZE_MAX, &content));
    fclose(file);
    return content;
}
