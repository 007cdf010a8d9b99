/* What must hold of every table, whatever it has been through. */
#ifndef TESTS_SIM_INVARIANTS_H
#define TESTS_SIM_INVARIANTS_H

#include "engine/table/table.h"

void assert_sound(const struct table *table);

/* What may differ between a table and the same table one change later. */
void assert_follows(const struct table *before, const struct table *after);

#endif
