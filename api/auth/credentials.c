#include "api/auth/credentials.h"

#include <sodium.h>
#include <string.h>

#include "api/auth/passwords.h"
#include "api/auth/tokens.h"
#include "api/auth/usernames.h"
#include "api/base/text.h"
#include "api/base/validate.h"

enum { NONCE_LENGTH = 16, MAC_BYTES = 16 };

/* Keyed by the hash, whose salt is secret, so a new password withdraws every device token. */
static const char *signed_nonce(struct arena *arena, const char *password_hash, const char *nonce)
{
    unsigned char mac[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const unsigned char *)password_hash,
                                strlen(password_hash));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)nonce, NONCE_LENGTH);
    crypto_auth_hmacsha256_final(&state, mac);
    return arena_printf(arena, "%.*s%s", NONCE_LENGTH, nonce, text_hex(arena, mac, MAC_BYTES));
}

const char *credentials_device_token(struct arena *arena, const char *password_hash)
{
    return signed_nonce(arena, password_hash, tokens_random(arena));
}

static bool is_device_token(struct arena *arena, const char *password_hash, const char *token)
{
    size_t length = NONCE_LENGTH + 2 * MAC_BYTES;
    return password_hash && token && strlen(token) == length &&
           sodium_memcmp(token, signed_nonce(arena, password_hash, token), length) == 0;
}

/* Locks the subject's count until the transaction ends, so that guesses cannot overlap. */
static enum error await_turn(struct work *work, const char *subject)
{
    const struct rows *count = db_query(work, SQL_LOCK_PASSWORD_GUESSES, subject);
    long long wait = count ? rows_integer(count, 0, "wait_seconds") : 0;
    if (wait > 0) {
        fail(&work->problem, ERROR_RATE_LIMITED, "too many wrong passwords: try again in %lld s",
             wait);
        work->problem.retry_after = (int)wait;
    }
    return work->problem.error;
}

/* False for a wrong password, and for a failure, which leaves its problem. */
static bool try_password(struct work *work, const struct limiter *limiter, const char *subject,
                         const struct rows *user, const char *password)
{
    bool slowed = limiter_enabled(limiter);
    const char *digest = tokens_digest(&work->arena, subject);
    const char *hash = rows_text(user, 0, "password_hash");
    if (slowed && await_turn(work, digest))
        return false;
    if (password_matches(&work->arena, hash, password)) {
        const struct rows *held = db_query(work, SQL_HOLD_PASSWORD, rows_text(user, 0, "id"), hash);
        return held && rows_count(held) > 0;
    }
    if (slowed && db_query(work, SQL_COUNT_PASSWORD_GUESS, digest))
        db_commit(work);
    return false;
}

const char *credentials_check(struct work *work, const struct limiter *limiter, const json_t *body)
{
    struct arena *arena = &work->arena;
    const char *key = username_login_key(arena, field_text(body, "username"));
    const struct rows *user = db_query(work, SQL_FIND_PASSWORD_BY_NAME, key);
    if (!user)
        return NULL;
    const char *device = field_text(body, "device_token");
    const char *subject = is_device_token(arena, rows_text(user, 0, "password_hash"), device)
                              ? arena_printf(arena, "device %s", device)
                              : arena_printf(arena, "name %s", key);
    if (try_password(work, limiter, subject, user, field_text(body, "password")))
        return rows_text(user, 0, "id");
    if (!work->problem.error)
        fail(&work->problem, ERROR_INVALID_CREDENTIALS, "the username or the password is wrong");
    return NULL;
}

enum error credentials_confirm(struct work *work, const struct limiter *limiter, const char *user,
                               const char *password)
{
    const struct rows *found = db_query(work, SQL_FIND_PASSWORD_BY_ID, user);
    if (!found)
        return work->problem.error;
    if (!rows_text(found, 0, "password_hash"))
        return fail(&work->problem, ERROR_NOT_REGISTERED, "a guest must register first");
    if (!password)
        return fail(&work->problem, ERROR_INVALID_REQUEST, "password: is required");
    const char *subject = arena_printf(&work->arena, "account %s", user);
    if (!try_password(work, limiter, subject, found, password) && !work->problem.error)
        fail(&work->problem, ERROR_WRONG_PASSWORD, "password: it is not the current one");
    return work->problem.error;
}

enum error credentials_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_PASSWORD_GUESSES, NULL, 0) ? OK : work->problem.error;
}
