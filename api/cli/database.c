#include "api/cli/database.h"

#include "api/db/local/local_postgres.h"
#include "api/db/migrate.h"

static enum error reach_local_postgres(struct database *database, struct settings *settings,
                                       enum database_use use, struct problem *problem)
{
    if (use == DATABASE_VISIT &&
        local_postgres_check_exists(&settings->arena, settings->data_dir, problem))
        return problem->error;
    if (use != DATABASE_SERVE)
        database->target.url = local_postgres_find_running(&settings->arena, settings->data_dir);
    if (database->target.url)
        return OK;
    database->local =
        local_postgres_start(settings->data_dir,
                             (struct local_postgres_options){.borrowed = use != DATABASE_SERVE,
                                                             .restoring = use == DATABASE_RESTORE},
                             problem);
    if (!database->local)
        return problem->error;
    database->target.url = local_postgres_url(database->local);
    return OK;
}

enum error database_open(struct database *database, struct settings *settings,
                         enum database_use use, struct work *work)
{
    struct id run = id_random();
    const char *label =
        arena_printf(&settings->arena, "%.8s %s", id_text(&run).text, settings->node);
    *database =
        (struct database){.target = {settings->database_url, settings->node, label}, .run = run};
    if (!settings->database_url && reach_local_postgres(database, settings, use, &work->problem))
        return work->problem.error;
    work->db = db_new(&database->target, NULL);
    if (db_connect(work))
        return fail(&work->problem, ERROR_DATABASE_UNAVAILABLE, "cannot reach the database: %s",
                    work->problem.detail);
    if (use != DATABASE_RESTORE && database->local &&
        local_postgres_was_replaced(database->local) && db_check_migrated(work) == ERROR_NOT_FOUND)
        return fail(&work->problem, ERROR_NOT_FOUND,
                    "the data directory %s lost its database, and no restore has succeeded since: "
                    "restore a backup, or empty the directory to begin with no data",
                    settings->data_dir);
    if (work->problem.error)
        return work->problem.error;
    return use == DATABASE_VISIT ? db_check_migrated(work) : OK;
}

const char *database_describe(struct settings *settings)
{
    if (settings->database_url)
        return "the database of BOTIFARRA_DATABASE_URL";
    return arena_printf(&settings->arena, "the database in %s", settings->data_dir);
}

void database_close(struct database *database, struct work *work)
{
    arena_clear(&work->arena);
    db_free(work->db);
    local_postgres_stop(database->local);
}
