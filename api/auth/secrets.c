#include "api/auth/secrets.h"

#include <sodium.h>
#include <string.h>

#include "api/base/text.h"

const char *secret_random(struct arena *arena)
{
    unsigned char bytes[32];
    randombytes_buf(bytes, sizeof bytes);
    size_t size = 2 * sizeof bytes;
    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, sizeof bytes,
                             sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

const char *secret_digest(struct arena *arena, const char *secret)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)secret, strlen(secret));
    return text_hex(arena, hash, sizeof hash);
}
