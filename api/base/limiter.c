#include "api/base/limiter.h"

#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/base/metrics.h"

enum payer { BY_ADDRESS, BY_ACCOUNT };

static const struct rule {
    const char *name;
    const char *what;
    int burst; /* for a cap, the cap */
    int interval_ms;
    enum payer payer;
    enum error refusal;
} rules[LIMIT_COUNT] = {
#define RATE(id, name, burst, interval_ms, payer, what)                                            \
    [LIMIT_##id] = {name, what, burst, interval_ms, BY_##payer, ERROR_RATE_LIMITED},
#define CAP(id, name, most, error, what)                                                           \
    [LIMIT_##id] = {name, what, most, 0, BY_ADDRESS, ERROR_##error},
#include "generated/limits.def"
#undef RATE
#undef CAP
};

enum { SHARES = 4, CAP_RETRY_SECONDS = 5 };

/* A fixed table: each key has WAYS slots to choose from, and takes the least needed of them. */
enum { SETS = 1 << 14, WAYS = 8 };

struct slot {
    uint64_t hash;
    /* For a rate, when the whole burst is available again; for a cap, HELD plus the count. */
    int64_t level;
};

/* Later than any time, so a cap in use is the last thing that a set forgets. */
#define HELD (INT64_MAX / 2)

struct limiter {
    bool enabled;
    int caps[LIMIT_COUNT];
    series_t refusals[LIMIT_COUNT];
    pthread_mutex_t lock;
    uint8_t hash_key[crypto_shorthash_KEYBYTES];
    struct slot slots[SETS][WAYS];
};

struct limit_key limit_key_of_address(const struct address *address)
{
    struct limit_key key;
    memcpy(key.bytes, address_owner(address).bytes, sizeof key.bytes);
    return key;
}

struct limit_key limit_key_of_account(const struct id *account)
{
    struct limit_key key;
    memcpy(key.bytes, account->bytes, sizeof key.bytes);
    return key;
}

bool limit_key_is_none(struct limit_key key)
{
    return sodium_is_zero(key.bytes, sizeof key.bytes);
}

enum limit limit_named(const char *name)
{
    for (enum limit limit = LIMIT_NONE + 1; limit < LIMIT_COUNT; limit++) {
        if (strcmp(rules[limit].name, name) == 0)
            return limit;
    }
    return LIMIT_NONE;
}

bool limit_counts_accounts(enum limit limit)
{
    return rules[limit].payer == BY_ACCOUNT;
}

struct limiter *limiter_new(bool enabled)
{
    struct limiter *limiter = must_alloc(sizeof *limiter);
    limiter->enabled = enabled;
    pthread_mutex_init(&limiter->lock, NULL);
    crypto_shorthash_keygen(limiter->hash_key);
    for (enum limit limit = LIMIT_NONE + 1; limit < LIMIT_COUNT; limit++) {
        limiter->caps[limit] = rules[limit].burst;
        limiter->refusals[limit] = metric_with(METRIC_LIMIT_REFUSALS, rules[limit].name, NULL);
    }
    return limiter;
}

void limiter_free(struct limiter *limiter)
{
    if (limiter)
        pthread_mutex_destroy(&limiter->lock);
    free(limiter);
}

bool limiter_enabled(const struct limiter *limiter)
{
    return limiter->enabled;
}

void limiter_fit(struct limiter *limiter, enum limit limit, int total)
{
    int share = (total + SHARES - 1) / SHARES;
    limiter->caps[limit] = share < rules[limit].burst ? share : rules[limit].burst;
}

/* The lock must be held. */
static struct slot *slot_for(struct limiter *limiter, enum limit limit, struct limit_key key)
{
    uint8_t message[sizeof key.bytes + 1] = {(uint8_t)limit};
    memcpy(message + 1, key.bytes, sizeof key.bytes);
    uint64_t hash;
    crypto_shorthash((uint8_t *)&hash, message, sizeof message, limiter->hash_key);

    struct slot *set = limiter->slots[hash % SETS];
    struct slot *least_needed = set;
    for (int way = 0; way < WAYS; way++) {
        if (set[way].hash == hash)
            return &set[way];
        if (set[way].level < least_needed->level)
            least_needed = &set[way];
    }
    *least_needed = (struct slot){.hash = hash};
    return least_needed;
}

/* When a rate's whole burst would be available again, after one more use that costs that time. */
static int64_t full_at(const struct slot *slot, int64_t cost_ms, int64_t now)
{
    return (slot->level > now ? slot->level : now) + cost_ms;
}

/* Counts the use only if `spend`, and only if it is allowed. */
static enum error try_rate(struct limiter *limiter, enum limit limit, struct limit_key key,
                           int64_t cost_ms, bool spend, int64_t now, struct problem *problem)
{
    if (!limiter->enabled || limit == LIMIT_NONE)
        return OK;
    const struct rule *rule = &rules[limit];
    pthread_mutex_lock(&limiter->lock);
    struct slot *slot = slot_for(limiter, limit, key);
    int64_t level = full_at(slot, cost_ms, now);
    int64_t wait = level - now - (int64_t)rule->burst * rule->interval_ms;
    if (spend && wait <= 0)
        slot->level = level;
    pthread_mutex_unlock(&limiter->lock);
    if (wait <= 0)
        return OK;

    metric_add(limiter->refusals[limit], 1);
    int seconds = (int)((wait + 999) / 1000);
    fail(problem, ERROR_RATE_LIMITED, "too many %s: try again in %d s", rule->what, seconds);
    problem->retry_after = seconds;
    return ERROR_RATE_LIMITED;
}

enum error limiter_spend(struct limiter *limiter, enum limit limit, struct limit_key key,
                         int64_t now, struct problem *problem)
{
    return try_rate(limiter, limit, key, rules[limit].interval_ms, true, now, problem);
}

/* Rounded up, so that nothing is free. */
static int64_t cost_of_bytes(enum limit limit, int64_t bytes)
{
    return (bytes * rules[limit].interval_ms + 1023) / 1024;
}

enum error limiter_check_bytes(struct limiter *limiter, enum limit limit, struct limit_key key,
                               int64_t bytes, int64_t now, struct problem *problem)
{
    return try_rate(limiter, limit, key, cost_of_bytes(limit, bytes), false, now, problem);
}

void limiter_count_bytes(struct limiter *limiter, enum limit limit, struct limit_key key,
                         int64_t bytes, int64_t now)
{
    if (!limiter->enabled)
        return;
    pthread_mutex_lock(&limiter->lock);
    struct slot *slot = slot_for(limiter, limit, key);
    slot->level = full_at(slot, cost_of_bytes(limit, bytes), now);
    pthread_mutex_unlock(&limiter->lock);
}

void limiter_refund(struct limiter *limiter, enum limit limit, struct limit_key key)
{
    if (!limiter->enabled || limit == LIMIT_NONE)
        return;
    pthread_mutex_lock(&limiter->lock);
    slot_for(limiter, limit, key)->level -= rules[limit].interval_ms;
    pthread_mutex_unlock(&limiter->lock);
}

bool limiter_is_half_full(struct limiter *limiter, enum limit limit, struct limit_key key)
{
    if (!limiter->enabled)
        return false;
    pthread_mutex_lock(&limiter->lock);
    int64_t level = slot_for(limiter, limit, key)->level;
    pthread_mutex_unlock(&limiter->lock);
    return level > HELD + limiter->caps[limit] / 2;
}

enum error limiter_hold_amount(struct limiter *limiter, enum limit limit, struct limit_key key,
                               int64_t amount, struct problem *problem)
{
    if (!limiter->enabled)
        return OK;
    int cap = limiter->caps[limit];
    pthread_mutex_lock(&limiter->lock);
    struct slot *slot = slot_for(limiter, limit, key);
    int64_t wanted = (slot->level ? slot->level - HELD : 0) + amount;
    if (wanted <= cap)
        slot->level = HELD + wanted;
    pthread_mutex_unlock(&limiter->lock);
    if (wanted <= cap)
        return OK;

    metric_add(limiter->refusals[limit], 1);
    fail(problem, rules[limit].refusal, "there may be at most %d %s", cap, rules[limit].what);
    problem->retry_after = CAP_RETRY_SECONDS;
    return problem->error;
}

void limiter_release_amount(struct limiter *limiter, enum limit limit, struct limit_key key,
                            int64_t amount)
{
    if (!limiter->enabled)
        return;
    pthread_mutex_lock(&limiter->lock);
    struct slot *slot = slot_for(limiter, limit, key);
    slot->level = slot->level > HELD + amount ? slot->level - amount : 0;
    pthread_mutex_unlock(&limiter->lock);
}

enum error limiter_hold(struct limiter *limiter, enum limit limit, struct limit_key key,
                        struct problem *problem)
{
    return limiter_hold_amount(limiter, limit, key, 1, problem);
}

void limiter_release(struct limiter *limiter, enum limit limit, struct limit_key key)
{
    limiter_release_amount(limiter, limit, key, 1);
}
