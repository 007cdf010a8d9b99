/* Whose a backup is and from when: what must be known of it before it is replaced or deleted. */
#ifndef API_DB_BACKUP_BACKUP_LABEL_H
#define API_DB_BACKUP_BACKUP_LABEL_H

#include <stdint.h>

#include "api/db/db.h"

enum { BACKUP_DAY_MS = 86400000, BACKUP_IDENTITY_DIGITS = 32 };

struct backup_label {
    enum {
        BACKUP_NONE,       /* no file, or one that is no backup in any form */
        BACKUP_UNREADABLE, /* it may be one, of any database */
        BACKUP_KNOWN,
    } kind;
    char database[BACKUP_IDENTITY_DIGITS + 1];
    long long accounts;
    int64_t made_at;    /* as clock_now() */
    int64_t trusted_at; /* by the trusted clock; 0 if the database had none */
};

/* That of a backup made now, or of the work's snapshot. */
enum error backup_label_of_database(struct work *work, struct backup_label *label);

struct backup_label backup_label_of_file(const char *path);

/* Of a database's own label: the time that deletions may rely on. 0 if it has no trusted clock. */
int64_t backup_trusted_now(const struct backup_label *label);

#endif
