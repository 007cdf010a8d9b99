#include "engine/table/step.h"

#include "engine/table/clock.h"
#include "engine/table/transitions.h"

static enum step_result (*const transitions[COMMAND_COUNT])(struct step) = {
    [COMMAND_OPEN] = seating_open,
    [COMMAND_SIT] = seating_sit,
    [COMMAND_LEAVE] = seating_leave,
    [COMMAND_PRESENCE] = seating_presence,
    [COMMAND_RENAME] = seating_rename,
    [COMMAND_CUT] = play_cut,
    [COMMAND_START] = play_start,
    [COMMAND_DEAL] = play_deal,
    [COMMAND_ACT] = play_act,
    [COMMAND_RESUME] = play_resume,
    [COMMAND_ABANDON] = seating_abandon,
    [COMMAND_REMATCH] = seating_rematch,
    [COMMAND_TRANSFER] = seating_transfer,
    [COMMAND_ARRANGE] = seating_arrange,
    [COMMAND_KEEP] = seating_keep,
    [COMMAND_RESEED] = play_reseed,
    [COMMAND_OFFER] = seating_offer,
    [COMMAND_SWAP] = seating_swap,
    [COMMAND_REMOVE] = seating_remove,
    [COMMAND_HOST] = seating_pass_host,
};

/* The part of the time since the last change that counts toward max_minutes. */
static int64_t time_played(const struct table *table, const struct command *command)
{
    int64_t gap = command->now - table->times.changed_at;
    if (!table_in_progress(table) || command->type == COMMAND_RESUME || gap < 0)
        return 0;
    /* With no clock a game can be put down for a week: a break counts as one turn. */
    int64_t turn = (int64_t)table->settings.rules.turn_seconds * 1000;
    return !table_has_clock(table) && gap > turn ? turn : gap;
}

enum step_result table_step(struct table *table, const struct command *command,
                            struct events *events)
{
    *events = (struct events){0};
    bool opens = command->type == COMMAND_OPEN || command->type == COMMAND_ARRANGE ||
                 command->type == COMMAND_OFFER;
    if (command->type >= COMMAND_COUNT || opens != (table->seq == 0))
        return STEP_INVALID;

    struct table next = *table;
    next.played_ms += time_played(table, command);
    enum step_result result = transitions[command->type]((struct step){&next, command, events});
    if (result != STEP_CHANGED) {
        *events = (struct events){0};
        return result;
    }
    next.seq++;
    next.times.changed_at = command->now;
    if (!command->by_server || opens)
        next.times.attended_at = command->now;
    *table = next;
    return STEP_CHANGED;
}
