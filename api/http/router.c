#include "api/http/router.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"

static size_t depth_of(char *const *segments)
{
    size_t depth = 0;
    while (segments[depth])
        depth++;
    return depth;
}

static enum error bind_handler(struct route *route, const char *operation,
                               const struct feature *const *features, struct problem *problem)
{
    for (; operation && *features; features++) {
        for (const struct handler *handler = (*features)->handlers; handler->operation; handler++) {
            if (strcmp(handler->operation, operation) == 0)
                route->run = handler->run;
        }
    }
    return route->run ? OK : fail(problem, ERROR_INTERNAL, "it has no handler");
}

static enum error read_security(struct route *route, json_t *operation, struct problem *problem)
{
    json_t *choices = json_object_get(operation, "security");
    if (!choices)
        return fail(problem, ERROR_INTERNAL, "it does not state its security");
    route->security = json_array_size(choices) ? SECURITY_REQUIRED : SECURITY_NONE;
    for (size_t i = 0; i < json_array_size(choices); i++) {
        json_t *choice = json_array_get(choices, i);
        if (json_object_size(choice) == 0)
            route->security = SECURITY_OPTIONAL;
        route->for_people |= json_object_get(choice, "bearer") != NULL;
        route->for_bots |= json_object_get(choice, "bot") != NULL;
    }
    if (json_object_get(json_array_get(choices, 0), "metrics"))
        route->security = SECURITY_METRICS;
    json_t *roles = json_object_get(json_array_get(choices, 0), "bearer");
    const char *role = json_string_value(json_array_get(roles, 0));
    route->role = role ? role_named(role) : ROLE_PLAYER;
    if (route->role == ROLE_UNKNOWN || (role && json_array_size(choices) > 1))
        return fail(problem, ERROR_INTERNAL, "its role is unknown, or is one choice of several");
    return OK;
}

static enum error read_extensions(struct route *route, json_t *operation, struct problem *problem)
{
    const char *limit = field_text(operation, "x-rate-limit");
    route->limit = limit ? limit_named(limit) : LIMIT_NONE;
    route->during_ban = json_is_true(json_object_get(operation, "x-during-ban"));
    route->storage = storage_rule_of(route->method, operation);
    route->lane = lane_named(field_text(operation, "x-lane"));
    if (route->lane == LANE_UNKNOWN || (limit && route->limit == LIMIT_NONE))
        return fail(problem, ERROR_INTERNAL, "its x-lane or x-rate-limit is unknown");
    bool has_login = route->security == SECURITY_OPTIONAL || route->security == SECURITY_REQUIRED;
    if (route->lane == LANE_IMMEDIATE && has_login)
        return fail(problem, ERROR_INTERNAL, "the immediate lane cannot check a login");
    if (route->lane == LANE_ACCOUNT && route->security != SECURITY_REQUIRED)
        return fail(problem, ERROR_INTERNAL, "the account lane needs a login");
    return OK;
}

static enum error read_parameters(struct router *router, struct route *route, json_t *list,
                                  struct problem *problem)
{
    route->parameter_count = json_array_size(list);
    route->parameters =
        arena_alloc(&router->arena, route->parameter_count * sizeof *route->parameters);
    for (size_t i = 0; i < route->parameter_count; i++) {
        json_t *source = spec_resolve(router->spec, json_array_get(list, i));
        const char *place = field_text(source, "in");
        struct parameter *parameter = &route->parameters[i];
        *parameter = (struct parameter){
            .source = source,
            .name = field_text(source, "name"),
            .place = strcmp(place, "path") == 0    ? IN_PATH
                     : strcmp(place, "query") == 0 ? IN_QUERY
                                                   : IN_HEADER,
            .schema = spec_compile(router->spec, json_object_get(source, "schema"), problem),
        };
        if (!parameter->schema)
            return problem->error;
        route->takes_idempotency_key |= strcmp(parameter->name, "Idempotency-Key") == 0;
        if (!route->is_api && parameter->place == IN_QUERY)
            return fail(problem, ERROR_INTERNAL, "only a route under /v1 can read its query");
    }
    return OK;
}

static enum error read_body(struct spec *spec, struct route *route, json_t *operation,
                            struct problem *problem)
{
    json_t *body = spec_resolve(spec, json_object_get(operation, "requestBody"));
    json_t *media = json_object_get(json_object_get(body, "content"), "application/json");
    route->takes_file = body && !media;
    route->max_body_bytes =
        (size_t)field_integer(operation, "x-max-body-bytes", DEFAULT_MAX_BODY_BYTES);
    route->body_seconds = (int)field_integer(operation, "x-body-seconds", 0);
    if (route->max_body_bytes > MAX_UPLOAD_BYTES_HELD)
        return fail(problem, ERROR_INTERNAL, "its x-max-body-bytes is more than can be held");
    if (media)
        route->body_schema = spec_compile(spec, json_object_get(media, "schema"), problem);
    return media && !route->body_schema ? problem->error : OK;
}

static int success_status(json_t *operation)
{
    const char *status;
    json_t *response;
    json_object_foreach (json_object_get(operation, "responses"), status, response) {
        if (status[0] == '2')
            return (int)strtol(status, NULL, 10);
    }
    return 200;
}

