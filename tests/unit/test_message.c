/* The bounds of the formatter. tests/api/words.test.mjs holds it to the catalogues' format. */
#include <limits.h>
#include <string.h>

#include "engine/words/message.h"
#include "tests/unit/engine_support.h"

enum { ROOM = sizeof(struct words){0}.text - 1 };

TEST(a_long_value_is_cut_between_characters_and_nothing_follows_it)
{
    static const struct message message = {"key", {[CATALAN] = {.other = "<{1}>"}}};
    for (size_t letters = ROOM - 8; letters <= ROOM - 1; letters++) {
        char value[ROOM + 8] = "";
        memset(value, 'a', letters);
        memcpy(value + letters, "€", sizeof "€");
        struct words words = message_with(&message, CATALAN, 0, (const char *const[]){NULL, value});
        size_t whole = 1 + strlen(value);
        assert_int_equal(strlen(words.text), whole < ROOM    ? whole + 1
                                             : whole == ROOM ? whole
                                                             : 1 + letters);
        assert_memory_equal(words.text + 1, value, letters);
        assert_string_equal(words.code, "key");
    }
}

TEST(any_number_is_written_whole)
{
    assert_string_equal(words_for_number(0).text, "0");
    assert_string_equal(words_for_number(-10).text, "-10");
    assert_string_equal(words_for_number(INT_MAX).text, "2147483647");
    assert_string_equal(words_for_number(INT_MIN).text, "-2147483648");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_value_is_cut_between_characters_and_nothing_follows_it),
        cmocka_unit_test(any_number_is_written_whole),
    };
    return cmocka_run_group_tests_name("message", tests, NULL, NULL);
}
