/* Reading a whole file. */
#ifndef API_BASE_FILE_H
#define API_BASE_FILE_H

#include <stdio.h>

#include "api/base/buffer.h"

/* Stops soon after the buffer has over `most` bytes. False with errno set, as for a NULL file. */
bool file_read_all(FILE *file, size_t most, struct buffer *bytes);

#endif
