#include "api/features/learn/exercises.h"

#include <sodium.h>
#include <string.h>

#include "api/base/phrase.h"
#include "api/base/text.h"
#include "api/features/learn/explain.h"
#include "api/game/game_json.h"
#include "api/game/puzzle_json.h"
#include "api/http/typed_cards.h"
#include "build/generated/words/lessons.h"

/* The request's arena owns the JSON. */
struct exercise {
    struct rng rng;
    enum variant variant;
    enum language language;
    json_t *shown;
    json_t *solution; /* in the form of an answer */
    json_t *explanations;
};

static void show(struct exercise *exercise, const char *field, json_t *value)
{
    json_object_set_new(exercise->shown, field, value);
}

static void show_trick(struct exercise *exercise, enum suit trump, const struct trick *trick)
{
    show(exercise, "trump", json_string(action_name(action_declaring(trump))));
    show(exercise, "trick", puzzle_cards_json(trick));
}

static void set_seats(struct exercise *exercise)
{
    struct seats_exercise seats = exercise_seats(&exercise->rng);
    struct words question =
        say_partner_and_leader(exercise->language, .you = words_for_number(seats.you).text,
                               .dealer = words_for_number(seats.dealer).text,
                               .declarer = words_for_number(seats.declarer).text);
    show(exercise, "question", phrase_json(question));
    show(exercise, "you", json_integer(seats.you));
    show(exercise, "dealer", json_integer(seats.dealer));
    show(exercise, "declarer", json_integer(seats.declarer));
    json_object_set_new(exercise->solution, "partner", json_integer(seats.partner));
    json_object_set_new(exercise->solution, "leader", json_integer(seats.leader));
    json_array_append_new(exercise->explanations, explain_partner(&seats, exercise->language));
    json_array_append_new(exercise->explanations, explain_leader(&seats, exercise->language));
}

static void set_winner(struct exercise *exercise)
{
    struct puzzle puzzle = daily_puzzle(rng_below(&exercise->rng, DAILY_TRICKS), &exercise->rng);
    show(exercise, "question", phrase_json(say_which_card_wins(exercise->language)));
    show_trick(exercise, puzzle.trump, &puzzle.trick);
    json_t *solved = puzzle_solution_json(&puzzle, exercise->language);
    json_object_set(exercise->solution, "winner", json_object_get(solved, "winner"));
    json_array_append(exercise->explanations, json_object_get(solved, "reason"));
    json_array_extend(exercise->explanations, json_object_get(solved, "traps"));
    json_decref(solved);
}

static void set_legal(struct exercise *exercise)
{
    struct position at = exercise_legal(exercise->variant, &exercise->rng);
    card_set legal = trick_legal(&at.trick, at.variant, at.held);
    show(exercise, "question", phrase_json(say_which_cards_are_legal(exercise->language)));
    show_trick(exercise, at.trump, &at.trick);
    show(exercise, "hand", actions_json(at.held));
    json_object_set_new(exercise->solution, "legal", actions_json(legal));
    json_array_append_new(exercise->explanations, explain_duty(&at, exercise->language));
    for (card_set left = at.held & ~legal; left; left &= left - 1)
        json_array_append_new(exercise->explanations,
                              explain_objection(&at, set_lowest(left), exercise->language));
}

static void set_count_of_pile(struct exercise *exercise)
{
    struct pile pile = exercise_count(exercise->variant, &exercise->rng);
    json_t *tricks = json_array();
    for (int i = 0; i < pile.count; i++)
        json_array_append_new(tricks, puzzle_cards_json(&pile.tricks[i]));
    show(exercise, "question", phrase_json(say_how_many_points(exercise->language)));
    show(exercise, "tricks", tricks);
    int points = pile_worth(&pile).points;
    json_object_set_new(exercise->solution, "points", json_integer(points));
    json_array_append_new(exercise->explanations, explain_pile(&pile, exercise->language));
    json_array_append_new(exercise->explanations, explain_score(points, 1, exercise->language));
}

static const struct {
    const char *name;
    void (*set)(struct exercise *exercise);
} kinds[] = {
    {"seats", set_seats},
    {"winner", set_winner},
    {"legal", set_legal},
    {"count", set_count_of_pile},
};

/* The id has the form that the spec gives it: kind-variant-seed. */
static struct exercise exercise_with_id(struct request *request, const char *id)
{
    struct arena *arena = &request->work.arena;
    char **parts = text_split(arena, id, "-");
    long long seed = 0;
    text_to_integer(parts[2], &seed);
    json_t *shown =
        arena_json(arena, json_pack("{ss ss ss}", "id", id, "kind", parts[0], "variant", parts[1]));
    struct exercise exercise = {
        /* Mixed, so that neighbouring seeds give unrelated exercises. */
        .rng = {rng_next(&(struct rng){(uint64_t)seed})},
        .variant = rules_from_json(shown).variant,
        .language = request_language(request),
        .shown = shown,
        .solution = arena_json(arena, json_object()),
        .explanations = arena_json(arena, json_array()),
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(parts[0], kinds[i].name) == 0)
            kinds[i].set(&exercise);
    }
    return exercise;
}

enum error exercises_get_random(struct request *request)
{
    const char *kind = request_text(request, "kind");
    const char *id =
        arena_printf(&request->work.arena, "%s-%s-%lu",
                     kind ? kind : kinds[randombytes_uniform(COUNT_OF(kinds))].name,
                     request_text(request, "variant"), (unsigned long)randombytes_random());
    return reply_json(request, json_incref(exercise_with_id(request, id).shown));
}

enum error exercises_get(struct request *request)
{
    return reply_json(request,
                      json_incref(exercise_with_id(request, request_text(request, "id")).shown));
}

/* An answer to another kind of exercise is the client's mistake, and not the learner's. */
static enum error check_fields(struct request *request, json_t *solution)
{
    const char *field;
    json_t *value;
    json_object_foreach (solution, field, value) {
        if (!json_object_get(request->body, field))
            return request_fail(request, ERROR_INVALID_REQUEST, "%s: is required for this kind",
                                field);
    }
    json_object_foreach (request->body, field, value) {
        if (!json_object_get(solution, field))
            return request_fail(request, ERROR_INVALID_REQUEST, "%s: is not for this kind", field);
    }
    return OK;
}

/* Writes an answer's cards as a solution's are written, so that the two can be compared. */
static enum error tidy_cards(struct request *request)
{
    const json_t *typed = json_object_get(request->body, "legal");
    struct card_list list;
    if (!typed ||
        typed_cards_read(&(struct card_reader){.request = request}, "legal", typed, &list))
        return request_error(request);
    json_object_set_new(request->body, "legal", actions_json(list.set));
    return OK;
}

enum error exercises_grade(struct request *request)
{
    struct exercise exercise = exercise_with_id(request, request_text(request, "id"));
    if (check_fields(request, exercise.solution) || tidy_cards(request))
        return request_error(request);
    return reply_json(request, json_pack("{sb sO sO}", "correct",
                                         json_equal(request->body, exercise.solution), "solution",
                                         exercise.solution, "explanations", exercise.explanations));
}
