#include "api/auth/guesses.h"

#include <sodium.h>

#include "api/auth/secrets.h"
#include "api/base/text.h"

/* `burst` guesses at once, and then one in each `interval`. docs/accounts.md repeats them. */
struct allowance {
    const char *burst;
    const char *interval;
};

static const struct allowance of_subject = {"10", "1 minute"};
static const struct allowance of_reserve = {"20", "1 minute"};
static const struct allowance of_address = {"3", "8 hours"};

enum { IPV4_PREFIX_ZEROS = 10, IPV6_SITE_BYTES = 6, ADDRESS_TAG_DIGITS = 4 };

static const char *reserve_subject(struct arena *arena, const struct guess *guess)
{
    return arena_printf(arena, "reserve %s", guess->subject);
}

/*
 * One holder may have a whole IPv6 /48. Only 16 bits of a hash go into the subject, which tell
 * guessers apart but cannot be worked back to an address.
 */
static const char *address_subject(struct arena *arena, const struct guess *guess)
{
    const uint8_t *bytes = guess->address->bytes;
    size_t length =
        sodium_is_zero(bytes, IPV4_PREFIX_ZEROS) ? sizeof guess->address->bytes : IPV6_SITE_BYTES;
    const char *tag = secret_digest(arena, text_hex(arena, bytes, length));
    return arena_printf(arena, "address %.*s %s", ADDRESS_TAG_DIGITS, tag, guess->subject);
}

static const struct rows *ask(struct work *work, enum statement statement, const char *subject,
                              struct allowance allowance)
{
    return db_query(work, statement, secret_digest(&work->arena, subject), allowance.burst,
                    allowance.interval);
}

/* Positive if the allowance is used up. */
static long long seconds_to_wait(struct work *work, const char *subject, struct allowance allowance)
{
    const struct rows *count =
        work->problem.error ? NULL : ask(work, SQL_FIND_GUESS_WAIT, subject, allowance);
    return count ? rows_integer(count, 0, "wait_seconds") : 0;
}

enum error guess_begin(struct work *work, struct guess *guess)
{
    struct arena *arena = &work->arena;
    db_query(work, SQL_LOCK_GUESSES, secret_digest(arena, guess->subject));
    long long wait = seconds_to_wait(work, guess->subject, of_subject);
    guess->from_reserve = wait > 0 && guess->address &&
                          seconds_to_wait(work, address_subject(arena, guess), of_address) <= 0 &&
                          seconds_to_wait(work, reserve_subject(arena, guess), of_reserve) <= 0;
    if (wait > 0 && !guess->from_reserve && !work->problem.error) {
        fail(&work->problem, ERROR_RATE_LIMITED, "too many wrong passwords: try again in %lld s",
             wait);
        work->problem.retry_after = (int)wait;
    }
    return work->problem.error;
}

enum error guess_count_wrong(struct work *work, const struct guess *guess)
{
    struct arena *arena = &work->arena;
    const struct rows *counted =
        guess->from_reserve ? ask(work, SQL_COUNT_GUESS, reserve_subject(arena, guess), of_reserve)
                            : ask(work, SQL_COUNT_GUESS, guess->subject, of_subject);
    if (counted && guess->address)
        ask(work, SQL_COUNT_GUESS, address_subject(arena, guess), of_address);
    return work->problem.error;
}

enum error guesses_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_PASSWORD_GUESSES, NULL, 0) ? OK : work->problem.error;
}
