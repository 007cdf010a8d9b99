#include "api/cli/setting_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/auth/keys.h"
#include "api/base/text.h"
#include "api/base/time_zone.h"
#include "api/cli/app_settings.h"
#include "api/cli/push_settings.h"
#include "api/cli/setting_file.h"
#include "api/mail/mailbox.h"

static const char *or_null(const char *value)
{
    return *value ? value : NULL;
}

static bool read_number(const char *value, int least, int most, int *number)
{
    long long read;
    if (!text_to_integer(value, &read) || read < least || read > most)
        return false;
    *number = (int)read;
    return true;
}

static const char *read_listen(struct settings *settings, const char *value)
{
    const char *colon = strrchr(value, ':');
    int port;
    settings->port = colon ? colon + 1 : value;
    if (!read_number(settings->port, 0, 65535, &port))
        return "an address and a port, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::]:8080";
    size_t length = colon ? (size_t)(colon - value) : 0;
    size_t bracket = length >= 2 && value[0] == '[' && value[length - 1] == ']';
    settings->host = arena_text(&settings->arena, value + bracket, length - 2 * bracket);
    if (length == 0)
        settings->host = colon ? "0.0.0.0" : "127.0.0.1";
    return NULL;
}

static const char *read_data_dir(struct settings *settings, const char *value)
{
    const char *xdg = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    struct arena *arena = &settings->arena;
    /* No shell expands the tilde of --data-dir=~/x, or of a line in an environment file. */
    if (strncmp(value, "~/", 2) == 0 && home)
        settings->data_dir = arena_printf(arena, "%s%s", home, value + 1);
    else if (*value)
        settings->data_dir = value;
    else if (geteuid() == 0)
        settings->data_dir = "/var/lib/botifarra";
    else if (xdg && *xdg == '/')
        settings->data_dir = arena_printf(arena, "%s/botifarra", xdg);
    else if (home && *home)
        settings->data_dir = arena_printf(arena, "%s/.local/share/botifarra", home);
    return settings->data_dir || settings->database_url ? NULL : "set, since HOME is not";
}

static const char *read_database_url(struct settings *settings, const char *value)
{
    settings->database_url = or_null(value);
    if (*value && !db_url_is_valid(value))
        return "a URL such as postgresql://user:password@host/database, with any @ / % or space in "
               "the password percent-encoded";
    return NULL;
}

static const char *read_jwt_secret(struct settings *settings, const char *value)
{
    settings->jwt_secret = or_null(value);
    if (*value && strlen(value) < MIN_SECRET_BYTES)
        return "at least 32 bytes long; leave it unset to have one generated";
    return NULL;
}

static const char *read_jwt_extra_secret(struct settings *settings, const char *value)
{
    settings->jwt_extra_secret = or_null(value);
    return *value && strlen(value) < MIN_SECRET_BYTES ? "at least 32 bytes long" : NULL;
}

static const char *read_metrics_token(struct settings *settings, const char *value)
{
    settings->metrics_token = or_null(value);
    bool fits = strlen(value) >= 16 && !strpbrk(value, " \t\r\n");
    return !*value || fits ? NULL : "at least 16 bytes long, with no spaces";
}

static const char *read_capacity(const char *value, int *capacity)
{
    return read_number(value, 4, 1000000, capacity) ? NULL : "a number from 4 to 1000000";
}

static const char *read_max_tables(struct settings *settings, const char *value)
{
    return read_capacity(value, &settings->max_tables);
}

static const char *read_max_sockets(struct settings *settings, const char *value)
{
    return read_capacity(value, &settings->max_sockets);
}

static const char *read_max_connections(struct settings *settings, const char *value)
{
    return read_capacity(value, &settings->max_connections);
}

static const char *read_token_seconds(struct settings *settings, const char *value)
{
    return read_number(value, 1, 86400, &settings->access_token_seconds)
               ? NULL
               : "a number from 1 to 86400";
}

static const char *read_pace(struct settings *settings, const char *value)
{
    return read_number(value, 0, 60000, &settings->pace_ms) ? NULL : "a number from 0 to 60000";
}

