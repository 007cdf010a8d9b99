#include "api/auth/tokens.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/auth/bot_tokens.h"
#include "api/auth/jwt_codec.h"
#include "api/auth/known_tokens.h"
#include "api/base/clock.h"
#include "api/base/text.h"
#include "api/schema/validate.h"

enum { MAX_TOKEN_BYTES = 4096 };

static const char issuer[] = "botifarra";

struct tokens {
    struct keys *keys;
    int lifetime_seconds;
    struct known_tokens *known;
};

struct tokens *tokens_open(struct work *work, const struct key_options *options)
{
    struct keys *keys = keys_open(work, options);
    if (!keys)
        return NULL;
    struct tokens *tokens = must_alloc(sizeof *tokens);
    *tokens = (struct tokens){keys, options->token_seconds, known_tokens_new()};
    return tokens;
}

struct keys *tokens_keys(const struct tokens *tokens)
{
    return tokens->keys;
}

void tokens_free(struct tokens *tokens)
{
    if (!tokens)
        return;
    keys_free(tokens->keys);
    known_tokens_free(tokens->known);
    free(tokens);
}

int tokens_lifetime_seconds(const struct tokens *tokens)
{
    return tokens->lifetime_seconds;
}

const char *tokens_issue(const struct tokens *tokens, struct arena *arena, const struct id *user,
                         const struct id *session, const char *sealed_root)
{
    int64_t now = clock_now();
    /* Rounded up, so that a token lasts at least as long as its login says. */
    json_int_t expires = (now + 999) / 1000 + tokens->lifetime_seconds;
    json_t *claims = json_pack("{ss ss ss ss sI sI}", "iss", issuer, "sub", id_text(user).text,
                               "sid", id_text(session).text, "root", sealed_root, "iat",
                               (json_int_t)(now / 1000), "exp", expires);
    char *text = jwt_codec_sign(keys_hold(tokens->keys)->items,
                                arena_dump(arena, arena_json(arena, claims)));
    keys_release(tokens->keys);
    if (!text)
        abort(); /* only for want of memory */
    return arena_own(arena, text, free);
}

static bool text_is(const char *text, const char *expected)
{
    return text && strcmp(text, expected) == 0;
}

static enum error read_claims(const json_t *json, struct claims *claims, struct problem *problem)
{
    json_int_t expires = field_integer(json, "exp", 0);
    if (!text_is(field_text(json, "iss"), issuer) || expires <= 0 || expires > INT64_MAX / 2000 ||
        !id_parse(field_text(json, "sub"), &claims->user) ||
        !id_parse(field_text(json, "sid"), &claims->session))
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
static bool is_signed_with(const struct key *key, const char *token)
{
    unsigned char mac[crypto_auth_hmacsha256_BYTES];
    const char *signature = strrchr(token, '.') + 1;
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key->secret, key->length);
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)token,
                                  (size_t)(signature - token - 1));
    crypto_auth_hmacsha256_final(&state, mac);

    char expected[2 * sizeof mac];
    sodium_bin2base64(expected, sizeof expected, mac, sizeof mac,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    size_t length = strlen(expected);
    return strlen(signature) == length && sodium_memcmp(signature, expected, length) == 0;
}

static enum error decode(const struct key *key, const char *token, struct claims *claims,
                         struct problem *problem)
{
    char *text = jwt_codec_open(key, token);
    if (!text)
        return fail(problem, ERROR_INVALID_TOKEN, "the token is not signed with our HS256 key");
    json_t *json = json_loads(text, 0, NULL);
    enum error error = read_claims(json, claims, problem);
    json_decref(json);
    free(text);
    return error;
}

/* Only the keys of today are tried, so a token that is remembered still goes with its key. */
static enum error read_signed(const struct tokens *tokens, const struct key_set *keys,
                              const char *token, struct claims *claims, struct problem *problem)
{
    for (const struct key *key = keys->items; key < keys->items + keys->count; key++) {
        if (!known_tokens_find(tokens->known, token, key, claims)) {
            if (!is_signed_with(key, token))
                continue;
            if (decode(key, token, claims, problem))
                return problem->error;
            known_tokens_add(tokens->known, token, key, claims);
        }
        claims->key = key->generation;
        return OK;
    }
    return fail(problem, ERROR_INVALID_TOKEN, "the token's signature is not this server's");
}

enum error tokens_verify(const struct tokens *tokens, const char *token, struct claims *claims,
                         struct problem *problem)
{
    if (bot_token_is_meant(token))
        return bot_token_read(token, claims, problem);
    *claims = (struct claims){0};
    if (!has_jwt_form(token))
        return fail(problem, ERROR_INVALID_TOKEN, "the token is not a signed JWT");
    enum error error = read_signed(tokens, keys_hold(tokens->keys), token, claims, problem);
    keys_release(tokens->keys);
    if (error)
        return error;
    if (claims->expires_at <= clock_now())
        return fail(problem, ERROR_TOKEN_EXPIRED, "the token has expired: refresh it");
    return OK;
}

const char *tokens_sealed_root(struct arena *arena, const char *token)
{
    const char *payload = strchr(token, '.') + 1;
    size_t size = strcspn(payload, ".");
    unsigned char *text = arena_alloc(arena, size);
    size_t length = 0;
    if (!text_decode_base64(text, size, payload, size, NULL, &length,
                            sodium_base64_VARIANT_URLSAFE_NO_PADDING))
        return NULL;
    json_t *claims = arena_json(arena, json_loadb((const char *)text, length, 0, NULL));
    return json_string_value(json_object_get(claims, "root"));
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
