/* An Authorization header, whose token is read as a bot's and as a refresh token. */
#include <string.h>

#include "api/auth/bot_tokens.h"
#include "api/auth/lineage.h"
#include "api/auth/tokens.h"
#include "api/base/text.h"
#include "tests/fuzz/fuzz.h"

/* Sealed with `key`. A corpus outlives the run, and each run seals it with another nonce. */
static const struct lineage issued = {"the root of one device's tokens", 7};
static const unsigned char key[LINEAGE_KEY_BYTES] = {1};

void fuzz_prepare(void)
{
    struct arena arena = {0};
    fuzz_seed_text(arena_printf(&arena, "Bearer %s", lineage_seal(&arena, key, issued)));
    fuzz_seed_text(arena_printf(&arena, "bearer\t%s ",
                                bot_token_draw(&arena, &(struct id){{1}}, &(struct id){{2}})));
    arena_clear(&arena);
}

static bool read_bots(const char *token, struct arena *arena)
{
    struct claims claims;
    struct problem problem;
    if (bot_token_read(token, &claims, &problem))
        return fuzz_refused(&problem);
    const char *ids = arena_printf(arena, "bot_%s%s", text_hex(arena, &claims.user, ID_BYTES),
                                   text_hex(arena, &claims.session, ID_BYTES));
    require(claims.is_bot && strncasecmp(token, ids, strlen(ids)) == 0);
    require(strlen(token) == strlen(ids) + 64 &&
            !token[4 + strspn(token + 4, "0123456789abcdefABCDEF")]);
    return true;
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct problem problem;
    const char *token =
        tokens_from_header(arena, arena_text(arena, (const char *)bytes, length), &problem);
    if (!token)
        return fuzz_refused(&problem);
    if (bot_token_is_meant(token))
        return read_bots(token, arena);
    struct lineage opened = {0};
    require(!lineage_open(arena, (const unsigned char[LINEAGE_KEY_BYTES]){2}, token, &opened));
    if (!lineage_open(arena, key, token, &opened))
        return false;
    require(opened.serial == issued.serial && strcmp(opened.root, issued.root) == 0);
    return true;
}