/* Its place among the words, in any letter case, or -1. */
static int read_word(struct settings *settings, const char *value, const char *words)
{
    char **choices = text_split(&settings->arena, words, " ");
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(value, choices[i]) == 0)
            return i;
    }
    return -1;
}

static const char *read_switch(struct settings *settings, const char *value, bool *on)
{
    int word = read_word(settings, value, "off on false true no yes 0 1");
    *on = word % 2 == 1;
    return word < 0 ? "on or off" : NULL;
}

static const char *read_rate_limits(struct settings *settings, const char *value)
{
    return read_switch(settings, value, &settings->rate_limits);
}

static const char *read_log_level(struct settings *settings, const char *value)
{
    int word = read_word(settings, value, "info warning error");
    settings->log_level = word < 0 ? LOG_INFO : (enum log_level)word;
    return word < 0 ? "info, warning or error" : NULL;
}

static void drop_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text);
    if (length > strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0)
        text[length - strlen(suffix)] = '\0';
}

/* Brought to the form that a browser sends: lower case, no final slash, no default port. */
static const char *read_cors_origins(struct settings *settings, const char *value)
{
    settings->cors_origins = text_split(&settings->arena, value, ", ");
    for (char **origin = settings->cors_origins; *origin; origin++) {
        text_lower(*origin);
        drop_suffix(*origin, "/");
        drop_suffix(*origin, strncmp(*origin, "https:", 6) == 0 ? ":443" : ":80");
        const char *host = strstr(*origin, "://");
        if (strcmp(*origin, "*") != 0 && (!host || !host[3] || strpbrk(host + 3, "/*")))
            return "* or a list of origins such as https://club.example, with no path";
    }
    return NULL;
}

static const char *read_networks(struct arena *arena, const char *value, struct networks *networks)
{
    for (char **item = text_split(arena, value, ", "); *item; item++) {
        if (networks->count == MAX_NETWORKS ||
            !network_parse(*item, &networks->items[networks->count++]))
            return "a list of at most 64 addresses or ranges, such as 127.0.0.1,10.0.0.0/8";
    }
    return NULL;
}

static const char *read_trusted_proxies(struct settings *settings, const char *value)
{
    return read_networks(&settings->arena, value, &settings->trusted_proxies);
}

static const char *read_push_networks(struct settings *settings, const char *value)
{
    return read_networks(&settings->arena, value, &settings->policy.push.private_networks);
}

static const char *read_node(struct settings *settings, const char *value)
{
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    settings->node = *value ? value : arena_printf(&settings->arena, "%s:%s", host, settings->port);
    return text_is_utf8(value, strlen(value)) && strlen(value) <= 255 ? NULL
                                                                      : "text of at most 255 bytes";
}

static const char *read_nats_url(struct settings *settings, const char *value)
{
    char **urls = text_split(&settings->arena, value, ", ");
    settings->nats_url = or_null(value);
    bool valid = !*value || *urls;
    for (; *urls; urls++) {
        const char *scheme_end = strstr(*urls, "://");
        valid &= !scheme_end || (scheme_end[3] && (strncasecmp(*urls, "nats://", 7) == 0 ||
                                                   strncasecmp(*urls, "tls://", 6) == 0));
    }
    return valid ? NULL : "a URL such as nats://user:password@host:4222, or several with commas";
}

static const char *read_nats_ca_file(struct settings *settings, const char *value)
{
    settings->nats_ca_file = or_null(value);
    return NULL;
}

static const char *read_time_zone(struct settings *settings, const char *value)
{
    settings->policy.time_zone = time_zone_unambiguous(value);
    return NULL;
}

static bool is_url(const char *value, const char *scheme)
{
    size_t length = strlen(scheme);
    if (strncasecmp(value, scheme, length) != 0)
        return false;
    const char *rest = value + length + (tolower((unsigned char)value[length]) == 's');
    return strncmp(rest, "://", 3) == 0 && rest[3] && !strpbrk(rest, " \t\r\n") &&
           text_is_utf8(value, strlen(value));
}

static const char *read_page_url(const char *value, const char **url)
{
    *url = or_null(value);
    return !*value || is_url(value, "http") ? NULL : "a URL such as https://club.example/page";
}

