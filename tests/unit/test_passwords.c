/* Passwords as different keyboards type them. */
#include <sodium.h>
#include <string.h>

#include "api/auth/passwords.h"
#include "api/base/memory.h"
#include "tests/unit/engine_support.h"

/* As 1.0.0 made it, of the composed text as it stands. A hash names its cost, and this is the
 * least. */
static const char *hash_as_typed(struct arena *arena, const char *password)
{
    char *hash = arena_alloc(arena, crypto_pwhash_STRBYTES);
    assert_int_equal(crypto_pwhash_str(hash, password, strlen(password), 1, 8192), 0);
    return hash;
}

/* Each row is one password. */
static const char *const spellings[][6] = {
    {"l'as de copes", "l’as de copes"},
    {"'manilla' d'oros", "‘manilla’ d’oros", "’manilla’ d’oros"},
    {"diu \"contro\" l'avi", "diu “contro” l’avi", "diu «contro» l’avi"},
    {"contro--recontro", "contro—recontro", "contro–recontro", "contro-recontro"},
    {"l'as - i prou", "l’as - i prou", "l’as – i prou", "l’as — i prou"},
    {"set-i-mig -- d'or", "set-i-mig — d’or"},
};

TEST(a_hash_of_any_spelling_takes_the_others)
{
    struct arena arena = {0};
    for (size_t row = 0; row < COUNT_OF(spellings); row++) {
        for (const char *const *chosen = spellings[row]; *chosen; chosen++) {
            const char *hash = hash_as_typed(&arena, *chosen);
            for (const char *const *typed = spellings[row]; *typed; typed++) {
                /* No keyboard makes one hyphen of two. */
                bool retypes =
                    !strstr(*chosen, "--") || strstr(*typed, "--") || strstr(*typed, "—");
                if (retypes && !password_matches(&arena, hash, *typed))
                    fail_msg("%s does not open %s", *typed, *chosen);
            }
            assert_false(
                password_matches(&arena, hash, spellings[(row + 1) % COUNT_OF(spellings)][0]));
        }
    }
    assert_true(password_matches(&arena, hash_as_typed(&arena, "l’as d'oros"), "l’as d'oros"));
    arena_clear(&arena);
}

static const char *const signs[][6] = {
    {"'", "’", "‘", "´", "ʼ", "‚"},
    {"\"", "“", "”", "«", "»", "„"},
    {"-", "–", "—", "--", "‑", "−"},
    {"à", "a\u0300", "à", "a\u0300", "à", "ａ\u0300"},
};

/* `keys` chooses the signs, and `keyboard` how each is spelled. */
static const char *random_password(struct arena *arena, struct rng keys, struct rng *keyboard)
{
    const char *text = "";
    for (int i = 0; i < 6; i++) {
        const char *const *sign = signs[rng_below(&keys, COUNT_OF(signs))];
        text = arena_printf(arena, "%s%s%c", text, sign[rng_below(keyboard, 6)],
                            'a' + rng_below(&keys, 26));
    }
    return text;
}

TEST(a_new_hash_takes_any_mixture_of_spellings)
{
    struct arena arena = {0};
    struct rng keyboard = {1};
    for (uint64_t seed = 0; seed < 8; seed++) {
        const char *hash =
            password_hash(&arena, random_password(&arena, (struct rng){seed}, &keyboard));
        assert_true(
            password_matches(&arena, hash, random_password(&arena, (struct rng){seed}, &keyboard)));
    }
    const char *hash = password_hash(&arena, "l’as de copes");
    assert_false(password_matches(&arena, hash, "las de copes"));
    assert_false(password_matches(&arena, hash, "l\"as de copes"));
    assert_false(password_matches(&arena, NULL, "l’as de copes"));
    arena_clear(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_of_any_spelling_takes_the_others),
        cmocka_unit_test(a_new_hash_takes_any_mixture_of_spellings),
    };
    return sodium_init() < 0 || cmocka_run_group_tests_name("passwords", tests, NULL, NULL);
}
