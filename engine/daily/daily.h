/* Botifarra Daily: five tricks, each harder than the last, and one question: which card wins? */
#ifndef ENGINE_DAILY_DAILY_H
#define ENGINE_DAILY_DAILY_H

#include "engine/rules/rng.h"
#include "engine/rules/trick.h"

enum { DAILY_TRICKS = 5 };

/* A whole trick. The answer is `trick.best`. */
struct puzzle {
    enum suit trump;
    struct trick trick;
};

/*
 * The puzzle for one place in the day, from 0, the easiest. Its winner is as likely to be in one
 * position as in another. Seed each day's generator apart, since its output gives its state away.
 */
struct puzzle daily_puzzle(int level, struct rng *rng);

#endif
