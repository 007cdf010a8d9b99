/*
 * All that a handler needs. It starts with an authenticated caller and valid input, runs inside a
 * transaction unless it is a GET, frees nothing, and either replies or returns an error.
 */
#ifndef API_HTTP_REQUEST_H
#define API_HTTP_REQUEST_H

#include <stdatomic.h>

#include "api/auth/sessions.h"
#include "api/base/buffer.h"
#include "api/base/language.h"
#include "api/base/limiter.h"
#include "api/base/policy.h"
#include "api/db/db.h"
#include "api/http/lanes.h"
#include "api/jobs/periodic_job.h"
#include "api/mesh/notice.h"
#include "api/schema/validate.h"

/* The long-lived parts of the server that handlers use. */
struct services {
    const struct feature *const *features; /* all of them, and then NULL */
    const struct tokens *tokens;
    struct limiter *limiter;
    struct live *live;
    struct presence *presence;
    struct bus *bus; /* for periodic jobs; a handler uses request_notify() */
    struct changes *changes;
    struct providers *providers;
    const struct policy *policy;
    const atomic_bool *stopping; /* for a periodic job that takes long */
};

struct request {
    struct work work; /* with no connection on the immediate lane */
    const struct services *services;
    struct limit_key address; /* the client's, as limits count it */
    json_t *parameters; /* of the path, the query and the headers, by their names in the spec */
    json_t *body;
    /* For an operation whose body is not JSON: the body, or the file of a multipart form. */
    const unsigned char *file;
    size_t file_length;

    /* Set if the operation takes a token and one came. */
    const char *access_token;
    const char *caller_id;
    struct person caller;
    struct id session;
    enum role role;
    bool guest;
    const char *account; /* as JSON, on the account lane */

    /*
     * For an operation that takes an Idempotency-Key, the id of what it creates. A request that is
     * `repeated` has the first one's id, and answers with that thing instead of making another.
     */
    struct id new_id;
    bool repeated;

    /*
     * What its commit adds to the disk, for the limits on storing. It starts as the body's size and
     * the operation's x-storage; a handler that knows better corrects it.
     */
    size_t stored_bytes;
};

/* Binds an operationId of the spec to its code. A feature's list ends with a NULL operation. */
struct handler {
    const char *operation;
    enum error (*run)(struct request *request);
};

struct ended_game;

/* What api/features/<tag>/ gives the server, as `<tag>_feature`. The build lists them all. */
struct feature {
    const struct handler *handlers;
    const struct periodic_job *jobs;      /* or NULL; one node of a cluster does these for all */
    const struct periodic_job *node_jobs; /* or NULL; each node does these */
    /* NULL, or run once before serving. Its failure stops the start, with its detail. */
    enum error (*start)(struct work *work, const struct services *services);
    /*
     * NULL, or told of each table that has finished or been abandoned: exactly once, in the
     * transaction that counts it. Its failure undoes that transaction, which is tried again.
     */
    enum error (*on_game_end)(struct work *work, const struct services *services,
                              const struct ended_game *game);
    /* The same for each later change to such a table, such as a merge of two of its players. */
    enum error (*on_game_change)(struct work *work, const struct services *services,
                                 const struct ended_game *game);
};

/* A parameter or else a field of the body, as text for a query. NULL if it was not given. */
const char *request_text(struct request *request, const char *name);

/* For what the spec cannot declare, such as what a crawler sends. NULL if it did not come. */
const char *request_header(struct request *request, const char *name);

/* Decoded, and without its query. */
const char *request_path(struct request *request);

/* As the client reached this server, such as https://club.example; "" if its Host is unfit. */
const char *request_origin(struct request *request);

/* For an operation that takes Accept-Language. */
enum language request_language(struct request *request);

/* The Host header, which is whatever the client says; "" if there is none. */
const char *request_host(struct request *request);

/* The error that a call which was given the request's work has just left in it. */
static inline enum error request_error(const struct request *request)
{
    return request->work.problem.error;
}

enum error request_fail(struct request *request, enum error error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Published when the transaction commits, and dropped if it does not. */
void request_notify(struct request *request, struct notice notice);

/* Commits now instead of after the handler: for what must outlive an error reply. */
enum error request_commit(struct request *request);

/* How a request waits without holding a thread, and then goes on. It keeps its arena meanwhile. */
struct parking {
    void (*begin)(void *state); /* after the commit; what it starts must end in request_resume() */
    enum error (*then)(struct request *request, void *state); /* runs as a handler does */
    void *state;
};

/* For a handler to return. */
enum error request_park(struct request *request, struct parking parking);

/* From any thread. With no database, `then` runs at once and may not park again. */
void request_resume(struct request *request, bool needs_database);

/* For a handler on the immediate lane to return, once it finds that it needs a database. */
enum error request_move_to_lane(struct request *request, enum lane lane,
                                enum error (*then)(struct request *request, void *state),
                                void *state);

/* Hands the connection to the gateway, if the request is a WebSocket handshake. */
enum error request_upgrade(struct request *request);

/*
 * The status is the operation's first 2xx in the spec. With no reply, the body is empty. A large
 * reply fails while too many others wait to be read, so return what these return.
 */

enum error reply_text(struct request *request, const char *json);

/* Takes over the caller's reference. */
enum error reply_json(struct request *request, json_t *json);

/* Takes over the buffer, which holds JSON, and leaves it empty. */
enum error reply_buffer(struct request *request, struct buffer *json);

/* Before costly work on a reply of up to that size: makes room for it, or fails at once. */
enum error reply_reserve(struct request *request, size_t bytes);

enum { REPLY_PIECE_BYTES = 128 * 1024 };

/* JSON of any length. Each piece is made when the client has taken the one before. */
struct stream_source {
    /* Adds about REPLY_PIECE_BYTES, and fewer only at the end. It runs outside any transaction. */
    enum error (*write_piece)(struct work *work, void *state, struct buffer *piece);
    const void *state; /* is copied, so it must hold no pointer */
    size_t state_bytes;
};

/* A failure after the first piece can only cut the reply short, which HTTP lets the client see. */
enum error reply_stream(struct request *request, struct stream_source source);

/* A reply that is not JSON. Its texts must be static. */
struct content {
    const char *type;
    const void *bytes;
    size_t length;
    const char *security_policy; /* a Content-Security-Policy, or NULL */
    const char *encoding;        /* "gzip" or "identity" if Accept-Encoding chose it, or NULL */
    bool is_static;              /* its bytes outlive it, so they need no copy and no room */
};

enum error reply_content(struct request *request, struct content content);

/*
 * Lets the reply be cached, under an ETag made of `version`. A client who has that version already
 * gets a 304. True if that needs no content: the handler has then only to return OK.
 */
bool reply_is_cached(struct request *request, const char *version, const char *cache_control);

/* The `json` column of the first row. NULL rows are a failed query, whose error is returned. */
enum error reply_row(struct request *request, const struct rows *rows);

/* The same, with the error to give if there is no row. */
enum error reply_row_or(struct request *request, const struct rows *rows, enum error missing);

/* A list's query has the columns `json` and `cursor`, and takes these two as parameters. */
const char *page_cursor(const struct request *request);
const char *page_fetch_count(struct request *request);

enum error reply_page(struct request *request, const struct rows *rows);

/*
 * A page of a leaderboard. The summary's first row has its size, `players`, and the JSON of `you`.
 * A page that is its own summary has a row even when it is empty, with no `json`.
 */
enum error reply_places(struct request *request, const struct rows *page,
                        const struct rows *summary);

#endif
