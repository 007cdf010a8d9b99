#include "api/features/push/subscription.h"

#include <ctype.h>
#include <string.h>

#include "api/base/text.h"
#include "api/outbound/endpoint.h"
#include "api/schema/validate.h"

/* Apple's are 32 bytes today, a simulator's are longer, and Apple promises no length. */
enum { MIN_APNS_DIGITS = 16, MAX_APNS_DIGITS = 400 };

static enum error refuse(struct work *work, const char *field, const char *cause)
{
    return fail(&work->problem, ERROR_INVALID_REQUEST, "%s: %s", field, cause);
}

static enum error read_web(struct work *work, const json_t *body, const struct networks *allowed,
                           struct subscription *subscription)
{
    const char *typed = field_text(body, "endpoint");
    const json_t *keys = json_object_get(body, "keys");
    if (!typed || !keys)
        return refuse(work, typed ? "keys" : "endpoint", "is required for the kind web");
    if (field_text(body, "token"))
        return refuse(work, "token", "is not for the kind web");
    struct endpoint endpoint;
    const char *fault = endpoint_read(&work->arena, typed, allowed, &endpoint);
    if (fault)
        return refuse(work, "endpoint", fault);
    subscription->address = endpoint.url;
    subscription->origin = endpoint.origin;
    struct browser_keys *read = &subscription->keys;
    if (!text_from_base64(field_text(keys, "p256dh"), read->point, sizeof read->point) ||
        !key_from_point(&work->arena, read->point))
        return refuse(work, "keys.p256dh", "must be a P-256 public key of 65 bytes, in base64url");
    if (!text_from_base64(field_text(keys, "auth"), read->auth, sizeof read->auth))
        return refuse(work, "keys.auth", "must be 16 bytes, in base64url");
    return OK;
}

/* Older apps give it as iOS once printed it: "<740f4707 bebcf74f …>". */
static const char *apns_token(struct arena *arena, const char *typed)
{
    char *token = arena_alloc(arena, strlen(typed) + 1);
    size_t length = 0;
    for (; *typed; typed++) {
        if (isxdigit((unsigned char)*typed))
            token[length++] = (char)tolower((unsigned char)*typed);
        else if (!strchr("<> ", *typed))
            return NULL;
    }
    return length % 2 == 0 && length >= MIN_APNS_DIGITS && length <= MAX_APNS_DIGITS ? token : NULL;
}

static const char *fcm_token(const char *typed)
{
    return text_is_ascii_word(typed) ? typed : NULL;
}

enum error subscription_read(struct work *work, const json_t *body, const struct networks *allowed,
                             struct subscription *subscription)
{
    const char *kind = field_text(body, "kind");
    *subscription = (struct subscription){0};
    if (strcmp(kind, "web") == 0)
        return read_web(work, body, allowed, subscription);
    if (!field_text(body, "token"))
        return refuse(work, "token", "is required for the kinds apns and fcm");
    if (field_text(body, "endpoint") || json_object_get(body, "keys"))
        return refuse(work, field_text(body, "endpoint") ? "endpoint" : "keys",
                      "is only for the kind web");
    const char *typed = text_trimmed(&work->arena, field_text(body, "token"));
    bool is_apns = strcmp(kind, "apns") == 0;
    subscription->address = is_apns ? apns_token(&work->arena, typed) : fcm_token(typed);
    if (!subscription->address)
        return refuse(work, "token",
                      is_apns ? "must be the device token in hexadecimal, of 8 to 200 bytes"
                              : "must be the registration token, in ASCII and with no spaces");
    return OK;
}
