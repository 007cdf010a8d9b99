#include "engine/table/transitions.h"

#include <assert.h>
#include <stddef.h>

void step_emit(struct step step, struct event event)
{
    assert(step.events->count < MAX_EVENTS);
    step.events->items[step.events->count++] = event;
}

void step_seat_changed(struct step step, int seat)
{
    for (int i = 0; i < step.events->count; i++) {
        if (step.events->items[i].type == EVENT_SEAT_CHANGED && step.events->items[i].seat == seat)
            return;
    }
    step_emit(step, (struct event){.type = EVENT_SEAT_CHANGED, .seat = (uint8_t)seat});
}

struct seat *step_sender(struct step step)
{
    uint8_t seat = step.command->seat;
    if (seat >= SEATS || !seat_has_person(&step.table->seats[seat]))
        return NULL;
    return &step.table->seats[seat];
}

void step_seal_next_deal(struct step step)
{
    step.table->next_deal = (struct deal_proof){.sealed = step.command->next_seed};
    step.table->sealed_seq = step.table->seq + 1;
    for (int seat = 0; seat < SEATS; seat++)
        step.table->seats[seat].has_cut = false;
}
