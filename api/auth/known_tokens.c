#include "api/auth/known_tokens.h"

#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 4096 };

/* The digest is a 128-bit MAC under this process's secret, so no other text can be made to fit. */
struct fingerprint {
    unsigned char digest[crypto_shorthash_siphashx24_BYTES];
    char kid[2 * KID_BYTES];
};

struct slot {
    struct fingerprint fingerprint;
    struct claims claims;
};

struct known_tokens {
    unsigned char secret[crypto_shorthash_siphashx24_KEYBYTES];
    pthread_mutex_t lock;
    struct slot slots[SLOTS];
};

struct known_tokens *known_tokens_new(void)
{
    struct known_tokens *known = must_alloc(sizeof *known);
    randombytes_buf(known->secret, sizeof known->secret);
    pthread_mutex_init(&known->lock, NULL);
    return known;
}

void known_tokens_free(struct known_tokens *known)
{
    pthread_mutex_destroy(&known->lock);
    free(known);
}

static struct fingerprint fingerprint_of(const struct known_tokens *known, const char *token,
                                         const struct key *signer)
{
    struct fingerprint fingerprint;
    crypto_shorthash_siphashx24(fingerprint.digest, (const unsigned char *)token, strlen(token),
                                known->secret);
    memcpy(fingerprint.kid, signer->kid, sizeof fingerprint.kid);
    return fingerprint;
}

static struct slot *slot_for(struct known_tokens *known, const struct fingerprint *fingerprint)
{
    return &known->slots[(fingerprint->digest[0] << 8 | fingerprint->digest[1]) % SLOTS];
}

void known_tokens_add(struct known_tokens *known, const char *token, const struct key *signer,
                      const struct claims *claims)
{
    struct fingerprint fingerprint = fingerprint_of(known, token, signer);
    pthread_mutex_lock(&known->lock);
    *slot_for(known, &fingerprint) = (struct slot){fingerprint, *claims};
    pthread_mutex_unlock(&known->lock);
}

bool known_tokens_find(struct known_tokens *known, const char *token, const struct key *signer,
                       struct claims *claims)
{
    struct fingerprint fingerprint = fingerprint_of(known, token, signer);
    pthread_mutex_lock(&known->lock);
    struct slot slot = *slot_for(known, &fingerprint);
    pthread_mutex_unlock(&known->lock);
    if (sodium_memcmp(&slot.fingerprint, &fingerprint, sizeof fingerprint) != 0)
        return false;
    *claims = slot.claims;
    return true;
}
