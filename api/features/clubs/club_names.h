/* Which names a club may have, and which count as the same; private to this feature. */
#ifndef API_FEATURES_CLUBS_CLUB_NAMES_H
#define API_FEATURES_CLUBS_CLUB_NAMES_H

#include "api/db/db.h"

/* The name as it will be shown, on one line. NULL if it is refused. */
const char *club_name_clean(struct work *work, const char *typed);

/* Its letters and digits with their case folded, from which search_key() makes what is stored. */
const char *club_name_key(struct arena *arena, const char *typed);

#endif
