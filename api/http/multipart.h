/* Finding the file in a multipart/form-data body (RFC 7578), without copying it. */
#ifndef API_HTTP_MULTIPART_H
#define API_HTTP_MULTIPART_H

#include <stddef.h>

#include "api/base/error.h"

struct span {
    const char *bytes;
    size_t length;
};

/*
 * If the body is a form, narrows it to the first part that has a file name, or else to the longest
 * part. Any other body is left as it is. `content_type` may be NULL, and may be wrong.
 */
enum error multipart_unwrap(struct span *body, const char *content_type, struct problem *problem);

#endif
