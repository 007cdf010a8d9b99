/* Rate limits, and caps on what one client may hold open. Any thread may use it. */
#ifndef API_BASE_LIMITER_H
#define API_BASE_LIMITER_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/address.h"
#include "api/base/error.h"
#include "engine/table/id.h"

/*
 * Any folder may have a limits.def, and the build joins them in one list. They are sized for a hall
 * of 400 behind one address, who all begin at once. docs/configuration.md repeats them.
 *
 * RATE(id, name, burst, interval_ms, ACCOUNT or ADDRESS, what) allows the burst at once, and then
 * one in each interval. An operation's x-rate-limit gives the name. A rate of bytes counts KiB.
 *
 * CAP(id, name, most, error, what) bounds what is held at one time.
 */
enum limit {
    LIMIT_NONE,
#define RATE(id, ...) LIMIT_##id,
#define CAP RATE
#include "generated/limits.def"
#undef RATE
#undef CAP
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
