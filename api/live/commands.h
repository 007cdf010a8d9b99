/* From requests and duties to the engine's commands, and from its refusals to errors. */
#ifndef API_LIVE_COMMANDS_H
#define API_LIVE_COMMANDS_H

#include "api/live/ledger.h"
#include "api/live/live.h"
#include "engine/table/clock.h"

/* Whether the asker may know that the table exists. */
enum error commands_admit(const struct ledger *ledger, const struct live_request *request,
                          struct problem *problem);

/* For a request that changes the table. The caller sets the command's time. */
enum error commands_from_request(const struct ledger *ledger, const struct live_request *request,
                                 struct command *command, struct problem *problem);

/* For a duty that is not to act for a seat: thinking.h has those. */
struct command commands_from_duty(const struct table *table, enum duty duty);

/* For a step that changed nothing. OK if that is because the request had been carried out. */
enum error commands_explain(const struct ledger *ledger, const struct live_request *request,
                            enum step_result result, struct problem *problem);

#endif
