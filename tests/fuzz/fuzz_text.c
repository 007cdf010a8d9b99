/* What people type, and the headers that are read as text: cleaning twice changes nothing more. */
#include <string.h>

#include "api/auth/labels.h"
#include "api/auth/usernames.h"
#include "api/base/address.h"
#include "api/base/clock.h"
#include "api/base/language.h"
#include "api/base/text.h"
#include "api/conduct/filter.h"
#include "api/conduct/message_text.h"
#include "api/features/clubs/club_names.h"
#include "api/mail/mailbox.h"
#include "api/mail/refusal.h"
#include "tests/fuzz/fuzz.h"

void fuzz_prepare(void)
{
    fuzz_seed_text(" Nu\xcc\x81ria  Col\xc2\xb7lell_7 ");
    fuzz_seed_text("\"Puig, Pere\" <mailto:Pere.Puig+club@Club.example>");
    fuzz_seed_text(
        "Bona!\r\n\r\n\r\n\t\xe2\x80\xae\xe2\x80\xac\xf0\x9f\x91\xa8\xe2\x80\x8d\xf0\x9f\x8d\xb3");
    fuzz_seed_text(
        "\xd0\x9c\xd0\xb0\xd1\x88\xd0\xb0 \xe1\x84\x92\xe1\x85\xa1\xe2\x80\x8b\xef\xbc\xa1");
    fuzz_seed_text("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0");
    fuzz_seed_text("ca-ES,ca;q=0.9,es;q=0.8,*;q=0");
    fuzz_seed_text("198.51.100.1:5123, [2001:db8::7]:80, 10.0.0.0/8");
    fuzz_seed_text("2026-01-31T20:30:00.5+01:00");
}

static void check_printable(const char *text, const char *allowed_controls)
{
    require(text_is_utf8(text, strlen(text)));
    for (; *text; text++)
        require((unsigned char)*text >= ' ' || strchr(allowed_controls, *text));
}

static void check_cleaner(const char *(*clean)(struct arena *, const char *), const char *typed,
                          const char *allowed_controls, struct arena *arena)
{
    const char *once = clean(arena, typed);
    if (!once)
        return;
    check_printable(once, allowed_controls);
    const char *twice = clean(arena, once);
    require(twice && strcmp(once, twice) == 0);
}

static const char *clean_username(struct arena *arena, const char *typed)
{
    struct problem problem;
    const char *name = username_clean(arena, typed, &problem);
    /* Or its owner could not log in by typing what they registered with. */
    require(!name || strcmp(username_key(arena, name), username_key(arena, typed)) == 0);
    return name;
}

static const char *clean_mailbox(struct arena *arena, const char *typed)
{
    struct problem problem;
    const char *address = mailbox_address(arena, typed, &problem);
    require(!address ||
            (!strpbrk(address, "<>, ") && strchr(address, '@') == strrchr(address, '@')));
    return address;
}

static void check_time(const char *typed)
{
    const int64_t end_of_9999 = 253402300799000;
    int64_t moment;
    int64_t again;
    if (clock_parse(typed, &moment) && moment <= end_of_9999)
        require(clock_parse(clock_text(moment).text, &again) && again == moment);
}

/* Headers are any bytes at all. */
static void check_header(const char *header, struct arena *arena)
{
    struct networks trusted = {.count = 1};
    require(network_parse("10.0.0.0/8", &trusted.items[0]));
    struct address proxy = trusted.items[0].base;
    struct address client = address_behind_proxies(arena, &trusted, proxy, header);
    struct network again;
    require(network_parse(address_text(&client).text, &again));
    require(memcmp(&again.base, &client, sizeof client) == 0);

    require(language_choose(arena, header) < LANGUAGE_COUNT);
    const char *device = label_of_user_agent(arena, header);
    check_printable(device ? device : "", "");
    require(arena_json(arena, text_json(header)));
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    const char *text = arena_text(arena, (const char *)bytes, length);
    check_header(text, arena);
    struct smtp_refusal refusal = {0};
    smtp_refusal_read(&refusal, text, length);
    require(strspn(refusal.status, "0123456789.") == strlen(refusal.status));
    if (!text_is_utf8(text, strlen(text)))
        return false;
    check_cleaner(clean_username, text, "", arena);
    check_cleaner(clean_mailbox, text, "", arena);
    check_cleaner(label_clean, text, "", arena);
    check_cleaner(message_text_clean, text, "\n", arena);
    filter_key(arena, text);
    check_printable(club_name_key(arena, text), "");
    check_time(text);
    return true;
}
