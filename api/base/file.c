#include "api/base/file.h"

bool file_read_all(FILE *file, size_t most, struct buffer *bytes)
{
    if (!file)
        return false;
    char piece[4096];
    for (size_t length; bytes->length <= most && (length = fread(piece, 1, sizeof piece, file));)
        buffer_append(bytes, piece, length);
    return !ferror(file);
}
