/* Which of some known names was meant by a mistyped one. */
#ifndef API_BASE_NEAREST_H
#define API_BASE_NEAREST_H

/* Set `typed`, offer each known name to nearest_consider(), and read `name`. */
struct nearest {
    const char *typed;
    const char *name; /* the nearest so far, and the first of equals; NULL before any */
    int distance;     /* in letters added, dropped, changed, or swapped with the next */
};

/* Letter case does not count, nor - against _, nor anything past 64 bytes. `name` is not copied. */
void nearest_consider(struct nearest *nearest, const char *name);

#endif
