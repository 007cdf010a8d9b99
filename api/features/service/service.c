/* The operations of openapi/paths/service.yaml. */
#include "api/base/assets.h"
#include "api/http/idempotency.h"
#include "api/http/request.h"
#include "api/live/live.h"

static enum error get_health(struct request *request)
{
    return reply_text(request, "{\"status\":\"ok\"}");
}

static enum error get_readiness(struct request *request)
{
    if (!live_is_ready(request->services->live))
        return request_fail(request, ERROR_DATABASE_UNAVAILABLE, "the database is not answering");
    return get_health(request);
}

static enum error get_openapi(struct request *request)
{
    return reply_text(request, asset_find("openapi.json")->data);
}

static enum error get_asyncapi(struct request *request)
{
    return reply_text(request, asset_find("asyncapi.json")->data);
}

static const struct handler handlers[] = {
    {"getHealth", get_health},     {"getReadiness", get_readiness}, {"getOpenApi", get_openapi},
    {"getAsyncApi", get_asyncapi}, {"openSocket", request_upgrade}, {0},
};

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    return idempotency_purge(work);
}

static const struct chore chores[] = {{3600, purge}, {0}};

const struct feature service_feature = {.handlers = handlers, .chores = chores};
