/* The operations of openapi/paths/service.yaml. */
#include <stdlib.h>

#include "api/base/assets.h"
#include "api/base/metrics.h"
#include "api/base/process_metrics.h"
#include "api/db/disk.h"
#include "api/db/trusted_clock.h"
#include "api/http/idempotency.h"
#include "api/http/request.h"
#include "api/live/live.h"
#include "api/web/files.h"

static enum error get_health(struct request *request)
{
    return reply_text(request, "{\"status\":\"ok\"}");
}

static enum error check_ready(const struct services *services, struct problem *problem)
{
    return disk_check(problem) ? problem->error : live_check_ready(services->live, problem);
}

static enum error get_readiness(struct request *request)
{
    if (check_ready(request->services, &request->work.problem))
        return request_error(request);
    return get_health(request);
}

static enum error get_metrics(struct request *request)
{
    struct buffer text = {0};
    struct problem why_not;
    metric_set(METRIC_READY, check_ready(request->services, &why_not) == OK);
    metrics_write(&text);
    process_metrics_write(&text);
    struct content content = {.type = "text/plain; version=0.0.4; charset=utf-8",
                              .bytes = arena_own(&request->work.arena, text.data, free),
                              .length = text.length};
    return reply_content(request, content);
}

static enum error reply_spec(struct request *request, const char *name)
{
    const struct asset *spec = asset_find(name);
    return reply_content(request, (struct content){.type = "application/json",
                                                   .bytes = spec->data,
                                                   .length = spec->length,
                                                   .is_static = true});
}

static enum error get_openapi(struct request *request)
{
    return reply_spec(request, "openapi.json");
}

static enum error get_asyncapi(struct request *request)
{
    return reply_spec(request, "asyncapi.json");
}

/* Swagger UI draws its icons from data: addresses, and shows an image reply from a blob. */
static const char page_policy[] = "default-src 'none'; script-src 'self'; style-src 'self'; "
                                  "connect-src 'self'; img-src 'self' data: blob:; "
                                  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static enum error reply_web_file(struct request *request, const char *name)
{
    const struct asset *file = web_file_find(web_files, name);
    if (!file)
        return request_fail(request, ERROR_NOT_FOUND, "file: there is no such file");
    if (reply_is_cached(request, web_files_version, "no-cache"))
        return OK;
    return reply_content(request, (struct content){.type = web_file_type(file),
                                                   .bytes = file->data,
                                                   .length = file->length,
                                                   .security_policy = page_policy,
                                                   .is_static = true});
}

static enum error get_docs_page(struct request *request)
{
    return reply_web_file(request, "docs.html");
}

static enum error get_docs_file(struct request *request)
{
    return reply_web_file(request, request_text(request, "file"));
}

static const struct handler handlers[] = {
    {"getHealth", get_health},     {"getReadiness", get_readiness}, {"getOpenApi", get_openapi},
    {"getAsyncApi", get_asyncapi}, {"getDocsPage", get_docs_page},  {"getDocsFile", get_docs_file},
    {"getMetrics", get_metrics},   {"openSocket", request_upgrade}, {0},
};

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    return idempotency_purge(work);
}

static enum error advance_clock(struct work *work, const struct services *services)
{
    (void)services;
    return trusted_clock_advance(work);
}

static enum error report_clock(struct work *work, const struct services *services)
{
    (void)services;
    return trusted_clock_report(work);
}

/* Small writes fit in pages that are there already, so only a new file shows that there is room. */
static enum error try_disk(struct work *work, const struct services *services)
{
    (void)services;
    if (!disk_wants_trial())
        return OK;
    db_begin(work->db); /* and never committed */
    if (db_run(work, SQL_TRY_DISK, NULL, 0))
        disk_note_room();
    return work->problem.error;
}

static const struct periodic_job jobs[] = {
    {3600, purge}, {TRUSTED_CLOCK_TICK_SECONDS, advance_clock}, {0}};
static const struct periodic_job node_jobs[] = {
    {TRUSTED_CLOCK_TICK_SECONDS, report_clock}, {1, try_disk}, {0}};

const struct feature service_feature = {.handlers = handlers, .jobs = jobs, .node_jobs = node_jobs};
