#include "api/mesh/dial.h"

#include <string.h>

#include "api/base/text.h"
#include "api/mesh/watchdog.h"

_Static_assert(WATCHDOG_SECONDS * 1000 >= 3 * NETWORK_MS,
               "the library's own timeouts on the way to one server must come first");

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
 * what is published meanwhile, to deliver when it is stale. So are its pings, whose thread would
 * free a silent connection under the one that is reading it.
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
    status = status ? status : natsOptions_SetPingInterval(*settings, 0);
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

natsStatus dial_connect(natsConnection **connection, natsOptions *settings)
{
    timer_t watchdog = watchdog_start();
    natsStatus status = natsConnection_Connect(connection, settings);
    timer_delete(watchdog);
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
