#include "api/outbound/fetch.h"

#include <curl/curl.h>
#include <fcntl.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "api/base/buffer.h"
#include "api/base/clock.h"
#include "api/base/memory.h"
#include "api/outbound/public_address.h"

enum { KEPT_CONNECTIONS = 16, UNACKNOWLEDGED_MS = 10000 };

/*
 * libcurl 7.88 resets each HTTP/2 stream after its reply. A server on nghttp2 takes a quick 1,000
 * resets for an attack and hangs up, which loses the requests under way. So after this many
 * requests the next start a new pool of connections, and the old pool ends with its last reply.
 */
enum { REQUESTS_FOR_A_POOL = 900 };

struct transfer {
    TAILQ_ENTRY(transfer) link;
    enum { WAITING, CONNECTING, CONNECTED } stage;
    char *origin;
    int64_t deadline;
    const struct fetch_trust *trust;
    CURL *curl;
    CURLSH *pool;
    struct curl_slist *headers;
    void *tag;
    struct buffer body;
    size_t max_bytes;
    int sockets_allowed;
    int sockets_forbidden;
};

struct fetcher {
    struct fetch_trust trust;
    CURLM *multi;
    CURLSH *pool; /* for the next request */
    int pool_requests;
    TAILQ_HEAD(, transfer) transfers; /* the oldest first */
};

static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

/* These calls give NULL only for want of memory. */
static void *must_exist(void *made)
{
    if (!made)
        abort();
    return made;
}

static size_t take_body(char *bytes, size_t size, size_t count, void *context)
{
    struct transfer *transfer = context;
    if (size * count > transfer->max_bytes - transfer->body.length)
        return 0;
    buffer_append(&transfer->body, bytes, size * count);
    return size * count;
}

static curl_socket_t open_if_public(void *context, curlsocktype purpose, struct curl_sockaddr *peer)
{
    (void)purpose;
    struct transfer *transfer = context;
    struct address address = address_of_peer(&peer->addr);
    if (!address_is_public(&address) && !networks_contain(transfer->trust->public_or, &address)) {
        transfer->sockets_forbidden++;
        return CURL_SOCKET_BAD;
    }
    transfer->sockets_allowed++;
    return socket(peer->family, peer->socktype, peer->protocol);
}

/* A shared connection that has silently died would take new requests for a quarter of an hour. */
static int prepare_socket(void *context, curl_socket_t socket, curlsocktype purpose)
{
    (void)context, (void)purpose;
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(unsigned){UNACKNOWLEDGED_MS},
               sizeof(unsigned));
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    return CURL_SOCKOPT_OK;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libcurl sets the type. */
static int note_connected(void *context, char *peer, char *local, int peer_port, int local_port)
{
    (void)peer, (void)local, (void)peer_port, (void)local_port;
    ((struct transfer *)context)->stage = CONNECTED;
    return CURL_PREREQFUNC_OK;
}

static char *origin_of(const char *url)
{
    const char *slashes = strstr(url, "//");
    const char *host = slashes ? slashes + 2 : url;
    return must_exist(strndup(url, (size_t)(host - url) + strcspn(host, "/?#")));
}

static void restrict_reach(struct transfer *transfer)
{
    const struct fetch_trust *trust = transfer->trust;
    CURL *curl = transfer->curl;
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, trust->plain_http ? "https,http" : "https");
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    if (trust->ca_file)
        curl_easy_setopt(curl, CURLOPT_CAINFO, trust->ca_file);
    if (trust->public_or) {
        curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open_if_public);
        curl_easy_setopt(curl, CURLOPT_OPENSOCKETDATA, transfer);
    }
}

static void start_pool(struct fetcher *fetcher)
{
    fetcher->pool = must_exist(curl_share_init());
    fetcher->pool_requests = 0;
    curl_share_setopt(fetcher->pool, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT);
}

struct fetcher *fetcher_new(const struct fetch_trust *trust)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_curl);
    struct fetcher *fetcher = must_alloc(sizeof *fetcher);
    fetcher->trust = *trust;
    fetcher->multi = must_exist(curl_multi_init());
    curl_multi_setopt(fetcher->multi, CURLMOPT_MAXCONNECTS, (long)KEPT_CONNECTIONS);
    TAILQ_INIT(&fetcher->transfers);
    start_pool(fetcher);
    return fetcher;
}

void fetcher_add(struct fetcher *fetcher, const struct fetch_request *request, void *tag)
{
    struct transfer *transfer = must_alloc(sizeof *transfer);
    CURL *curl = must_exist(curl_easy_init());
    *transfer = (struct transfer){.origin = origin_of(request->url),
                                  .deadline = clock_steady() + request->timeout_ms,
                                  .trust = &fetcher->trust,
                                  .curl = curl,
                                  .pool = fetcher->pool,
                                  .tag = tag,
                                  .max_bytes = request->max_reply_bytes};
    for (const char *const *header = request->headers; header && *header; header++)
        transfer->headers = must_exist(curl_slist_append(transfer->headers, *header));
    curl_easy_setopt(curl, CURLOPT_PRIVATE, transfer);
    curl_easy_setopt(curl, CURLOPT_SHARE, transfer->pool);
    curl_easy_setopt(curl, CURLOPT_URL, request->url);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "botifarra/" VERSION);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    /* Or libcurl would wait past the deadline for a look-up of the name that is stuck. */
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(curl, CURLOPT_PREREQFUNCTION, note_connected);
    curl_easy_setopt(curl, CURLOPT_PREREQDATA, transfer);
    curl_easy_setopt(curl, CURLOPT_SOCKOPTFUNCTION, prepare_socket);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, transfer);
    if (request->body) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)request->body_length);
        curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, request->body);
    }
    restrict_reach(transfer);
    TAILQ_INSERT_TAIL(&fetcher->transfers, transfer, link);
    if (++fetcher->pool_requests == REQUESTS_FOR_A_POOL)
        start_pool(fetcher);
}

