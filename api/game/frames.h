/* What a watcher is sent of a table: a whole view, or the update that led to one. */
#ifndef API_GAME_FRAMES_H
#define API_GAME_FRAMES_H

#include "api/base/buffer.h"
#include "api/base/id.h"
#include "engine/table/view.h"

/* What a frame shows that the engine does not know. */
struct table_names {
    struct id id;
    struct code code;
    /* Names are not in the journal, so that it need not be rewritten when one changes or goes. */
    struct person people[SEATS]; /* everybody seated, in no order */
};

/* NULL for somebody whose name is not among them. */
const struct person *table_names_find(const struct table_names *names, const struct id *person);

/* Each appends JSON. `now` is the wall time that a view shows. */
void frames_print_view(struct buffer *out, const struct table_names *names, const struct view *view,
                       int64_t now);
void frames_print_snapshot(struct buffer *out, const struct table_names *names,
                           const struct view *view, int64_t now);
void frames_print_update(struct buffer *out, const struct table_names *names,
                         const struct view *view, const struct events *events);

#endif
