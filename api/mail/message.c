#include "api/mail/message.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/base/buffer.h"

/* RFC 2047 and RFC 2045 allow a line 76 characters. */
enum { WORD_BYTES = 39, PLAIN_HEADER_BYTES = 64, BODY_COLUMNS = 72 };

/* Each has whole characters. */
static void add_encoded_words(struct buffer *out, const char *text)
{
    for (const char *separator = ""; *text; separator = "\r\n ") {
        size_t length = strnlen(text, WORD_BYTES);
        while ((text[length] & 0xc0) == 0x80)
            length--;
        char word[2 * WORD_BYTES];
        sodium_bin2base64(word, sizeof word, (const unsigned char *)text, length,
                          sodium_base64_VARIANT_ORIGINAL);
        buffer_printf(out, "%s=?UTF-8?B?%s?=", separator, word);
        text += length;
    }
}

/* Spam filters count needless encoding against a letter, so plain words go as they are. */
static void add_header_text(struct buffer *out, const char *text)
{
    size_t plain =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 '-");
    if (!text[plain] && plain <= PLAIN_HEADER_BYTES)
        buffer_append(out, text, plain);
    else
        add_encoded_words(out, text);
}

static void add_quoted_printable(struct buffer *out, const char *text)
{
    size_t line_start = out->length;
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c == '\n' || out->length - line_start >= BODY_COLUMNS) {
            buffer_printf(out, "%s\r\n", c == '\n' ? "" : "=");
            line_start = out->length;
        }
        bool plain = (c > ' ' && c <= '~' && c != '=') || (c == ' ' && text[1] != '\n');
        if (plain)
            buffer_append(out, text, 1);
        else if (c != '\n')
            buffer_printf(out, "=%02X", c);
    }
}

static void add_date(struct buffer *out, time_t moment)
{
    struct tm parts;
    char date[64];
    strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S +0000", gmtime_r(&moment, &parts));
    buffer_printf(out, "Date: %s\r\n", date);
}

const char *mail_message_format(struct arena *arena, const struct mail_policy *policy,
                                const struct outbox_item *message)
{
    struct buffer out = {0};
    add_date(&out, (time_t)message->written_at);
    buffer_printf(&out, "From: ");
    add_header_text(&out, policy->from_name ? policy->from_name : "Botifarra");
    buffer_printf(&out, "\r\n <%s>\r\nTo: <%s>\r\nSubject: ", policy->from_address,
                  message->recipient);
    add_header_text(&out, message->subject);
    buffer_printf(&out,
                  "\r\nMessage-ID: <%s%s>\r\n"
                  "Auto-Submitted: auto-generated\r\n"
                  "MIME-Version: 1.0\r\n"
                  "Content-Type: text/plain; charset=UTF-8\r\n"
                  "Content-Transfer-Encoding: quoted-printable\r\n\r\n",
                  message->id, strchr(policy->from_address, '@'));
    add_quoted_printable(&out, message->body);
    return arena_own(arena, out.data, free);
}
