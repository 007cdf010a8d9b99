#include "api/base/clock.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static int64_t read_clock(clockid_t id)
{
    struct timespec time;
    clock_gettime(id, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static struct timespec to_timespec(int64_t ms)
{
    return (struct timespec){.tv_sec = ms / 1000, .tv_nsec = ms % 1000 * 1000000};
}

int64_t clock_now(void)
{
    return read_clock(CLOCK_REALTIME);
}

int64_t clock_steady(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_micros(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

void clock_sleep(int ms)
{
    struct timespec time = to_timespec(ms);
    nanosleep(&time, NULL);
}

bool clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t until)
{
    struct timespec time = to_timespec(until);
    return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &time) != ETIMEDOUT;
}

static void put_digits(char *end, int count, int number)
{
    for (; count > 0; count--, number /= 10)
        *--end = (char)('0' + number % 10);
}

struct clock_text clock_text(int64_t moment)
{
    time_t seconds = moment / 1000;
    struct tm parts;
    struct clock_text out = {"0000-00-00T00:00:00.000Z"};
    gmtime_r(&seconds, &parts);
    put_digits(out.text + 4, 4, parts.tm_year + 1900);
    put_digits(out.text + 7, 2, parts.tm_mon + 1);
    put_digits(out.text + 10, 2, parts.tm_mday);
    put_digits(out.text + 13, 2, parts.tm_hour);
    put_digits(out.text + 16, 2, parts.tm_min);
    put_digits(out.text + 19, 2, parts.tm_sec);
    put_digits(out.text + 23, 3, (int)(moment % 1000));
    return out;
}

json_t *clock_json(int64_t moment)
{
    return json_string(clock_text(moment).text);
}

bool clock_parse(const char *text, int64_t *moment)
{
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &parts);
    rest = rest && *rest && strchr("Tt ", *rest) ? strptime(rest + 1, "%H:%M", &parts) : NULL;
    bool has_seconds = rest && *rest == ':';
    rest = has_seconds ? strptime(rest, ":%S", &parts) : rest;
    if (has_seconds && rest && *rest == '.')
        rest += 1 + strspn(rest + 1, "0123456789");
    rest = rest ? strptime(strcmp(rest, "z") == 0 ? "Z" : rest, "%z ", &parts) : NULL;
    if (!rest || *rest)
        return false;
    int day = parts.tm_mday;
    long offset = parts.tm_gmtoff;
    *moment = ((int64_t)timegm(&parts) - offset) * 1000;
    return parts.tm_mday == day && *moment >= 0;
}
