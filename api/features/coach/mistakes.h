/* The kinds of mistake that cost a player most, from the reviews of their games. */
#ifndef API_FEATURES_COACH_MISTAKES_H
#define API_FEATURES_COACH_MISTAKES_H

#include "api/http/request.h"

/* Sorts the mistakes of one review by kind. False if none was waiting, or it could not be done. */
bool mistakes_sort_next(struct work *work);

enum error mistakes_get(struct request *request);

#endif
