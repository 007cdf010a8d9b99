#include "api/store/health.h"

#include "api/base/log.h"

enum {
    /* A commit this slow, or a silence this long from the journal, kept players from acting. */
    SLOW_BATCH_MS = 1000,
    LONG_SILENCE_MS = 3000,
    RETRY_STEP_MS = 250,
    LONGEST_RETRY_MS = 2000,
};

void health_init(struct health *health, int64_t now)
{
    health->heard_at = now;
    health->ready_until = now + LONG_SILENCE_MS;
}

/*
 * A heartbeat may get through where entries cannot, as on a full disk. So it only lets the rooms
 * try again, ever less often, and the outage ends when an entry is stored or none is tried.
 */
static void note_outage(struct health *health, const struct batch *batch, int64_t now)
{
    if (batch->count > 0 && !batch->reached_database) {
        int64_t delay = (int64_t)RETRY_STEP_MS * health->failed_batches++;
        health->retry_at = now + (delay < LONGEST_RETRY_MS ? delay : LONGEST_RETRY_MS);
    } else if (batch->count > 0 || now > health->retry_at + LONG_SILENCE_MS) {
        health->failed_batches = 0;
        health->retry_at = 0;
    }
    health->paused = !batch->reached_database || now < health->retry_at;
    bool in_outage = health->paused || health->failed_batches > 0;
    health->ready_until = in_outage ? 0 : now + LONG_SILENCE_MS;
    if (in_outage != health->in_outage)
        log_event(LOG_WARNING, in_outage ? "tables_paused" : "tables_resumed", NULL);
    health->in_outage = in_outage;
}

/* The silence also catches a process that was frozen. */
bool health_note(struct health *health, const struct batch *batch, int64_t now)
{
    bool was_down = health->paused || batch->ended_at - batch->started_at > SLOW_BATCH_MS ||
                    now - health->heard_at > LONG_SILENCE_MS;
    health->heard_at = now;
    note_outage(health, batch, now);
    if (health->paused)
        return false;
    health->proven_at = batch->started_at;
    return was_down;
}

bool health_is_ready(const struct health *health, int64_t now)
{
    return now < health->ready_until;
}
