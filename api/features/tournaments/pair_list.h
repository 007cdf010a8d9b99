/* Pairs as the API shows them. */
#ifndef API_FEATURES_TOURNAMENTS_PAIR_LIST_H
#define API_FEATURES_TOURNAMENTS_PAIR_LIST_H

#include "api/features/tournaments/change.h"

enum error pairs_list(struct request *request);

enum error pair_reply(struct request *request, const struct championship *championship,
                      const char *id);

#endif
