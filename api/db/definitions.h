/* Reads the files of SQL functions and views that the program carries. */
#ifndef API_DB_DEFINITIONS_H
#define API_DB_DEFINITIONS_H

#include "api/base/assets.h"
#include "api/db/db.h"

/* It begins with CREATE at the start of a line, and runs to the next. */
struct definition {
    const char *file;
    const char *name;
    const char *text;
    const struct definition *next;
};

/* Without carriage returns, so that a checkout with Windows line ends has the same schema. */
const char *sql_file_text(struct arena *arena, const struct asset *file);

/* SHA-256, in hexadecimal. */
const char *sql_checksum(struct arena *arena, const char *text);

/* In order, those of the files whose names begin so. NULL if there are none, and on failure. */
const struct definition *definitions_read(struct work *work, const struct asset *files,
                                          const char *prefix);

/* Puts a copy at the end of a list, and gives its new end. */
const struct definition **definitions_append(struct arena *arena, const struct definition **end,
                                             struct definition definition);

/* Comments between definitions do not count. */
const char *definitions_checksum(struct arena *arena, const struct definition *list);

#endif
