/* Storing a match's result, whoever gives it. */
#ifndef API_FEATURES_TOURNAMENTS_RESULTS_H
#define API_FEATURES_TOURNAMENTS_RESULTS_H

#include "api/features/tournaments/change.h"

bool results_are_same(const struct tournament_match *one, const struct tournament_match *other);

/* A new reference to {score, games}, {forfeit} or null. */
json_t *result_json(const struct championship *championship, const struct tournament_match *match);

/*
 * Gives the match the outcome, score and games of `result`, in memory too, and drops what its table
 * sent. Returns the entry in the log, or NULL on failure.
 */
json_t *result_store(struct change *change, int match, const struct tournament_match *result);

#endif
