/*
 * Whether the database's disk is full. PostgreSQL then fails some writes, or stops altogether, and
 * either would pass for an ordinary outage. Any thread may use this.
 */
#ifndef API_DB_DISK_H
#define API_DB_DISK_H

#include <jansson.h>
#include <stdbool.h>

#include "api/base/error.h"

/* PostgreSQL has said so. That holds until disk_note_room(). */
void disk_note_refusal(void);

/* Whether a refusal stands, and is old enough for a trial write to overrule it. */
bool disk_wants_trial(void);

/* A trial write went through. */
void disk_note_room(void);

/* Call about once a second with the private cluster's folder, whose disk we can see ourselves. */
void disk_measure(const char *folder);

/* Fails while the disk is full. */
enum error disk_check(struct problem *problem);

/* Gives the JSON of an outage's error its `cause`, and a `detail` to match, while the disk is full.
 */
void disk_name_cause(json_t *json, enum error error);

#endif
