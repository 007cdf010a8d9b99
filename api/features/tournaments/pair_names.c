#include "api/features/tournaments/pair_names.h"

#include <stdio.h>

#include "api/schema/validate.h"

const struct rows *pair_names_load(const struct championship *championship, const char *only)
{
    return db_query(championship->work, SQL_LOAD_PAIR_NAMES, championship->id, only);
}

void pair_names_print(struct buffer *out, const struct rows *names, int pair)
{
    const char *name = rows_text(names, pair, "name");
    buffer_printf(out, "\"number\":%s,\"name\":%s,\"players\":%s", rows_text(names, pair, "number"),
                  name ? rows_text(names, pair, "name_json") : "null",
                  rows_text(names, pair, "players"));
}

struct name_columns pair_names_head(struct sheet_writer *sheet, const struct rows *names)
{
    struct name_columns columns = {names, false, 2};
    for (int pair = 0; pair < rows_count(names); pair++) {
        int size = (int)rows_integer(names, pair, "size");
        columns.players = size > columns.players ? size : columns.players;
        columns.has_teams |= rows_text(names, pair, "name") != NULL;
    }
    sheet_text(sheet, "number");
    if (columns.has_teams)
        sheet_text(sheet, "team");
    for (int player = 1; player <= columns.players; player++) {
        char heading[24];
        snprintf(heading, sizeof heading, "player_%d", player);
        sheet_text(sheet, heading);
    }
    return columns;
}

void pair_names_write(struct sheet_writer *sheet, struct arena *arena, struct name_columns columns,
                      int pair)
{
    const json_t *players = rows_json(arena, columns.names, pair, "players");
    sheet_number(sheet, (double)rows_integer(columns.names, pair, "number"));
    if (columns.has_teams)
        sheet_text(sheet, rows_text(columns.names, pair, "name"));
    for (int player = 0; player < columns.players; player++)
        sheet_text(sheet, field_text(json_array_get(players, player), "name"));
}
