/* The file that `botifarra play` keeps its game in. Whatever fails here sets errno. */
#ifndef API_CLI_PLAY_FILE_H
#define API_CLI_PLAY_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

struct path {
    char text[PATH_MAX];
};

/* The given path, or with NULL the usual one, past any symbolic link. Makes its folder. */
bool save_file_locate(const char *given, struct path *file);

/* Until the process ends. EWOULDBLOCK if another has it. */
bool save_file_lock(const struct path *file);

/* Up to `capacity` bytes, or -1: ENOENT if there is no file. */
ssize_t save_file_read(const struct path *file, void *bytes, size_t capacity);

/* However the process or the machine stops, the file has either the old bytes or the new. */
bool save_file_write(const struct path *file, const void *bytes, size_t length);

/* Renames it to FILE.1, FILE.2 or whichever is the first to be free. */
bool save_file_set_aside(const struct path *file, struct path *kept);

#endif
