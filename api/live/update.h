/* The update frame. Each move makes one for each seat, so it is printed, not built with jansson. */
#ifndef API_LIVE_UPDATE_H
#define API_LIVE_UPDATE_H

#include "api/live/ledger.h"
#include "engine/table/view.h"

/* Appends the update that led to the view. */
void update_print(struct buffer *out, const struct ledger *ledger, const struct view *view,
                  const struct events *events);

#endif
