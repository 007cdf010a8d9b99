/* Taking each notice to the sockets that it concerns, and to no others. */
#include "api/gateway/socket.h"

static void tell_user(const struct gateway *gateway, const struct id *user, const char *frame,
                      void (*send)(struct socket *, const char *))
{
    struct members members = roster_find(&gateway->by_user, user);
    for (size_t i = 0; i < members.count; i++)
        send(members.sockets[i], frame);
}

static void tell_watchers(const struct gateway *gateway, const struct notice *notice)
{
    struct members members = roster_find(&gateway->by_table, &notice->table);
    for (size_t i = 0; i < members.count; i++) {
        if (!notice_lists(notice, &members.sockets[i]->user.id))
            socket_offer(members.sockets[i], notice->text);
    }
}

void notices_hear(void *context, const struct notice *notice)
{
    struct gateway *gateway = context;
    switch (notice->type) {
    case NOTICE_SESSION_ENDED:
    case NOTICE_USER_GONE:
    case NOTICE_USER_BANNED:
        login_revoke(gateway, notice);
        break;
    case NOTICE_TELL_USER:
        tell_user(gateway, &notice->user.id, notice->text, socket_send_text);
        break;
    case NOTICE_NEWS_FOR_USERS:
        for (size_t i = 0; i < notice->user_count; i++)
            tell_user(gateway, &notice->users[i], notice->text, socket_offer);
        break;
    case NOTICE_NEWS_FOR_WATCHERS:
        tell_watchers(gateway, notice);
        break;
    case NOTICE_NEWS_FOR_GENERAL:
        general_send(&gateway->general, notice);
        break;
    case NOTICE_USER_RENAMED:
        break;
    }
}
