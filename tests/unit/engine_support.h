/* cmocka, and short ways to write cards and hands. */
#ifndef TESTS_UNIT_ENGINE_SUPPORT_H
#define TESTS_UNIT_ENGINE_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/rules/hand.h"
#include "engine/rules/rng.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

action_t action_named(const char *name);

/* From names with spaces between, as are all the lists below: "9o 12c pass". */
action_set actions_named(const char *names);

/* Takes the first action off a list; false at its end. */
bool actions_next(const char **names, action_t *action);

/* Led by seat 0. */
struct trick trick_named(enum suit trump, const char *cards);

/* Applies each action, which must be legal. */
void hand_script(struct hand *hand, const char *names);

action_set hand_legal_now(const struct hand *hand);

#endif
