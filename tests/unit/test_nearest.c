/* The nearest of some names to a mistyped one. */
#include <string.h>

#include "api/base/nearest.h"
#include "tests/unit/engine_support.h"

static const char *const names[] = {"variant", "cursor", "limit", "smtp_url", "smtp_user", NULL};

static struct nearest nearest_to(const char *typed)
{
    struct nearest nearest = {.typed = typed};
    for (const char *const *name = names; *name; name++)
        nearest_consider(&nearest, *name);
    return nearest;
}

static void assert_nearest(const char *typed, const char *name, int distance)
{
    assert_string_equal(nearest_to(typed).name, name);
    assert_int_equal(nearest_to(typed).distance, distance);
}

TEST(each_kind_of_slip_is_one_edit)
{
    assert_nearest("varient", "variant", 1);
    assert_nearest("cursr", "cursor", 1);
    assert_nearest("limits", "limit", 1);
    assert_nearest("smpt_url", "smtp_url", 1);
    assert_nearest("SMTP-USER", "smtp_user", 0);
    assert_nearest("", "limit", 5);
}

TEST(a_long_text_is_compared_by_its_start)
{
    char typed[5000] = "cursor";
    memset(typed + 6, 'x', sizeof typed - 7);
    assert_nearest(typed, "cursor", 58);
}

TEST(any_one_changed_letter_leads_back_to_the_name)
{
    for (const char *const *name = names; *name; name++) {
        for (size_t at = 0; at < strlen(*name); at++) {
            char typed[16] = "";
            memcpy(typed, *name, strlen(*name) + 1);
            typed[at] = '\xff';
            assert_nearest(typed, *name, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_slip_is_one_edit),
        cmocka_unit_test(a_long_text_is_compared_by_its_start),
        cmocka_unit_test(any_one_changed_letter_leads_back_to_the_name),
    };
    return cmocka_run_group_tests_name("nearest", tests, NULL, NULL);
}
