#include "api/cli/push_settings.h"

#include <string.h>

#include "api/cli/setting_file.h"
#include "api/push/fcm.h"

enum { KEY_ID_LENGTH = 10 };

const char *read_apns_key_file(struct settings *settings, const char *value)
{
    if (!*value)
        return NULL;
    const char **key = &settings->policy.push.apns_key;
    const char *wanted = setting_file_read(&settings->arena, value, key);
    if (wanted)
        return wanted;
    if (!key_from_pem(&settings->arena, *key, KEY_P256))
        return "the .p8 key from Apple, whole and unchanged";
    return settings->policy.apple_app_id ? NULL : "set together with the Apple app id";
}

const char *read_apns_key_id(struct settings *settings, const char *value)
{
    settings->policy.push.apns_key_id = value;
    bool fits = strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == KEY_ID_LENGTH &&
                !value[KEY_ID_LENGTH];
    if (!settings->policy.push.apns_key)
        return *value ? "set together with the APNs key file" : NULL;
    return fits ? NULL : "the ten capitals and digits of the APNs key, as in AuthKey_2X9R4HXF34.p8";
}

const char *read_fcm_key_file(struct settings *settings, const char *value)
{
    if (!*value)
        return NULL;
    const char **key = &settings->policy.push.fcm_key;
    const char *wanted = setting_file_read(&settings->arena, value, key);
    return wanted || fcm_key_is_valid(*key)
               ? wanted
               : "a service account's key as JSON, whole and unchanged; "
                 "google-services.json is the app's, and has none";
}

static const char *read_service_url(struct arena *arena, const char *value, const char **url)
{
    size_t length = strlen(value);
    *url = arena_text(arena, value, length - (length > 0 && value[length - 1] == '/'));
    bool fits = strncasecmp(*url, "https://", 8) == 0 && (*url)[8] && !strpbrk(*url, " \t\r\n?#");
    return fits ? NULL : "a URL that starts with https://";
}

const char *read_apns_url(struct settings *settings, const char *value)
{
    return read_service_url(&settings->arena, value, &settings->policy.push.apns_url);
}

const char *read_fcm_url(struct settings *settings, const char *value)
{
    return read_service_url(&settings->arena, value, &settings->policy.push.fcm_url);
}
