/* The bot. It is given one seat's view, and so cannot use a card that the seat may not see. */
#ifndef ENGINE_BOT_BOT_H
#define ENGINE_BOT_BOT_H

#include "engine/rules/rng.h"
#include "engine/table/view.h"

/* One of view->legal, which must not be empty. The same view and rng give the same action. */
action_t bot_choose(const struct view *view, struct rng *rng);

#endif
