/* The operations that give somebody a seat; private to this feature. */
#ifndef API_FEATURES_TABLES_SEATS_H
#define API_FEATURES_TABLES_SEATS_H

#include "api/http/request.h"

enum error create_club_table(struct request *request);
enum error create_table(struct request *request);
enum error find_table(struct request *request);
enum error join_table(struct request *request);
enum error quick_play(struct request *request);
enum error rematch(struct request *request);

#endif
