#include "api/cli/play/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SET_ASIDE = 1000000 };

static bool join(struct path *path, const char *start, const char *end)
{
    if (snprintf(path->text, sizeof path->text, "%s%s", start, end) < (int)sizeof path->text)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static bool usual_path(struct path *file)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data == '/')
        return join(file, data, "/botifarra/game.save");
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return join(file, home, "/.local/share/botifarra/game.save");
}

static bool make_folders_above(struct path file)
{
    for (char *slash = strchr(file.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(file.text, 0700) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

/* Renaming over a folder or a device would fail late, or do harm. */
static bool is_file_or_absent(const struct path *file)
{
    struct stat status;
    if (stat(file->text, &status) != 0 || S_ISREG(status.st_mode))
        return true;
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return false;
}

bool save_file_locate(const char *given, struct path *file)
{
    if (!(given ? join(file, given, "") : usual_path(file)))
        return false;
    struct path real;
    if (realpath(file->text, real.text))
        *file = real;
    return make_folders_above(*file) && is_file_or_absent(file);
}

/* On a file of its own, since each save replaces the game's. */
bool save_file_lock(const struct path *file)
{
    struct path lock;
    if (!join(&lock, file->text, ".lock"))
        return false;
    int descriptor = open(lock.text, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    return descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

/* Closes it, leaving errno to tell of the first failure. */
static bool finish(FILE *stream, bool succeeded)
{
    int cause = errno;
    bool closed = fclose(stream) == 0;
    if (!succeeded)
        errno = cause;
    return succeeded && closed;
}

ssize_t save_file_read(const struct path *file, void *bytes, size_t capacity)
{
    FILE *stream = fopen(file->text, "rbe");
    if (!stream)
        return -1;
    size_t length = fread(bytes, 1, capacity, stream);
    return finish(stream, !ferror(stream)) ? (ssize_t)length : -1;
}

/* Some file systems cannot, and then the rename is as safe as they allow. */
static void sync_folder_of(struct path file)
{
    int folder = open(dirname(file.text), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool save_file_write(const struct path *file, const void *bytes, size_t length)
{
    struct path draft;
    if (!join(&draft, file->text, ".draft") || (unlink(draft.text) != 0 && errno != ENOENT))
        return false;
    FILE *stream = fopen(draft.text, "wbxe");
    if (!stream)
        return false;
    bool written =
        fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0 && !fsync(fileno(stream));
    if (!finish(stream, written) || rename(draft.text, file->text) != 0)
        return false;
    sync_folder_of(*file);
    return true;
}

bool save_file_set_aside(const struct path *file, struct path *kept)
{
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char suffix[16];
        struct stat status;
        snprintf(suffix, sizeof suffix, ".%d", number);
        if (!join(kept, file->text, suffix))
            return false;
        if (lstat(kept->text, &status) != 0)
            return errno == ENOENT && rename(file->text, kept->text) == 0;
    }
    errno = EEXIST;
    return false;
}
