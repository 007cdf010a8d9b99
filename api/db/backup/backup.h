/*
 * Backups, which hold the rows and name the migrations that give them their schema. Not pg_dump's:
 * that must be as new as the server, takes a shared database's other tables too, and writes SQL
 * that an older PostgreSQL refuses and that a restore would have to trust.
 */
#ifndef API_DB_BACKUP_BACKUP_H
#define API_DB_BACKUP_BACKUP_H

#include "api/db/backup/backup_file.h"
#include "api/db/backup/backup_label.h"

/*
 * Writes one snapshot, and changes nothing: not even a schema older than this version's.
 * ERROR_BUSY if a migration cut it short.
 */
enum error backup_make(struct work *work, FILE *stream, struct backup_label *label);

/* Whether it is whole, and this version can restore it. `copy`, if not NULL, gets what is read. */
enum error backup_check(struct work *work, FILE *stream, FILE *copy, struct backup_header *header);

/* Of a file that has passed backup_check(), in one transaction. */
enum error backup_restore(struct work *work, FILE *stream, bool replace);

#endif
