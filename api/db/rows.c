/* Reading a result. A `struct rows` is a PGresult, under a name that keeps libpq in this folder. */
#include <assert.h>
#include <libpq-fe.h>
#include <string.h>

#include "api/base/text.h"
#include "api/db/db.h"

int rows_count(const struct rows *rows)
{
    return PQntuples((const PGresult *)rows);
}

/* PQfnumber() would allocate, to read the name as SQL does. */
static int field_named(const PGresult *result, const char *column)
{
    for (int field = 0; field < PQnfields(result); field++) {
        if (strcmp(PQfname(result, field), column) == 0)
            return field;
    }
    return -1;
}

const char *rows_text(const struct rows *rows, int row, const char *column)
{
    const PGresult *result = (const PGresult *)rows;
    int field = field_named(result, column);
    assert(field >= 0);
    if (row >= PQntuples(result) || PQgetisnull(result, row, field))
        return NULL;
    return PQgetvalue(result, row, field);
}

long long rows_integer(const struct rows *rows, int row, const char *column)
{
    const char *text = rows_text(rows, row, column);
    long long number;
    return text && text_to_integer(text, &number) ? number : -1;
}

bool rows_flag(const struct rows *rows, int row, const char *column)
{
    const char *text = rows_text(rows, row, column);
    return text && text[0] == 't';
}

json_t *rows_json(struct arena *arena, const struct rows *rows, int row, const char *column)
{
    const char *text = rows_text(rows, row, column);
    return text ? arena_json(arena, json_loads(text, JSON_DECODE_ANY, NULL)) : json_null();
}

const unsigned char *rows_bytes(struct arena *arena, const struct rows *rows, int row,
                                const char *column, size_t *length)
{
    const char *text = rows_text(rows, row, column);
    *length = 0;
    if (!text)
        return NULL;
    return arena_own(arena, PQunescapeBytea((const unsigned char *)text, length), PQfreemem);
}
