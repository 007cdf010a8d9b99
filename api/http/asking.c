#include "api/http/asking.h"

#include "api/mesh/news.h"

enum database_use { USED_NEVER, USED_IF_REFUSED, USED_ALWAYS };

struct ask {
    struct table_call call;
    struct request *request;
    sequel *then;
    void *state;
    enum database_use database;
};

static void begin(void *context)
{
    struct ask *ask = context;
    live_call(ask->request->services->live, &ask->call);
}

static void on_answer(void *context)
{
    const struct ask *ask = context;
    bool is_refused = ask->call.problem.error != OK;
    request_resume(ask->request, ask->database == USED_ALWAYS ||
                                     (ask->database == USED_IF_REFUSED && is_refused));
}

static enum error finish(struct request *request, void *context)
{
    const struct ask *ask = context;
    return ask->then(request, &ask->call, ask->state);
}

static enum error park(struct request *request, struct room_request asked, sequel *then,
                       void *state, enum database_use database)
{
    struct ask *ask = arena_alloc(&request->work.arena, sizeof *ask);
    if (id_is_none(&asked.who.id))
        asked.who = request->caller;
    asked.address = request->address;
    *ask = (struct ask){
        {.request = asked, .done = on_answer, .context = ask, .viewer = request->caller.id},
        request,
        then,
        state,
        database};
    return request_park(request, (struct parking){begin, finish, ask});
}

enum error ask_table(struct request *request, struct room_request asked, sequel *then)
{
    return park(request, asked, then, NULL, USED_NEVER);
}

enum error ask_table_and_go_on(struct request *request, struct room_request asked, sequel *then,
                               void *state)
{
    return park(request, asked, then, state, USED_ALWAYS);
}

enum error ask_table_or_go_on(struct request *request, struct room_request asked, sequel *then,
                              void *state)
{
    return park(request, asked, then, state, USED_IF_REFUSED);
}

enum error adopt_problem(struct request *request, const struct table_call *call)
{
    request->work.problem = call->problem;
    return request_error(request);
}

enum error reply_view(struct request *request, const struct table_call *call, void *state)
{
    (void)state;
    if (call->problem.error)
        return adopt_problem(request, call);
    struct buffer json = {0};
    frames_print_view(&json, &call->names, &call->view, clock_now());
    return reply_buffer(request, &json);
}

enum error notify_shunned(struct request *request, const char *person)
{
    struct id id = id_from(person);
    struct notice notice;
    if (news_of_shunned(&request->work, &id, &notice) == OK)
        request_notify(request, notice);
    return request_error(request);
}
