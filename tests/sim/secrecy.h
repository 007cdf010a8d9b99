/*
 * Nobody may learn what they may not see. So a table and a twin that differs only in what is
 * hidden from someone must look and answer exactly alike to them.
 */
#ifndef TESTS_SIM_SECRECY_H
#define TESTS_SIM_SECRECY_H

#include "engine/rules/rng.h"
#include "engine/table/step.h"

/* The view of each seat and of a spectator, and the view and choice of a bot that is to act. */
void assert_views_keep_secrets(const struct table *table, struct rng *rng);

/* The answer that the sender would get, and what each watcher would then see and hear. */
void assert_step_keeps_secrets(const struct table *table, const struct command *command,
                               struct rng *rng);

#endif
