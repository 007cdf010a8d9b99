/* An access token as it stands, and then the same text as the claims of one that is signed. */
#include <stdlib.h>
#include <string.h>

#include "api/auth/jwt_codec.h"
#include "api/auth/tokens.h"
#include "tests/fuzz/fuzz.h"

#define CLAIMS "{\"sub\":\"Anna\",\"exp\":1767225600,\"root\":\"sealed\"}"

static unsigned char secrets[2][MIN_SECRET_BYTES] = {{1}, {2}};
static const struct key ours = {secrets[0], MIN_SECRET_BYTES, "0123456789abcdef", 1};
static const struct key other = {secrets[1], MIN_SECRET_BYTES, "0123456789abcdef", 1};

void fuzz_prepare(void)
{
    char *token = jwt_codec_sign(&ours, CLAIMS);
    fuzz_seed_text(token);
    free(token);
    fuzz_seed_text(CLAIMS);
}

static json_t *claims_of(struct arena *arena, const char *text)
{
    return arena_json(arena, json_loads(text, JSON_REJECT_DUPLICATES, NULL));
}

/* NULL if the token is refused. */
static json_t *open_with(struct arena *arena, const struct key *key, const char *token)
{
    char *text = jwt_codec_open(key, token);
    return text ? claims_of(arena, arena_own(arena, text, free)) : NULL;
}

static void check_signed(struct arena *arena, const char *text, const json_t *claims)
{
    char *token = jwt_codec_sign(&ours, text);
    require(token);
    arena_own(arena, token, free);
    require(json_equal(open_with(arena, &ours, token), claims) && !open_with(arena, &other, token));
    const char *root = json_string_value(json_object_get(claims, "root"));
    const char *found = tokens_sealed_root(arena, token);
    require(root ? found && strcmp(found, root) == 0 : !found);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    const char *text = arena_text(arena, (const char *)bytes, length);
    const json_t *claims = claims_of(arena, text);
    if (json_is_object(claims)) {
        check_signed(arena, text, claims);
        return true;
    }
    require(!open_with(arena, &other, text));
    claims = open_with(arena, &ours, text);
    require(!claims || json_equal(claims, claims_of(arena, CLAIMS)));
    return claims != NULL;
}
