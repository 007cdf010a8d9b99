#include "api/mail/mailbox.h"

#include <string.h>
#include <utf8proc.h>

#include "api/base/text.h"

enum { MAX_ADDRESS_LENGTH = 254, MAX_LOCAL_LENGTH = 64 };

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

/* Pasting brings invisible marks and no-break spaces, which the mapping removes or makes plain. */
static const char *unwrapped(struct arena *arena, const char *typed)
{
    int options = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    const char *text = text_trimmed(arena, text_unicode_map(arena, typed, options));
    const char *open = strchr(text, '<');
    if (open && text[strlen(text) - 1] == '>')
        text = text_trimmed(arena, arena_text(arena, open + 1, strlen(open) - 2));
    return strncmp(text, "mailto:", 7) == 0 ? text + 7 : text;
}

/* Whether it is runs of the allowed characters, with one dot between each and the next. */
static bool is_dotted(const char *text, const char *allowed)
{
    for (size_t run; (run = strspn(text, allowed)) > 0; text += run + 1) {
        if (text[run] != '.')
            return text[run] == '\0';
    }
    return false;
}

static const char *fault_of(struct arena *arena, const char *address)
{
    const char *at = strchr(address, '@');
    if (!at)
        return "it has no @";
    if (text_length(address) != strlen(address))
        return "it has accents or other characters outside ASCII; write a domain with them in its "
               "xn-- form";
    if (strlen(address) > MAX_ADDRESS_LENGTH || at - address > MAX_LOCAL_LENGTH)
        return "it is over 254 characters, or over 64 before the @";
    const char *local = arena_text(arena, address, (size_t)(at - address));
    if (!is_dotted(local, LETTERS_AND_DIGITS "!#$%&'*+-/=?^_`{|}~"))
        return "the part before the @ is empty, or has a space, a stray dot or a sign not allowed";
    if (!is_dotted(at + 1, LETTERS_AND_DIGITS "-") || !strchr(at, '.'))
        return "the part after the @ must be one domain, such as example.org";
    return NULL;
}

const char *mailbox_address(struct arena *arena, const char *typed, struct problem *problem)
{
    const char *address = unwrapped(arena, typed);
    const char *fault = fault_of(arena, address);
    if (fault)
        fail(problem, ERROR_INVALID_EMAIL, "email: %s", fault);
    return fault ? NULL : address;
}

const char *mailbox_name(struct arena *arena, const char *typed)
{
    const char *open = strchr(typed, '<');
    const char *before = arena_text(arena, typed, open ? (size_t)(open - typed) : 0);
    return text_split(arena, before, "\"")[0];
}
