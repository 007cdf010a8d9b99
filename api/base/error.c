#include "api/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#define ERROR_ROW(name, status, code, title) [ERROR_##name] = {status, code, title},
static const struct error_info errors[ERROR_COUNT] = {[OK] = {200, "ok", "OK"}, ERRORS(ERROR_ROW)};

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
