/* The club player: the learned choice, with an eye on the score and on the conventions. */
#ifndef ENGINE_BOT_CLUB_H
#define ENGINE_BOT_CLUB_H

#include "engine/bot/outlook.h"

action_t club_choose(const struct outlook *outlook);

#endif
