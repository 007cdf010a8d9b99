/* The files that settings name. Each returns NULL, or what the setting must be. */
#ifndef API_CLI_SETTING_FILE_H
#define API_CLI_SETTING_FILE_H

#include "api/base/arena.h"

/* `text` is cut after about a megabyte. */
const char *setting_file_read(struct arena *arena, const char *path, const char **text);

/* For certificates to trust, which libcurl reads only once it connects. An unset one is "". */
const char *setting_file_check_certificates(struct arena *arena, const char *path);

#endif
