/* Short free text that describes an account or a device. */
#ifndef API_AUTH_LABELS_H
#define API_AUTH_LABELS_H

#include "api/base/arena.h"

/* One composed line, with single spaces, and nothing that controls a terminal or the direction. */
const char *label_clean(struct arena *arena, const char *typed);

/* What to call a device, such as "Firefox, Windows". NULL if the header, or NULL, says nothing. */
const char *label_of_user_agent(struct arena *arena, const char *user_agent);

#endif
