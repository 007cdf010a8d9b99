#include "api/mesh/dial.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "api/base/text.h"

/* Longer than all that the library times for itself on the way to one server. */
enum { HANDSHAKE_SECONDS = 3 * NETWORK_MS / 1000 };

/*
 * Before 3.13 the library ignores a URL's scheme. One tls:// holds for the whole list, since the
 * library sends any URL's password to every server.
 *
 * A server's greeting comes before TLS does, so anybody on the way can write it. The other servers
 * that it names are ignored: a certificate for such a name would prove nothing.
 */
static natsStatus set_servers(natsOptions *settings, const struct link_options *options)
{
    struct arena arena = {0};
    char **urls = text_split(&arena, options->urls, ", ");
    bool wants_tls = options->ca_file != NULL;
    int count = 0;
    for (; urls[count]; count++)
        wants_tls |= strncasecmp(urls[count], "tls://", 6) == 0;
    natsStatus status = natsOptions_SetServers(settings, (const char **)urls, count);
    status = status ? status : natsOptions_SetIgnoreDiscoveredServers(settings, true);
    if (!status && wants_tls)
        status = natsOptions_SetSecure(settings, true);
    arena_clear(&arena);
    return status;
}

/* Without a handler, the library writes such errors to standard error, which is the log's. */
static void ignore_error(natsConnection *connection, natsSubscription *subscription,
                         natsStatus status, void *context)
{
    (void)connection;
    (void)subscription;
    (void)status;
    (void)context;
}

/*
 * The library's own reconnection is off. It gives up for good after some errors, and it saves up
 * what is published meanwhile, to deliver when it is stale.
 */
enum error dial_configure(natsOptions **settings, const struct link_options *options,
                          struct problem *problem)
{
    natsStatus status = natsOptions_Create(settings);
    status = status ? status : set_servers(*settings, options);
    status = status ? status : natsOptions_SetName(*settings, options->name);
    status = status ? status : natsOptions_SetAllowReconnect(*settings, false);
    status = status ? status : natsOptions_SetSendAsap(*settings, true);
    status = status ? status : natsOptions_SetTimeout(*settings, NETWORK_MS);
    status = status ? status : natsOptions_SetWriteDeadline(*settings, NETWORK_MS);
    status = status ? status : natsOptions_SetPingInterval(*settings, NETWORK_MS);
    status = status ? status : natsOptions_SetErrorHandler(*settings, ignore_error, NULL);
    if (status)
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE, "libnats refuses its settings: %s",
                    natsStatus_GetText(status));
    if (options->ca_file && natsOptions_LoadCATrustedCertificates(*settings, options->ca_file))
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE,
                    "BOTIFARRA_NATS_CA_FILE: cannot read a PEM certificate from %s",
                    options->ca_file);
    return OK;
}

static void interrupt_only(int number)
{
    (void)number;
}

/*
 * The library makes the TLS handshake on a blocking socket with no timeout, so a server that froze
 * then would hold this thread for ever. Only a signal ends that read.
 */
static timer_t start_interrupting(void)
{
    /* glibc names this field only from 2.41, as sigev_notify_thread_id. */
    struct sigevent event = {
        .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN, ._sigev_un._tid = gettid()};
    struct timespec period = {.tv_sec = HANDSHAKE_SECONDS};
    timer_t timer;
    sigaction(SIGRTMIN, &(struct sigaction){.sa_handler = interrupt_only}, NULL);
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0)
        abort(); /* only for want of memory */
    timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL);
    return timer;
}

natsStatus dial_connect(natsConnection **connection, natsOptions *settings)
{
    timer_t timer = start_interrupting();
    natsStatus status = natsConnection_Connect(connection, settings);
    timer_delete(timer);
    return status;
}

/* The library's fuller account of any other error may quote the URL, password and all. */
const char *dial_failure(natsStatus status)
{
    const char *account = nats_GetLastError(NULL);
    const char *handshake = account ? strstr(account, "SSL handshake error") : NULL;
    if (status == NATS_SECURE_CONNECTION_WANTED)
        return "the server does not offer TLS";
    return status == NATS_SSL_ERROR && handshake ? handshake : natsStatus_GetText(status);
}