static bool is_connecting_to(const struct fetcher *fetcher, const char *origin)
{
    for (struct transfer *it = TAILQ_FIRST(&fetcher->transfers); it; it = TAILQ_NEXT(it, link)) {
        if (it->stage == CONNECTING && strcmp(it->origin, origin) == 0)
            return true;
    }
    return false;
}

/*
 * A request waits while another connects to its origin, so that they can share an HTTP/2
 * connection. CURLOPT_PIPEWAIT would do that, but with one queue for all origins, in which those
 * for a host that never completes its handshake hold up the rest.
 */
static void start_waiting(struct fetcher *fetcher)
{
    int64_t now = clock_steady();
    for (struct transfer *it = TAILQ_FIRST(&fetcher->transfers); it; it = TAILQ_NEXT(it, link)) {
        int64_t left = it->deadline - now;
        if (it->stage != WAITING || (left > 0 && is_connecting_to(fetcher, it->origin)))
            continue;
        it->stage = CONNECTING;
        curl_easy_setopt(it->curl, CURLOPT_TIMEOUT_MS, (long)(left > 0 ? left : 1));
        curl_multi_add_handle(fetcher->multi, it->curl);
    }
}

static void end_transfer(struct fetcher *fetcher, struct transfer *transfer)
{
    curl_multi_remove_handle(fetcher->multi, transfer->curl);
    curl_easy_cleanup(transfer->curl);
    if (transfer->pool != fetcher->pool)
        curl_share_cleanup(transfer->pool); /* which does nothing while another request uses it */
    curl_slist_free_all(transfer->headers);
    buffer_clear(&transfer->body);
    free(transfer->origin);
    free(transfer);
}

void fetcher_free(struct fetcher *fetcher)
{
    for (struct transfer *next, *each = TAILQ_FIRST(&fetcher->transfers); each; each = next) {
        next = TAILQ_NEXT(each, link);
        end_transfer(fetcher, each);
    }
    curl_multi_cleanup(fetcher->multi);
    curl_share_cleanup(fetcher->pool);
    free(fetcher);
}

static struct fetch_reply reply_of(struct arena *arena, const struct transfer *transfer,
                                   CURLcode code)
{
    long status = 0;
    curl_off_t wait = 0;
    struct curl_header *caching = NULL;
    curl_easy_getinfo(transfer->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer->curl, CURLINFO_RETRY_AFTER, &wait);
    struct fetch_reply reply = {
        .status = (int)status,
        .forbidden = code != CURLE_OK && transfer->sockets_forbidden && !transfer->sockets_allowed,
        .body = "",
        .retry_after = (int)(wait < 0         ? 0
                             : wait > INT_MAX ? INT_MAX
                                              : wait),
    };
    if (curl_easy_header(transfer->curl, "Cache-Control", 0, CURLH_HEADER, -1, &caching) ==
        CURLHE_OK)
        reply.cache_control = arena_printf(arena, "%s", caching->value);
    if (reply.forbidden) {
        reply.failure = "its address is not public";
    } else if (code != CURLE_OK) {
        reply.failure =
            code == CURLE_WRITE_ERROR ? "the reply is too long" : curl_easy_strerror(code);
    } else if (transfer->body.length) {
        reply.length = transfer->body.length;
        reply.body = arena_text(arena, transfer->body.data, reply.length);
    }
    return reply;
}

void *fetcher_next(struct fetcher *fetcher, int wait_ms, struct arena *arena,
                   struct fetch_reply *reply)
{
    int64_t until = clock_steady() + wait_ms;
    int count;
    const CURLMsg *ended = curl_multi_info_read(fetcher->multi, &count);
    while (!ended) {
        start_waiting(fetcher);
        curl_multi_perform(fetcher->multi, &count);
        start_waiting(fetcher); /* any that it adds end the poll at once */
        ended = curl_multi_info_read(fetcher->multi, &count);
        int64_t left = until - clock_steady();
        if (!ended && left <= 0)
            return NULL;
        if (!ended)
            curl_multi_poll(fetcher->multi, NULL, 0, (int)left, NULL);
    }
    char *own = NULL;
    curl_easy_getinfo(ended->easy_handle, CURLINFO_PRIVATE, &own);
    struct transfer *transfer = (void *)own;
    void *tag = transfer->tag;
    *reply = reply_of(arena, transfer, ended->data.result);
    TAILQ_REMOVE(&fetcher->transfers, transfer, link);
    end_transfer(fetcher, transfer);
    return tag;
}

struct fetch_reply fetch(struct arena *arena, const struct fetch_trust *trust,
                         const struct fetch_request *request)
{
    struct fetch_reply reply;
    struct fetcher *fetcher = fetcher_new(trust);
    fetcher_add(fetcher, request, fetcher);
    while (!fetcher_next(fetcher, request->timeout_ms, arena, &reply))
        continue;
    fetcher_free(fetcher);
    return reply;
}
