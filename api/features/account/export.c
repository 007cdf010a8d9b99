/*
 * The parts give an outline: the whole export, but with a mark in place of each list that can grow.
 * The outline is sent as it stands, and each mark becomes its list, read a page at a time.
 */
#include "api/features/account/export.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As export_list() writes them around a list's name. No JSON string can hold a bare tab. */
static const char mark_start[] = "\t\"";
static const char mark_end[] = "\"\t";

struct export_state {
    struct id user;
    char cursor[64]; /* of the last item written, while in a list */
    size_t position; /* in the outline; while in a list, that of its mark */
    char outline[];
};

static enum error write_list_page(struct work *work, struct export_state *state,
                                  struct buffer *piece)
{
    const char *mark = state->outline + state->position;
    const char *end = strstr(mark, mark_end);
    if (strncmp(mark, mark_start, strlen(mark_start)) != 0 || !end || end == mark + 1)
        return fail(&work->problem, ERROR_INTERNAL, "a part of the export has a stray tab");
    const char *name = mark + strlen(mark_start);
    const struct rows *items =
        db_query(work, SQL_EXPORT_LIST_PAGE, arena_text(&work->arena, name, (size_t)(end - name)),
                 id_text(&state->user).text, *state->cursor ? state->cursor : NULL,
                 arena_printf(&work->arena, "%zu", REPLY_PIECE_BYTES - piece->length));
    if (!items)
        return work->problem.error;
    for (int row = 0; row < rows_count(items); row++) {
        buffer_text(piece, *state->cursor ? "," : "");
        buffer_text(piece, rows_text(items, row, "item"));
        snprintf(state->cursor, sizeof state->cursor, "%s", rows_text(items, row, "cursor"));
    }
    if (rows_count(items) == 0) {
        state->position = (size_t)(end - state->outline) + strlen(mark_end);
        *state->cursor = '\0';
    }
    return OK;
}

static enum error write_piece(struct work *work, void *context, struct buffer *piece)
{
    struct export_state *state = context;
    while (state->outline[state->position] && piece->length < REPLY_PIECE_BYTES) {
        const char *rest = state->outline + state->position;
        size_t before_mark = strcspn(rest, "\t");
        size_t room = REPLY_PIECE_BYTES - piece->length;
        size_t length = before_mark < room ? before_mark : room;
        buffer_append(piece, rest, length);
        state->position += length;
        if (before_mark == 0 && write_list_page(work, state, piece))
            return work->problem.error;
    }
    return OK;
}

/* A statement for each part, so that each has the whole of a statement's time. */
static enum error write_parts(struct work *work, const char *user, struct buffer *outline)
{
    const struct rows *parts = db_run(work, SQL_LIST_EXPORTED_PARTS, NULL, 0);
    if (!parts)
        return work->problem.error;
    buffer_printf(outline, "\"exported_at\":\"%s\"", rows_text(parts, 0, "now"));
    for (int row = 0; row < rows_count(parts); row++) {
        const struct rows *part =
            db_query(work, SQL_OUTLINE_EXPORTED_PART, rows_text(parts, row, "name"), user);
        if (!part)
            return work->problem.error;
        buffer_printf(outline, ",%s:%s", rows_text(part, 0, "key"), rows_text(part, 0, "json"));
    }
    return OK;
}

enum error export_reply(struct request *request, const char *user)
{
    struct work *work = &request->work;
    struct buffer outline = {0};
    buffer_text(&outline, "{");
    enum error error = write_parts(work, user, &outline);
    buffer_text(&outline, "}");
    arena_own(&work->arena, outline.data, free);
    if (error)
        return error;
    size_t size = sizeof(struct export_state) + outline.length + 1;
    struct export_state *state = arena_alloc(&work->arena, size);
    state->user = id_from(user);
    memcpy(state->outline, outline.data, outline.length);
    return reply_stream(request, (struct stream_source){write_piece, state, size});
}
