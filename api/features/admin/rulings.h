/* Sanctions, and closing reports; private to this feature. */
#ifndef API_FEATURES_ADMIN_RULINGS_H
#define API_FEATURES_ADMIN_RULINGS_H

#include "api/http/request.h"

enum error admin_add_sanction(struct request *request);
enum error admin_lift_sanction(struct request *request);
enum error admin_close_report(struct request *request);

#endif
