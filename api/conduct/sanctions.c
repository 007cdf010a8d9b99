#include "api/conduct/sanctions.h"

#include "api/base/id.h"

enum error sanction_check(struct work *work, const struct id *user, enum sanction kind)
{
    bool ban = kind == SANCTION_BAN;
    const struct rows *found =
        db_query(work, SQL_LONGEST_SANCTION, id_text(user).text, ban ? "ban" : "mute");
    if (!found)
        return work->problem.error;
    if (rows_count(found) == 0)
        return OK;
    fail(&work->problem, ban ? ERROR_BANNED : ERROR_MUTED, "%s", rows_text(found, 0, "reason"));
    work->problem.until = rows_integer(found, 0, "until");
    return work->problem.error;
}
