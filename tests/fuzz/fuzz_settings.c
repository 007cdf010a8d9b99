/* The server's settings, as arguments with one on each line. */
#include <string.h>

#include "api/base/memory.h"
#include "api/base/text.h"
#include "api/cli/setting_list.h"
#include "tests/fuzz/fuzz.h"

#define FINGERPRINT "14e6de0a5c2b4f7d8e9f0a1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4E:5F"

void fuzz_prepare(void)
{
    fuzz_seed_text("--listen=[::]:80\n--cors-origins\nhttps://Club.example:443/, *\n"
                   "--trusted-proxies=10.0.0.0/8,::1\n--time-zone=cet\n--rate-limits=No");
    fuzz_seed_text(
        "--oidc-providers=Club https://id.club.example/.well-known/openid-configuration "
        "web:a b; test http://[::1]:9/ c\n--google-client-ids=a,b\n--apple-client-ids=c");
    fuzz_seed_text("--apple-app-id=A1B2C3D4E5.cat.club\n--android-app-id=cat.club.app\n"
                   "--android-fingerprints=" FINGERPRINT "\n--fcm-url=https://a.example/\n"
                   "--push-private-networks=192.168.0.0/16");
    fuzz_seed_text("--smtp-url=smtps://a.example\n--smtp-user=a\n--smtp-password=b\n"
                   "--mail-from=\"El Club\" <a@club.example>\n--terms-url=https://a.example/t\n"
                   "--database-url=postgresql://a:b@c/d\n--nats-url=tls://a:b@c,d:4222");
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Keys that came over plain HTTP from another machine could be anybody's. */
static void check_issuer(const char *issuer, struct arena *arena)
{
    require(!strpbrk(issuer, " ?#"));
    if (starts_with(issuer, "https://"))
        return;
    require(starts_with(issuer, "http://"));
    const char *authority = issuer + strlen("http://");
    char *host = arena_text(arena, authority, strcspn(authority, "/"));
    char *colon = strrchr(host, ':');
    if (colon && !strchr(colon, ']'))
        *colon = '\0';
    require(strcmp(host, "localhost") == 0 || strcmp(host, "127.0.0.1") == 0 ||
            strcmp(host, "[::1]") == 0);
}

static void check_apps(const struct policy *policy, struct arena *arena)
{
    for (int i = 0; i < policy->oidc.count; i++) {
        const struct oidc_provider *provider = &policy->oidc.providers[i];
        check_issuer(provider->issuer, arena);
        require(provider->client_ids[0]);
        for (char **id = provider->client_ids; *id; id++)
            require(**id && arena_json(arena, json_string(*id)));
    }
    for (char **each = policy->apps.android_fingerprints; *each; each++) {
        require(strlen(*each) == 95);
        for (int i = 0; i < 95; i++)
            require(strchr(i % 3 == 2 ? ":" : "0123456789ABCDEF", (*each)[i]));
    }
}

/* These go into JSON, where a text that is not UTF-8 would lose the whole reply. */
static void check_shown(const struct settings *settings)
{
    const struct policy *policy = &settings->policy;
    const char *shown[] = {settings->node,      policy->terms_version, policy->terms_url,
                           policy->privacy_url, policy->support_email, policy->mail.link_url};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        require(!shown[i] || text_is_utf8(shown[i], strlen(shown[i])));
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    const char *text = arena_text(arena, (const char *)bytes, length);
    /* Those would open this machine's files. fuzz_key_file.c tries what they hold. */
    if (strstr(text, "-file"))
        return false;
    char **arguments = text_split(arena, text, "\n");
    int count = 0;
    while (arguments[count])
        count++;
    struct settings settings;
    struct problem problem;
    bool is_taken = settings_read(&settings, &(struct command_line){.command = "serve"}, count,
                                  arguments, &problem) == OK;
    if (is_taken) {
        check_apps(&settings.policy, arena);
        check_shown(&settings);
    }
    arena_clear(&settings.arena);
    return is_taken || fuzz_refused(&problem);
}
