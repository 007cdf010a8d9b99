/* Sealed refresh tokens: what goes in comes out, and nothing else opens. */
#include <sodium.h>
#include <string.h>

#include "api/auth/lineage.h"
#include "tests/unit/engine_support.h"

static const unsigned char key[LINEAGE_KEY_BYTES] = {1};

static struct lineage any_lineage(struct arena *arena, struct rng *rng)
{
    size_t length = rng_below(rng, MAX_ROOT_LENGTH + 1);
    char *root = arena_alloc(arena, length + 1);
    for (size_t i = 0; i < length; i++)
        root[i] = (char)('!' + rng_below(rng, 94));
    return (struct lineage){root, (int64_t)(rng_next(rng) >> (1 + rng_below(rng, 63)))};
}

TEST(a_sealed_lineage_opens_as_it_was_and_only_with_its_key)
{
    static const unsigned char other_key[LINEAGE_KEY_BYTES] = {2};
    struct rng rng = {1};
    struct arena arena = {0};
    for (int round = 0; round < 500; round++) {
        struct lineage given = any_lineage(&arena, &rng);
        const char *sealed = lineage_seal(&arena, key, given);
        struct lineage opened = {0};
        assert_false(lineage_open(&arena, other_key, sealed, &opened));
        assert_true(lineage_open(&arena, key, sealed, &opened));
        assert_string_equal(opened.root, given.root);
        assert_int_equal(opened.serial, given.serial);
        assert_string_not_equal(sealed, lineage_seal(&arena, key, given));
    }
    arena_clear(&arena);
}

/* A second spelling of a good token would have another hash, and so pass for a copy of it. */
TEST(no_text_that_is_cut_lengthened_or_changed_opens)
{
    struct rng rng = {2};
    struct arena arena = {0};
    struct lineage opened = {0};
    for (int round = 0; round < 20; round++) {
        const char *sealed = lineage_seal(&arena, key, any_lineage(&arena, &rng));
        for (size_t i = 0; sealed[i]; i++) {
            char *changed = arena_printf(&arena, "%s", sealed);
            changed[i] = changed[i] == 'A' ? 'B' : 'A';
            assert_false(lineage_open(&arena, key, changed, &opened));
            assert_false(lineage_open(&arena, key, arena_text(&arena, sealed, i), &opened));
        }
        const char *const endings[] = {"=", "A", " ", sealed};
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
            assert_false(lineage_open(&arena, key, arena_printf(&arena, "%s%s", sealed, endings[i]),
                                      &opened));
    }
    assert_null(opened.root);
    arena_clear(&arena);
}

int main(void)
{
    if (sodium_init() < 0)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_lineage_opens_as_it_was_and_only_with_its_key),
        cmocka_unit_test(no_text_that_is_cut_lengthened_or_changed_opens),
    };
    return cmocka_run_group_tests_name("lineage", tests, NULL, NULL);
}
