#include "api/base/memory.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("botifarra: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *must_alloc(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *must_resize(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

char *must_copy(const char *text)
{
    return checked(strdup(text));
}

void memory_give_back(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
