/*
 * The figures that /metrics publishes, declared in each folder's metrics.def. Any thread may update
 * one at any time: it costs an atomic addition, and takes no lock and no allocation.
 *
 *     metric_add(METRIC_SOCKETS, -1);
 *     metric_add(metric_with(METRIC_MOVES, "bot", NULL), 1);
 *     metric_observe(METRIC_MOVE_DURATION, clock_micros() - began);
 */
#ifndef API_BASE_METRICS_H
#define API_BASE_METRICS_H

#include <stdint.h>

#include "api/base/buffer.h"
#include "api/base/clock.h"

enum metric {
#define METRIC(id, kind, name, labels, help) METRIC_##id,
#include "generated/metrics.def"
#undef METRIC
    METRIC_COUNT
};

/* A metric that has no labels, or what metric_with() gave for one that has. */
typedef int series_t;

/*
 * The series with these values of its labels; `second` is NULL if it has only one. They must come
 * from the code and never from a client, since a series lasts for ever. This is a look-up in a hash
 * table, whose result may be kept.
 */
series_t metric_with(enum metric metric, const char *first, const char *second);

/* For a COUNTER or a GAUGE. */
void metric_add(series_t series, int64_t amount);

/* For a GAUGE. */
void metric_set(series_t series, int64_t value);

/* For a histogram: of SECONDS, which takes microseconds, or of SIZES. */
void metric_observe(series_t series, int64_t value);

/* What every queue publishes. */
struct queue_metrics {
    series_t depth;
    series_t refusals;
};

/* The capacity is 0 for a queue that never refuses, because its senders bound it. */
struct queue_metrics metrics_of_queue(const char *name, int64_t capacity);

/* Appends them all, in Prometheus's text format. */
void metrics_write(struct buffer *text);

#endif
