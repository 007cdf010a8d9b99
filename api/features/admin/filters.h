/* The staff's lists, each of whose filters may be left out. */
#ifndef API_FEATURES_ADMIN_FILTERS_H
#define API_FEATURES_ADMIN_FILTERS_H

#include "api/db/db.h"

/* For the rest of a GET. A plan that is kept for all filters uses the index of none. */
static inline bool plan_for_these_filters(struct work *work)
{
    db_begin(work->db);
    return db_run(work, SQL_PLAN_FOR_THESE_FILTERS, NULL, 0) != NULL;
}

#endif
