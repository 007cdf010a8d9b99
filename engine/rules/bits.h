/*
 * Counting and finding bits, which would be half the time of a random hand. Most x86-64 processors
 * have an instruction for each, but a build may not assume so: it asks the one that it runs on.
 */
#ifndef ENGINE_RULES_BITS_H
#define ENGINE_RULES_BITS_H

#include <stdint.h>

static inline int bits_nth_portably(uint64_t bits, int n)
{
    /* n is mostly small, so the first steps go without a branch to mispredict. */
    bits &= bits - (n > 0);
    bits &= bits - (n > 1);
    bits &= bits - (n > 2);
    for (; n > 3; n--)
        bits &= bits - 1;
    return __builtin_ctzll(bits);
}

/* The assembly behind this question is volatile, so that it is never moved ahead of it. */
#define PROCESSOR_HAS(feature) __builtin_expect(__builtin_cpu_supports(feature) != 0, 1)

static inline int bits_count(uint64_t bits)
{
#ifdef __x86_64__
    if (PROCESSOR_HAS("popcnt")) {
        __asm__ volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
        return (int)bits;
    }
#endif
    return __builtin_popcountll(bits);
}

/* The position of the set bit that has `n` set bits below it. There must be one. */
static inline int bits_nth(uint64_t bits, int n)
{
#ifdef __x86_64__
    if (PROCESSOR_HAS("bmi2")) {
        __asm__ volatile("pdep %0, %1, %0" : "+r"(bits) : "r"((uint64_t)1 << n));
        return __builtin_ctzll(bits);
    }
#endif
    return bits_nth_portably(bits, n);
}

#endif
