#include "api/cli/features.h"

#include "api/features/account/account.h"
#include "api/features/auth/auth.h"
#include "api/features/games/games.h"
#include "api/features/service/service.h"
#include "api/features/tables/tables.h"

const struct handler *const features[] = {
    service_handlers, auth_handlers, account_handlers, tables_handlers, games_handlers, NULL,
};
