#include "api/base/metrics.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"

enum kind { KIND_COUNTER, KIND_GAUGE, KIND_SECONDS, KIND_SIZES };

static const struct family {
    enum kind kind;
    const char *name;
    const char *labels;
    const char *help;
} families[METRIC_COUNT] = {
#define METRIC(id, kind, name, labels, help) {KIND_##kind, "botifarra_" name, labels, help},
#include "generated/metrics.def"
#undef METRIC
};

enum { BOUNDS = 13, MAX_LABEL_BYTES = 48, MAX_SERIES = 4096, SLOTS = 2 * MAX_SERIES };

static const int64_t bounds[][BOUNDS] = {
    [KIND_SECONDS] = {500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 500000, 1000000,
                      2500000, 5000000},
    [KIND_SIZES] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096},
};

/* Each has cache lines of its own, so that threads which count different things never contend. */
struct series {
    _Alignas(64) _Atomic int64_t value; /* for a histogram, the sum */
    _Atomic int64_t buckets[BOUNDS + 1];
    enum metric metric;
    char labels[2][MAX_LABEL_BYTES];
};

/*
 * First comes one series for each metric, then those with labels as they are met, and last one that
 * is never published, for when there is no more room. `slots` is a hash table of those with labels.
 */
static struct series all[MAX_SERIES + 1];
static atomic_int used = METRIC_COUNT;
static _Atomic series_t slots[SLOTS];

static enum metric metric_of(series_t series)
{
    return series < METRIC_COUNT ? (enum metric)series : all[series].metric;
}

static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619;
    return hash;
}

static bool is_series(series_t series, enum metric metric, const char *first, const char *second)
{
    return all[series].metric == metric &&
           strncmp(all[series].labels[0], first, MAX_LABEL_BYTES - 1) == 0 &&
           strncmp(all[series].labels[1], second, MAX_LABEL_BYTES - 1) == 0;
}

static series_t new_series(enum metric metric, const char *first, const char *second)
{
    series_t series = used < MAX_SERIES ? used++ : MAX_SERIES;
    if (series >= MAX_SERIES)
        return MAX_SERIES;
    all[series].metric = metric;
    snprintf(all[series].labels[0], MAX_LABEL_BYTES, "%s", first);
    snprintf(all[series].labels[1], MAX_LABEL_BYTES, "%s", second);
    return series;
}

series_t metric_with(enum metric metric, const char *first, const char *second)
{
    second = second ? second : "";
    series_t made = 0;
    for (uint32_t slot = hash_text(hash_text(2166136261 + metric, first), second);; slot++) {
        series_t found = slots[slot % SLOTS];
        if (!found) {
            /* If another thread gets there first with the same series, ours is left unused. */
            made = made ? made : new_series(metric, first, second);
            if (made == MAX_SERIES ||
                atomic_compare_exchange_strong(&slots[slot % SLOTS], &found, made))
                return made;
        }
        if (is_series(found, metric, first, second))
            return found;
    }
}

void metric_add(series_t series, int64_t amount)
{
    atomic_fetch_add_explicit(&all[series].value, amount, memory_order_relaxed);
}

void metric_set(series_t series, int64_t value)
{
    atomic_store_explicit(&all[series].value, value, memory_order_relaxed);
}

void metric_observe(series_t series, int64_t value)
{
    const int64_t *bound = bounds[families[metric_of(series)].kind];
    int bucket = 0;
    while (bucket < BOUNDS && value > bound[bucket])
        bucket++;
    atomic_fetch_add_explicit(&all[series].buckets[bucket], 1, memory_order_relaxed);
    metric_add(series, value);
}

struct queue_metrics metrics_of_queue(const char *name, int64_t capacity)
{
    if (capacity)
        metric_set(metric_with(METRIC_QUEUE_CAPACITY, name, NULL), capacity);
    return (struct queue_metrics){metric_with(METRIC_QUEUE_DEPTH, name, NULL),
                                  metric_with(METRIC_QUEUE_REFUSALS, name, NULL)};
}

static void write_label(struct buffer *text, const char *name, size_t length, const char *value)
{
    buffer_append(text, name, length);
    buffer_append(text, "=\"", 2);
    for (; *value; value++) {
        if (strchr("\\\"\n", *value))
            buffer_append(text, "\\", 1);
        buffer_append(text, *value == '\n' ? "n" : value, 1);
    }
    buffer_append(text, "\"", 1);
}

/* A line up to its value. `bound` is NULL unless it is a bucket's. */
static void write_name(struct buffer *text, series_t series, const char *suffix, const char *bound)
{
    const struct family *family = &families[metric_of(series)];
    buffer_printf(text, "%s%s", family->name, suffix);
    int count = 0;
    for (const char *name = family->labels; *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        buffer_append(text, count ? "," : "{", 1);
        write_label(text, name, length, all[series].labels[count++]);
        name += length;
    }
    if (bound)
        buffer_printf(text, "%cle=\"%s\"", count++ ? ',' : '{', bound);
    buffer_printf(text, "%s ", count ? "}" : "");
}

/* The count is that of the buckets as they were read, so a scrape always agrees with itself. */
static void write_histogram(struct buffer *text, series_t series, enum kind kind)
{
    double unit = kind == KIND_SECONDS ? 1e6 : 1;
    int64_t count = 0;
    for (int bucket = 0; bucket <= BOUNDS; bucket++) {
        char bound[24] = "+Inf";
        if (bucket < BOUNDS)
            snprintf(bound, sizeof bound, "%g", (double)bounds[kind][bucket] / unit);
        count += all[series].buckets[bucket];
        write_name(text, series, "_bucket", bound);
        buffer_printf(text, "%" PRId64 "\n", count);
    }
    write_name(text, series, "_sum", NULL);
    buffer_printf(text, "%.15g\n", (double)all[series].value / unit);
    write_name(text, series, "_count", NULL);
    buffer_printf(text, "%" PRId64 "\n", count);
}

static void write_series(struct buffer *text, series_t series)
{
    enum kind kind = families[metric_of(series)].kind;
    if (kind >= KIND_SECONDS) {
        write_histogram(text, series, kind);
        return;
    }
    write_name(text, series, "", NULL);
    buffer_printf(text, "%" PRId64 "\n", (int64_t)all[series].value);
}

static int compare_series(const void *left, const void *right)
{
    const struct series *a = &all[*(const series_t *)left];
    const struct series *b = &all[*(const series_t *)right];
    return a->metric != b->metric ? (int)a->metric - (int)b->metric
                                  : memcmp(a->labels, b->labels, sizeof a->labels);
}

void metrics_write(struct buffer *text)
{
    static const char *const types[] = {"counter", "gauge", "histogram", "histogram"};
    series_t *labelled = must_alloc(MAX_SERIES * sizeof *labelled);
    size_t count = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        series_t series = slots[slot];
        if (series)
            labelled[count++] = series;
    }
    qsort(labelled, count, sizeof *labelled, compare_series);

    size_t next = 0;
    for (enum metric metric = 0; metric < METRIC_COUNT; metric++) {
        const struct family *family = &families[metric];
        buffer_printf(text, "# HELP %s %s\n# TYPE %s %s\n", family->name, family->help,
                      family->name, types[family->kind]);
        if (!*family->labels)
            write_series(text, (series_t)metric);
        while (next < count && all[labelled[next]].metric == metric)
            write_series(text, labelled[next++]);
    }
    free(labelled);
}
