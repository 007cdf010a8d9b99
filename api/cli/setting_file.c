#include "api/cli/setting_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/file.h"

enum { MAX_FILE_BYTES = 1 << 20 };

const char *setting_file_read(struct arena *arena, const char *path, const char **text)
{
    struct buffer bytes = {0};
    FILE *file = fopen(path, "re");
    const char *wanted =
        file_read_all(file, MAX_FILE_BYTES, &bytes)
            ? NULL
            : arena_printf(arena, "a file that can be read (%s: %s)", path, strerror(errno));
    if (file)
        fclose(file);
    *text = bytes.data ? arena_own(arena, bytes.data, free) : "";
    return wanted;
}

const char *setting_file_check_certificates(struct arena *arena, const char *path)
{
    if (!*path)
        return NULL;
    const char *text;
    const char *wanted = setting_file_read(arena, path, &text);
    return wanted || strstr(text, " CERTIFICATE-----")
               ? wanted
               : "a file of certificates in PEM, each after a line -----BEGIN CERTIFICATE-----. "
                 "openssl x509 -inform der converts a binary one";
}
