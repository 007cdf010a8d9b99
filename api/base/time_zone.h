/* The names of time zones. */
#ifndef API_BASE_TIME_ZONE_H
#define API_BASE_TIME_ZONE_H

/*
 * A name for the same zone that is not also an abbreviation. PostgreSQL's AT TIME ZONE takes CET
 * for a fixed offset, though the zone of that name has summer time.
 */
const char *time_zone_unambiguous(const char *name);

#endif
