/* What is known of a table for certain, because it has been committed. */
#ifndef API_LIVE_LEDGER_H
#define API_LIVE_LEDGER_H

#include "api/base/buffer.h"
#include "api/base/id.h"
#include "engine/table/step.h"

enum { MAX_RECENT_CHANGES = 64 };

struct ledger {
    struct id id;
    struct code code;
    struct table table;

    /* Names are not in the journal, so that it need not be rewritten when one changes or goes. */
    struct person people[SEATS]; /* everybody seated, in no order */

    /* The table as it was a little while ago, and the entries since: for watchers to catch up. */
    struct table earlier;
    struct buffer recent;

    struct buffer actions; /* a byte for each turn, to tell a resent action from a stale one */
};

/* Called with the table as each command leaves it. */
typedef void ledger_visitor(void *context, const struct table *table, const struct events *events);

/* Applies laid-out entries to a table. False at one that cannot be read or does not apply. */
bool ledger_replay(struct table *table, const void *entries, size_t length, ledger_visitor *visit,
                   void *context);

/* For a ledger that is all zeros: starts from a table as it stands, with nothing to catch up on. */
void ledger_init(struct ledger *ledger, const struct table *table);

/* Notes the next turn's action, for a ledger that did not see it applied. */
void ledger_note_action(struct ledger *ledger, uint8_t seat, action_t action);

/* Gives an ended table's seats to the `people` in the same places, whoever played them. */
void ledger_adopt_people(struct ledger *ledger);

void ledger_clear(struct ledger *ledger);

/* False, with nothing changed, if the command does not change the table. */
bool ledger_apply(struct ledger *ledger, const struct command *command, struct events *events);

/* Records the name of somebody who is seated. */
void ledger_name(struct ledger *ledger, const struct person *person);

/* NULL for somebody whose name it has not been told. */
const struct person *ledger_person(const struct ledger *ledger, const struct id *id);

/* Whether that seat took that action on that turn. */
bool ledger_took(const struct ledger *ledger, int64_t turn, uint8_t seat, action_t action);

#endif
