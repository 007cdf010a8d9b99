/* A request for a page and for a script: a name for a link's preview, and then header lines. */
#include <string.h>

#include "api/base/text.h"
#include "api/cli/features.h"
#include "api/features/pages/document.h"
#include "api/http/exchange.h"
#include "api/web/files.h"
#include "tests/fuzz/fuzz.h"

static struct http http;
static const char *name;
static char **headers;
static const struct asset *script;

/* The linker sends the server's calls of the library's function here. */
int list_headers(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                 MHD_KeyValueIterator iterator,
                 void *context) __asm__("__wrap_MHD_get_connection_values");

int list_headers(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                 MHD_KeyValueIterator iterator, void *context)
{
    (void)connection;
    for (char **header = headers; *header; header++) {
        char *colon = strchr(*header, ':');
        if (!colon)
            continue;
        *colon = '\0';
        iterator(context, kind, *header, colon + 1);
        *colon = ':';
    }
    return 0;
}

/* There is no connection to count a reply against. */
enum error exchange_set_reply_room(struct exchange *exchange, size_t bytes)
{
    (void)exchange;
    (void)bytes;
    return OK;
}

void fuzz_prepare(void)
{
    struct problem problem;
    require(router_init(&http.router, features, &problem) == OK);
    for (script = page_files; !strstr(script->name, "/assets/") || !strstr(script->name, ".js");)
        script++;
    fuzz_seed_text("Penya \"</title>\" & d'Olot\nUser-Agent: WhatsApp/2\nHost: club.example:8\n"
                   "X-Forwarded-Proto: https\nAccept-Language: es;q=0.8\nAccept-Encoding: gzip");
    fuzz_seed_text("Vic\nUser-Agent: a bot\nX-Forwarded-For: ::1\nIf-None-Match: W/\"a\", \"b\"\n"
                   "Accept-Encoding: br, GZIP;q=0");
}

static struct preview preview_of_name(struct request *request, enum language language)
{
    (void)request;
    (void)language;
    return (struct preview){name, name};
}

static void release(struct exchange *exchange)
{
    buffer_clear(&exchange->reply_buffer);
    arena_clear(&exchange->request.work.arena);
    arena_clear(&exchange->arena);
}

/* All that makes the page's tags and attributes. NULL if it has no preview. */
static const char *markup_of_page(struct arena *arena)
{
    struct exchange exchange = {.http = &http, .uri.path = (char *[]){NULL}};
    require(document_reply(&exchange.request, preview_of_name) == OK);
    char *markup = arena_alloc(arena, exchange.reply.length + 1);
    const char *page = exchange.reply.bytes;
    for (size_t i = 0, count = 0; i < exchange.reply.length; i++) {
        if (strchr("<>\"'", page[i]))
            markup[count++] = page[i];
    }
    release(&exchange);
    return page && !exchange.reply.is_static ? markup : NULL;
}

static void check_script(struct arena *arena)
{
    const char *target = arena_printf(arena, "/assets/%s", web_file_name(script));
    struct exchange exchange = {.http = &http};
    struct request *request = &exchange.request;
    require(uri_parse(&exchange.uri, target, arena, &request->work.problem) == OK);
    exchange.route = router_find(&http.router, "GET", exchange.uri.path);
    require(exchange_read_input(&exchange) == OK && exchange.route->run(request) == OK);
    const char *accepted = exchange_header(&exchange, "Accept-Encoding");
    if (strcmp(exchange.reply.encoding, "gzip") == 0)
        require(accepted && strcasestr(accepted, "gzip"));
    else
        require(exchange.reply.bytes == script->data);
    require(!exchange.not_modified || exchange_header(&exchange, "If-None-Match"));
    release(&exchange);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    char **lines = text_split(arena, arena_text(arena, (const char *)bytes, length), "\n");
    if (!lines[0])
        return false;
    name = lines[0];
    headers = lines + 1;
    check_script(arena);
    const char *markup = markup_of_page(arena);
    if (!markup)
        return false;
    name = "Plain";
    headers = text_split(arena, "User-Agent: bot", "\n");
    require(strcmp(markup, markup_of_page(arena)) == 0);
    return true;
}
