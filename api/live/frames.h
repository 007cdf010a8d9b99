/* A view as JSON: whole, or as the update that led to it. Each returns a new reference. */
#ifndef API_LIVE_FRAMES_H
#define API_LIVE_FRAMES_H

#include "api/live/ledger.h"
#include "engine/table/view.h"

/* The ledger gives the table's id, its code and people's names. All else is from the view. */
json_t *frames_view(const struct ledger *ledger, const struct view *view);

json_t *frames_snapshot(const struct ledger *ledger, const struct view *view);

json_t *frames_update(const struct ledger *ledger, const struct view *view,
                      const struct events *events);

#endif
