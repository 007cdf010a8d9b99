#include "api/cli/backup/writer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/db/backup/backup.h"

/* Where the file is written until it is whole. */
static char draft[PATH_MAX];

static void abandon_draft(int number)
{
    unlink(draft);
    signal(number, SIG_DFL);
    raise(number);
}

/* Its mode is 0600. NULL on failure. */
static FILE *open_draft(const char *path)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    snprintf(draft, sizeof draft, "%s.partial-XXXXXX", path);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (signal(endings[i], SIG_IGN) != SIG_IGN) /* as under nohup */
            signal(endings[i], abandon_draft);
    }
    int file = mkostemp(draft, O_CLOEXEC);
    return file < 0 ? NULL : fdopen(file, "w");
}

static const char *folder_of(struct arena *arena, const char *path)
{
    return dirname(arena_printf(arena, "%s", path));
}

static bool put_in_place(FILE *stream, const char *path, struct arena *arena)
{
    if (fsync(fileno(stream)) != 0 || rename(draft, path) != 0)
        return false;
    int folder = open(folder_of(arena, path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

static enum error check_replaceable(struct work *work, const char *path,
                                    const struct backup_label *ours)
{
    struct backup_label its = backup_label_of_file(path);
    if (its.kind == BACKUP_NONE)
        return OK;
    if (its.kind == BACKUP_UNREADABLE)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it may be another database's backup, which is compressed, damaged or closed "
                    "to this user: name another file, or delete it first");
    /* Somebody on a new machine who types backup for restore would lose their only copy. */
    if (ours->accounts == 0 && its.accounts > 0)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it is a backup that holds accounts, and the database has none: did you mean "
                    "botifarra restore?");
    if (strcmp(its.database, ours->database) != 0)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it is a backup of another database (accounts: %lld): restore it if that one "
                    "was lost, or else name another file",
                    its.accounts);
    return OK;
}

/* A migration does not wait for a backup, but ends it. The next try waits for the migration. */
static enum error fill_draft(struct work *work, FILE *stream, struct backup_label *label)
{
    if (backup_make(work, stream, label) != ERROR_BUSY)
        return work->problem.error;
    work->problem.error = OK;
    if (fseek(stream, 0, SEEK_SET) != 0 || ftruncate(fileno(stream), 0) != 0)
        return fail(&work->problem, ERROR_INTERNAL, "cannot write it: %s", strerror(errno));
    return backup_make(work, stream, label);
}

enum error backup_to_file(struct visit *visit, const char *path)
{
    struct work *work = &visit->work;
    struct stat status;
    /* The rename would replace a link, or a device such as /dev/stdout. */
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it is a folder, a link or a device: name a file, or - for standard output");
    FILE *stream = open_draft(path);
    if (!stream)
        return fail(&work->problem, ERROR_INTERNAL, "cannot write in its folder: %s",
                    strerror(errno));
    struct backup_label label;
    if (!fill_draft(work, stream, &label) && !check_replaceable(work, path, &label) &&
        !put_in_place(stream, path, &work->arena))
        fail(&work->problem, ERROR_INTERNAL, "cannot write it: %s", strerror(errno));
    fclose(stream);
    if (work->problem.error) {
        unlink(draft);
        return work->problem.error;
    }
    printf("Backed up %s to %s (accounts: %lld).\n", database_describe(&visit->settings), path,
           label.accounts);
    backup_sweep_drafts(&work->arena, folder_of(&work->arena, path), backup_trusted_now(&label));
    return OK;
}

void backup_sweep_drafts(struct arena *arena, const char *folder, int64_t trusted_now)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (fnmatch("*.partial-??????", entry->d_name, 0) != 0)
            continue;
        const char *path = arena_printf(arena, "%s/%s", folder, entry->d_name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
            status.st_mtime * 1000LL < trusted_now - BACKUP_DAY_MS && backup_begins_file(path) &&
            unlink(path) == 0)
            printf("Deleted %s, which a backup left unfinished.\n", path);
    }
    closedir(entries);
}
