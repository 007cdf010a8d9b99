/*
 * A private key for push, in DER, which is put into PEM so that changes get past base64. One that
 * starts with - or { is a file as it stands: Apple's, or a Firebase service account's.
 */
#include <openssl/pem.h>
#include <string.h>

#include "api/push/fcm.h"
#include "tests/fuzz/fuzz.h"

static const char *pem_of(struct arena *arena, const uint8_t *der, size_t length)
{
    BIO *file = BIO_new(BIO_s_mem());
    PEM_write_bio(file, "PRIVATE KEY", "", der, (long)length);
    char *text;
    long size = BIO_get_mem_data(file, &text);
    const char *pem = arena_text(arena, size ? text : "", (size_t)size);
    BIO_free(file);
    return pem;
}

static const char *seed_key(struct arena *arena, EVP_PKEY *key)
{
    PKCS8_PRIV_KEY_INFO *info = EVP_PKEY2PKCS8(key);
    uint8_t *der = NULL;
    int length = i2d_PKCS8_PRIV_KEY_INFO(info, &der);
    require(length > 0);
    fuzz_seed(der, (size_t)length);
    const char *pem = pem_of(arena, der, (size_t)length);
    OPENSSL_free(der);
    PKCS8_PRIV_KEY_INFO_free(info);
    EVP_PKEY_free(key);
    return pem;
}

void fuzz_prepare(void)
{
    struct arena arena = {0};
    fuzz_seed_text(seed_key(&arena, EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256")));
    const char *rsa = seed_key(&arena, EVP_PKEY_Q_keygen(NULL, NULL, "RSA", (size_t)2048));
    json_t *account =
        json_pack("{ss ss ss ss}", "project_id", "club", "client_email", "a@b.example", "token_uri",
                  "https://b.example/token", "private_key", rsa);
    fuzz_seed_text(arena_dump(&arena, arena_json(&arena, account)));
    arena_clear(&arena);
}

/* A key that is taken at the start must not fail at the first push, nor at the push service. */
static void check_signs(push_key_t *key, struct arena *arena)
{
    require(key_sign_jwt(arena, key, NULL, json_object()));
    static const uint8_t digest[32] = {1};
    size_t length = (size_t)EVP_PKEY_get_size(key);
    uint8_t *signature = arena_alloc(arena, length);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(key, NULL);
    require(EVP_PKEY_sign_init(context) > 0 &&
            EVP_PKEY_sign(context, signature, &length, digest, sizeof digest) > 0);
    require(EVP_PKEY_verify_init(context) > 0 &&
            EVP_PKEY_verify(context, signature, length, digest, sizeof digest) > 0);
    EVP_PKEY_CTX_free(context);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    const char *text = arena_text(arena, (const char *)bytes, length);
    if (*text == '{')
        return fcm_key_is_valid(text);
    const char *pem = *text == '-' ? text : pem_of(arena, bytes, length);
    push_key_t *for_apple = key_from_pem(arena, pem, KEY_P256);
    push_key_t *for_google = key_from_pem(arena, pem, KEY_RSA);
    require(!for_apple || !for_google);
    if (for_apple || for_google)
        check_signs(for_apple ? for_apple : for_google, arena);
    return for_apple || for_google;
}
