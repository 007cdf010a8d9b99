/* The operations of openapi/paths/account.yaml. */
#include "api/http/request.h"
static enum error get_me(struct request *request)
{
    return reply_row(request, db_query(&request->work, SQL_GET_ACCOUNT, request->caller_id));
}

static const struct handler handlers[] = {
    {"getMe", get_me},
    {0},
};

const struct feature account_feature = {.handlers = handlers};
