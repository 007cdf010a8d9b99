#include "api/auth/passwords.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/turnstile.h"

/* A hash carries its own settings, so these can be raised without breaking the old ones. */
enum { PASSES = 2, MEMORY_BYTES = 19 << 20 };

static struct turnstile hashing = TURNSTILE_INITIALIZER;

/* One keyboard types à as one code point and another as two. */
static const char *normalized(struct arena *arena, const char *password)
{
    const char *text = arena_own(arena, utf8proc_NFKC((const utf8proc_uint8_t *)password), free);
    return text ? text : password;
}

const char *password_hash(struct arena *arena, const char *password)
{
    const char *text = normalized(arena, password);
    char *hash = arena_alloc(arena, crypto_pwhash_STRBYTES);
    turnstile_enter(&hashing);
    int failed = crypto_pwhash_str_alg(hash, text, strlen(text), PASSES, MEMORY_BYTES,
                                       crypto_pwhash_ALG_ARGON2ID13);
    turnstile_leave(&hashing);
    return failed ? NULL : hash;
}

bool password_matches(struct arena *arena, const char *hash, const char *password)
{
    if (!hash) {
        password_hash(arena, password);
        return false;
    }
    const char *text = normalized(arena, password);
    turnstile_enter(&hashing);
    bool matches = crypto_pwhash_str_verify(hash, text, strlen(text)) == 0;
    turnstile_leave(&hashing);
    return matches;
}
