#include "api/cli/backup/rotation.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "api/cli/backup/writer.h"
#include "api/db/backup/backup.h"

enum {
    SAFETY_COPY_DAYS = 30,
    LONGEST_DAY_MS = BACKUP_DAY_MS + 3600000, /* as summer time ends */
    MAX_NAMES_A_DAY = 100,
};

struct kept_file {
    const char *path;
    bool daily; /* or else a before-* one */
    struct backup_label label;
};

struct rotation {
    struct work *work;
    const char *folder;
    struct backup_label present; /* of the database as it is now */
    struct kept_file *files;     /* the newest first */
    size_t count;
};

static bool is_daily(const char *name)
{
    return fnmatch("daily-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*.backup", name, 0) == 0 &&
           name[strlen("daily-") + strspn(name + strlen("daily-"), "0123456789-")] == '.';
}

static int is_kept(const struct dirent *entry)
{
    return is_daily(entry->d_name) || fnmatch("before-*.backup", entry->d_name, 0) == 0;
}

/* When it was made, by the trusted clock if its version had one. */
static int64_t moment_of(const struct backup_label *label)
{
    return label->trusted_at ? label->trusted_at : label->made_at;
}

static int compare_newest_first(const void *one, const void *other)
{
    int64_t first = moment_of(&((const struct kept_file *)one)->label);
    int64_t second = moment_of(&((const struct kept_file *)other)->label);
    return (first < second) - (first > second);
}

static enum error list_files(struct rotation *rotation)
{
    struct arena *arena = &rotation->work->arena;
    struct dirent **entries;
    int count = scandir(rotation->folder, &entries, is_kept, alphasort);
    if (count < 0)
        return fail(&rotation->work->problem, ERROR_NOT_FOUND, "cannot read the folder: %s",
                    strerror(errno));
    rotation->count = (size_t)count;
    rotation->files = arena_alloc(arena, (rotation->count + 1) * sizeof *rotation->files);
    for (int i = 0; i < count; i++) {
        const char *path = arena_printf(arena, "%s/%s", rotation->folder, entries[i]->d_name);
        rotation->files[i] =
            (struct kept_file){path, is_daily(entries[i]->d_name), backup_label_of_file(path)};
        free(entries[i]);
    }
    free(entries);
    qsort(rotation->files, rotation->count, sizeof *rotation->files, compare_newest_first);
    return OK;
}

static bool is_ours(const struct rotation *rotation, const struct backup_label *label)
{
    return label->kind == BACKUP_KNOWN && strcmp(label->database, rotation->present.database) == 0;
}

static enum error check_not_emptied(const struct rotation *rotation)
{
    for (size_t i = 0; rotation->present.accounts == 0 && i < rotation->count; i++) {
        if (rotation->files[i].daily && rotation->files[i].label.accounts > 0)
            return fail(&rotation->work->problem, ERROR_INVALID_REQUEST,
                        "the database has no accounts, and earlier backups have: restore one");
    }
    return OK;
}

/* Today's name may be taken by another database, or by a day on which the clock was wrong. */
static enum error add_today(struct rotation *rotation, struct visit *visit, const char **path)
{
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%F", localtime_r(&now, &(struct tm){0}));
    struct arena *arena = &rotation->work->arena;
    for (int number = 1; number <= MAX_NAMES_A_DAY; number++) {
        *path = arena_printf(arena, "%s/daily-%s%s.backup", rotation->folder, date,
                             number > 1 ? arena_printf(arena, "-%d", number) : "");
        if (access(*path, F_OK) != 0)
            return backup_to_file(visit, *path);
        struct backup_label label = backup_label_of_file(*path);
        if (is_ours(rotation, &label) &&
            moment_of(&rotation->present) - moment_of(&label) < LONGEST_DAY_MS)
            return OK;
    }
    return fail(&rotation->work->problem, ERROR_INVALID_REQUEST, "every name for %s is taken",
                date);
}

/*
 * A daily one goes when enough newer ones stand in for it, and their days have really passed: a
 * clock that jumps about can make any number of "days" in an hour.
 */
static bool has_had_its_time(const struct rotation *rotation, const struct kept_file *file,
                             int newer, int keep)
{
    int64_t now = backup_trusted_now(&rotation->present);
    int64_t made_at = moment_of(&file->label);
    if (file->daily)
        return newer >= keep && now - made_at >= (keep - 1LL) * BACKUP_DAY_MS;
    /* The trusted clock may have been behind then, after downtime, and have caught up since. */
    if (file->label.made_at > made_at && file->label.made_at <= now)
        made_at = file->label.made_at;
    return now - made_at >= (int64_t)SAFETY_COPY_DAYS * BACKUP_DAY_MS;
}

static enum error delete_old(const struct rotation *rotation, const char *today, int keep)
{
    int newer = 1; /* today's */
    for (const struct kept_file *file = rotation->files; file < rotation->files + rotation->count;
         file++) {
        if (!is_ours(rotation, &file->label)) {
            if (file->label.kind != BACKUP_KNOWN || file->label.accounts > 0)
                fprintf(stderr,
                        "botifarra: %s is not known to be of this database: it stays until "
                        "you restore or delete it\n",
                        file->path);
        } else if (strcmp(file->path, today) == 0) {
            continue;
        } else if (!has_had_its_time(rotation, file, newer, keep)) {
            newer += file->daily && moment_of(&file->label) <= moment_of(&rotation->present);
        } else if (unlink(file->path) == 0) {
            printf("Deleted %s.\n", file->path);
        } else {
            fail(&rotation->work->problem, ERROR_INTERNAL,
                 "today's backup is made, but %s cannot be deleted: %s", file->path,
                 strerror(errno));
        }
    }
    return rotation->work->problem.error;
}

enum error backup_rotate(struct visit *visit, const char *folder, int keep)
{
    struct work *work = &visit->work;
    struct rotation rotation = {.work = work, .folder = folder};
    const char *today = "";
    if (!backup_label_of_database(work, &rotation.present) && !list_files(&rotation) &&
        !check_not_emptied(&rotation)) {
        /* First, since they may be what has filled the disk. */
        backup_sweep_drafts(&work->arena, folder, backup_trusted_now(&rotation.present));
        add_today(&rotation, visit, &today);
    }
    if (work->problem.error)
        return fail(&work->problem, work->problem.error, "no backup was made in %s: %s", folder,
                    work->problem.detail);
    return delete_old(&rotation, today, keep);
}
