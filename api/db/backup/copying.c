#include "api/db/backup/copying.h"

static const char session_setup[] =
    "SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN"
    " ('statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout');"
    "SET lock_timeout = '1min'; SET row_security = off;"
    "SET DateStyle = ISO; SET IntervalStyle = postgres; SET TimeZone = UTC;"
    "SET extra_float_digits = 3; SET bytea_output = hex";

enum error copying_prepare(struct work *work)
{
    return db_script(work, session_setup);
}

const char *copying_command(struct work *work, const json_t *table, const char *direction)
{
    const struct rows *row = db_query(work, SQL_QUOTE_TABLE, arena_dump(&work->arena, table));
    if (row && rows_count(row) == 0)
        fail(&work->problem, ERROR_INVALID_REQUEST, "the table %s is not one of Botifarra's",
             json_string_value(json_object_get(table, "table")));
    if (work->problem.error)
        return NULL;
    return arena_printf(&work->arena, "COPY %s %s", rows_text(row, 0, "quoted"), direction);
}
