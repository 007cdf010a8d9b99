/* CSV, through libcsv. */
#ifndef API_FEATURES_TOURNAMENTS_SPREADSHEET_H
#define API_FEATURES_TOURNAMENTS_SPREADSHEET_H

#include <stdbool.h>

#include "api/base/arena.h"
#include "api/base/buffer.h"
#include "api/base/error.h"

enum { MAX_SHEET_COLUMNS = 48, MAX_SHEET_ROWS = 2200 };

struct sheet_row {
    int number; /* as a spreadsheet shows it */
    int filled;
    const char *cells[MAX_SHEET_COLUMNS]; /* each one clean line, or NULL if it is empty */
};

/* Only the rows that hold something. After a problem, only those before it. */
struct sheet {
    struct sheet_row *rows;
    int count;
    struct problem problem;
};

struct sheet sheet_read(struct arena *arena, const char *bytes, size_t length, char separator);

struct sheet_writer {
    struct buffer *out;
    char separator;
    bool is_mid_row;
};

/* `separator` is as the API names it. */
struct sheet_writer sheet_begin(struct buffer *out, const char *separator);

/* No spreadsheet takes it for a formula. NULL is an empty cell. */
void sheet_text(struct sheet_writer *writer, const char *text);

void sheet_number(struct sheet_writer *writer, double number);
void sheet_end_row(struct sheet_writer *writer);

#endif
