/* Finding the day that a request is about, and its five tricks. */
#ifndef API_FEATURES_DAILY_CHALLENGE_H
#define API_FEATURES_DAILY_CHALLENGE_H

#include "api/http/request.h"

/* The zone whose days the request goes by: the player's, or else the server's. NULL on failure. */
const char *challenge_zone(struct request *request);

/*
 * The row of daily_find_day for the request's `date`, or for today if it has none. NULL on
 * failure, which a day that has not begun is too.
 */
const struct rows *challenge_day(struct request *request);

/* The day's tricks as stored, which they are from now on if they were not. NULL on failure. */
json_t *challenge_tricks(struct request *request, const struct rows *day);

#endif
