#include "api/cli/database.h"

#include "api/db/cluster.h"

enum error database_open(struct database *database, struct settings *settings, bool visitor,
                         struct work *work)
{
    struct id run = id_random();
    const char *label =
        arena_printf(&settings->arena, "%.8s %s", id_text(&run).text, settings->node);
    *database =
        (struct database){.target = {settings->database_url, settings->node, label}, .run = run};
    if (!database->target.url && visitor)
        database->target.url = cluster_find_running(&settings->arena, settings->data_dir);
    if (!database->target.url) {
        database->cluster = cluster_start(settings->data_dir, &work->problem);
        if (!database->cluster)
            return work->problem.error;
        database->target.url = cluster_url(database->cluster);
    }
    work->db = db_new(&database->target, NULL);
    if (db_connect(work))
        return fail(&work->problem, ERROR_DATABASE_UNAVAILABLE, "cannot reach the database: %s",
                    work->problem.detail);
    return OK;
}

void database_close(struct database *database, struct work *work)
{
    arena_clear(&work->arena);
    db_free(work->db);
    cluster_stop(database->cluster);
}
