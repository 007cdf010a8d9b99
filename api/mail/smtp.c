#include "api/mail/smtp.h"

#include <curl/curl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { CONNECT_SECONDS = 5, MESSAGE_SECONDS = 15 };

struct smtp {
    struct arena *arena;
    const struct mail_policy *policy;
    CURL *curl;
    const char *unsent;
    bool began_data;
    char complaint[CURL_ERROR_SIZE];
};

static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static size_t read_message(char *bytes, size_t size, size_t count, void *context)
{
    struct smtp *smtp = context;
    size_t length = strnlen(smtp->unsent, size * count);
    memcpy(bytes, smtp->unsent, length);
    smtp->unsent += length;
    smtp->began_data = true;
    return length;
}

static void close_curl(void *curl)
{
    curl_easy_cleanup(curl);
}

static void secure(CURL *curl, const struct mail_policy *policy)
{
    curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)(policy->tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    if (policy->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, policy->ca_file);
    if (policy->user) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, policy->user);
        curl_easy_setopt(curl, CURLOPT_PASSWORD, policy->password);
    }
}

struct smtp *smtp_open(struct arena *arena, const struct mail_policy *policy)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_curl);
    struct smtp *smtp = arena_alloc(arena, sizeof *smtp);
    CURL *curl = arena_own(arena, curl_easy_init(), close_curl);
    if (!curl)
        abort(); /* only for want of memory */
    *smtp = (struct smtp){.arena = arena, .policy = policy, .curl = curl};
    curl_easy_setopt(curl, CURLOPT_URL, policy->smtp_url);
    curl_easy_setopt(curl, CURLOPT_PROXY, ""); /* whatever the environment says */
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)MESSAGE_SECONDS);
    /* The wait for the answer to QUIT is outside the other two. */
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)MESSAGE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, policy->from_address);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_message);
    curl_easy_setopt(curl, CURLOPT_READDATA, smtp);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, smtp->complaint);
    secure(curl, policy);
    return smtp;
}

/*
 * 550, 551 and 553 to RCPT say that there is no such mailbox. Any other refusal, such as of our
 * sender, may be mended. Only libcurl's words tell which command was refused.
 */
static enum smtp_outcome outcome_of(const struct smtp *smtp, CURLcode code, long reply)
{
    if (code == CURLE_OK)
        return SMTP_SENT;
    if (reply < 400 || (code != CURLE_SEND_ERROR && !smtp->began_data))
        return SMTP_UNREACHABLE;
    bool no_mailbox = reply == 550 || reply == 551 || reply == 553;
    return no_mailbox && strstr(smtp->complaint, "RCPT") ? SMTP_REJECTED : SMTP_DEFERRED;
}

struct smtp_result smtp_send(struct smtp *smtp, const struct mail_message *message)
{
    struct curl_slist *recipients = curl_slist_append(NULL, message->recipient);
    smtp->unsent = mail_message_format(smtp->arena, smtp->policy, message);
    smtp->began_data = false;
    curl_easy_setopt(smtp->curl, CURLOPT_MAIL_RCPT, recipients);
    CURLcode code = curl_easy_perform(smtp->curl);
    curl_easy_setopt(smtp->curl, CURLOPT_MAIL_RCPT, NULL);
    curl_slist_free_all(recipients);

    long reply = 0;
    curl_easy_getinfo(smtp->curl, CURLINFO_RESPONSE_CODE, &reply);
    const char *cause = reply >= 400
                            ? arena_printf(smtp->arena, "the SMTP server answered %ld", reply)
                            : curl_easy_strerror(code);
    return (struct smtp_result){outcome_of(smtp, code, reply), cause};
}
