/* Idempotency-Key: a request that creates something can be sent twice and create it once. */
#ifndef API_HTTP_IDEMPOTENCY_H
#define API_HTTP_IDEMPOTENCY_H

#include "api/http/request.h"

/* Sets the request's new_id and repeated, storing its key, if it has one, in its transaction. */
enum error idempotency_claim(struct request *request, const char *route);

/* Forgets some of the keys that are over a day old. */
enum error idempotency_purge(struct work *work);

#endif
