/* What is remembered of a token spares checking its signature, so it must fit no other. */
#include <sodium.h>
#include <stdio.h>

#include "api/auth/known_tokens.h"
#include "tests/unit/engine_support.h"

static const struct key signer = {.kid = "0123456789abcdef"};

TEST(a_token_is_known_only_by_its_whole_text_and_its_signer)
{
    struct known_tokens *known = known_tokens_new();
    char token[] = "header.claims.signature";
    struct claims claims = {0};
    assert_false(known_tokens_find(known, token, &signer, &claims));
    known_tokens_add(known, token, &signer, &(struct claims){.expires_at = 7});

    assert_false(
        known_tokens_find(known, token, &(struct key){.kid = "0123456789abcdee"}, &claims));
    assert_false(known_tokens_find(known, "header.claims.signatur", &signer, &claims));
    for (char *letter = token; *letter; letter++) {
        *letter ^= 1;
        assert_false(known_tokens_find(known, token, &signer, &claims));
        *letter ^= 1;
    }
    assert_int_equal(claims.expires_at, 0);
    assert_true(known_tokens_find(known, token, &signer, &claims));
    assert_int_equal(claims.expires_at, 7);
    known_tokens_free(known);
}

TEST(a_token_that_is_pushed_out_never_gets_the_claims_of_another)
{
    enum { MORE_THAN_FIT = 20000 };
    struct known_tokens *known = known_tokens_new();
    char token[16];
    for (int i = 0; i < MORE_THAN_FIT; i++) {
        snprintf(token, sizeof token, "%d", i);
        known_tokens_add(known, token, &signer, &(struct claims){.expires_at = i});
    }
    int found = 0;
    for (int i = 0; i < MORE_THAN_FIT; i++) {
        struct claims claims;
        snprintf(token, sizeof token, "%d", i);
        if (!known_tokens_find(known, token, &signer, &claims))
            continue;
        assert_int_equal(claims.expires_at, i);
        found++;
    }
    assert_in_range(found, 1, MORE_THAN_FIT - 1);
    known_tokens_free(known);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_is_known_only_by_its_whole_text_and_its_signer),
        cmocka_unit_test(a_token_that_is_pushed_out_never_gets_the_claims_of_another),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
