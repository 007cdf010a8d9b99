#include "api/base/log.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "api/base/metrics.h"
#include "api/base/print.h"
#include "api/base/text.h"
#include "api/base/thread.h"

enum { MAX_WAITING_BYTES = 1 << 20, USUAL_LINE_BYTES = 256, FLUSH_MS = 1000, GATHER_MS = 5 };

/* There is one standard error, so this is global. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct buffer waiting;
    json_int_t dropped;
    bool writing;
    struct queue_metrics metrics;
    _Atomic enum log_level least;
} sink = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void write_all(const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(STDERR_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN || errno == EINTR) {
            clock_sleep(10);
        } else {
            return;
        }
    }
}

static _Noreturn void *write_lines(void *unused)
{
    (void)unused;
    for (;;) {
        pthread_mutex_lock(&sink.lock);
        sink.writing = false;
        pthread_cond_broadcast(&sink.changed);
        while (sink.waiting.length == 0)
            pthread_cond_wait(&sink.changed, &sink.lock);
        struct buffer lines = sink.waiting;
        json_int_t dropped = sink.dropped;
        sink.waiting = (struct buffer){0};
        sink.dropped = 0;
        metric_set(sink.metrics.depth, 0);
        sink.writing = true;
        pthread_mutex_unlock(&sink.lock);

        write_all(lines.data, lines.length);
        buffer_clear(&lines);
        if (dropped)
            log_event(LOG_WARNING, "log_lines_dropped", json_pack("{sI}", "count", dropped));
        clock_sleep(GATHER_MS); /* or each request would wake this thread */
    }
}

void log_set_level(enum log_level least)
{
    sink.least = least;
}

void log_start(void)
{
    pthread_detach(thread_start("log", write_lines, NULL));
}

void log_stop(void)
{
    int64_t until = clock_steady() + FLUSH_MS;
    pthread_mutex_lock(&sink.lock);
    while ((sink.waiting.length || sink.writing) && clock_wait(&sink.changed, &sink.lock, until)) {
    }
    pthread_mutex_unlock(&sink.lock);
}

static void enqueue(const struct buffer *line)
{
    pthread_mutex_lock(&sink.lock);
    if (!sink.metrics.depth)
        sink.metrics = metrics_of_queue("log_bytes", MAX_WAITING_BYTES);
    if (sink.waiting.length < MAX_WAITING_BYTES) {
        buffer_append(&sink.waiting, line->data, line->length);
        metric_set(sink.metrics.depth, (int64_t)sink.waiting.length);
    } else {
        sink.dropped++;
        metric_add(sink.metrics.refusals, 1);
    }
    pthread_cond_broadcast(&sink.changed);
    pthread_mutex_unlock(&sink.lock);
}

bool log_wants(enum log_level level)
{
    return level >= sink.least;
}

struct buffer log_begin(enum log_level level, const char *event)
{
    static const char *const levels[] = {"info", "warning", "error"};
    struct buffer line = {0};
    buffer_reserve(&line, USUAL_LINE_BYTES);
    print_word(&line, "{\"time\":", clock_text(clock_now()).text);
    print_word(&line, ",\"level\":", levels[level]);
    print_word(&line, ",\"event\":", event);
    return line;
}

void log_end(struct buffer *line)
{
    buffer_text(line, "}\n");
    enqueue(line);
    buffer_clear(line);
}

void log_event(enum log_level level, const char *event, json_t *fields)
{
    if (!log_wants(level)) {
        json_decref(fields);
        return;
    }
    struct buffer line = log_begin(level, event);
    text_add_fields(&line, fields);
    log_end(&line);
}

void log_detail(enum log_level level, const char *event, const char *detail)
{
    log_event(level, event, json_pack("{so}", "detail", text_json(detail)));
}
