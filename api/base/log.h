/*
 * One JSON object a line, on standard error. A thread of its own does the writing, so a stuck
 * reader costs lines, which are counted, and never holds up a table. Never log a token, a password,
 * a table's code, a query string, a seed or a card.
 */
#ifndef API_BASE_LOG_H
#define API_BASE_LOG_H

#include <jansson.h>

#include "api/base/buffer.h"

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

/* Lines below this level are dropped from now on. */
void log_set_level(enum log_level least);

/* Lines logged earlier wait for this, so a start that fails prints its one line and no more. */
void log_start(void);

/* Writes what is left, giving up after a second. */
void log_stop(void);

/* Takes over `fields`, an object or NULL. */
void log_event(enum log_level level, const char *event, json_t *fields);

/* For a line that is logged too often for a tree: if it is wanted, begin, print its fields, end. */
bool log_wants(enum log_level level);
struct buffer log_begin(enum log_level level, const char *event);
void log_end(struct buffer *line);

/* An event whose only field is a `detail`. */
void log_detail(enum log_level level, const char *event, const char *detail);

#endif
