/* What a table is waiting for, and what the server must do if nobody else does anything. */
#ifndef ENGINE_TABLE_CLOCK_H
#define ENGINE_TABLE_CLOCK_H

#include "engine/table/table.h"

#define NEVER INT64_MAX

/* Each is carried out by a command with by_server set. */
enum duty {
    DUTY_NONE,
    DUTY_START,
    DUTY_DEAL,
    DUTY_BOT_TURN, /* act for a seat that a bot is playing */
    DUTY_TIMEOUT,  /* act for a person whose time has run out */
    DUTY_ABANDON,  /* nobody has been there for a long time */
    DUTY_CALL_OFF, /* abandon it, since somebody is missing at the set time */
};

struct agenda {
    enum duty duty;
    int64_t at; /* NEVER for DUTY_NONE */
};

/* `pace_ms` is a bot's pause before acting; the pauses after a trick and a hand scale with it. */
struct agenda table_agenda(const struct table *table, int pace_ms);

/* The same by another clock, on which the table's moments are `times`. */
struct agenda table_agenda_by(const struct table *table, const struct table_times *times,
                              int pace_ms);

/* One person alone with bots at a private table keeps nobody waiting, and so has no clock. */
bool table_has_clock(const struct table *table);

/* When the seat to act runs out of time. NEVER with no clock, or with nobody to act. */
int64_t table_deadline(const struct table *table);

#endif
