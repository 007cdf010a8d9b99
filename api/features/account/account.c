#include "api/features/account/account.h"

static enum error get_me(struct request *request)
{
    return reply_row(request, db_query(&request->work, SQL_GET_ACCOUNT, request->caller_id));
}

const struct handler account_handlers[] = {
    {"getMe", get_me},
    {0},
};
