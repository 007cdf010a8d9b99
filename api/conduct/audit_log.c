#include "api/conduct/audit_log.h"

enum error audit_log_add(struct work *work, const char *actor, const char *action, json_t *input)
{
    const char *text = arena_dump(&work->arena, arena_json(&work->arena, input));
    return db_query(work, SQL_RECORD_AUDIT, actor, action, text) ? OK : work->problem.error;
}
