#include "api/conduct/reports.h"

const struct rows *report_find(struct work *work, const char *id, bool is_admin)
{
    const struct rows *report = db_query(work, SQL_FIND_REPORT, id, db_flag(is_admin));
    if (!report || rows_count(report) > 0)
        return report;
    fail(&work->problem, ERROR_REPORT_NOT_FOUND, "there is no such report");
    return NULL;
}
