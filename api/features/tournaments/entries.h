/* Entering pairs: one at a time, or from a file. */
#ifndef API_FEATURES_TOURNAMENTS_ENTRIES_H
#define API_FEATURES_TOURNAMENTS_ENTRIES_H

#include "api/http/request.h"

enum error pairs_enter(struct request *request);
enum error pairs_import(struct request *request);
enum error pairs_accept(struct request *request);
enum error pairs_delete(struct request *request);

#endif
