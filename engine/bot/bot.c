#include "engine/bot/bot.h"

#include "engine/bot/advice.h"
#include "engine/bot/beginner.h"
#include "engine/bot/club.h"
#include "engine/bot/policy.h"
#include "engine/bot/search.h"

bool bot_searches(const struct outlook *outlook, enum bot_level level)
{
    if (level != BOT_EXPERT)
        return false;
    if (outlook->open.phase != HAND_PLAYING)
        return true;
    struct scene scene = scene_now(&outlook->open);
    return set_count(policy_candidates(&scene, outlook->cards)) > 1;
}

action_t bot_choose(const struct outlook *outlook, enum bot_level level, struct rng *rng)
{
    if (!bot_searches(outlook, level))
        return level == BOT_BEGINNER ? beginner_choose(outlook, rng) : club_choose(outlook);
    return search_run(&(struct search){0}, outlook, SEARCH_TO_CHOOSE, EXPERT_EFFORT, rng);
}
