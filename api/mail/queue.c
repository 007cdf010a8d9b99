#include "api/mail/queue.h"

#include "api/mail/message.h"

/* Letters of one kind in an hour. */
enum { ACCOUNT_SHARE = 5, ADDRESS_SHARE = 15 };

enum error mail_queue(struct work *work, const struct policy *policy, const struct letter *letter)
{
    const char *topic = letter_kind_name(letter->kind);
    const struct rows *recent = db_query(work, SQL_COUNT_RECENT_MAIL, letter->user, topic);
    if (!recent)
        return work->problem.error;
    if (rows_integer(recent, 0, "for_account") >= ACCOUNT_SHARE) {
        fail(&work->problem, ERROR_RATE_LIMITED, "an account is sent %d such e-mails an hour",
             ACCOUNT_SHARE);
        work->problem.retry_after = (int)rows_integer(recent, 0, "wait_seconds");
        return work->problem.error;
    }
    const struct rows *counted = db_query(work, SQL_COUNT_MAIL_TO_ADDRESS, letter->recipient, topic,
                                          arena_printf(&work->arena, "%d", ADDRESS_SHARE));
    if (!counted)
        return work->problem.error;
    /* A dropped letter still has its row, and so counts against the account like any other. */
    bool dropped = rows_count(counted) == 0;
    struct words subject = say_letter_subject(letter->language, letter->kind);
    struct outbox_item item = {
        .kind = MAIL_KIND,
        .topic = topic,
        .user = letter->user,
        .recipient = letter->recipient,
        .subject = subject.text,
        .body = dropped ? NULL : letter_body(&work->arena, policy, letter),
    };
    return outbox_add(work, &item, letter_lifetime(letter->kind));
}
