/* Rate limits, and caps on what one client may hold open. Any thread may use it. */
#ifndef API_BASE_LIMITER_H
#define API_BASE_LIMITER_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/address.h"
#include "api/base/error.h"
#include "engine/table/table.h"

enum limit {
    LIMIT_NONE,
    /* Rates. An operation's x-rate-limit names one. */
    LIMIT_REQUEST,
    LIMIT_SIGNUP,
    LIMIT_PASSWORD,
    LIMIT_WRONG_PASSWORD,
    LIMIT_NEW_TABLE,
    LIMIT_JOIN,
    LIMIT_FRAME,
    LIMIT_ADDRESS_FRAME,
    LIMIT_MAIL,
    LIMIT_PROFILE,
    LIMIT_EXPORT,
    LIMIT_UPLOAD,
    LIMIT_MESSAGE,
    LIMIT_APPROACH,
    LIMIT_SEARCH,
    LIMIT_REPORT,
    LIMIT_ADVICE,
    LIMIT_HINT,
    LIMIT_REVIEW,
    LIMIT_ADDRESS_REVIEW,
    /* Rates of bytes, which are counted once they are known. */
    LIMIT_ACCOUNT_STORAGE,
    LIMIT_ADDRESS_STORAGE,
    LIMIT_ADDRESS_STORAGE_DAYS,
    /* Caps. */
    LIMIT_CONNECTIONS,
    LIMIT_SURPLUS_CONNECTIONS,
    LIMIT_ADDRESS_SOCKETS,
    LIMIT_ACCOUNT_SOCKETS,
    LIMIT_ADDRESS_TABLES,
    LIMIT_UPLOAD_BYTES,
    LIMIT_REPLY_BYTES,
    LIMIT_COUNT
};

/* Whom a limit counts: an address or an account. */
struct limit_key {
    uint8_t bytes[16];
};

struct limiter;

struct limit_key limit_key_of_address(const struct address *address);
struct limit_key limit_key_of_account(const struct id *account);

/* All zeros, which stands for the server itself. */
bool limit_key_is_none(struct limit_key key);

/* LIMIT_NONE if there is no such limit. */
enum limit limit_named(const char *name);

/* Rather than addresses, where the caller has a token. */
bool limit_counts_accounts(enum limit limit);

/* One that is not enabled allows everything. */
struct limiter *limiter_new(bool enabled);

void limiter_free(struct limiter *limiter);

bool limiter_enabled(const struct limiter *limiter);

/* Before any other thread uses it: keeps a cap within a quarter of what the whole server holds. */
void limiter_fit(struct limiter *limiter, enum limit limit, int total);

/* Counts one use against a rate at a clock_steady() time. A refusal says when to try again. */
enum error limiter_spend(struct limiter *limiter, enum limit limit, struct limit_key key,
                         int64_t now, struct problem *problem);

/* Takes back one use of a rate, which turned out not to count. */
void limiter_refund(struct limiter *limiter, enum limit limit, struct limit_key key);

/* Whether more than half of a cap is held. */
bool limiter_is_half_full(struct limiter *limiter, enum limit limit, struct limit_key key);

/* For a rate of bytes: fails unless that many are left. It counts nothing. */
enum error limiter_check_bytes(struct limiter *limiter, enum limit limit, struct limit_key key,
                               int64_t bytes, int64_t now, struct problem *problem);

/* Counts bytes that have been used, even past the limit: the debt delays what comes next. */
void limiter_count_bytes(struct limiter *limiter, enum limit limit, struct limit_key key,
                         int64_t bytes, int64_t now);

/* Counts one more against a cap. Each success is followed by one limiter_release(). */
enum error limiter_hold(struct limiter *limiter, enum limit limit, struct limit_key key,
                        struct problem *problem);

void limiter_release(struct limiter *limiter, enum limit limit, struct limit_key key);

/* The same two for an amount, which is granted whole or not at all. */
enum error limiter_hold_amount(struct limiter *limiter, enum limit limit, struct limit_key key,
                               int64_t amount, struct problem *problem);
void limiter_release_amount(struct limiter *limiter, enum limit limit, struct limit_key key,
                            int64_t amount);

#endif
