/* Matches, and the results that organisers and tables send. */
#ifndef API_FEATURES_TOURNAMENTS_MATCHES_H
#define API_FEATURES_TOURNAMENTS_MATCHES_H

#include "api/http/request.h"

enum error matches_list(struct request *request);
enum error matches_get(struct request *request);
enum error matches_update(struct request *request);
enum error matches_put_result(struct request *request);
enum error matches_delete_result(struct request *request);
enum error matches_report_result(struct request *request);

#endif
