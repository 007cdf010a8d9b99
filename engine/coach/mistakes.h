/* The kinds of mistake that progress counts. phrases.def names each. */
#ifndef ENGINE_COACH_MISTAKES_H
#define ENGINE_COACH_MISTAKES_H

#include "engine/bot/outlook.h"

enum mistake_kind {
#define MISTAKE(name, ...) MISTAKE_##name,
#include "engine/coach/phrases.def"
    MISTAKE_KIND_COUNT
};

/* For taking `action` where `choice` was better. It needs no search. */
enum mistake_kind mistake_kind_of(const struct outlook *outlook, action_t action, action_t choice);

#endif
