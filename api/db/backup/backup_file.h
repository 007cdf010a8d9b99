/* The lines of a backup, and their checksum. docs/backups.md gives the format. */
#ifndef API_DB_BACKUP_BACKUP_FILE_H
#define API_DB_BACKUP_BACKUP_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "api/base/buffer.h"
#include "api/db/db.h"

/* One pass over a file, in either direction. Failures go to the work's problem. */
struct backup_file {
    FILE *stream;
    struct work *work;
    FILE *copy;                 /* if not NULL, gets what is read */
    struct evp_md_ctx_st *hash; /* OpenSSL's, which uses the processor's own SHA-256 */
    struct buffer *line;
    bool may_be_backup; /* it begins as one does, or as a file that may hold one */
};

struct backup_header {
    const char *version; /* of the program that made it */
    const char *made_at;
    json_int_t accounts;
    json_t *migrations;     /* an array of their checksums */
    const char *database;   /* its identity; NULL in a file of 1.0.0 */
    const char *trusted_at; /* NULL if the database had no trusted clock */
};

enum error backup_write_header(struct backup_file *file, const struct backup_header *header);

/* `table` is {"table": name, "columns": [name...]}. */
enum error backup_write_table(struct backup_file *file, const json_t *table);

/* A row ends with its line feed. `context` is the file, for db_copy_out(). */
enum error backup_write_row(void *context, const char *row, size_t length);

enum error backup_write_end_of_table(struct backup_file *file);

/* Also flushes the stream. */
enum error backup_write_end(struct backup_file *file);

/* Fails, and says what the file is, unless it begins as a backup does. */
enum error backup_read_header(struct backup_file *file, struct backup_header *header);

/* Whether the file's first line is a backup's. */
bool backup_begins_file(const char *path);

/* NULL on failure, and at the end of a file whose checksum is right. */
json_t *backup_read_table(struct backup_file *file);

/* Lasts until the next read. NULL on failure, and at the end of the table. */
const char *backup_read_row(void *file);

#endif
