/* A trick as a question, and its answer explained: for the daily challenge and the lessons. */
#ifndef API_GAME_PUZZLE_JSON_H
#define API_GAME_PUZZLE_JSON_H

#include "api/base/language.h"
#include "engine/daily/daily.h"

/* The trump of something validated, or stored by us. */
enum suit puzzle_trump_from(const json_t *object);

/* Reads what puzzle_json() wrote. */
struct puzzle puzzle_from_json(const json_t *json);

/* Each of the rest returns a new reference. This is the cards' codes, in the order played. */
json_t *puzzle_cards_json(const struct trick *trick);

/* {trump, cards} */
json_t *puzzle_json(const struct puzzle *puzzle);

/* {winner, card, reason, traps}. The trick must hold a card, but need not be whole. */
json_t *puzzle_solution_json(const struct puzzle *puzzle, enum language language);

#endif
