#include "api/db/node.h"

#include "api/base/clock.h"

enum error node_claim(struct work *work, int patience_ms)
{
    /* PostgreSQL takes a moment to notice that a killed server has gone. */
    for (int64_t until = clock_steady() + patience_ms;; clock_sleep(50)) {
        const struct rows *claim = db_run(work, SQL_CLAIM_DATABASE, NULL, 0);
        if (!claim)
            return work->problem.error;
        if (rows_flag(claim, 0, "claimed"))
            return OK;
        if (clock_steady() >= until)
            break;
    }
    const struct rows *other = db_run(work, SQL_FIND_OTHER_NODE, NULL, 0);
    const char *name = other ? rows_text(other, 0, "node") : NULL;
    return fail(&work->problem, ERROR_BUSY, "another Botifarra server (%s) is using this database",
                name ? name : "unnamed");
}
