#include "api/cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "api/base/clock.h"

enum { TERMINAL_PERIOD_MS = 200, LOG_PERIOD_MS = 10000 };

struct progress progress_start(void)
{
    int64_t now = clock_steady();
    return (struct progress){now, now};
}

void progress_show(struct progress *progress, int done, int total, const char *remark)
{
    bool terminal = isatty(STDERR_FILENO);
    int64_t now = clock_steady();
    if (now - progress->shown_at < (terminal ? TERMINAL_PERIOD_MS : LOG_PERIOD_MS))
        return;
    progress->shown_at = now;
    long long seconds_left = (now - progress->started_at) * (total - done) / done / 1000;
    fprintf(stderr, "%d of %d %s, %lld s to go%s", done, total, remark, seconds_left,
            terminal ? "\033[K\r" : "\n");
}

void progress_end(void)
{
    if (isatty(STDERR_FILENO))
        fputs("\033[K", stderr);
}
