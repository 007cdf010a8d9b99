/* A view as JSON: whole, or what one event changed in it. Each returns a new reference. */
#ifndef API_LIVE_FRAMES_H
#define API_LIVE_FRAMES_H

#include "api/live/ledger.h"
#include "engine/table/view.h"

/* The ledger gives the table's id, its code and people's names. All else is from the view. */
json_t *frames_view(const struct ledger *ledger, const struct view *view);

json_t *frames_snapshot(const struct ledger *ledger, const struct view *view);

/* The event's fields, but for the few that update.c prints itself. */
json_t *frames_event_details(const struct ledger *ledger, const struct view *view,
                             const struct event *event);

#endif
