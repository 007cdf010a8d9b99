#include "api/features/tables/asking.h"

struct ask {
    struct table_call call;
    struct request *request;
    sequel *then;
    void *state;
};

static void begin(void *context)
{
    struct ask *ask = context;
    live_call(ask->request->services->live, &ask->call);
}

static void on_answer(void *request)
{
    request_resume(request);
}

static enum error finish(struct request *request, void *context)
{
    const struct ask *ask = context;
    return ask->then(request, &ask->call, ask->state);
}

static enum error park(struct request *request, struct room_request question, sequel *then,
                       void *state, bool needs_database)
{
    struct ask *ask = arena_alloc(&request->work.arena, sizeof *ask);
    question.who = request->caller;
    question.address = request->address;
    *ask = (struct ask){
        {.request = question, .done = on_answer, .context = request}, request, then, state};
    return request_park(request, (struct parking){begin, finish, ask, needs_database});
}

enum error ask_table(struct request *request, struct room_request question, sequel *then)
{
    return park(request, question, then, NULL, false);
}

enum error ask_table_and_go_on(struct request *request, struct room_request question, sequel *then,
                               void *state)
{
    return park(request, question, then, state, true);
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
