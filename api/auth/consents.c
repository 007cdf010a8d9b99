#include "api/auth/consents.h"

#include <string.h>

#include "api/base/text.h"
#include "api/schema/validate.h"

enum error consents_record(struct work *work, const struct policy *policy, const char *user,
                           const json_t *given)
{
    if (json_object_size(given) == 0)
        return OK;
    const char *terms = field_text(given, "terms_version");
    json_int_t age = field_integer(given, "age", -1);
    if (terms && strcmp(text_trimmed(&work->arena, terms), policy->terms_version) != 0)
        return fail(&work->problem, ERROR_TERMS_OUTDATED,
                    "terms_version: the current terms are version %s", policy->terms_version);
    if (age >= 0 && age < policy->minimum_age)
        return fail(&work->problem, ERROR_TOO_YOUNG, "age: users must be at least %d years old",
                    policy->minimum_age);

    /* Of the age, only that it was enough is kept. */
    json_t *records = json_pack(
        "{ss* so* sO*}", "terms_version", terms ? policy->terms_version : NULL, "minimum_age",
        age >= 0 ? json_integer(policy->minimum_age) : NULL, "ads", json_object_get(given, "ads"));
    if (db_query(work, SQL_LOCK_CONSENTS, user) &&
        db_query(work, SQL_RECORD_CONSENTS, user,
                 arena_dump(&work->arena, arena_json(&work->arena, records))))
        db_query(work, SQL_TRIM_CONSENTS, user);
    return work->problem.error;
}
