/* The operations of openapi/paths/learn.yaml. Those that answer about a position are here. */
#include "api/features/learn/exercises.h"
#include "api/features/learn/explain.h"
#include "api/features/learn/rulebook.h"
#include "api/game/game_json.h"
#include "api/game/puzzle_json.h"
#include "api/http/typed_cards.h"

enum { MOST_DOUBLES = ACTION_SANT_VICENC - ACTION_PASS };

static enum error get_rulebook(struct request *request)
{
    return reply_json(request, rulebook_json(request_language(request)));
}

static enum error answer_legal(struct request *request)
{
    const json_t *body = request->body;
    struct rules rules = rules_from_json(body);
    struct position at = {.variant = rules_for_tricks(&rules), .trump = puzzle_trump_from(body)};
    struct card_reader reader = {.request = request};
    struct card_list hand;
    if (typed_trick_read(&reader, "trick", json_object_get(body, "trick"), at.trump, &at.trick) ||
        typed_cards_read(&reader, "hand", json_object_get(body, "hand"), &hand))
        return request_error(request);
    at.held = hand.set;

    enum language language = request_language(request);
    json_t *legal = json_array();
    json_t *illegal = json_array();
    for (int i = 0; i < hand.count; i++) {
        json_t *objection = explain_objection(&at, hand.cards[i], language);
        if (objection)
            json_array_append_new(illegal, objection);
        else
            json_array_append_new(legal, json_string(action_name(hand.cards[i])));
    }
    return reply_json(request, json_pack("{so so so}", "legal", legal, "reason",
                                         explain_duty(&at, language), "illegal", illegal));
}

static enum error answer_winner(struct request *request)
{
    struct puzzle puzzle = {.trump = puzzle_trump_from(request->body)};
    struct card_reader reader = {.request = request};
    if (typed_trick_read(&reader, "trick", json_object_get(request->body, "trick"), puzzle.trump,
                         &puzzle.trick))
        return request_error(request);
    return reply_json(request, puzzle_solution_json(&puzzle, request_language(request)));
}

static enum error answer_count(struct request *request)
{
    struct arena *arena = &request->work.arena;
    const json_t *typed = json_object_get(request->body, "tricks");
    struct card_reader reader = {.request = request};
    struct pile pile = {.count = (int)json_array_size(typed)};
    json_t *each = arena_json(arena, json_array());
    for (int i = 0; i < pile.count; i++) {
        /* What a trick is worth does not depend on the trump. */
        if (typed_trick_read(&reader, arena_printf(arena, "tricks[%d]", i),
                             json_array_get(typed, i), BOTIFARRA, &pile.tricks[i]))
            return request_error(request);
        json_array_append_new(each, json_integer(trick_points(&pile.tricks[i])));
    }
    struct pile_worth worth = pile_worth(&pile);
    return reply_json(request, json_pack("{si si sO so}", "points", worth.points, "card_points",
                                         worth.card_points, "tricks", each, "reason",
                                         explain_pile(&pile, request_language(request))));
}

static json_t *scoring_json(int points, int multiplier)
{
    return json_pack("{si si si}", "scored", rules_scored(points, multiplier), "multiplier",
                     multiplier, "opponents_scored",
                     rules_scored(HAND_POINTS - points, multiplier));
}

static json_t *each_double_json(const struct rules *rules, enum suit trump, int points)
{
    json_t *each = json_array();
    for (int doubles = 0; doubles <= MOST_DOUBLES; doubles++) {
        json_t *scoring = scoring_json(points, rules_multiplier(rules, trump, doubles));
        const char *said = action_name((action_t)(ACTION_PASS + doubles));
        json_object_set_new(scoring, "doubled", doubles ? json_string(said) : json_null());
        json_array_append_new(each, scoring);
    }
    return each;
}

static enum error answer_score(struct request *request)
{
    struct rules rules = rules_from_json(request->body);
    enum suit trump = puzzle_trump_from(request->body);
    int points = (int)field_integer(request->body, "points", 0);
    const char *doubled = field_text(request->body, "doubled");
    int multiplier =
        rules_multiplier(&rules, trump, doubled ? action_from(doubled) - ACTION_PASS : 0);

    json_t *answer = scoring_json(points, multiplier);
    json_object_set_new(answer, "reason",
                        explain_score(points, multiplier, request_language(request)));
    json_object_set_new(answer, "doubles", each_double_json(&rules, trump, points));
    return reply_json(request, answer);
}

static const struct handler handlers[] = {
    {"getRulebook", get_rulebook},
    {"explainLegalCards", answer_legal},
    {"explainTrickWinner", answer_winner},
    {"explainTrickPoints", answer_count},
    {"explainScore", answer_score},
    {"getRandomExercise", exercises_get_random},
    {"getExercise", exercises_get},
    {"gradeExercise", exercises_grade},
    {0},
};

const struct feature learn_feature = {.handlers = handlers};
