#include "tests/unit/private_database.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/cli/database.h"
#include "api/db/migrate.h"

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
