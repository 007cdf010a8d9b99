#include "api/db/disk.h"

#include <stdatomic.h>
#include <sys/statvfs.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"

enum {
    /* PostgreSQL stops when it cannot make the next 16 MiB file of its log. */
    LEAST_FREE_BYTES = 32 << 20,
    /* Longer than the journal waits between tries, so that readiness does not flicker. */
    TRIAL_AFTER_MS = 3000,
};

enum sign { SIGN_REFUSED = 1, SIGN_MEASURED = 2 };

static const char detail[] = "the database's disk is full: nothing can be stored until it has room";

static atomic_uint signs;
static _Atomic int64_t refused_at;

static void raise_sign(enum sign sign)
{
    if (atomic_fetch_or(&signs, sign) != 0)
        return;
    metric_add(METRIC_DISK_FULL, 1);
    log_detail(LOG_ERROR, "disk_full", detail);
}

static void lower_sign(enum sign sign)
{
    if (atomic_fetch_and(&signs, ~(unsigned)sign) != sign)
        return;
    metric_add(METRIC_DISK_FULL, -1);
    log_event(LOG_INFO, "disk_has_room", NULL);
}

void disk_note_refusal(void)
{
    refused_at = clock_steady();
    raise_sign(SIGN_REFUSED);
}

bool disk_wants_trial(void)
{
    return signs == SIGN_REFUSED && clock_steady() - refused_at > TRIAL_AFTER_MS;
}

void disk_note_room(void)
{
    if (disk_wants_trial())
        lower_sign(SIGN_REFUSED);
}

void disk_measure(const char *folder)
{
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || disk.f_blocks == 0)
        return;
    int64_t free_bytes = (int64_t)disk.f_bavail * (int64_t)disk.f_frsize;
    metric_set(metric_with(METRIC_DISK_FREE, "data", NULL), free_bytes);
    if (free_bytes < LEAST_FREE_BYTES || (disk.f_files > 0 && disk.f_favail == 0))
        raise_sign(SIGN_MEASURED);
    else
        lower_sign(SIGN_MEASURED);
}

enum error disk_check(struct problem *problem)
{
    return signs ? fail(problem, ERROR_DATABASE_UNAVAILABLE, "%s", detail) : OK;
}

void disk_name_cause(json_t *json, enum error error)
{
    if (error != ERROR_DATABASE_UNAVAILABLE || !signs)
        return;
    json_object_set_new(json, "cause", json_string("disk_full"));
    json_object_set_new(json, "detail", json_string(detail));
}
