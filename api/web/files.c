#include "api/web/files.h"

#include <string.h>

#include "api/base/memory.h"

static const struct {
    const char *extension;
    const char *type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
};

const struct asset *web_file_find(const char *name)
{
    for (const struct asset *file = web_files; file->name; file++) {
        if (strcmp(strrchr(file->name, '/') + 1, name) == 0)
            return file;
    }
    return NULL;
}

const char *web_file_type(const struct asset *file)
{
    const char *extension = strrchr(file->name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++) {
        if (strcmp(types[i].extension, extension) == 0)
            return types[i].type;
    }
    return "text/plain; charset=utf-8";
}
