#include "api/cli/app_settings.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"
#include "api/cli/setting_file.h"

#define LIST_SEPARATORS ", \t\r\n"
#define WEB_MARK "web:"

static bool matches(const char *text, const char *pattern)
{
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB))
        abort(); /* only for want of memory */
    bool is_match = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return is_match;
}

/* ---- Sign-in ---- */

static const char *add_provider(struct settings *settings, struct oidc_provider provider)
{
    struct oidc_policy *oidc = &settings->policy.oidc;
    if (!*provider.client_ids)
        return "given at least one client id for each provider";
    for (char **id = provider.client_ids; *id; id++) {
        if (strncasecmp(*id, WEB_MARK, strlen(WEB_MARK)) == 0) {
            if (provider.web_client_id)
                return "given at most one client id with " WEB_MARK " for each provider";
            provider.web_client_id = *id += strlen(WEB_MARK);
        }
        if (!matches(*id, "^[!#-~]+$"))
            return "given client ids in ASCII, with no quotes, and no space after " WEB_MARK;
    }
    for (int i = 0; i < oidc->count; i++) {
        if (strcmp(oidc->providers[i].name, provider.name) == 0 ||
            strcmp(oidc->providers[i].issuer, provider.issuer) == 0)
            return arena_printf(&settings->arena, "rid of a second provider with the %s of %s",
                                strcmp(oidc->providers[i].name, provider.name) ? "issuer" : "name",
                                oidc->providers[i].name);
    }
    if (oidc->count == MAX_OIDC_PROVIDERS)
        return "a list of at most 8 providers, counting Apple and Google";
    oidc->providers[oidc->count++] = provider;
    return NULL;
}

static const char *add_known_provider(struct settings *settings, const char *name,
                                      const char *issuer, const char *value)
{
    char **ids = text_split(&settings->arena, value, LIST_SEPARATORS);
    return *value ? add_provider(
                        settings,
                        (struct oidc_provider){.name = name, .issuer = issuer, .client_ids = ids})
                  : NULL;
}

const char *read_apple_client_ids(struct settings *settings, const char *value)
{
    return add_known_provider(settings, "apple", APPLE_ISSUER, value);
}

const char *read_google_client_ids(struct settings *settings, const char *value)
{
    return add_known_provider(settings, "google", GOOGLE_ISSUER, value);
}

/* Consoles show the address of the discovery document as often as the issuer. */
static const char *issuer_from(char *url)
{
    char *document = strstr(url, "/.well-known/openid-configuration");
    if (document)
        *document = '\0';
    if (*url && url[strlen(url) - 1] == '/')
        url[strlen(url) - 1] = '\0';
    return matches(url, "^(https://[][:alnum:].:[-]+|http://(localhost|127\\.0\\.0\\.1|\\[::1])"
                        "(:[0-9]+)?)(/[!$->@-~]*)?$")
               ? url
               : NULL;
}

const char *read_oidc_providers(struct settings *settings, const char *value)
{
    for (char **entry = text_split(&settings->arena, value, ";"); *entry; entry++) {
        char **words = text_split(&settings->arena, *entry, LIST_SEPARATORS);
        if (!words[0] || !words[1] || !matches(words[0], "^[A-Za-z][A-Za-z0-9_-]{0,31}$"))
            return "a name, an issuer and client ids, with ; between providers, such as "
                   "\"club https://id.club.example app-id\"";
        text_lower(words[0]);
        const char *issuer = issuer_from(words[1]);
        if (!issuer)
            return arena_printf(&settings->arena,
                                "given an https:// issuer for %s, or http:// on localhost",
                                words[0]);
        const char *wanted = add_provider(
            settings,
            (struct oidc_provider){.name = words[0], .issuer = issuer, .client_ids = words + 2});
        if (wanted)
            return wanted;
    }
    return NULL;
}

const char *read_oidc_ca_file(struct settings *settings, const char *value)
{
    struct oidc_policy *oidc = &settings->policy.oidc;
    for (int i = 0; *value && i < oidc->count; i++) {
        const char *issuer = oidc->providers[i].issuer;
        if (strcmp(issuer, APPLE_ISSUER) != 0 && strcmp(issuer, GOOGLE_ISSUER) != 0)
            oidc->providers[i].ca_file = value;
    }
    return setting_file_check_certificates(&settings->arena, value);
}

/* ---- Links ---- */

static bool all_match(char **texts, const char *pattern)
{
    while (*texts && matches(*texts, pattern))
        texts++;
    return !*texts;
}

const char *read_apple_app_id(struct settings *settings, const char *value)
{
    char **ids = text_split(&settings->arena, value, LIST_SEPARATORS);
    settings->policy.apps.apple_ids = ids;
    settings->policy.apple_app_id = ids[0];
    return all_match(ids, "^[A-Z0-9]{10}(\\.[A-Za-z0-9-]+)+$")
               ? NULL
               : "the team's id of 10 capitals or digits, a dot and the bundle id, such as "
                 "A1B2C3D4E5.cat.club.botifarra";
}

const char *read_android_app_id(struct settings *settings, const char *value)
{
    char **ids = text_split(&settings->arena, value, LIST_SEPARATORS);
    settings->policy.apps.android_ids = ids;
    return all_match(ids, "^[A-Za-z][A-Za-z0-9_]*(\\.[A-Za-z][A-Za-z0-9_]*)+$")
               ? NULL
               : "a package name, such as cat.club.botifarra";
}

/* Android wants capitals with colons, and apksigner prints neither. NULL if it is no SHA-256. */
static char *fingerprint_from(struct arena *arena, const char *typed)
{
    enum { BYTES = 32 };
    if (!matches(typed, "^([0-9A-Fa-f]{2}:?){31}[0-9A-Fa-f]{2}$"))
        return NULL;
    char *fingerprint = arena_alloc(arena, (size_t)3 * BYTES);
    for (char *end = fingerprint; *typed; typed++) {
        if (*typed == ':')
            continue;
        if ((end - fingerprint) % 3 == 2)
            *end++ = ':';
        *end++ = (char)toupper((unsigned char)*typed);
    }
    return fingerprint;
}

const char *read_android_fingerprints(struct settings *settings, const char *value)
{
    struct app_policy *apps = &settings->policy.apps;
    apps->android_fingerprints = text_split(&settings->arena, value, LIST_SEPARATORS);
    if (!*apps->android_fingerprints != !*apps->android_ids)
        return "set together with BOTIFARRA_ANDROID_APP_ID";
    for (char **each = apps->android_fingerprints; *each; each++) {
        *each = fingerprint_from(&settings->arena, *each);
        if (!*each)
            return "SHA-256 fingerprints of the app's signing certificates: each 32 pairs of "
                   "hexadecimal digits, where SHA-1 has 20";
    }
    return NULL;
}
