#include "api/auth/tokens.h"

#include <assert.h>
#include <jwt.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/auth/known_tokens.h"
#include "api/base/clock.h"
#include "api/base/text.h"

enum { MAX_TOKEN_BYTES = 4096, KID_BYTES = 8 };

#define NOT_OUR_SIGNATURE "the token's signature is not this server's"

static const char issuer[] = "botifarra";

struct tokens {
    unsigned char *secret;
    int secret_length;
    int lifetime_seconds;
    char kid[2 * KID_BYTES + 1]; /* names the key, so that a later one can be told from it */
    struct known_tokens *known;
};

struct tokens *tokens_new(const char *secret, int lifetime_seconds)
{
    size_t length = strlen(secret);
    /* With an empty key libjwt would accept any token. */
    assert(length >= MIN_SECRET_BYTES);
    struct tokens *tokens = must_alloc(sizeof *tokens);
    tokens->secret = (unsigned char *)must_copy(secret);
    tokens->secret_length = (int)length;
    tokens->lifetime_seconds = lifetime_seconds;
    tokens->known = known_tokens_new();

    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, tokens->secret, length, NULL, 0);
    sodium_bin2hex(tokens->kid, sizeof tokens->kid, hash, KID_BYTES);
    return tokens;
}

const char *tokens_stored_secret(struct work *work)
{
    if (!db_query(work, SQL_ADD_FIRST_SIGNING_KEY, tokens_random(&work->arena)))
        return NULL;
    const struct rows *key = db_run(work, SQL_NEWEST_SIGNING_KEY, NULL, 0);
    return key ? rows_text(key, 0, "secret") : NULL;
}

void tokens_free(struct tokens *tokens)
{
    if (!tokens)
        return;
    sodium_memzero(tokens->secret, (size_t)tokens->secret_length);
    free(tokens->secret);
    known_tokens_free(tokens->known);
    free(tokens);
}

int tokens_lifetime_seconds(const struct tokens *tokens)
{
    return tokens->lifetime_seconds;
}

const char *tokens_issue(const struct tokens *tokens, struct arena *arena, const struct id *user,
                         const struct id *session)
{
    int64_t now = clock_now();
    /* Rounded up, so that a token lasts at least as long as its login says. */
    long expires = (long)((now + 999) / 1000) + tokens->lifetime_seconds;
    jwt_t *jwt = NULL;
    char *text = NULL;
    if (!jwt_new(&jwt) && !jwt_set_alg(jwt, JWT_ALG_HS256, tokens->secret, tokens->secret_length) &&
        !jwt_add_header(jwt, "kid", tokens->kid) && !jwt_add_grant(jwt, "iss", issuer) &&
        !jwt_add_grant(jwt, "sub", id_text(user).text) &&
        !jwt_add_grant(jwt, "sid", id_text(session).text) &&
        !jwt_add_grant_int(jwt, "iat", (long)(now / 1000)) &&
        !jwt_add_grant_int(jwt, "exp", expires))
        text = jwt_encode_str(jwt);
    jwt_free(jwt);
    if (!text)
        abort(); /* only for want of memory */
    return arena_own(arena, text, free);
}

static bool text_is(const char *text, const char *expected)
{
    return text && strcmp(text, expected) == 0;
}

/* libjwt has checked the signature and nothing else: not even that the algorithm is ours. */
static enum error read_claims(const struct tokens *tokens, jwt_t *jwt, struct claims *claims,
                              struct problem *problem)
{
    if (jwt_get_alg(jwt) != JWT_ALG_HS256 || !text_is(jwt_get_header(jwt, "kid"), tokens->kid))
        return fail(problem, ERROR_INVALID_TOKEN, "the token is not signed with our HS256 key");
    long expires = jwt_get_grant_int(jwt, "exp");
    if (!text_is(jwt_get_grant(jwt, "iss"), issuer) || expires <= 0 || expires > INT64_MAX / 2000 ||
        !id_parse(jwt_get_grant(jwt, "sub"), &claims->user) ||
        !id_parse(jwt_get_grant(jwt, "sid"), &claims->session))
        return fail(problem, ERROR_INVALID_TOKEN, "the token's iss, sub, sid or exp is wrong");
    claims->expires_at = (int64_t)expires * 1000;
    return OK;
}

/* Three parts of base64url, none empty. Some versions of libjwt crash on less. */
static bool has_jwt_form(const char *token)
{
    static const char base64url[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    for (int part = 0; part < 3; part++) {
        size_t length = strspn(token, base64url);
        if (length == 0 || length > MAX_TOKEN_BYTES || token[length] != (part < 2 ? '.' : '\0'))
            return false;
        token += length + 1;
    }
    return true;
}

/*
 * Checked here, in constant time, before libjwt parses anything that a stranger wrote. It also
 * pins the algorithm, which libjwt would take from the token.
 */
static bool has_our_signature(const struct tokens *tokens, const char *token, struct signature *mac)
{
    _Static_assert(sizeof mac->bytes == crypto_auth_hmacsha256_BYTES, "a signature is an HMAC");
    const char *signature = strrchr(token, '.') + 1;
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, tokens->secret, (size_t)tokens->secret_length);
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)token,
                                  (size_t)(signature - token - 1));
    crypto_auth_hmacsha256_final(&state, mac->bytes);

    char expected[2 * sizeof mac->bytes];
    sodium_bin2base64(expected, sizeof expected, mac->bytes, sizeof mac->bytes,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    size_t length = strlen(expected);
    return strlen(signature) == length && sodium_memcmp(signature, expected, length) == 0;
}

static enum error decode(const struct tokens *tokens, const char *token, struct claims *claims,
                         struct problem *problem)
{
    jwt_t *jwt = NULL;
    if (jwt_decode(&jwt, token, tokens->secret, tokens->secret_length) != 0)
        return fail(problem, ERROR_INVALID_TOKEN, NOT_OUR_SIGNATURE);
    enum error error = read_claims(tokens, jwt, claims, problem);
    jwt_free(jwt);
    return error;
}

enum error tokens_verify(const struct tokens *tokens, const char *token, struct claims *claims,
                         struct problem *problem)
{
    struct signature signature;
    if (!has_jwt_form(token))
        return fail(problem, ERROR_INVALID_TOKEN, "the token is not a signed JWT");
    if (!has_our_signature(tokens, token, &signature))
        return fail(problem, ERROR_INVALID_TOKEN, NOT_OUR_SIGNATURE);
    if (!known_tokens_find(tokens->known, &signature, claims)) {
        if (decode(tokens, token, claims, problem))
            return problem->error;
        known_tokens_add(tokens->known, &signature, claims);
    }
    if (claims->expires_at <= clock_now())
        return fail(problem, ERROR_TOKEN_EXPIRED, "the token has expired: refresh it");
    return OK;
}

const char *tokens_from_header(struct arena *arena, const char *header, struct problem *problem)
{
    char **words = text_split(arena, header ? header : "", " \t");
    if (words[0] && strcasecmp(words[0], "Bearer") == 0 && words[1] && !words[2])
        return words[1];
    fail(problem, words[0] ? ERROR_INVALID_TOKEN : ERROR_MISSING_TOKEN,
         "Authorization: must be \"Bearer\" and an access token");
    return NULL;
}

const char *tokens_random(struct arena *arena)
{
    unsigned char bytes[32];
    randombytes_buf(bytes, sizeof bytes);
    size_t size = 2 * sizeof bytes;
    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, sizeof bytes,
                             sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

const char *tokens_digest(struct arena *arena, const char *secret)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)secret, strlen(secret));
    return text_hex(arena, hash, sizeof hash);
}
