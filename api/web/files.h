/* The pages and their scripts, which the build puts inside the program. */
#ifndef API_WEB_FILES_H
#define API_WEB_FILES_H

#include "api/base/assets.h"

/* Ends with a NULL name. */
extern const struct asset web_files[];

/* Changes when any of them does. */
extern const char web_files_version[];

/* By its name without any folder. NULL if there is none. */
const struct asset *web_file_find(const char *name);

const char *web_file_type(const struct asset *file);

#endif
