#include "engine/bot/bot.h"

#include "engine/bot/calls.h"
#include "engine/bot/cards.h"

action_t bot_choose(const struct view *view, struct rng *rng)
{
    if (set_count(view->legal) == 1)
        return set_lowest(view->legal);
    if (view->hand.phase != HAND_PLAYING)
        return calls_choose(&view->hand, view->cards);
    struct knowledge known = knowledge_of(&view->hand, view->you, view->cards);
    return cards_choose(&known, view->legal, rng);
}
