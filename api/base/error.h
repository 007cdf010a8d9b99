/* Errors, for REST and the socket alike. Each folder's errors.def lists its own. */
#ifndef API_BASE_ERROR_H
#define API_BASE_ERROR_H

#include <stdint.h>

enum error {
    OK,
#define X(name, status, code, title) ERROR_##name,
#include "generated/errors.def"
#undef X
    ERROR_COUNT
};

struct error_info {
    int status;
    const char *code;
    const char *title;
};

/* An error and what caused it. All zeros when there is none. */
struct problem {
    enum error error;
    const char *reason; /* a static string that narrows the code, or NULL */
    int retry_after;    /* seconds, or 0 */
    int64_t until;      /* when a ban or a mute ends, as clock_now(); or 0 */
    char detail[1024];  /* may quote the user, and so be cut short or hold bad UTF-8 */
};

const struct error_info *error_info(enum error error);

/* OK if no error has that code. */
enum error error_with_code(const char *code);

/* Fills in the problem and returns its error, for `return fail(...)`. */
enum error fail(struct problem *problem, enum error error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
