/* A folder of daily backups: adding today's, and deleting what has had its time. */
#ifndef API_CLI_BACKUP_ROTATION_H
#define API_CLI_BACKUP_ROTATION_H

#include "api/cli/visit.h"

/* Deletes only this database's backups, and nothing unless today's is there. */
enum error backup_rotate(struct visit *visit, const char *folder, int keep);

#endif
