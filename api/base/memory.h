/*
 * Allocation that cannot fail. Every queue and body is bounded, so running out of memory means
 * that the machine is too small; a crash loses nothing, and is safer than limping on.
 */
#ifndef API_BASE_MEMORY_H
#define API_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
void *must_alloc(size_t size) __attribute__((returns_nonnull));

/* Not zeroed. */
void *must_alloc_unset(size_t size) __attribute__((returns_nonnull));

void *must_resize(void *block, size_t size) __attribute__((returns_nonnull));

char *must_copy(const char *text) __attribute__((returns_nonnull));

/* Returns free pages to the system. glibc would keep those that a burst of clients has left. */
void memory_give_back(void);

#endif
