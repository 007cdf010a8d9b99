/* A provider's discovery document, its keys and their Cache-Control, each on a line. */
#include <string.h>

#include "api/base/text.h"
#include "api/oidc/discovery.h"
#include "api/outbound/fetch.h"
#include "tests/fuzz/fuzz.h"

#define ISSUER "https://id.club.example"

static char **lines;
static int requests;

/* The network, which answers with the lines in turn. */
struct fetcher *fetcher_new(const struct fetch_trust *trust)
{
    require(!trust->plain_http);
    return NULL;
}

void fetcher_free(struct fetcher *fetcher)
{
    (void)fetcher;
}

void fetcher_add(struct fetcher *fetcher, const struct fetch_request *request, void *tag)
{
    (void)fetcher;
    (void)tag;
    require(request->url && ++requests <= 2);
}

void *fetcher_next(struct fetcher *fetcher, int wait_ms, struct arena *arena,
                   struct fetch_reply *reply)
{
    (void)fetcher;
    (void)wait_ms;
    (void)arena;
    const char *body = lines[requests - 1];
    *reply = (struct fetch_reply){
        .status = 200, .body = body, .length = strlen(body), .cache_control = lines[2]};
    return reply;
}

void fuzz_prepare(void)
{
    fuzz_seed_text("{\"issuer\":\"" ISSUER "/\",\"jwks_uri\":\"" ISSUER "/keys\","
                   "\"authorization_endpoint\":\"" ISSUER "/auth\"}\n"
                   "{\"keys\":[{\"kty\":\"OKP\",\"crv\":\"Ed25519\","
                   "\"x\":\"WGZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmY\"}]}\n"
                   "public, max-age=600");
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    static const struct oidc_provider provider = {.name = "club", .issuer = ISSUER};
    static const atomic_bool stopping;
    lines = text_split(arena, arena_text(arena, (const char *)bytes, length), "\n");
    if (!lines[0] || !lines[1])
        return false;
    requests = 0;
    struct discovery found = {0};
    struct problem problem;
    if (discovery_fetch(&found, &provider, &stopping, &problem)) {
        require(problem.error == ERROR_PROVIDER_UNAVAILABLE && problem.detail[0] && !found.keys);
        return false;
    }
    const json_t *document = arena_json(arena, json_loads(lines[0], 0, NULL));
    const char *issuer = json_string_value(json_object_get(document, "issuer"));
    require(issuer && (strcmp(issuer, ISSUER) == 0 || strcmp(issuer, ISSUER "/") == 0));
    require(found.keys && found.fresh_seconds >= 1 && found.fresh_seconds <= 3600);
    require(!found.authorization_endpoint ||
            strncmp(found.authorization_endpoint, "https://", strlen("https://")) == 0);
    discovery_clear(&found);
    return true;
}
