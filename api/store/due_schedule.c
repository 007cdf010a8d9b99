#include "api/store/due_schedule.h"

#include "api/store/journal.h"

enum { USUAL_DELAY_MS = 30000, DELAY_WHILE_SHARING_MS = 2000, SHARING_MS = 8000 };

bool due_schedule_take_turn(struct due_schedule *schedule, int64_t now)
{
    if (schedule->is_listing || (now < schedule->next_at && !schedule->is_wanted_again))
        return false;
    schedule->is_listing = true;
    schedule->is_wanted_again = false;
    return true;
}

void due_schedule_end_turn(struct due_schedule *schedule, bool succeeded, int64_t now)
{
    int delay = now < schedule->sharing_until ? DELAY_WHILE_SHARING_MS : USUAL_DELAY_MS;
    schedule->next_at = now + (succeeded ? delay : HEARTBEAT_RETRY_MS);
    schedule->is_listing = false;
}

void due_schedule_hasten(struct due_schedule *schedule)
{
    schedule->is_wanted_again = true;
}

void due_schedule_note_sharing(struct due_schedule *schedule, int64_t now)
{
    schedule->sharing_until = now + SHARING_MS;
}
