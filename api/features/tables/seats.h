/* The operations that give somebody a seat; private to this feature. */
#ifndef API_FEATURES_TABLES_SEATS_H
#define API_FEATURES_TABLES_SEATS_H

#include "api/http/request.h"
#include "api/live/live.h"

/* Commits, asks a table on the caller's behalf, and returns the caller's view. NULL on failure. */
json_t *ask_table(struct request *request, struct live_request question);

/* NULL is a failure, whose error is returned. */
enum error reply_view(struct request *request, json_t *view);

enum error create_table(struct request *request);
enum error find_table(struct request *request);
enum error join_table(struct request *request);
enum error quick_play(struct request *request);
enum error rematch(struct request *request);

#endif
