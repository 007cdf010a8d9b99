/*
 * The kind of network behind every quick choice. Each input picks one row of a table, and the rows
 * are added, which gives 32 units. The value is the sum of the even units that are above zero, less
 * that of the odd ones. It is all in small integers, so it is fast and the same everywhere.
 */
#ifndef ENGINE_BOT_NETWORK_H
#define ENGINE_BOT_NETWORK_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { UNITS = 32, WEIGHT_ZERO = 128, MAX_INPUTS = 20 };

/* Each byte is a weight plus WEIGHT_ZERO. */
struct row {
    uint8_t bytes[UNITS];
};

/* The ranges below are constants once these functions are inlined, and must be for speed. */
#define FOLDED static inline __attribute__((always_inline))

/* A fact with `range` possible values. */
struct input {
    unsigned value;
    unsigned range;
};

FOLDED struct input one_of(unsigned value, unsigned range)
{
    return (struct input){value, range};
}

/* A count, where all above `most` are alike. */
FOLDED struct input up_to(unsigned count, unsigned most)
{
    return one_of(count < most ? count : most, most + 1);
}

FOLDED struct input whether(bool fact)
{
    return one_of(fact, 2);
}

/* Each combination of the facts gets a row to itself. */
FOLDED struct input cross(struct input a, struct input b)
{
    return one_of(a.value * b.range + b.value, a.range * b.range);
}

FOLDED struct input cross3(struct input a, struct input b, struct input c)
{
    return cross(cross(a, b), c);
}

/* The rows that some inputs pick. Each input's rows follow those of the one before. */
struct picks {
    unsigned rows[MAX_INPUTS];
    int count;
    unsigned end; /* the first row that no input has taken */
};

FOLDED void pick(struct picks *picks, struct input input)
{
    picks->rows[picks->count++] = picks->end + input.value;
    picks->end += input.range;
}

/* Half the units. The compiler uses the widest vectors that it may. */
typedef int16_t lanes __attribute__((vector_size(UNITS), aligned(16)));
typedef uint16_t byte_pairs __attribute__((vector_size(UNITS), aligned(16)));
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the even byte must be a pair's low one");

/* A sum of rows. All zeros is the sum of none. */
struct units {
    lanes even;
    lanes odd;
};

FOLDED void units_add(struct units *sum, const struct row *table, const struct picks *picks)
{
    /* The pairs are added whole, and the odd bytes' part of that is taken out at the end. */
    byte_pairs whole = {0};
    byte_pairs odd = {0};
#pragma GCC unroll 20
    for (int i = 0; i < picks->count; i++) {
        byte_pairs pairs;
        memcpy(&pairs, &table[picks->rows[i]], sizeof pairs);
        whole += pairs;
        odd += pairs >> 8;
    }
    int16_t zeros = (int16_t)(picks->count * WEIGHT_ZERO);
    sum->even += (lanes)(whole - (odd << 8)) - zeros;
    sum->odd += (lanes)odd - zeros;
}

FOLDED int units_value(const struct units *sum)
{
    lanes parts = (sum->even & ~(sum->even >> 15)) - (sum->odd & ~(sum->odd >> 15));
    int16_t each[UNITS / 2];
    memcpy(each, &parts, sizeof each);
    int16_t value = 0;
    for (int i = 0; i < UNITS / 2; i++)
        value = (int16_t)(value + each[i]);
    return value;
}

#endif
