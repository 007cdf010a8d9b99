#include "api/features/coach/reviews.h"

#include <string.h>

#include "api/base/clock.h"
#include "api/base/game_json.h"
#include "api/features/coach/wording.h"
#include "api/store/archive.h"
#include "api/store/reading.h"

enum { MAX_WAITING_REVIEWS = 256, FINDINGS_BYTES = 4096 /* once PostgreSQL has packed them */ };

/* The hand in a request's path. */
struct subject {
    struct id game;
    int hand;
    uint8_t you;
    const struct rows *review; /* with no row if nobody has asked */
};

static const struct rows *query(struct request *request, enum statement statement)
{
    return db_query(&request->work, statement, request_text(request, "id"),
                    request_text(request, "number"));
}

static enum error find_subject(struct request *request, struct subject *subject)
{
    subject->game = id_from(field_text(request->parameters, "id"));
    subject->hand = (int)field_integer(request->parameters, "number", 0);
    const struct rows *game = store_find_visible(&request->work, &subject->game, request->caller_id,
                                                 field_text(request->parameters, "code"));
    if (!game)
        return request_error(request);
    long long you = rows_integer(game, 0, "you");
    subject->you = you < 0 ? NO_SEAT : (uint8_t)you;
    subject->review = query(request, SQL_FIND_REVIEW);
    return request_error(request);
}

static void add_texts(json_t *findings, enum language language)
{
    const json_t *decisions = json_object_get(findings, "decisions");
    const json_t *costliest = json_object_get(findings, "costliest");
    for (size_t i = 0; i < json_array_size(costliest); i++) {
        json_t *item = json_array_get(costliest, i);
        const json_t *decision = json_array_get(decisions, field_integer(item, "decision", 0));
        json_object_update_new(item, word_mistake(decision, language));
    }
}

static enum error reply_review(struct request *request, const struct subject *subject)
{
    json_t *review = json_pack("{so si so ss}", "game", id_json(&subject->game), "hand",
                               subject->hand, "you", seat_number_json(subject->you), "status",
                               rows_text(subject->review, 0, "status"));
    if (rows_text(subject->review, 0, "findings")) {
        json_t *findings = rows_json(&request->work.arena, subject->review, 0, "findings");
        add_texts(findings, request_language(request));
        json_object_update(review, findings);
    }
    return reply_json(request, review);
}

enum error reviews_get(struct request *request)
{
    struct subject subject = {0};
    if (find_subject(request, &subject))
        return request_error(request);
    if (rows_count(subject.review) == 0)
        return request_fail(request, ERROR_REVIEW_NOT_FOUND,
                            "nobody has asked for it: POST to this address");
    return reply_review(request, &subject);
}

/* Until then its cards are secret. */
static enum error check_scored(struct request *request, const struct subject *subject)
{
    struct transcript transcript;
    if (store_read(&request->work, &subject->game, &transcript))
        return request_error(request);
    if (subject->hand > transcript.table.game.hands_scored)
        return request_fail(request, ERROR_HAND_NOT_FOUND,
                            "number: hand %d has not been scored; the game has scored %d",
                            subject->hand, transcript.table.game.hands_scored);
    return OK;
}

static enum error check_room_in_queue(struct request *request)
{
    if (!db_run(&request->work, SQL_LOCK_REVIEW_QUEUE, NULL, 0))
        return request_error(request);
    const struct rows *waiting = db_run(&request->work, SQL_COUNT_REVIEWS_TO_DO, NULL, 0);
    if (waiting && rows_integer(waiting, 0, "count") >= MAX_WAITING_REVIEWS)
        return request_fail(request, ERROR_BUSY, "%d reviews are waiting already",
                            MAX_WAITING_REVIEWS);
    return request_error(request);
}

static enum error queue(struct request *request, struct subject *subject)
{
    if (check_scored(request, subject) || check_room_in_queue(request) ||
        limiter_spend(request->services->limiter, LIMIT_REVIEW,
                      limit_key_of_account(&request->caller.id), clock_steady(),
                      &request->work.problem) ||
        limiter_spend(request->services->limiter, LIMIT_ADDRESS_REVIEW, request->address,
                      clock_steady(), &request->work.problem) ||
        !query(request, SQL_QUEUE_REVIEW))
        return request_error(request);
    request->stored_bytes += FINDINGS_BYTES;
    subject->review = query(request, SQL_FIND_REVIEW);
    return request_error(request);
}

enum error reviews_request(struct request *request)
{
    struct subject subject = {0};
    if (find_subject(request, &subject))
        return request_error(request);
    const char *status = rows_text(subject.review, 0, "status");
    if ((!status || strcmp(status, "failed") == 0) && queue(request, &subject))
        return request_error(request);
    return reply_review(request, &subject);
}
