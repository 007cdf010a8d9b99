#include "api/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct error_info errors[ERROR_COUNT] = {
    [OK] = {200, "ok", "OK"},
#define X(name, status, code, title) [ERROR_##name] = {status, code, title},
#include "generated/errors.def"
#undef X
};

enum error error_with_code(const char *code)
{
    for (enum error error = OK; error < ERROR_COUNT; error++) {
        if (strcmp(errors[error].code, code) == 0)
            return error;
    }
    return OK;
}

const struct error_info *error_info(enum error error)
{
    return &errors[error];
}

enum error fail(struct problem *problem, enum error error, const char *format, ...)
{
    /* Built apart, so that the new detail may quote the old. */
    struct problem next = {.error = error, .retry_after = errors[error].status == 503};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.detail, sizeof next.detail, format, arguments);
    va_end(arguments);
    *problem = next;
    return error;
}
