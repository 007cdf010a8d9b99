#include "tests/unit/private_database.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/cli/database.h"
#include "api/db/migrate.h"
#include "tests/unit/engine_support.h"

static char folder[] = "/tmp/botifarra-test-XXXXXX";
static struct settings settings;
static struct database database;

const struct db_target *private_database_start(struct work *work)
{
    /* Under root, PostgreSQL runs as another user, who must pass through the folder. */
    if (!mkdtemp(folder) || chmod(folder, 0711) != 0) {
        perror(folder);
        return NULL;
    }
    settings = (struct settings){.data_dir = folder, .node = "test"};
    if (database_open(&database, &settings, DATABASE_SERVE, work) || db_migrate(work)) {
        fprintf(stderr, "%s\n", work->problem.detail);
        return NULL;
    }
    return &database.target;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int private_database_remove(struct work *work)
{
    database_close(&database, work);
    arena_clear(&settings.arena);
    return nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

struct kept_row {
    struct arena *arena;
    const char *text;
};

static enum error keep_row(void *context, const char *row, size_t length)
{
    struct kept_row *kept = context;
    kept->text = arena_text(kept->arena, row, length - 1);
    return OK;
}

const char *last_row_of(struct work *work, const char *sql)
{
    struct kept_row kept = {&work->arena, ""};
    if (db_copy_out(work, arena_printf(&work->arena, "COPY (%s) TO STDOUT", sql), keep_row, &kept))
        fail_msg("%s", work->problem.detail);
    return kept.text;
}
