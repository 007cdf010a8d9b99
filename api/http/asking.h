/* Putting a request to a table, which parks it until the answer. */
#ifndef API_HTTP_ASKING_H
#define API_HTTP_ASKING_H

#include "api/http/request.h"
#include "api/live/live.h"

/* The rest of a handler. It has the table's answer, be that a view or a problem. */
typedef enum error sequel(struct request *request, const struct table_call *call, void *state);

/* For a handler to return. It commits, and asks for the caller unless `asked` names somebody.
 * `then` has no database. */
enum error ask_table(struct request *request, struct room_request asked, sequel *then);

/* The same, with `then` back on the lane. The state must be in the request's arena. */
enum error ask_table_and_go_on(struct request *request, struct room_request asked, sequel *then,
                               void *state);

/* Back on the lane only after a refusal, so that nothing can fail once the change is stored. */
enum error ask_table_or_go_on(struct request *request, struct room_request asked, sequel *then,
                              void *state);

/* The usual sequel. */
sequel reply_view;

/* Makes the call's problem the request's, and returns its error. */
enum error adopt_problem(struct request *request, const struct table_call *call);

/* Tells the sockets of a person what is hidden from them, once the request has committed. */
enum error notify_shunned(struct request *request, const char *person);

#endif
