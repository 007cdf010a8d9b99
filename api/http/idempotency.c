#include "api/http/idempotency.h"

#include <sodium.h>
#include <stdlib.h>

#include "api/base/text.h"

/* From the validated input, so that spacing, key order and defaults make no difference. */
static const char *describe(struct request *request, const char *route)
{
    json_t *whole = json_pack("[s O O?]", route, request->parameters, request->body);
    if (request->file_length > 0) {
        unsigned char digest[crypto_generichash_BYTES];
        crypto_generichash(digest, sizeof digest, request->file, request->file_length, NULL, 0);
        json_array_append_new(whole,
                              json_string(text_hex(&request->work.arena, digest, sizeof digest)));
    }
    char *text = json_dumps(arena_json(&request->work.arena, whole), JSON_COMPACT | JSON_SORT_KEYS);
    return arena_own(&request->work.arena, text, free);
}

enum error idempotency_claim(struct request *request, const char *route)
{
    struct id fresh = id_random();
    const char *key = field_text(request->parameters, "Idempotency-Key");
    request->new_id = fresh;
    if (!key || !request->caller_id)
        return OK;

    const struct rows *claim =
        db_query(&request->work, SQL_CLAIM_IDEMPOTENCY_KEY, request->caller_id, key,
                 describe(request, route), id_text(&fresh).text);
    if (!claim)
        return request_error(request);
    if (!rows_flag(claim, 0, "same_request"))
        return request_fail(request, ERROR_IDEMPOTENCY_KEY_REUSED,
                            "Idempotency-Key: it has been used for a different request");
    request->new_id = id_from(rows_text(claim, 0, "created_id"));
    request->repeated = !id_equal(&request->new_id, &fresh);
    return OK;
}

enum error idempotency_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_IDEMPOTENCY_KEYS, NULL, 0) ? OK : work->problem.error;
}
