/* Telling people's sockets that a club has changed; private to this feature. */
#ifndef API_FEATURES_CLUBS_CLUB_NEWS_H
#define API_FEATURES_CLUBS_CLUB_NEWS_H

#include "api/http/request.h"

/* These are about the club in the path. */

enum error notify_club_changed(struct request *request);

/* While it still has its people. */
enum error notify_club_closing(struct request *request);

/* Once the person has their new status. */
enum error notify_status_changed(struct request *request, const char *person);

#endif
