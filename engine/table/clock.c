#include "engine/table/clock.h"

#define SECOND INT64_C(1000)
#define MINUTE (60 * SECOND)
#define DAY (MINUTE * 60 * 24)

#define QUICK_PLAY_WAIT (3 * SECOND)

/* Someone who lets turn after turn run out should not cost the others a full clock each time. */
#define SHORT_CLOCK (5 * SECOND)
enum { MISSES_BEFORE_SHORT_CLOCK = 2 };

/* In paces. */
enum { PAUSE_AFTER_TRICK = 2, PAUSE_AFTER_HAND = 5 };

bool table_has_clock(const struct table *table)
{
    return !table->settings.is_private || set_count(table_people(table)) > 1;
}

static int64_t full_clock(const struct table *table)
{
    return table->settings.rules.turn_seconds * SECOND;
}

static int64_t deadline_by(const struct table *table, const struct table_times *times)
{
    uint8_t seat = table_turn(table);
    if (seat == NO_SEAT || !table_has_clock(table))
        return NEVER;
    int64_t allowed = full_clock(table);
    if (table->seats[seat].missed_turns >= MISSES_BEFORE_SHORT_CLOCK && allowed > SHORT_CLOCK)
        allowed = SHORT_CLOCK;
    return times->waiting_since + allowed;
}

int64_t table_deadline(const struct table *table)
{
    return deadline_by(table, &table->times);
}

/* How long a table with nobody connected waits for a sign of life. */
static int64_t patience(const struct table *table)
{
    if (table->stage == STAGE_WAITING)
        return table->settings.is_private ? DAY : 30 * MINUTE;
    return table_has_clock(table) ? 10 * MINUTE + full_clock(table) : 90 * DAY;
}

static struct agenda start_agenda(const struct table *table, const struct table_times *times,
                                  int64_t pace)
{
    struct agenda agenda = {DUTY_NONE, NEVER};
    if (table->settings.quick)
        agenda = (struct agenda){DUTY_START, times->waiting_since + QUICK_PLAY_WAIT};
    if (times->starts_at) {
        bool is_off = table->arrangement.needs_everybody && !table_has_everybody(table);
        agenda = (struct agenda){is_off ? DUTY_CALL_OFF : DUTY_START, times->starts_at};
    }
    /* The pause gives the last to arrive a moment to cut. */
    bool is_missing_somebody =
        !table->settings.quick && !table->arrangement.by_server && (times->absent & table->awaited);
    if (table_has_everybody(table) && !is_missing_somebody && times->changed_at + pace < agenda.at)
        agenda = (struct agenda){DUTY_START, times->changed_at + pace};
    return agenda;
}

static bool somebody_is_waiting(const struct table *table)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_has_person(&table->seats[seat]) && table->seats[seat].occupant != SEAT_AWAY)
            return true;
    }
    return false;
}

/* An absent person's bot hurries only for the sake of the others. */
static bool plays_at_bot_pace(const struct table *table, const struct seat *seat)
{
    return seat->occupant == SEAT_AWAY ? somebody_is_waiting(table) : seat_has_bot(seat);
}

static struct agenda play_agenda(const struct table *table, const struct table_times *times,
                                 int64_t pace)
{
    uint8_t seat = table_turn(table);
    if (seat == NO_SEAT)
        return (struct agenda){DUTY_DEAL, times->waiting_since + PAUSE_AFTER_HAND * pace};
    if (plays_at_bot_pace(table, &table->seats[seat])) {
        const struct hand_public *open = &table->hand.open;
        bool after_trick = open->trick_count > 0 && open->trick.count == 0;
        int64_t pause = after_trick ? PAUSE_AFTER_TRICK * pace : pace;
        return (struct agenda){DUTY_BOT_TURN, times->waiting_since + pause};
    }
    int64_t deadline = deadline_by(table, times);
    return (struct agenda){deadline == NEVER ? DUTY_NONE : DUTY_TIMEOUT, deadline};
}

struct agenda table_agenda_by(const struct table *table, const struct table_times *times,
                              int pace_ms)
{
    if (table_has_ended(table))
        return (struct agenda){DUTY_NONE, NEVER};
    bool is_waiting = table->stage == STAGE_WAITING;
    struct agenda agenda =
        is_waiting ? start_agenda(table, times, pace_ms) : play_agenda(table, times, pace_ms);
    int64_t deserted_at = times->attended_at + patience(table);
    bool is_booked = is_waiting && times->starts_at;
    if (!table_connected(table) && !is_booked && deserted_at < agenda.at)
        return (struct agenda){DUTY_ABANDON, deserted_at};
    return agenda;
}

struct agenda table_agenda(const struct table *table, int pace_ms)
{
    return table_agenda_by(table, &table->times, pace_ms);
}
