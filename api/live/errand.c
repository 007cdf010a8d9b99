/* The two ways to make an errand: from the loop with a callback, and from a thread that waits. */
#include "api/live/errand.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "api/live/frames.h"
#include "api/live/rooms.h"

enum { ASK_TIMEOUT_MS = 5000 };

struct submission {
    struct errand errand;
    void (*done)(void *context, const struct problem *problem);
    void *context;
};

static void answer_submission(struct errand *errand, const struct ledger *ledger,
                              const struct problem *problem)
{
    (void)ledger;
    struct submission *submission = (struct submission *)errand;
    if (submission->done)
        submission->done(submission->context, problem);
    free(submission);
}

void live_submit(struct live *live, const struct live_request *request,
                 void (*done)(void *, const struct problem *), void *context)
{
    struct submission *submission = must_alloc(sizeof *submission);
    submission->errand.request = *request;
    submission->errand.answer = answer_submission;
    submission->done = done;
    submission->context = context;
    rooms_route(live, &submission->errand);
}

/* Shared by the asker and the loop; whichever finishes with it last frees it. */
struct question {
    struct errand errand;
    struct task task;
    struct live *live;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool answered;
    struct problem problem;
    json_t *view;
};

static void free_question(struct question *question)
{
    json_decref(question->view);
    pthread_cond_destroy(&question->changed);
    pthread_mutex_destroy(&question->lock);
    free(question);
}

static void answer_question(struct errand *errand, const struct ledger *ledger,
                            const struct problem *problem)
{
    struct question *question = (struct question *)errand;
    question->problem = *problem;
    if (!problem->error) {
        struct view view;
        table_view(&ledger->table, table_seat_of(&ledger->table, &errand->request.who.id), &view);
        question->view = frames_view(ledger, &view);
    }
    pthread_mutex_lock(&question->lock);
    question->answered = true;
    bool asker_is_gone = errand->withdrawn;
    pthread_cond_signal(&question->changed);
    pthread_mutex_unlock(&question->lock);
    if (asker_is_gone)
        free_question(question);
}

static void put_question(void *context)
{
    struct question *question = context;
    rooms_route(question->live, &question->errand);
}

/* If not, the question is the loop's to free. */
static bool wait_for_answer(struct question *question)
{
    int64_t until = clock_steady() + ASK_TIMEOUT_MS;
    pthread_mutex_lock(&question->lock);
    while (!question->answered && clock_wait(&question->changed, &question->lock, until)) {
    }
    bool answered = question->answered;
    question->errand.withdrawn = !answered;
    pthread_mutex_unlock(&question->lock);
    return answered;
}

static void explain_wait(struct live *live, struct problem *problem)
{
    bool may_be_elsewhere = mesh_node(live->options.mesh)->clustered && live_is_ready(live);
    fail(problem, may_be_elsewhere ? ERROR_CLUSTER_UNAVAILABLE : ERROR_DATABASE_UNAVAILABLE,
         "the table is waiting for the database%s; the request may yet take effect, and is safe to "
         "send again",
         may_be_elsewhere ? " or another node" : "");
}

json_t *live_ask(struct live *live, const struct live_request *request, struct arena *arena,
                 struct problem *problem)
{
    struct question *question = must_alloc(sizeof *question);
    question->errand.request = *request;
    question->errand.answer = answer_question;
    question->errand.is_impatient = true;
    question->live = live;
    pthread_mutex_init(&question->lock, NULL);
    pthread_cond_init(&question->changed, NULL);
    loop_post(live->options.loop, &question->task, put_question, question);
    if (!wait_for_answer(question)) {
        explain_wait(live, problem);
        return NULL;
    }
    *problem = question->problem;
    json_t *view = arena_json(arena, json_incref(question->view));
    free_question(question);
    return view;
}
