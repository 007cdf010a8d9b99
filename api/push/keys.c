#include "api/push/keys.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"

#define CURVE "prime256v1"

enum { ES256_BYTES = 2 * P256_SECRET_BYTES };

void must_succeed(bool succeeded)
{
    if (!succeeded)
        abort();
}

static void free_key(void *key)
{
    EVP_PKEY_free(key);
}

/* A refusal leaves errors in the thread's queue, where libpq would find them. */
static push_key_t *own_key(struct arena *arena, EVP_PKEY *key)
{
    ERR_clear_error();
    return arena_own(arena, key, free_key);
}

/* With no scalar, a public key. */
static EVP_PKEY *make_p256(const uint8_t point[P256_POINT_BYTES], const BIGNUM *scalar)
{
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    must_succeed(builder &&
                 OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, CURVE, 0) &&
                 OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point,
                                                  P256_POINT_BYTES) &&
                 (!scalar || OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, scalar)));
    OSSL_PARAM *parameters = OSSL_PARAM_BLD_to_param(builder);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    must_succeed(parameters && context && EVP_PKEY_fromdata_init(context) > 0);
    EVP_PKEY *key = NULL;
    EVP_PKEY_fromdata(context, &key, scalar ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, parameters);
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

push_key_t *key_from_secret(struct arena *arena, const uint8_t secret[P256_SECRET_BYTES],
                            uint8_t point[P256_POINT_BYTES])
{
    EC_GROUP *curve = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
    EC_POINT *public = curve ? EC_POINT_new(curve) : NULL;
    BIGNUM *scalar = BN_bin2bn(secret, P256_SECRET_BYTES, NULL);
    BN_CTX *scratch = BN_CTX_new();
    must_succeed(public && scalar && scratch &&
                 BN_nnmod(scalar, scalar, EC_GROUP_get0_order(curve), scratch) &&
                 (!BN_is_zero(scalar) || BN_one(scalar)) &&
                 EC_POINT_mul(curve, public, scalar, NULL, NULL, scratch) &&
                 EC_POINT_point2oct(curve, public, POINT_CONVERSION_UNCOMPRESSED, point,
                                    P256_POINT_BYTES, scratch));
    EVP_PKEY *key = make_p256(point, scalar);
    must_succeed(key);
    BN_CTX_free(scratch);
    BN_clear_free(scalar);
    EC_POINT_free(public);
    EC_GROUP_free(curve);
    return own_key(arena, key);
}

push_key_t *key_from_point(struct arena *arena, const uint8_t point[P256_POINT_BYTES])
{
    return point[0] == POINT_CONVERSION_UNCOMPRESSED ? own_key(arena, make_p256(point, NULL))
                                                     : NULL;
}

/* A key with a wrong character in it still parses, and then signs what nobody can verify. */
static bool is_intact(EVP_PKEY *key)
{
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(key, NULL);
    must_succeed(context);
    bool holds = EVP_PKEY_check(context) > 0;
    EVP_PKEY_CTX_free(context);
    ERR_clear_error();
    return holds;
}

push_key_t *key_from_pem(struct arena *arena, const char *pem, enum key_type type)
{
    static char no_passphrase[] = "";
    BIO *text = BIO_new_mem_buf(pem, -1);
    must_succeed(text);
    EVP_PKEY *key = own_key(arena, PEM_read_bio_PrivateKey(text, NULL, NULL, no_passphrase));
    BIO_free(text);
    char curve[sizeof CURVE] = "";
    bool fits =
        key && (type == KEY_RSA ? EVP_PKEY_is_a(key, "RSA") && EVP_PKEY_get_bits(key) >= 2048
                                : EVP_PKEY_get_group_name(key, curve, sizeof curve, NULL) &&
                                      strcmp(curve, CURVE) == 0);
    return fits && is_intact(key) ? key : NULL;
}

/* OpenSSL gives ECDSA's two numbers in DER, and a JWT has them bare. */
static size_t unwrap_ecdsa(uint8_t *signature, size_t length)
{
    const uint8_t *der = signature;
    ECDSA_SIG *numbers = d2i_ECDSA_SIG(NULL, &der, (long)length);
    must_succeed(numbers);
    BN_bn2binpad(ECDSA_SIG_get0_r(numbers), signature, P256_SECRET_BYTES);
    BN_bn2binpad(ECDSA_SIG_get0_s(numbers), signature + P256_SECRET_BYTES, P256_SECRET_BYTES);
    ECDSA_SIG_free(numbers);
    return ES256_BYTES;
}

static const char *encode_part(struct arena *arena, json_t *part)
{
    const char *text = arena_dump(arena, arena_json(arena, part));
    return text_base64url(arena, text, strlen(text));
}

const char *key_sign_jwt(struct arena *arena, push_key_t *key, const char *key_id, json_t *claims)
{
    bool is_rsa = EVP_PKEY_is_a(key, "RSA");
    json_t *header =
        json_pack("{ss ss ss*}", "typ", "JWT", "alg", is_rsa ? "RS256" : "ES256", "kid", key_id);
    const char *text =
        arena_printf(arena, "%s.%s", encode_part(arena, header), encode_part(arena, claims));
    size_t length = (size_t)EVP_PKEY_get_size(key);
    uint8_t *signature = arena_alloc(arena, length);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    must_succeed(context && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) > 0 &&
                 EVP_DigestSign(context, signature, &length, (const uint8_t *)text, strlen(text)) >
                     0);
    EVP_MD_CTX_free(context);
    if (!is_rsa)
        length = unwrap_ecdsa(signature, length);
    return arena_printf(arena, "%s.%s", text, text_base64url(arena, signature, length));
}
