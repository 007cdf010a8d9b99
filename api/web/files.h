/* The pages and their scripts, which the build puts inside the program. */
#ifndef API_WEB_FILES_H
#define API_WEB_FILES_H

#include "api/base/assets.h"

/* The files of /docs, and those of the pages for players. Each table ends with a NULL name. */
extern const struct asset web_files[], page_files[];

/* Each changes when any file of its table does. */
extern const char web_files_version[], page_files_version[];

/* Without any folder. */
const char *web_file_name(const struct asset *file);

/* By that name. NULL if there is none. */
const struct asset *web_file_find(const struct asset *files, const char *name);

const char *web_file_type(const struct asset *file);

#endif
