/* The caller's memory, handed out in order. Passed by value, so a return frees what was taken. */
#ifndef ENGINE_TOURNAMENT_WORKSPACE_H
#define ENGINE_TOURNAMENT_WORKSPACE_H

#include <assert.h>
#include <string.h>

#include "engine/tournament/tournament.h"

struct workspace {
    char *next;
    size_t left;
};

static inline struct workspace workspace_of(void *memory, int entrant_count)
{
    return (struct workspace){memory, tournament_workspace_size(entrant_count)};
}

/* An array of zeros. */
static inline void *workspace_take(struct workspace *workspace, int count, size_t size)
{
    size_t alignment = _Alignof(max_align_t);
    size_t bytes = ((size_t)count * size + alignment - 1) / alignment * alignment;
    assert(bytes <= workspace->left);
    void *taken = memset(workspace->next, 0, bytes);
    workspace->next += bytes;
    workspace->left -= bytes;
    return taken;
}

#endif
