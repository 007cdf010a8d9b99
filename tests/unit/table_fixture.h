/* A table on virtual time, for tests that send it commands one by one. */
#ifndef TESTS_UNIT_TABLE_FIXTURE_H
#define TESTS_UNIT_TABLE_FIXTURE_H

#include "engine/table/clock.h"
#include "engine/table/view.h"
#include "tests/unit/engine_support.h"

#define SECOND INT64_C(1000)
#define MINUTE (60 * SECOND)
#define DAY (MINUTE * 60 * 24)

enum { PACE = 800 };

struct fixture {
    struct table table;
    struct events events; /* of the last command */
    int64_t now;
    struct rng rng;
};

struct id id_numbered(int number);

/* Puts a fresh deck and a fresh sealed seed in the command. */
void command_add_deal(struct command *command, struct rng *rng);

struct table_settings public_table(void);
struct table_settings private_table(void);

/* Seat n of `people` has player n, not connected. Seat 0, the host, is always taken. */
struct fixture fixture_waiting(struct table_settings settings, unsigned people);

/* As above, and started, with seat 0 dealing. */
struct fixture fixture_started(struct table_settings settings, unsigned people);

/* Adds the time and a deal, and checks what table_step() promises whatever the result. */
enum step_result fixture_step(struct fixture *fixture, struct command command);

#define assert_step(fixture, result, ...)                                                          \
    assert_int_equal(fixture_step(fixture, (struct command){.type = __VA_ARGS__}), result)

/* The last command's events were exactly of these types. */
#define assert_events(fixture, ...)                                                                \
    assert_true(fixture_emitted(fixture, (const uint8_t[]){__VA_ARGS__},                           \
                                sizeof((const uint8_t[]){__VA_ARGS__})))

bool fixture_emitted(const struct fixture *fixture, const uint8_t *types, size_t count);

/* The seat to act names oros, passes, or plays its lowest card. */
void fixture_act(struct fixture *fixture, bool by_server);

/* The people act for themselves, and the server for the bots, to the end of the hand. */
void fixture_finish_hand(struct fixture *fixture);

struct view fixture_view(const struct fixture *fixture, uint8_t seat);

#endif
