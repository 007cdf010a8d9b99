/* Taking each notice to the sockets that it concerns, and to no others. */
#include "api/gateway/socket.h"

static void tell_user(const struct gateway *gateway, const struct id *user, const char *frame,
                      void (*send)(struct socket *, const char *))
{
    INDEX_FOREACH (entry, &gateway->by_user, user)
        send(entry->owner, frame);
}

static void tell_watchers(const struct gateway *gateway, const struct notice *notice)
{
    INDEX_FOREACH (entry, &gateway->by_table, &notice->table) {
        struct socket *socket = entry->owner;
        if (!notice_lists(notice, &socket->claims.user))
            socket_offer(socket, notice->text);
    }
}

static void note_shunned(struct gateway *gateway, const struct notice *notice)
{
    recheck_if_overtaken(gateway, &notice->user.id);
    INDEX_FOREACH (entry, &gateway->by_user, &notice->user.id)
        shunned_replace(entry->owner, notice);
}

static void forget_club(struct gateway *gateway, const struct id *user, const struct id *club)
{
    recheck_if_overtaken(gateway, user);
    INDEX_FOREACH (entry, &gateway->by_user, user)
        shunned_forget_club(entry->owner, club);
}

static void tell_if_logged_in(void *owner, void *frame)
{
    struct socket *socket = owner;
    if (socket->authenticated)
        socket_send_text(socket, *(const char **)frame);
}

static void tell_all(struct gateway *gateway, const char *frame)
{
    index_each(&gateway->sockets, tell_if_logged_in, (void *)&frame);
}

static void note_missed(void *owner, void *unused)
{
    (void)unused;
    struct socket *socket = owner;
    if (socket->authenticated)
        socket_note_missed(socket);
}

static void send_elsewhere(void *socket, void *unused)
{
    (void)unused;
    socket_close(socket, CLOSE_TRY_AGAIN);
}

void notices_deliver(void *context, const struct notice *notice)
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
    case NOTICE_TELL_ALL:
        tell_all(gateway, notice->text);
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
    case NOTICE_SHUNNED:
        note_shunned(gateway, notice);
        break;
    case NOTICE_CLUB_LEFT:
        for (size_t i = 0; i < notice->user_count; i++)
            forget_club(gateway, &notice->users[i], &notice->table);
        break;
    case NOTICE_NEWS_LOST:
        index_each(&gateway->sockets, note_missed, NULL);
        break;
    case NOTICE_IN_DOUBT:
        recheck_all(gateway);
        break;
    case NOTICE_STRANDED:
        index_each(&gateway->sockets, send_elsewhere, NULL);
        break;
    case NOTICE_TABLES_DUE:
    case NOTICE_USER_RENAMED:
    case NOTICE_FRIEND_MADE:
    case NOTICE_CHANGED:
    case NOTICE_UNKNOWN:
        break;
    }
}
