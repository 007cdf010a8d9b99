#include "api/http/storage.h"

#include <string.h>

#include "api/base/clock.h"
#include "api/base/metrics.h"

enum {
    USUAL_ROW_BYTES = 1024,
    /* A key's row, which holds it twice: as a column and in an index. */
    IDEMPOTENCY_ROW_BYTES = 384,
    /* Enough for a hall to make accounts and sit down. */
    ADDRESS_RESERVE_BYTES = 4 << 20,
    ACCOUNT_RESERVE_BYTES = 1 << 20,
};

static const enum limit address_limits[] = {LIMIT_ADDRESS_STORAGE_DAYS, LIMIT_ADDRESS_STORAGE};

struct storage_rule storage_rule_of(const char *method, const json_t *operation)
{
    const json_t *stated = json_object_get(operation, "x-storage");
    bool may_add = strcmp(method, "GET") != 0 && strcmp(method, "DELETE") != 0;
    return (struct storage_rule){
        .row_bytes = (size_t)field_integer(stated, "bytes", may_add ? USUAL_ROW_BYTES : 0),
        .uses_reserve = field_flag(stated, "reserve"),
    };
}

/* The account's own limit keeps one person from using up what a whole hall shares. */
static enum error check_limits(struct request *request, struct storage_rule rule)
{
    struct limiter *limiter = request->services->limiter;
    struct problem *problem = &request->work.problem;
    int64_t now = clock_steady();
    for (size_t i = 0; i < COUNT_OF(address_limits); i++) {
        if (limiter_check_bytes(limiter, address_limits[i], request->address,
                                rule.uses_reserve ? 0 : ADDRESS_RESERVE_BYTES, now, problem))
            return problem->error;
    }
    if (!request->caller_id)
        return OK;
    return limiter_check_bytes(limiter, LIMIT_ACCOUNT_STORAGE,
                               limit_key_of_account(&request->caller.id),
                               rule.uses_reserve ? 0 : ACCOUNT_RESERVE_BYTES, now, problem);
}

enum error storage_admit(struct request *request, struct storage_rule rule, size_t body_bytes)
{
    if (!rule.row_bytes || request->repeated)
        return OK;
    if (check_limits(request, rule))
        return request_error(request);
    const char *key = field_text(request->parameters, "Idempotency-Key");
    request->stored_bytes = rule.row_bytes + (key ? IDEMPOTENCY_ROW_BYTES + 2 * strlen(key) : 0);
    /* Those that use the reserve keep little of a body, and padding one must not drain it. */
    if (!rule.uses_reserve)
        request->stored_bytes += body_bytes;
    return OK;
}

void storage_count(struct request *request, const char *operation)
{
    struct limiter *limiter = request->services->limiter;
    int64_t bytes = (int64_t)request->stored_bytes;
    if (bytes == 0)
        return;
    request->stored_bytes = 0;
    int64_t now = clock_steady();
    for (size_t i = 0; i < COUNT_OF(address_limits); i++)
        limiter_count_bytes(limiter, address_limits[i], request->address, bytes, now);
    if (request->caller_id)
        limiter_count_bytes(limiter, LIMIT_ACCOUNT_STORAGE,
                            limit_key_of_account(&request->caller.id), bytes, now);
    metric_add(metric_with(METRIC_STORED_BYTES, operation, NULL), bytes);
}
