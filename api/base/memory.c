#include "api/base/memory.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CACHED_BYTES = 1024 };

static void *checked(void *block)
{
    if (!block) {
        fputs("botifarra: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *must_alloc_unset(size_t size)
{
    return checked(malloc(size ? size : 1));
}

/* Until 2.41, glibc's calloc() passed over the thread's cache of small blocks. */
void *must_alloc(size_t size)
{
    if (size > MAX_CACHED_BYTES)
        return checked(calloc(1, size));
    void *block = must_alloc_unset(size);
    explicit_bzero(block, size); /* a compiler would make calloc() of malloc() and memset() */
    return block;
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
