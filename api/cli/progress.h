/* How far a long job has got, on standard error. */
#ifndef API_CLI_PROGRESS_H
#define API_CLI_PROGRESS_H

#include <stdint.h>

struct progress {
    int64_t started_at;
    int64_t shown_at;
};

struct progress progress_start(void);

/* Call it often: a terminal's line is redrawn five times a second, and a log gets one every ten. */
void progress_show(struct progress *progress, int done, int total, const char *remark);

/* Clears the terminal's line. */
void progress_end(void);

#endif
