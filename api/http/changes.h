/*
 * Long polls: requests that wait, parked, for something to change. Whoever commits a change, on any
 * node, publishes a NOTICE_CHANGED with its id. A request may be woken for nothing, so its handler
 * reads again, and waits again if it must.
 */
#ifndef API_HTTP_CHANGES_H
#define API_HTTP_CHANGES_H

#include "api/http/request.h"

/* Before the loop starts. */
struct changes *changes_new(struct bus *bus);

/* Wakes all who wait, and lets nobody wait again. NULL is ignored, here and below. */
void changes_stop(struct changes *changes);

/* Once the loop has stopped. */
void changes_free(struct changes *changes);

/* Taken before reading the thing, so that no change can fall between the reading and the wait. */
struct change_mark {
    size_t slot;
    uint64_t count;
};

struct change_mark changes_mark(const struct changes *changes, const struct id *thing);

/* It differs once any account may have been renamed or deleted. */
uint64_t changes_of_names(const struct changes *changes);

/* False once the request has waited as long as a proxy can be relied on to let it. */
bool request_may_wait(struct request *request);

/* For a handler to return. `again` then runs as a handler does. */
enum error request_await_change(struct request *request, struct change_mark mark,
                                enum error (*again)(struct request *request));

#endif
