#include "api/db/trusted_clock.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"

/* After a longer pause another node may have counted the time, so it is left for a gap. */
enum { LONGEST_STEP_MS = 60000 };

enum error trusted_clock_advance(struct work *work)
{
    static int64_t advanced_at;
    int64_t now = clock_steady();
    int64_t step = advanced_at && now - advanced_at <= LONGEST_STEP_MS ? now - advanced_at : 0;
    if (!db_query(work, SQL_ADVANCE_TRUSTED_CLOCK, arena_printf(&work->arena, "%d", (int)step)))
        return work->problem.error;
    advanced_at = now;
    return OK;
}

enum error trusted_clock_report(struct work *work)
{
    static long long logged_gap;
    const struct rows *row = db_run(work, SQL_COMPARE_CLOCKS, NULL, 0);
    if (!row)
        return work->problem.error;
    long long gap = rows_integer(row, 0, "gap");
    metric_set(METRIC_CLOCK_GAP, gap);
    if (!gap == !logged_gap && llabs(gap - logged_gap) <= rows_integer(row, 0, "tolerance"))
        return OK;
    logged_gap = gap;
    if (gap == 0) {
        log_event(LOG_INFO, "clock_trusted", NULL);
        return OK;
    }
    log_event(LOG_WARNING, "clock_doubted",
              json_pack("{ss ss sI ss}", "clock", rows_text(row, 0, "clock"), "trusted",
                        rows_text(row, 0, "trusted"), "gap_seconds", (json_int_t)gap, "detail",
                        "the database's clock has jumped, or the server was off: nothing is "
                        "deleted by that clock until the server has run with it for 7 days"));
    return OK;
}
