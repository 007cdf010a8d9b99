/*
 * How fast a client may fill the disk. Every request that may write counts unless its operation
 * says otherwise, so that a new route is bounded without anybody having to remember it.
 */
#ifndef API_HTTP_STORAGE_H
#define API_HTTP_STORAGE_H

#include "api/http/request.h"

/* An operation's x-storage. */
struct storage_rule {
    size_t row_bytes;  /* its rows and their indexes, without its body; 0 if it is never counted */
    bool uses_reserve; /* it still works when others at its address have stored all that they may */
};

struct storage_rule storage_rule_of(const char *method, const json_t *operation);

/* Before the handler: fails if the client has stored too much, or else sets `stored_bytes`. */
enum error storage_admit(struct request *request, struct storage_rule rule, size_t body_bytes);

/* The disk that a compressed file takes: PostgreSQL keeps it in chunks, each with a header. */
static inline size_t storage_of_file(size_t bytes)
{
    return bytes + bytes / 8;
}

/* At each commit, even one that failed, since it may have landed. It counts `stored_bytes` once. */
void storage_count(struct request *request, const char *operation);

#endif
