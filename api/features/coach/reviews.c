#include "api/features/coach/reviews.h"

#include <string.h>

#include "api/base/clock.h"
#include "api/features/coach/advice_json.h"
#include "api/features/coach/findings.h"
#include "api/game/game_json.h"
#include "api/store/archive.h"
#include "api/store/reading.h"

enum { MAX_WAITING_REVIEWS = 256, FINDINGS_BYTES = 6144 /* once PostgreSQL has packed them */ };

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

static enum error reply_review(struct request *request, const struct subject *subject)
{
    json_t *review = json_pack("{so si so ss}", "game", id_json(&subject->game), "hand",
                               subject->hand, "you", seat_number_json(subject->you), "status",
                               rows_text(subject->review, 0, "status"));
    if (rows_text(subject->review, 0, "findings")) {
        json_t *findings = rows_json(&request->work.arena, subject->review, 0, "findings");
        findings_add_texts(findings, request_language(request));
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
static enum error read_scored(struct request *request, const struct subject *subject,
                              struct transcript *transcript)
{
    if (store_read(&request->work, &subject->game, transcript))
        return request_error(request);
    if (subject->hand > transcript->table.game.hands_scored)
        return request_fail(request, ERROR_HAND_NOT_FOUND,
                            "number: hand %d has not been scored; the game has scored %d",
                            subject->hand, transcript->table.game.hands_scored);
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
    struct transcript transcript;
    if (read_scored(request, subject, &transcript) || check_room_in_queue(request) ||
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

static json_t *position_json(const struct outlook *outlook)
{
    const struct hand_public *open = &outlook->open;
    json_t *tricks = json_array();
    for (int i = 0; i < open->trick_count; i++)
        json_array_append_new(tricks, trick_json(&open->tricks[i]));
    json_t *position =
        json_pack("{si so so so so so so so}", "seat", open->turn, "rules",
                  rules_json(&open->rules), "score", score_json(&outlook->game), "cards",
                  actions_json(outlook->cards), "legal", actions_json(outlook_legal(outlook)),
                  "calls", calls_json(open), "tricks", tricks, "trick", trick_json(&open->trick));
    json_object_update_new(position, contract_json(open));
    return position;
}

enum error reviews_get_decision(struct request *request)
{
    struct subject subject = {0};
    struct transcript transcript;
    if (find_subject(request, &subject) || read_scored(request, &subject, &transcript))
        return request_error(request);
    const struct played_hand *played = &transcript.hands[subject.hand - 1];
    int index = (int)field_integer(request->parameters, "decision", 0);
    if (index >= played->move_count)
        return request_fail(request, ERROR_HAND_NOT_FOUND,
                            "decision: hand %d has only decisions 0 to %d", subject.hand,
                            played->move_count - 1);
    struct past_hand past = past_hand_of(&transcript, subject.hand);
    struct hand position = review_position(&past.played, index);
    struct outlook outlook = outlook_in_hand(&position, &past.before);
    return reply_json(request,
                      json_pack("{so ss so}", "position", position_json(&outlook), "action",
                                action_name(played->moves[index].action), "advice",
                                advice_json(&outlook, request_language(request))));
}
