#include "api/outbound/endpoint.h"

#include <curl/curl.h>
#include <fnmatch.h>
#include <string.h>

#include "api/base/text.h"
#include "api/outbound/public_address.h"

static void free_url(void *url)
{
    curl_url_cleanup(url);
}

/* NULL if it has none. */
static char *part_of(struct arena *arena, CURLU *url, CURLUPart part)
{
    char *text = NULL;
    curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT);
    return arena_own(arena, text, curl_free);
}

/* libcurl has rewritten any IPv4 address in octal, hexadecimal or fewer parts. */
static bool is_plainly_private(struct arena *arena, const char *host,
                               const struct networks *allowed)
{
    size_t length = strlen(host);
    bool has_brackets = host[0] == '[';
    const char *bare = has_brackets ? arena_text(arena, host + 1, length - 2)
                                    : arena_text(arena, host, length - (host[length - 1] == '.'));
    bool is_localhost = strcmp(bare, "localhost") == 0 || fnmatch("*.localhost", bare, 0) == 0;
    struct network literal;
    if (!network_parse(is_localhost ? "127.0.0.1" : bare, &literal))
        return has_brackets;
    return !address_is_public(&literal.base) && !networks_contain(allowed, &literal.base);
}

const char *endpoint_read(struct arena *arena, const char *typed, const struct networks *allowed,
                          struct endpoint *endpoint)
{
    const char *text = text_trimmed(arena, typed);
    CURLU *url = arena_own(arena, curl_url(), free_url);
    if (strncasecmp(text, "https://", 8) != 0 || !text_is_ascii_word(text) ||
        curl_url_set(url, CURLUPART_URL, text, 0) != CURLUE_OK)
        return "must be a URL that starts with https://, in ASCII and with no spaces";
    char *host = part_of(arena, url, CURLUPART_HOST);
    const char *port = part_of(arena, url, CURLUPART_PORT);
    if (!host || !text_is_ascii_word(host) || part_of(arena, url, CURLUPART_USER) ||
        part_of(arena, url, CURLUPART_PASSWORD))
        return "must have a host in ASCII, and no user or password";
    text_lower(host);
    if (is_plainly_private(arena, host, allowed))
        return "must be at a public address";
    *endpoint = (struct endpoint){
        text, arena_printf(arena, "https://%s%s%s", host, port ? ":" : "", port ? port : "")};
    return NULL;
}
