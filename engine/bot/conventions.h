/* What a partner expects to see, for choosing between cards that are about as good. */
#ifndef ENGINE_BOT_CONVENTIONS_H
#define ENGINE_BOT_CONVENTIONS_H

#include "engine/bot/scene.h"

/* In points, and at most a small part of one: what the card gains by being the customary one. */
float conventions_favour(const struct scene *scene, card_set held, card_t card);

#endif
