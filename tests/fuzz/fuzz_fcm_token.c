/* The reply of Google's token endpoint: a byte that picks its status, and then its body. */
#include "api/base/memory.h"
#include "api/push/fcm.h"
#include "api/push/keys.h"
#include "tests/fuzz/fuzz.h"

static const int statuses[] = {200, 0, 204, 302, 400, 401, 429, 500};
static struct fetch_reply answer;
static int fetches;

struct fetch_reply fetch(struct arena *arena, const struct fetch_trust *trust,
                         const struct fetch_request *request)
{
    (void)arena;
    (void)trust;
    (void)request;
    fetches++;
    return answer;
}

/* An RSA signature would take most of each run. fuzz_key_file.c tries the real one. */
const char *key_sign_jwt(struct arena *arena, push_key_t *key, const char *key_id, json_t *claims)
{
    (void)key;
    (void)key_id;
    return arena_dump(arena, arena_json(arena, claims));
}

static void check_refuses(const char *token)
{
    struct arena arena = {0};
    const char *reply =
        arena_printf(&arena, "0{\"access_token\":\"%s\",\"expires_in\":3599}", token);
    require(!fuzz_one((const uint8_t *)reply, strlen(reply), &arena));
    arena_clear(&arena);
}

void fuzz_prepare(void)
{
    check_refuses("");
    check_refuses("a\\u0001");
    check_refuses("a\\u0082");
    fuzz_seed_text(
        "0{\"access_token\":\"ya29.c-b_0\",\"expires_in\":3599,\"token_type\":\"Bearer\"}");
    fuzz_seed_text("0{\"expires_in\":9223372036854775807,\"access_token\":\"\\u0041\\/\"}");
}

static void check_bearer(const char *header)
{
    static const char start[] = "Authorization: Bearer ";
    require(strncmp(header, start, strlen(start)) == 0 && header[strlen(start)]);
    for (const char *c = header + strlen(start); *c; c++)
        require(*c > ' ' && *c <= '~');
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    static const struct policy policy = {
        .push = {.fcm_url = "",
                 .fcm_key = "{\"project_id\":\"club\",\"client_email\":\"a@b.example\","
                            "\"token_uri\":\"https://b.example/token\"}"}};
    if (length == 0)
        return false;
    int status = statuses[bytes[0] % COUNT_OF(statuses)];
    answer =
        status
            ? (struct fetch_reply){.status = status,
                                   .body = arena_text(arena, (const char *)bytes + 1, length - 1),
                                   .length = length - 1}
            : (struct fetch_reply){.failure = "it timed out", .body = ""};
    struct notification push = {.to.address = "device",
                                .title = "",
                                .body = "",
                                .tag = "turn",
                                .data = arena_json(arena, json_object())};
    struct fetch_request request = {0};
    fetches = 0;
    struct verdict verdict =
        fcm_service.prepare(fcm_service.open(arena, &policy, NULL), arena, &push, &request);
    require(fetches == 1);
    if (verdict.result != PUSH_TAKEN) {
        require(verdict.result == PUSH_PUT_OFF && *verdict.reason && verdict.wait_seconds > 0);
        return false;
    }
    require(status == 200 && !request.headers[2]);
    check_bearer(request.headers[1]);
    return true;
}
