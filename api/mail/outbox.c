#include "api/mail/outbox.h"

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/mail/smtp.h"

/* Letters of one kind in an hour. */
enum { ACCOUNT_SHARE = 5, ADDRESS_SHARE = 15 };

enum { ROUND_MS = 3000 };

enum error outbox_add(struct work *work, const struct policy *policy, const struct letter *letter)
{
    const char *kind = letter_kind_name(letter->kind);
    const struct rows *recent =
        db_query(work, SQL_COUNT_RECENT_MAIL, letter->user, letter->recipient, kind);
    if (!recent)
        return work->problem.error;
    if (rows_integer(recent, 0, "for_account") >= ACCOUNT_SHARE) {
        fail(&work->problem, ERROR_RATE_LIMITED, "an account is sent %d such e-mails an hour",
             ACCOUNT_SHARE);
        work->problem.retry_after = (int)rows_integer(recent, 0, "wait_seconds");
        return work->problem.error;
    }
    /* A dropped letter still has its row, and so counts against the account like any other. */
    bool dropped = rows_integer(recent, 0, "for_address") >= ADDRESS_SHARE;
    db_query(work, SQL_ADD_MAIL, letter->user, letter->recipient, kind, letter_subject(letter),
             dropped ? NULL : letter_body(&work->arena, policy, letter),
             letter_lifetime(letter->kind));
    return work->problem.error;
}

/* Returns whether to go on to the next. */
static bool send_claimed(struct work *work, struct smtp *smtp, const struct rows *mail)
{
    struct mail_message message = {
        .id = rows_text(mail, 0, "id"),
        .recipient = rows_text(mail, 0, "recipient"),
        .subject = rows_text(mail, 0, "subject"),
        .body = rows_text(mail, 0, "body"),
        .written_at = rows_integer(mail, 0, "written_at"),
    };
    struct smtp_result result = smtp_send(smtp, &message);
    bool sent = result.outcome == SMTP_SENT;
    bool settled = sent || result.outcome == SMTP_REJECTED;
    if (!sent)
        log_event(LOG_WARNING, settled ? "mail_rejected" : "mail_deferred",
                  json_pack("{ss sI ss}", "mail", message.id, "attempt",
                            (json_int_t)rows_integer(mail, 0, "attempts"), "detail", result.cause));
    const struct rows *noted = settled ? db_query(work, SQL_SETTLE_MAIL, message.id, db_flag(sent))
                                       : db_query(work, SQL_DEFER_MAIL, message.id);
    return noted && result.outcome != SMTP_UNREACHABLE;
}

enum error outbox_send(struct work *work, const struct mail_policy *policy)
{
    struct smtp *smtp = NULL;
    for (int64_t until = clock_steady() + ROUND_MS; clock_steady() < until;) {
        const struct rows *mail = db_run(work, SQL_CLAIM_MAIL, NULL, 0);
        if (!mail || rows_count(mail) == 0)
            break;
        if (!smtp)
            smtp = smtp_open(&work->arena, policy);
        if (!send_claimed(work, smtp, mail))
            break;
    }
    return work->problem.error;
}

enum error outbox_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_MAIL, NULL, 0) ? OK : work->problem.error;
}
