#include "api/auth/known_tokens.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 4096 };

struct slot {
    struct signature signature;
    struct claims claims;
};

struct known_tokens {
    pthread_mutex_t lock;
    struct slot slots[SLOTS];
};

struct known_tokens *known_tokens_new(void)
{
    struct known_tokens *known = must_alloc(sizeof *known);
    pthread_mutex_init(&known->lock, NULL);
    return known;
}

void known_tokens_free(struct known_tokens *known)
{
    pthread_mutex_destroy(&known->lock);
    free(known);
}

static struct slot *slot_for(struct known_tokens *known, const struct signature *signature)
{
    return &known->slots[(signature->bytes[0] << 8 | signature->bytes[1]) % SLOTS];
}

void known_tokens_add(struct known_tokens *known, const struct signature *signature,
                      const struct claims *claims)
{
    pthread_mutex_lock(&known->lock);
    *slot_for(known, signature) = (struct slot){*signature, *claims};
    pthread_mutex_unlock(&known->lock);
}

bool known_tokens_find(struct known_tokens *known, const struct signature *signature,
                       struct claims *claims)
{
    pthread_mutex_lock(&known->lock);
    struct slot slot = *slot_for(known, signature);
    pthread_mutex_unlock(&known->lock);
    if (memcmp(slot.signature.bytes, signature->bytes, sizeof signature->bytes) != 0)
        return false;
    *claims = slot.claims;
    return true;
}
