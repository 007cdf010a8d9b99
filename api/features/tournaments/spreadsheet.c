#include "api/features/tournaments/spreadsheet.h"

#include <csv.h>
#include <stdlib.h>

#include "api/auth/labels.h"
#include "api/base/memory.h"
#include "api/base/print.h"
#include "api/base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct reader {
    struct arena *arena;
    struct sheet *sheet;
    int row;
    int column;
    bool after_return; /* so a line feed now ends no further row */
};

static bool starts_a_formula(const char *text)
{
    return *text && strchr("=+-@", *text);
}

static void refuse_row(struct reader *reader, enum error error, const char *cause)
{
    if (!reader->sheet->problem.error)
        fail(&reader->sheet->problem, error, "row %d: %s", reader->row, cause);
}

static void refuse_quotes(struct reader *reader)
{
    refuse_row(reader, ERROR_CSV_BAD_QUOTES, "a quote is opened and not closed");
}

static void keep_cell(struct reader *reader, int column, const char *text)
{
    struct sheet *sheet = reader->sheet;
    bool opens_row = sheet->count == 0 || sheet->rows[sheet->count - 1].number != reader->row;
    if (column >= MAX_SHEET_COLUMNS) {
        refuse_row(reader, ERROR_CSV_TOO_MANY_NAMES, "it has over 48 columns");
    } else if (opens_row && sheet->count == MAX_SHEET_ROWS) {
        refuse_row(reader, ERROR_TOURNAMENT_FULL, "a championship holds at most 2048 pairs");
    } else {
        sheet->count += opens_row;
        struct sheet_row *row = &sheet->rows[sheet->count - 1];
        row->number = reader->row;
        row->filled++;
        /* Undoes what sheet_text() does. */
        row->cells[column] = text + (*text == '\'' && starts_a_formula(text + 1));
    }
}

static void on_cell(void *bytes, size_t length, void *context)
{
    struct reader *reader = context;
    int column = reader->column++;
    if (length == 0 || reader->sheet->problem.error)
        return;
    if (!text_is_utf8(bytes, length) || memchr(bytes, '\0', length)) {
        refuse_row(reader, ERROR_CSV_NOT_UTF8, "it is not UTF-8; save the file as \"CSV UTF-8\"");
    } else if (memchr(bytes, '"', length) &&
               (memchr(bytes, '\n', length) || memchr(bytes, '\r', length))) {
        /* A nickname in quotes is let through, but not a stray quote that has swallowed rows. */
        refuse_quotes(reader);
    } else {
        const char *text = label_clean(reader->arena, arena_text(reader->arena, bytes, length));
        if (*text)
            keep_cell(reader, column, text);
    }
}

static void on_row_end(int ending, void *context)
{
    struct reader *reader = context;
    reader->row += !(ending == '\n' && reader->after_return && reader->column == 0);
    reader->after_return = ending == '\r';
    reader->column = 0;
}

struct sheet sheet_read(struct arena *arena, const char *bytes, size_t length, char separator)
{
    struct sheet sheet = {.rows = arena_alloc(arena, MAX_SHEET_ROWS * sizeof *sheet.rows)};
    struct reader reader = {.arena = arena, .sheet = &sheet, .row = 1};
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (length >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0) {
        bytes += mark;
        length -= mark;
    }
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, length + 1);
    /* libcsv minds an open quote at the end only in strict mode, which minds a nickname's too. */
    bool is_whole = csv_parse(&parser, bytes, length, on_cell, on_row_end, &reader) == length;
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!is_whole || csv_fini(&parser, on_cell, on_row_end, &reader) != 0)
        refuse_quotes(&reader);
    csv_free(&parser);
    return sheet;
}

/* Without the mark, Excel takes UTF-8 for the system's code page. */
struct sheet_writer sheet_begin(struct buffer *out, const char *separator)
{
    buffer_text(out, BYTE_ORDER_MARK);
    return (struct sheet_writer){out, strcmp(separator, "semicolon") == 0 ? ';' : ',', false};
}

static void begin_cell(struct sheet_writer *writer)
{
    buffer_append(writer->out, &writer->separator, writer->is_mid_row);
    writer->is_mid_row = true;
}

void sheet_text(struct sheet_writer *writer, const char *text)
{
    begin_cell(writer);
    if (!text)
        return;
    struct buffer cell = {0};
    buffer_printf(&cell, "%s%s", starts_a_formula(text) ? "'" : "", text);
    if (strpbrk(text, "\",;")) {
        size_t size = csv_write(NULL, 0, cell.data, cell.length);
        char *quoted = must_alloc(size);
        buffer_append(writer->out, quoted, csv_write(quoted, size, cell.data, cell.length));
        free(quoted);
    } else {
        buffer_append(writer->out, cell.data, cell.length);
    }
    buffer_clear(&cell);
}

void sheet_number(struct sheet_writer *writer, double number)
{
    struct buffer *out = writer->out;
    begin_cell(writer);
    size_t start = out->length;
    print_real(out, "", number);
    char *point = memchr(out->data + start, '.', out->length - start);
    if (point && writer->separator == ';')
        *point = ',';
}

void sheet_end_row(struct sheet_writer *writer)
{
    buffer_text(writer->out, "\r\n");
    writer->is_mid_row = false;
}