static const char *read_terms_version(struct settings *settings, const char *value)
{
    settings->policy.terms_version = value;
    bool fits = text_is_utf8(value, strlen(value)) && text_length(value) <= 64;
    return fits ? NULL : "text of at most 64 characters";
}

static const char *read_terms_url(struct settings *settings, const char *value)
{
    return read_page_url(value, &settings->policy.terms_url);
}

static const char *read_privacy_url(struct settings *settings, const char *value)
{
    return read_page_url(value, &settings->policy.privacy_url);
}

static const char *read_support_email(struct settings *settings, const char *value)
{
    struct problem ignored;
    settings->policy.support_email = mailbox_address(&settings->arena, value, &ignored);
    return !*value || settings->policy.support_email ? NULL : "an e-mail address";
}

static const char *read_minimum_age(struct settings *settings, const char *value)
{
    return read_number(value, 0, 99, &settings->policy.minimum_age) ? NULL
                                                                    : "a number from 0 to 99";
}

/* No login outlasts 400 idle days, so neither can a guest. */
static const char *read_idle_guest_days(struct settings *settings, const char *value)
{
    return read_number(value, 7, 400, &settings->policy.idle_guest_days) ? NULL
                                                                         : "a number from 7 to 400";
}

static const char *read_smtp_url(struct settings *settings, const char *value)
{
    settings->policy.mail.smtp_url = or_null(value);
    if (*value && (!is_url(value, "smtp") || strchr(value, '@')))
        return "a URL such as smtp://host:587 or smtps://host:465, with no user or password";
    return NULL;
}

static const char *read_smtp_user(struct settings *settings, const char *value)
{
    settings->policy.mail.user = or_null(value);
    return NULL;
}

static const char *read_smtp_password(struct settings *settings, const char *value)
{
    settings->policy.mail.password = or_null(value);
    return !*value == !settings->policy.mail.user ? NULL : "set together with the SMTP user";
}

static const char *read_smtp_tls(struct settings *settings, const char *value)
{
    return read_switch(settings, value, &settings->policy.mail.tls);
}

static const char *read_smtp_ca_file(struct settings *settings, const char *value)
{
    settings->policy.mail.ca_file = or_null(value);
    return setting_file_check_certificates(&settings->arena, value);
}

static const char *read_push_ca_file(struct settings *settings, const char *value)
{
    settings->policy.push.ca_file = or_null(value);
    return setting_file_check_certificates(&settings->arena, value);
}

static const char *read_mail_from(struct settings *settings, const char *value)
{
    struct mail_policy *mail = &settings->policy.mail;
    struct problem ignored;
    mail->from_address = mailbox_address(&settings->arena, value, &ignored);
    mail->from_name = mailbox_name(&settings->arena, value);
    if ((*value || mail->smtp_url) && !(mail->from_address && text_is_utf8(value, strlen(value))))
        return "the sender of e-mail, such as Botifarra <no-reply@club.example>";
    return NULL;
}

static const char *read_mail_link_url(struct settings *settings, const char *value)
{
    return strchr(value, '#') ? "a URL with no #"
                              : read_page_url(value, &settings->policy.mail.link_url);
}

