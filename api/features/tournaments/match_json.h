/* Matches and rounds as the API shows them. They are printed, since a round may have a thousand. */
#ifndef API_FEATURES_TOURNAMENTS_MATCH_JSON_H
#define API_FEATURES_TOURNAMENTS_MATCH_JSON_H

#include "api/base/buffer.h"
#include "api/features/tournaments/championship.h"

void match_print(struct buffer *out, const struct championship *championship, int match);
void round_print(struct buffer *out, const struct championship *championship, int round);

#endif
