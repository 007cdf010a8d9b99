#include "api/features/daily/challenge.h"

#include <sodium.h>
#include <string.h>

#include "api/game/puzzle_json.h"

const char *challenge_zone(struct request *request)
{
    const char *servers = request->services->policy->time_zone;
    const char *offset = request_text(request, "utc_offset");
    if (!offset)
        return servers;
    const struct rows *own = db_query(&request->work, SQL_DAILY_FIND_OWN_ZONE, servers, offset);
    return own ? rows_text(own, 0, "zone") : NULL;
}

const struct rows *challenge_day(struct request *request)
{
    const char *zone = challenge_zone(request);
    const struct rows *day =
        zone ? db_query(&request->work, SQL_DAILY_FIND_DAY, request_text(request, "date"), zone)
             : NULL;
    if (day && rows_flag(day, 0, "is_future"))
        request_fail(request, ERROR_DAILY_NOT_FOUND, "date: that day has not begun: today is %s",
                     rows_text(day, 0, "today"));
    else if (day && rows_integer(day, 0, "number") < 1)
        request_fail(request, ERROR_DAILY_NOT_FOUND, "date: that is before the first challenge");
    return request_error(request) ? NULL : day;
}

/* Working a day's seed back from its tricks tells nothing of the secret, or of another day. */
static struct rng seed_of(const char *date, const unsigned char *secret)
{
    unsigned char hash[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256(hash, (const unsigned char *)date, strlen(date), secret);
    struct rng rng = {0};
    for (size_t i = 0; i < sizeof rng.state; i++)
        rng.state = rng.state << 8 | hash[i];
    return rng;
}

static const struct rows *store_new_tricks(struct work *work, const char *date)
{
    const struct rows *key = db_run(work, SQL_DAILY_READ_SECRET, NULL, 0);
    if (!key)
        return NULL;
    size_t length;
    const unsigned char *secret = rows_bytes(&work->arena, key, 0, "secret", &length);
    if (length != crypto_auth_hmacsha256_KEYBYTES) {
        fail(&work->problem, ERROR_INTERNAL, "the database has lost the daily challenge's secret");
        return NULL;
    }
    struct rng rng = seed_of(date, secret);
    json_t *tricks = arena_json(&work->arena, json_array());
    for (int level = 0; level < DAILY_TRICKS; level++) {
        struct puzzle puzzle = daily_puzzle(level, &rng);
        json_array_append_new(tricks, puzzle_json(&puzzle));
    }
    return db_query(work, SQL_DAILY_STORE_CHALLENGE, date, arena_dump(&work->arena, tricks));
}

json_t *challenge_tricks(struct request *request, const struct rows *day)
{
    const struct rows *stored = rows_text(day, 0, "tricks")
                                    ? day
                                    : store_new_tricks(&request->work, rows_text(day, 0, "date"));
    return stored ? rows_json(&request->work.arena, stored, 0, "tricks") : NULL;
}
