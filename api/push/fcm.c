#include "api/push/fcm.h"

#include <string.h>

#include "api/base/clock.h"
#include "api/base/text.h"

#define SCOPE "https://www.googleapis.com/auth/firebase.messaging"
#define GRANT "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Ajwt-bearer"

enum {
    ASSERTION_SECONDS = 3600,
    TOKEN_TIMEOUT_MS = 5000,
    /* What Google asks for: before any retry, and after a 429 with no Retry-After. */
    LEAST_WAIT_SECONDS = 10,
    QUOTA_WAIT_SECONDS = 60,
};

struct account {
    const char *project;
    const char *email;
    const char *token_url;
    const char *key_id;
    push_key_t *key;
};

struct fcm {
    struct account account;
    const char *url;
    struct fetch_trust trust;
    struct arena token_arena;
    const char *token;   /* NULL if it could not be had */
    const char *failure; /* and then why */
    int64_t asked_at;    /* these two as clock_steady() */
    int64_t renew_at;
};

static const char *text_in(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

static bool read_account(struct arena *arena, const char *text, struct account *account)
{
    struct problem ignored;
    const json_t *file = text_parse_json(arena, text, strlen(text), &ignored);
    const char *pem = text_in(file, "private_key");
    *account = (struct account){text_in(file, "project_id"), text_in(file, "client_email"),
                                text_in(file, "token_uri"), text_in(file, "private_key_id"),
                                pem ? key_from_pem(arena, pem, KEY_RSA) : NULL};
    return account->project && account->email && account->token_url && account->key;
}

bool fcm_key_is_valid(const char *key)
{
    struct arena arena = {0};
    struct account account;
    bool is_valid = read_account(&arena, key, &account);
    arena_clear(&arena);
    return is_valid;
}

static void free_token(void *opened)
{
    arena_clear(&((struct fcm *)opened)->token_arena);
}

static void *open_fcm(struct arena *arena, const struct policy *policy, const uint8_t *secret)
{
    (void)secret;
    struct fcm *fcm = arena_own(arena, arena_alloc(arena, sizeof *fcm), free_token);
    read_account(arena, policy->push.fcm_key, &fcm->account);
    fcm->url = arena_printf(arena, "%s/v1/projects/%s/messages:send", policy->push.fcm_url,
                            fcm->account.project);
    fcm->trust.ca_file = policy->push.ca_file;
    return fcm;
}

static struct fetch_reply ask_for_token(const struct fcm *fcm, struct arena *arena)
{
    const struct account *account = &fcm->account;
    json_int_t now = clock_now() / 1000;
    json_t *claims = json_pack("{ss ss ss sI sI}", "iss", account->email, "scope", SCOPE, "aud",
                               account->token_url, "iat", now, "exp", now + ASSERTION_SECONDS);
    const char *form = arena_printf(arena, "%s&assertion=%s", GRANT,
                                    key_sign_jwt(arena, account->key, account->key_id, claims));
    return fetch(arena, &fcm->trust,
                 &(struct fetch_request){.url = account->token_url,
                                         .body = form,
                                         .body_length = strlen(form),
                                         .timeout_ms = TOKEN_TIMEOUT_MS,
                                         .max_reply_bytes = MAX_PUSH_REPLY_BYTES});
}

/* It blocks only FCM's own thread, which can send nothing without a token anyway. */
static void renew_token(struct fcm *fcm)
{
    struct arena *arena = &fcm->token_arena;
    arena_clear(arena);
    struct fetch_reply reply = ask_for_token(fcm, arena);
    const json_t *grant = arena_json(arena, json_loadb(reply.body, reply.length, 0, NULL));
    const char *token = text_in(grant, "access_token");
    json_int_t seconds = json_integer_value(json_object_get(grant, "expires_in"));
    bool is_granted = reply.status == 200 && token && text_is_ascii_word(token) && seconds > 0;
    fcm->token = is_granted ? token : NULL;
    fcm->failure = reply.failure
                       ? arena_printf(arena, "no access token: %s", reply.failure)
                       : arena_printf(arena, "no access token: Google answered %d", reply.status);
    fcm->asked_at = clock_steady();
    int64_t life = seconds < ASSERTION_SECONDS ? seconds : ASSERTION_SECONDS;
    /* With a tenth of its life to spare. */
    fcm->renew_at = fcm->asked_at + (is_granted ? life * 900 : (int64_t)LEAST_WAIT_SECONDS * 1000);
}

/* FCM reaches iPhones too, through APNs, which has its own words for expiry and collapsing. */
static json_t *message_of(struct arena *arena, const struct notification *push)
{
    json_t *android = json_pack("{ss ss ss s{ss}}", "priority", push->is_urgent ? "HIGH" : "NORMAL",
                                "ttl", arena_printf(arena, "%ds", push->seconds_left),
                                "collapse_key", push->tag, "notification", "tag", push->tag);
    const char *expires_at =
        arena_printf(arena, "%lld", (long long)clock_now() / 1000 + push->seconds_left);
    json_t *apple = json_pack("{s{ss ss} s{s{ss}}}", "headers", "apns-expiration", expires_at,
                              "apns-collapse-id", push->tag, "payload", "aps", "sound", "default");
    return arena_json(arena,
                      json_pack("{s{ss s{ss ss} sO so so}}", "message", "token", push->to.address,
                                "notification", "title", push->title, "body", push->body, "data",
                                push->data, "android", android, "apns", apple));
}

static struct verdict prepare(void *opened, struct arena *arena, const struct notification *push,
                              struct fetch_request *request)
{
    struct fcm *fcm = opened;
    if (clock_steady() >= fcm->renew_at)
        renew_token(fcm);
    if (!fcm->token)
        return (struct verdict){
            .result = PUSH_PUT_OFF, .reason = fcm->failure, .wait_seconds = LEAST_WAIT_SECONDS};
    request->url = fcm->url;
    request->body = arena_dump(arena, message_of(arena, push));
    request->body_length = strlen(request->body);
    const char **header = arena_alloc(arena, 3 * sizeof *header);
    request->headers = header;
    *header++ = "Content-Type: application/json";
    *header = arena_printf(arena, "Authorization: Bearer %s", fcm->token);
    return (struct verdict){.result = PUSH_TAKEN};
}

struct complaint {
    const char *code;    /* FCM's own, which Google's front end does not give */
    bool blames_message; /* some field of it other than the token */
};

static struct complaint complaint_in(const json_t *error)
{
    struct complaint complaint = {0};
    const json_t *details = json_object_get(error, "details");
    for (size_t i = 0; i < json_array_size(details); i++) {
        const json_t *detail = json_array_get(details, i);
        const json_t *fields = json_object_get(detail, "fieldViolations");
        if (text_in(detail, "errorCode"))
            complaint.code = text_in(detail, "errorCode");
        for (size_t n = 0; n < json_array_size(fields); n++)
            complaint.blames_message |=
                !says(text_in(json_array_get(fields, n), "field"), "message.token");
    }
    return complaint;
}

/* A wrong project gives a 404 too, and a bad message a 400, and neither may cost anybody a token.
 */
static struct verdict judge(void *opened, struct arena *arena, const struct fetch_reply *reply)
{
    struct fcm *fcm = opened;
    const json_t *error = json_object_get(
        arena_json(arena, json_loadb(reply->body, reply->length, 0, NULL)), "error");
    struct complaint complaint = complaint_in(error);
    struct verdict verdict = {.result = PUSH_REFUSED,
                              .reason = complaint.code ? complaint.code : text_in(error, "status"),
                              .wait_seconds = LEAST_WAIT_SECONDS};
    if (reply->status == 200) {
        verdict.result = PUSH_TAKEN;
    } else if (says(complaint.code, "UNREGISTERED") ||
               (says(complaint.code, "INVALID_ARGUMENT") && !complaint.blames_message)) {
        verdict.result = PUSH_GONE;
    } else if (reply->status == 401 && !says(complaint.code, "THIRD_PARTY_AUTH_ERROR")) {
        verdict.result = PUSH_PUT_OFF;
        fcm->renew_at = fcm->asked_at + (int64_t)LEAST_WAIT_SECONDS * 1000;
    } else if (reply->status == 429 || reply->status / 100 == 5) {
        verdict.result = PUSH_PUT_OFF;
        if (reply->status == 429 && !reply->retry_after)
            verdict.wait_seconds = QUOTA_WAIT_SECONDS;
    }
    return verdict;
}

const struct push_service fcm_service = {"fcm", "push_fcm", false, open_fcm, prepare, judge};
