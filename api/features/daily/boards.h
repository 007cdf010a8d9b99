/* The leaderboards of a day and of streaks. */
#ifndef API_FEATURES_DAILY_BOARDS_H
#define API_FEATURES_DAILY_BOARDS_H

#include "api/http/request.h"

enum error boards_get_day(struct request *request);
enum error boards_get_streaks(struct request *request);

#endif
