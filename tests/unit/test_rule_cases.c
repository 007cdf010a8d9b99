/* Every case of rule-cases.json. */
#include <jansson.h>
#include <string.h>

#include "tests/unit/engine_support.h"

static int load_cases(void **state)
{
    *state = json_load_file("tests/unit/rule-cases.json", 0, NULL);
    return *state ? 0 : -1;
}

static int free_cases(void **state)
{
    json_decref(*state);
    return 0;
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static enum suit trump_of(const json_t *example)
{
    return (enum suit)(action_named(text_of(example, "trump")) - ACTION_OROS);
}

static card_set cards_of(const json_t *example, const char *key)
{
    card_set cards = 0;
    size_t index;
    json_t *name;
    json_array_foreach (json_object_get(example, key), index, name)
        cards |= set_of(action_named(json_string_value(name)));
    return cards;
}

static struct trick trick_of(const json_t *example)
{
    struct trick trick = {0};
    size_t index;
    json_t *name;
    json_array_foreach (json_object_get(example, "trick"), index, name)
        trick_add(&trick, trump_of(example), action_named(json_string_value(name)));
    return trick;
}

static void legal_cards(void **state)
{
    const json_t *examples = json_object_get(*state, "legal");
    assert_int_equal(json_array_size(examples), 210);
    size_t index;
    json_t *example;
    json_array_foreach (examples, index, example) {
        enum variant variant = strcmp(text_of(example, "variant"), "lliure") ? OBLIGADA : LLIURE;
        struct trick trick = trick_of(example);
        card_set held = cards_of(example, "hand");
        card_set legal = cards_of(example, "legal");
        if (trick_legal(&trick, variant, held) != legal)
            fail_msg("case %zu has the wrong legal cards", index);
        for (int card = 0; card < DECK_SIZE; card++)
            assert_int_equal(trick_check(&trick, variant, held, (card_t)card) == LEGAL,
                             set_has(legal, (card_t)card));
    }
}

static void scores(void **state)
{
    const json_t *examples = json_object_get(*state, "score");
    assert_int_equal(json_array_size(examples), 10);
    struct rules rules = rules_default();
    size_t index;
    json_t *example;
    json_array_foreach (examples, index, example) {
        const char *doubled = text_of(example, "doubled");
        int doubles = doubled ? action_named(doubled) - ACTION_PASS : 0;
        int points = (int)json_integer_value(json_object_get(example, "points"));
        assert_int_equal(rules_scored(points, rules_multiplier(&rules, trump_of(example), doubles)),
                         json_integer_value(json_object_get(example, "scored")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(legal_cards), cmocka_unit_test(scores)};
    return cmocka_run_group_tests_name("rule cases", tests, load_cases, free_cases);
}
