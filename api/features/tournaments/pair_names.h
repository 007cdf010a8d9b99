/* Who the pairs are, for the lists that show them. */
#ifndef API_FEATURES_TOURNAMENTS_PAIR_NAMES_H
#define API_FEATURES_TOURNAMENTS_PAIR_NAMES_H

#include "api/features/tournaments/championship.h"
#include "api/features/tournaments/packed.h"
#include "api/features/tournaments/spreadsheet.h"

struct pair_names {
    const struct championship *championship;
    struct packed_list *players; /* for each pair. NULL on failure. */
    /* As cells, every pair has as many as the largest team needs. */
    bool has_teams;
    int most_players;
};

/* With the players of every pair, or of `only` that id. */
struct pair_names pair_names_load(const struct championship *championship, const char *only);

/* The fields `number`, `name` and `players`, with no braces. */
void pair_names_print(struct buffer *out, const struct pair_names *names, int pair);

/* The same as cells, and their headings. */
void pair_names_write(struct sheet_writer *sheet, const struct pair_names *names, int pair);
void pair_names_head(struct sheet_writer *sheet, const struct pair_names *names);

#endif
