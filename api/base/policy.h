/* The settings that features read. Text that was not set is NULL. */
#ifndef API_BASE_POLICY_H
#define API_BASE_POLICY_H

struct policy {
    const char *time_zone; /* in which a day is counted, as PostgreSQL names it */
};

#endif
