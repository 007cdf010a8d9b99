#include "api/auth/keys.h"

#include <pthread.h>
#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "api/auth/secrets.h"
#include "api/base/log.h"

/* Every node must have read a key before any signs with it, and may be this late to change over. */
enum { NOTICE_SECONDS = 5 };

struct keys {
    struct key_options options;
    pthread_rwlock_t lock;
    struct key_set set;
    _Atomic int32_t oldest_generation;
};

static void add(struct key_set *set, const char *secret, int32_t generation)
{
    struct key *key = &set->items[set->count++];
    *key = (struct key){(unsigned char *)must_copy(secret), strlen(secret), "", generation};
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, key->secret, key->length, NULL, 0);
    sodium_bin2hex(key->kid, sizeof key->kid, hash, KID_BYTES);
}

static void wipe(struct key_set *set)
{
    for (struct key *key = set->items; key < set->items + set->count; key++) {
        sodium_memzero(key->secret, key->length);
        free(key->secret);
    }
}

static void install(struct keys *keys, struct key_set *set)
{
    if (keys->options.extra_secret)
        add(set, keys->options.extra_secret, INT32_MAX);
    int32_t oldest = INT32_MAX;
    for (const struct key *key = set->items; key < set->items + set->count; key++)
        oldest = key->generation < oldest ? key->generation : oldest;

    struct key_set old = keys->set;
    pthread_rwlock_wrlock(&keys->lock);
    keys->set = *set;
    keys->oldest_generation = oldest;
    pthread_rwlock_unlock(&keys->lock);
    if (old.count > 0 && strcmp(old.items[0].kid, set->items[0].kid) != 0)
        log_event(LOG_INFO, "signing_key_changed", json_pack("{ss}", "kid", set->items[0].kid));
    wipe(&old);
}

enum error keys_reload(struct keys *keys, struct work *work)
{
    if (keys->options.secret)
        return OK;
    const struct rows *rows =
        db_query(work, SQL_LIST_SIGNING_KEYS,
                 arena_printf(&work->arena, "%d", keys->options.token_seconds + NOTICE_SECONDS),
                 arena_printf(&work->arena, "%d", MAX_STORED_KEYS));
    if (!rows)
        return work->problem.error;
    if (rows_count(rows) == 0)
        return fail(&work->problem, ERROR_INTERNAL, "the table signing_keys is empty");
    struct key_set set = {0};
    for (int row = 0; row < rows_count(rows); row++)
        add(&set, rows_text(rows, row, "secret"), (int32_t)rows_integer(rows, row, "generation"));
    install(keys, &set);
    return OK;
}

struct keys *keys_open(struct work *work, const struct key_options *options)
{
    struct keys *keys = must_alloc(sizeof *keys);
    keys->options = *options;
    pthread_rwlock_init(&keys->lock, NULL);
    if (options->secret) {
        struct key_set set = {0};
        add(&set, options->secret, INT32_MAX);
        install(keys, &set);
    } else if (!db_query(work, SQL_ADD_FIRST_SIGNING_KEY, secret_random(&work->arena)) ||
               keys_reload(keys, work)) {
        keys_free(keys);
        return NULL;
    }
    return keys;
}

void keys_free(struct keys *keys)
{
    wipe(&keys->set);
    pthread_rwlock_destroy(&keys->lock);
    free(keys);
}

const struct key_set *keys_hold(struct keys *keys)
{
    pthread_rwlock_rdlock(&keys->lock);
    return &keys->set;
}

void keys_release(struct keys *keys)
{
    pthread_rwlock_unlock(&keys->lock);
}

/* Keys only ever go oldest first. */
bool keys_still_accept(const struct keys *keys, int32_t generation)
{
    return generation >= keys->oldest_generation;
}

enum error keys_rotate(struct work *work, bool revoke)
{
    if (db_script(work, "LOCK signing_keys IN EXCLUSIVE MODE"))
        return work->problem.error;
    const struct rows *added =
        db_query(work, SQL_ADD_NEXT_SIGNING_KEY, secret_random(&work->arena), db_flag(revoke),
                 arena_printf(&work->arena, "%d", revoke ? 0 : NOTICE_SECONDS),
                 arena_printf(&work->arena, "%d", MAX_STORED_KEYS));
    if (added && rows_count(added) == 0)
        return fail(
            &work->problem, ERROR_NOT_FOUND,
            "there is no generated key: no server has run here without BOTIFARRA_JWT_SECRET");
    return work->problem.error;
}
