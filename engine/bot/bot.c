#include "engine/bot/bot.h"

#include "engine/bot/calls.h"
#include "engine/bot/cards.h"

bool bot_searches(const struct outlook *outlook, enum bot_level level)
{
    return level == BOT_EXPERT && set_count(outlook_legal(outlook)) > 1;
}

action_t bot_choose(const struct outlook *outlook, enum bot_level level, struct rng *rng)
{
    (void)level;
    const struct hand_public *open = &outlook->open;
    action_set legal = outlook_legal(outlook);
    if (set_count(legal) == 1)
        return set_lowest(legal);
    if (open->phase != HAND_PLAYING)
        return calls_choose(open, outlook->cards);
    struct knowledge known = knowledge_of(open, open->turn, outlook->cards);
    return cards_choose(&known, legal, rng);
}
