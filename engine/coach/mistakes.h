/* The kinds of mistake that progress counts, which are keys of api/words. */
#ifndef ENGINE_COACH_MISTAKES_H
#define ENGINE_COACH_MISTAKES_H

#include "build/generated/words/coach.h"
#include "engine/bot/outlook.h"

/* For taking `action` where `choice` was better. It needs no search. */
enum mistake_kind mistake_kind_of(const struct outlook *outlook, action_t action, action_t choice);

#endif
