/* When a node next lists the tables that are due. Times are on the steady clock. */
#ifndef API_STORE_DUE_SCHEDULE_H
#define API_STORE_DUE_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros at first, which is due at once. */
struct due_schedule {
    int64_t next_at;
    int64_t sharing_until;
    bool is_listing;
    bool is_wanted_again;
};

/* If it is time, a listing is taken to begin. */
bool due_schedule_take_turn(struct due_schedule *schedule, int64_t now);

void due_schedule_end_turn(struct due_schedule *schedule, bool succeeded, int64_t now);

/* At once, or straight after a listing that is under way, which may have come too soon. */
void due_schedule_hasten(struct due_schedule *schedule);

/* The list says which tables to give to a node that has joined, so it is then read more often. */
void due_schedule_note_sharing(struct due_schedule *schedule, int64_t now);

#endif
