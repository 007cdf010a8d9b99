/* The operations of openapi/paths/coach.yaml. The two that advise on the spot are here. */
#include "api/features/coach/advice_json.h"
#include "api/features/coach/mistakes.h"
#include "api/features/coach/reviewer.h"
#include "api/features/coach/reviews.h"
#include "api/game/game_json.h"
#include "api/http/typed_cards.h"
#include "api/store/reading.h"
#include "engine/coach/counsel.h"

static enum error read_score(struct request *request, const struct rules *rules, struct game *game)
{
    const json_t *score = json_object_get(request->body, "score");
    for (size_t team = 0; team < json_array_size(score); team++) {
        game->score[team] = (uint16_t)json_number_value(json_array_get(score, team));
        if (game->score[team] >= rules->target)
            return request_fail(request, ERROR_IMPOSSIBLE_POSITION,
                                "score[%zu]: %d reaches the target of %d, so the game is over",
                                team, game->score[team], rules->target);
    }
    return OK;
}

static enum error advise_declaration(struct request *request)
{
    const json_t *body = request->body;
    struct rules rules = rules_from_json(body);
    struct card_reader reader = {.request = request};
    struct card_list hand;
    struct game game = {0};
    if (typed_cards_read(&reader, "hand", json_object_get(body, "hand"), &hand) ||
        read_score(request, &rules, &game))
        return request_error(request);
    struct outlook outlook =
        counsel_declarer(&rules, &game, hand.set, field_flag(body, "delegated"));
    return reply_json(request, advice_json(&outlook, request_language(request)));
}

static enum error allow_hint(struct request *request, const struct view *view)
{
    if (view->you == NO_SEAT && view->settings.is_private)
        return request_fail(request, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
    if (view->you == NO_SEAT)
        return request_fail(request, ERROR_NOT_SEATED, "you have no seat at this table");
    if (!view->settings.hints || view->rated)
        return request_fail(request, ERROR_HINTS_NOT_ALLOWED, "this table's `hints` is false");
    if (view->phase == TABLE_FINISHED || view->phase == TABLE_ABANDONED)
        return request_fail(request, ERROR_TABLE_ENDED, "the game has finished or been abandoned");
    if (!view->legal)
        return request_fail(request, ERROR_NOT_YOUR_TURN, "there is a hint only on your own turn");
    return OK;
}

/* From the journal, which has all that anybody has been told: any node can answer, and no room is
 * disturbed. */
static enum error get_hint(struct request *request)
{
    struct id id = id_from(field_text(request->parameters, "id"));
    struct transcript transcript;
    if (store_read(&request->work, &id, &transcript))
        return request_error(request);
    struct view view;
    table_view(&transcript.table, table_seat_of(&transcript.table, &request->caller.id), &view);
    if (allow_hint(request, &view))
        return request_error(request);
    struct outlook outlook = outlook_of(&view);
    json_t *hint = hint_json(&outlook, request_language(request));
    json_object_set_new(hint, "turn", json_integer(view.turn_number));
    return reply_json(request, hint);
}

static const struct periodic_job jobs[] = {{1, reviewer_work}, {0}};

static const struct handler handlers[] = {
    {"adviseDeclaration", advise_declaration},
    {"getHint", get_hint},
    {"requestReview", reviews_request},
    {"getReview", reviews_get},
    {"getDecision", reviews_get_decision},
    {"getMyMistakes", mistakes_get},
    {0},
};

const struct feature coach_feature = {.handlers = handlers, .node_jobs = jobs};
