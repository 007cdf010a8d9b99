#include "tests/unit/engine_support.h"

#include <stdio.h>

action_t action_named(const char *name)
{
    action_t action = 0;
    if (!action_parse(name, &action))
        fail_msg("no action is called %s", name);
    return action;
}

bool actions_next(const char **names, action_t *action)
{
    char name[16];
    int length = 0;
    if (sscanf(*names, "%15s%n", name, &length) != 1)
        return false;
    *names += length;
    *action = action_named(name);
    return true;
}

action_set actions_named(const char *names)
{
    action_set set = 0;
    for (action_t action; actions_next(&names, &action);)
        set |= set_of(action);
    return set;
}

struct trick trick_named(enum suit trump, const char *cards)
{
    struct trick trick = {0};
    for (action_t card; actions_next(&cards, &card);)
        trick_add(&trick, trump, card);
    return trick;
}

void hand_script(struct hand *hand, const char *names)
{
    for (action_t action; actions_next(&names, &action);) {
        assert_int_equal(hand_check(&hand->open, hand->held[hand->open.turn], action), LEGAL);
        hand_apply(hand, action);
    }
}

action_set hand_legal_now(const struct hand *hand)
{
    return hand_legal(&hand->open, hand->held[hand->open.turn]);
}
