/* The time, in milliseconds. */
#ifndef API_BASE_CLOCK_H
#define API_BASE_CLOCK_H

#include <jansson.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* Since 1970. For what is stored or shown. */
int64_t clock_now(void);

/* Since some moment, and never stepped. For timeouts. */
int64_t clock_steady(void);

/* The same in microseconds, for measuring. */
int64_t clock_micros(void);

void clock_sleep(int ms);

/* Waits for the condition until a clock_steady() time. False once that has passed. */
bool clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t until);

/* RFC 3339 in UTC, up to the year 9999. */
struct clock_text {
    char text[25];
};

struct clock_text clock_text(int64_t moment);
json_t *clock_json(int64_t moment);

/* Reads RFC 3339, to the second, or with no seconds. False for the rest, or a time before 1970. */
bool clock_parse(const char *text, int64_t *moment);

#endif
