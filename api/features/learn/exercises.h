/* Setting and grading exercises. An id is all that it takes to make one again, so none is stored.
 */
#ifndef API_FEATURES_LEARN_EXERCISES_H
#define API_FEATURES_LEARN_EXERCISES_H

#include "api/http/request.h"

enum error exercises_get_random(struct request *request);
enum error exercises_get(struct request *request);
enum error exercises_grade(struct request *request);

#endif
