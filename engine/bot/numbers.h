/*
 * The two curves that the bots need, from the four operations alone. The C library's would differ
 * in their last bits from one system to another, and a seed would then not give the same choice.
 */
#ifndef ENGINE_BOT_NUMBERS_H
#define ENGINE_BOT_NUMBERS_H

/* Close to exp(-x), for x from 0 up. */
static inline float number_decay(float x)
{
    float quarter = x / 4;
    float growth = 1 + quarter * (1 + quarter * (0.5F + quarter * 0.2F));
    growth *= growth;
    return 1 / (growth * growth);
}

/* The square root, or 0 if x is not above 0. */
static inline float number_root(float x)
{
    if (x <= 0)
        return 0;
    float root = 1;
    while (root * root > 4 * x)
        root /= 4;
    while (root * root < x / 4)
        root *= 4;
    for (int i = 0; i < 4; i++)
        root = (root + x / root) / 2;
    return root;
}

#endif
