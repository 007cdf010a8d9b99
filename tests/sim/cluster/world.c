#include "tests/sim/cluster/world.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "api/base/memory.h"
#include "api/base/timers.h"
#include "engine/rules/rng.h"

/* The low bits of an event's time say when it was added. */
enum { ORDER_BITS = 28 };

const int64_t WORLD_EPOCH = 1800000000000;

struct event_due {
    struct timer timer; /* first, so that the heap leads back here */
    void (*run)(void *context);
    void *context;
};

static struct {
    uint64_t seed;
    struct rng rng;
    int64_t now;
    int64_t added;
    struct timers events;
    const struct clocks *clocks;
    bool is_calm;
    long faults[FAULT_KINDS];
    uint64_t digest;
} world;

/* The linker's --wrap sends the product's calls here. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __wrap_clock_gettime(clockid_t id, struct timespec *time);
int __wrap_clock_gettime(clockid_t id, struct timespec *time)
{
    static const struct clocks none;
    const struct clocks *clocks = world.clocks ? world.clocks : &none;
    int64_t ms = world.now + (id == CLOCK_REALTIME ? clocks->wall : clocks->steady);
    *time = (struct timespec){.tv_sec = ms / 1000, .tv_nsec = ms % 1000 * 1000000};
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static uint32_t draw_number(void)
{
    return (uint32_t)rng_next(&world.rng);
}

static void draw_bytes(void *const bytes, const size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)draw_number();
}

void world_begin(uint64_t seed)
{
    static randombytes_implementation seeded = {.random = draw_number, .buf = draw_bytes};
    randombytes_set_implementation(&seeded);
    timers_clear(&world.events);
    world.seed = seed;
    world.rng = (struct rng){seed};
    world.now = world.added = 0;
    world.is_calm = false;
}

int64_t world_now(void)
{
    return world.now;
}

void world_use_clocks(const struct clocks *clocks)
{
    world.clocks = clocks;
}

void world_after(int64_t delay, void (*run)(void *), void *context)
{
    struct event_due *event = must_alloc(sizeof *event);
    event->run = run;
    event->context = context;
    int64_t at = world.now + (delay > 0 ? delay : 0);
    timers_set(&world.events, &event->timer, at << ORDER_BITS | world.added++);
}

bool world_step(void)
{
    struct event_due *next = (struct event_due *)timers_take_due(&world.events, INT64_MAX);
    if (!next)
        return false;
    struct event_due event = *next;
    free(next);
    world.now = event.timer.at >> ORDER_BITS;
    event.run(event.context);
    return true;
}

int64_t world_between(int64_t least, int64_t most)
{
    return least + (int64_t)(rng_next(&world.rng) % (uint64_t)(most - least + 1));
}

bool world_chance(int per_thousand)
{
    return world_between(0, 999) < per_thousand;
}

void world_set_calm(bool is_calm)
{
    world.is_calm = is_calm;
}

bool world_is_calm(void)
{
    return world.is_calm;
}

bool world_fault(enum fault fault, int per_thousand)
{
    bool happens = !world.is_calm && world_chance(per_thousand);
    world.faults[fault] += happens;
    return happens;
}

long world_fault_count(enum fault fault)
{
    return world.faults[fault];
}

void world_note(uint64_t fact)
{
    world.digest = rng_next(&(struct rng){world.digest ^ fact ^ (uint64_t)world.now << 32});
}

uint64_t world_digest(void)
{
    return world.digest;
}

void world_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "FAILED at %" PRId64 " ms: ", world.now);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTo see it again: make sim SEED=%" PRIu64 "\n", world.seed);
    va_end(arguments);
    _exit(EXIT_FAILURE);
}
