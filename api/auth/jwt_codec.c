/* libjwt 3 shares no call with 1 and 2, and distributions ship either. */
#include "api/auth/jwt_codec.h"

#include <jwt.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static bool is_our_header(const struct key *key, jwt_alg_t algorithm, const char *kid)
{
    return algorithm == JWT_ALG_HS256 && kid && strcmp(kid, key->kid) == 0;
}

#if defined(JWT_VERSION_MAJOR) && JWT_VERSION_MAJOR >= 3

/* It takes a secret only as a JSON Web Key. */
static jwk_set_t *as_web_key(const struct key *key)
{
    struct arena arena = {0};
    size_t size = sodium_base64_ENCODED_LEN(key->length, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    char *secret = sodium_bin2base64(arena_alloc(&arena, size), size, key->secret, key->length,
                                     sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    jwk_set_t *set = jwks_create(arena_printf(&arena, "{\"kty\":\"oct\",\"k\":\"%s\"}", secret));
    arena_clear(&arena);
    return set;
}

char *jwt_codec_sign(const struct key *key, const char *claims)
{
    jwk_set_t *set = as_web_key(key);
    jwt_builder_t *builder = jwt_builder_new();
    jwt_value_t kid = {.type = JWT_VALUE_STR, .name = "kid", .str_val = key->kid};
    jwt_value_t all = {.type = JWT_VALUE_JSON, .json_val = (char *)claims};
    char *token = NULL;
    jwt_builder_enable_iat(builder, false);
    if (set && builder && !jwt_builder_setkey(builder, JWT_ALG_HS256, jwks_item_get(set, 0)) &&
        !jwt_builder_header_set(builder, &kid) && !jwt_builder_claim_set(builder, &all))
        token = jwt_builder_generate(builder);
    jwt_builder_free(builder);
    jwks_free(set);
    return token;
}

struct opening {
    const struct key *key;
    jwt_value_t claims;
};

/* Called before the signature is checked. Anything but 0 refuses the token. */
static int take_claims(jwt_t *jwt, jwt_config_t *config)
{
    struct opening *opening = config->ctx;
    jwt_value_t kid = {.type = JWT_VALUE_STR, .name = "kid"};
    return jwt_header_get(jwt, &kid) ||
           !is_our_header(opening->key, jwt_get_alg(jwt), kid.str_val) ||
           jwt_claim_get(jwt, &opening->claims);
}

char *jwt_codec_open(const struct key *key, const char *token)
{
    enum { UNCHECKED = -1 };
    jwk_set_t *set = as_web_key(key);
    jwt_checker_t *checker = jwt_checker_new();
    struct opening opening = {key, {.type = JWT_VALUE_JSON}};
    bool is_good =
        set && checker && !jwt_checker_setkey(checker, JWT_ALG_HS256, jwks_item_get(set, 0)) &&
        !jwt_checker_time_leeway(checker, JWT_CLAIM_EXP, UNCHECKED) &&
        !jwt_checker_time_leeway(checker, JWT_CLAIM_NBF, UNCHECKED) &&
        !jwt_checker_setcb(checker, take_claims, &opening) && !jwt_checker_verify(checker, token);
    jwt_checker_free(checker);
    jwks_free(set);
    if (is_good)
        return opening.claims.json_val;
    free(opening.claims.json_val);
    return NULL;
}

#else

char *jwt_codec_sign(const struct key *key, const char *claims)
{
    jwt_t *jwt = NULL;
    char *token = NULL;
    if (!jwt_new(&jwt) && !jwt_set_alg(jwt, JWT_ALG_HS256, key->secret, (int)key->length) &&
        !jwt_add_header(jwt, "kid", key->kid) && !jwt_add_grants_json(jwt, claims))
        token = jwt_encode_str(jwt);
    jwt_free(jwt);
    return token;
}

char *jwt_codec_open(const struct key *key, const char *token)
{
    jwt_t *jwt = NULL;
    char *claims = NULL;
    if (!jwt_decode(&jwt, token, key->secret, (int)key->length) &&
        is_our_header(key, jwt_get_alg(jwt), jwt_get_header(jwt, "kid")))
        claims = jwt_get_grants_json(jwt, NULL);
    jwt_free(jwt);
    return claims;
}

#endif