const struct setting setting_list[] = {
    {"listen", "127.0.0.1:8080", read_listen, "The address and port"},
    {"database-url", "", read_database_url, "An existing PostgreSQL; unset, run a private cluster"},
    {"data-dir", "", read_data_dir,
     "The private cluster; unset, $XDG_DATA_HOME/botifarra, or for root /var/lib/botifarra"},
    {"jwt-secret", "", read_jwt_secret,
     "The HS256 key, of 32 bytes or more; unset, generate one and keep it in the database"},
    {"jwt-extra-secret", "", read_jwt_extra_secret,
     "A key that is accepted too but never signs, for changing the one above"},
    {"access-token-seconds", "900", read_token_seconds, "How long an access token lasts"},
    {"pace-ms", "800", read_pace, "A bot's pause before acting; 0 removes every pause"},
    {"rate-limits", "on", read_rate_limits, "off lifts each client's limits, for load tests"},
    {"max-tables", "50000", read_max_tables, "The most tables in memory"},
    {"max-sockets", "40000", read_max_sockets, "The most WebSockets, if descriptors allow"},
    {"max-connections", "16000", read_max_connections,
     "The most HTTP connections, if descriptors allow"},
    {"metrics-token", "", read_metrics_token, "The bearer token for /metrics; unset, it is closed"},
    {"cors-origins", "", read_cors_origins, "The origins whose pages may call the API, or *"},
    {"trusted-proxies", "", read_trusted_proxies, "The proxies whose X-Forwarded-For is believed"},
    {"node", "", read_node, "This server's stable name; unset, the host name and the port"},
    {"nats-url", "", read_nats_url, "The NATS server that joins several nodes; unset, run alone"},
    {"nats-ca-file", "", read_nats_ca_file, "A private authority for NATS's certificate, as PEM"},
    {"time-zone", "Europe/Madrid", read_time_zone, "The zone in which a day is counted"},
    {"terms-version", "1", read_terms_version, "The version of the terms that users accept"},
    {"terms-url", "", read_terms_url, "Where clients find the terms"},
    {"privacy-url", "", read_privacy_url, "Where clients find the privacy policy"},
    {"support-email", "", read_support_email, "The address that users may write to"},
    {"minimum-age", "14", read_minimum_age, "The age below which consent is refused"},
    {"idle-guest-days", "365", read_idle_guest_days, "How long an unused guest account is kept"},
    {"smtp-url", "", read_smtp_url, "smtp://host:port or smtps://host:port; unset, send no e-mail"},
    {"smtp-user", "", read_smtp_user, "The login at the SMTP server"},
    {"smtp-password", "", read_smtp_password, "Its password"},
    {"smtp-tls", "on", read_smtp_tls, "off sends to an smtp:// server without STARTTLS"},
    {"smtp-ca-file", "", read_smtp_ca_file, "Certificates to trust; unset, the system's"},
    {"mail-from", "", read_mail_from, "The sender, such as Botifarra <no-reply@club.example>"},
    {"mail-link-url", "", read_mail_link_url, "A page that takes mailed codes; unset, no links"},
    {"apple-client-ids", "", read_apple_client_ids,
     "Bundle and Services ids for Sign in with Apple"},
    {"google-client-ids", "", read_google_client_ids, "OAuth client ids for Sign in with Google"},
    {"oidc-providers", "", read_oidc_providers,
     "Other providers: NAME ISSUER CLIENT_ID..., with ; between them"},
    {"oidc-ca-file", "", read_oidc_ca_file, "Certificates to trust for those; unset, the system's"},
    {"apple-app-id", "", read_apple_app_id, "The iPhone app, as TEAMID.bundle.id"},
    {"apns-key-file", "", read_apns_key_file, "Apple's .p8 key for push; unset, use no APNs"},
    {"apns-key-id", "", read_apns_key_id, "That key's id"},
    {"apns-url", "https://api.push.apple.com", read_apns_url, "APNs, or its sandbox"},
    {"fcm-key-file", "", read_fcm_key_file, "A Firebase service account's JSON; unset, use no FCM"},
    {"fcm-url", "https://fcm.googleapis.com", read_fcm_url, "FCM, or a stand-in"},
    {"push-private-networks", "", read_push_networks, "Private addresses that Web Push may reach"},
    {"push-ca-file", "", read_push_ca_file, "Certificates to trust for push; unset, the system's"},
    {"android-app-id", "", read_android_app_id,
     "The package name of the Android app that opens links"},
    {"android-fingerprints", "", read_android_fingerprints,
     "The SHA-256 of its signing certificates"},
    {"log-level", "info", read_log_level, "info, warning or error"},
};

const size_t setting_count = COUNT_OF(setting_list);

bool setting_is_secret(const struct setting *setting)
{
    return setting->read == read_database_url || setting->read == read_nats_url ||
           setting->read == read_smtp_url || setting->read == read_smtp_password ||
           setting->read == read_jwt_secret || setting->read == read_jwt_extra_secret ||
           setting->read == read_metrics_token;
}
