/* What organisers and players type for anybody to read. */
#ifndef API_FEATURES_TOURNAMENTS_PUBLIC_TEXT_H
#define API_FEATURES_TOURNAMENTS_PUBLIC_TEXT_H

#include "api/http/request.h"

/*
 * Cleans and filters, in place, each `name`, `description` and `reason` at any depth of the input.
 * Fails if there is any, and the caller is muted.
 */
enum error public_text_clean(struct request *request, json_t *input);

#endif