static enum error add_route(struct router *router, const char *pattern, const char *method,
                            json_t *operation, const struct feature *const *features,
                            struct problem *problem)
{
    char *upper = arena_printf(&router->arena, "%s", method);
    for (char *c = upper; *c; c++)
        *c = (char)toupper(*c);
    router->routes = must_resize(router->routes, (router->count + 1) * sizeof *router->routes);
    struct route *route = &router->routes[router->count++];
    *route = (struct route){
        .method = upper,
        .pattern = pattern,
        .operation = field_text(operation, "operationId"),
        .segments = text_split(&router->arena, pattern, "/"),
        .is_api = strncmp(pattern, "/v1/", 4) == 0,
        .status = success_status(operation),
    };
    route->depth = depth_of(route->segments);
    if (bind_handler(route, route->operation, features, problem) ||
        read_security(route, operation, problem) || read_extensions(route, operation, problem) ||
        read_parameters(router, route, json_object_get(operation, "parameters"), problem) ||
        read_body(router->spec, route, operation, problem))
        return fail(problem, ERROR_INTERNAL, "the route %s %s: %s", upper, pattern,
                    problem->detail);
    return OK;
}

static size_t count_handlers(const struct feature *const *features)
{
    size_t count = 0;
    for (; *features; features++) {
        for (const struct handler *handler = (*features)->handlers; handler->operation; handler++)
            count++;
    }
    return count;
}

enum error router_init(struct router *router, const struct feature *const *features,
                       struct problem *problem)
{
    *router = (struct router){.spec = spec_load("openapi.json")};
    const char *pattern;
    json_t *methods;
    json_object_foreach (spec_find(router->spec, "#/paths"), pattern, methods) {
        const char *method;
        json_t *operation;
        json_object_foreach (methods, method, operation) {
            if (add_route(router, pattern, method, operation, features, problem))
                return problem->error;
        }
    }
    if (count_handlers(features) != router->count)
        return fail(problem, ERROR_INTERNAL, "a handler has no operation in the spec");
    return OK;
}

void router_clear(struct router *router)
{
    free(router->routes);
    spec_free(router->spec);
    arena_clear(&router->arena);
}

static bool is_parameter(const char *segment)
{
    return segment[0] == '{';
}

/* The route's segment after the first `count` of the path, if those fit it; otherwise NULL. */
static const char *segment_after(const struct route *route, char **path, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *segment = route->segments[i];
        if (!segment || (!is_parameter(segment) && strcmp(segment, path[i]) != 0))
            return NULL;
    }
    return route->segments[count];
}

enum error router_drop_empty_segments(const struct router *router, char **path,
                                      struct problem *problem)
{
    size_t kept = 0;
    for (char **given = path; *given; given++) {
        for (size_t i = 0; !**given && i < router->count; i++) {
            const struct route *route = &router->routes[i];
            const char *segment = route->is_api ? segment_after(route, path, kept) : NULL;
            if (segment && is_parameter(segment))
                return fail(problem, ERROR_NOT_FOUND,
                            "the path has nothing where %s has %s: fill it in, or drop the slash",
                            route->pattern, segment);
        }
        if (**given)
            path[kept++] = *given;
    }
    path[kept] = NULL;
    return OK;
}

/* -1 if the path does not fit; otherwise more for a literal than a parameter, from the left. */
static int fit(const struct route *route, char **path, size_t depth)
{
    if (route->depth != depth)
        return -1;
    int score = 0;
    for (size_t i = 0; i < depth; i++) {
        bool literal = !is_parameter(route->segments[i]);
        if (literal && strcmp(route->segments[i], path[i]) != 0)
            return -1;
        score = 2 * score + literal;
    }
    return score;
}

/* Gives the best fit, and in `found` the route of that method, if it has one that fits so well. */
static int best_fit(const struct router *router, const char *method, char **path,
                    const struct route **found)
{
    int best = 0;
    size_t depth = depth_of(path);
    *found = NULL;
    for (const struct route *route = router->routes; route < router->routes + router->count;
         route++) {
        int score = fit(route, path, depth);
        if (score > best) {
            best = score;
            *found = NULL;
        }
        if (score == best && !*found && strcmp(route->method, method) == 0)
            *found = route;
    }
    return best;
}

const struct route *router_find(const struct router *router, const char *method, char **path)
{
    const struct route *found;
    best_fit(router, strcmp(method, "HEAD") == 0 ? "GET" : method, path, &found);
    return found;
}

const char *router_methods(const struct router *router, struct arena *arena, char **path)
{
    const struct route *unused;
    int best = best_fit(router, "", path, &unused);
    const char *methods = "";
    for (size_t i = 0; i < router->count; i++) {
        const struct route *route = &router->routes[i];
        if (fit(route, path, depth_of(path)) == best)
            methods = arena_printf(arena, "%s%s, %s", methods, route->method,
                                   strcmp(route->method, "GET") == 0 ? "HEAD, " : "");
    }
    return *methods ? arena_printf(arena, "%sOPTIONS", methods) : NULL;
}
