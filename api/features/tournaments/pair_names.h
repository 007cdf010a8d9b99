/* Who the pairs are, for the lists that show them. */
#ifndef API_FEATURES_TOURNAMENTS_PAIR_NAMES_H
#define API_FEATURES_TOURNAMENTS_PAIR_NAMES_H

#include "api/features/tournaments/championship.h"
#include "api/features/tournaments/spreadsheet.h"

/* A row for each of the championship's `pair_rows`, or for `only` that id. NULL on failure. */
const struct rows *pair_names_load(const struct championship *championship, const char *only);

/* The fields `number`, `name` and `players`, with no braces. */
void pair_names_print(struct buffer *out, const struct rows *names, int pair);

/* The same as cells: as many for every pair as the largest team needs. */
struct name_columns {
    const struct rows *names;
    bool has_teams;
    int players;
};

/* Writes their headings. */
struct name_columns pair_names_head(struct sheet_writer *sheet, const struct rows *names);

void pair_names_write(struct sheet_writer *sheet, struct arena *arena, struct name_columns columns,
                      int pair);

#endif
