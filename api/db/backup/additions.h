/*
 * What an operator has added to Botifarra's tables, such as grants, indexes and columns. A restore
 * drops the tables, and must not lose these with them. Private to this folder.
 */
#ifndef API_DB_BACKUP_ADDITIONS_H
#define API_DB_BACKUP_ADDITIONS_H

#include "api/db/db.h"

struct additions {
    const struct rows *parts;
    const struct rows *settings;
    json_t *migrated; /* the set of every part that a migration has made, though it be gone again */
};

/* Before the tables are dropped. */
enum error additions_list(struct work *work, struct additions *additions);

/*
 * After each migration. In a database that pg_upgrade or pg_restore made, every part looks added,
 * and this tells ours apart.
 */
enum error additions_note_migration(struct work *work, struct additions *additions);

/* Makes, as text, those columns of a table's line in a backup that no migration made. */
enum error additions_make_columns(struct work *work, const json_t *table);

/* After the last migration, in the same transaction. Names the first that cannot be made again. */
enum error additions_put_back(struct work *work, const struct additions *additions);

#endif
