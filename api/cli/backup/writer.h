/* Putting a backup in a file: whole or not at all, and never in the place of another database's. */
#ifndef API_CLI_BACKUP_WRITER_H
#define API_CLI_BACKUP_WRITER_H

#include "api/cli/visit.h"

/* Says what it did on standard output. */
enum error backup_to_file(struct visit *visit, const char *path);

/* Deletes the drafts that backups left in a folder when they were killed, a day ago or more. */
void backup_sweep_drafts(struct arena *arena, const char *folder, int64_t trusted_now);

#endif
