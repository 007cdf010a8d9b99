#include "api/auth/refresh_tokens.h"

#include <string.h>

#include "api/auth/lineage.h"
#include "api/auth/secrets.h"
#include "api/base/id.h"
#include "api/base/text.h"
#include "api/conduct/sanctions.h"

/* NULL on failure. */
static const unsigned char *read_key(struct work *work)
{
    const struct rows *row = db_run(work, SQL_GET_LINEAGE_KEY, NULL, 0);
    size_t length;
    return row ? rows_bytes(&work->arena, row, 0, "secret", &length) : NULL;
}

static enum error issue(struct work *work, const unsigned char *key, struct grant *grant,
                        const char *parent_hash)
{
    struct arena *arena = &work->arena;
    struct id_text session = id_text(&grant->session);
    if (sanction_check(work, &grant->user, SANCTION_BAN))
        return work->problem.error;
    if (!grant->root)
        grant->root = secret_random(arena);
    const struct rows *login =
        db_query(work, SQL_ADVANCE_LOGIN, session.text, secret_digest(arena, grant->root));
    if (!login)
        return work->problem.error;
    if (rows_count(login) == 0)
        return fail(&work->problem, ERROR_SESSION_ENDED, "the login has just ended: log in again");
    grant->refresh_token = lineage_seal(
        arena, key, (struct lineage){grant->root, rows_integer(login, 0, "last_serial")});
    /* No login's floor is below this serial, so it is no refresh token. */
    grant->sealed_root = lineage_seal(arena, key, (struct lineage){grant->root, 0});
    db_query(work, SQL_ADD_REFRESH_TOKEN, secret_digest(arena, grant->refresh_token), session.text,
             parent_hash);
    return work->problem.error;
}

enum error refresh_token_add(struct work *work, struct grant *grant)
{
    const unsigned char *key = read_key(work);
    return key ? issue(work, key, grant, NULL) : work->problem.error;
}

static enum error find(struct work *work, const unsigned char *key, const char *token,
                       struct grant *grant)
{
    struct arena *arena = &work->arena;
    /* A token that is not sealed, as those of 1.0.0 are not, is the root of all that follow it. */
    struct lineage lineage = {.root = token};
    lineage_open(arena, key, token, &lineage);
    const char *hash = secret_digest(arena, token);
    const struct rows *login =
        db_query(work, SQL_LOCK_LOGIN_OF_TOKEN, hash, secret_digest(arena, lineage.root));
    /* Two statements, so that the second sees what any racing refresh did. */
    const struct rows *standing =
        login ? db_query(work, SQL_JUDGE_REFRESH_TOKEN, hash, rows_text(login, 0, "id"),
                         arena_printf(arena, "%lld", (long long)lineage.serial))
              : NULL;
    if (!standing)
        return work->problem.error;
    if (rows_count(standing) == 0)
        return fail(&work->problem, ERROR_INVALID_REFRESH_TOKEN,
                    "refresh_token: it is unknown, or its login has ended");
    *grant = (struct grant){
        .user = id_from(rows_text(login, 0, "user_id")),
        .session = id_from(rows_text(login, 0, "id")),
        .guest = rows_flag(login, 0, "guest"),
        .root = lineage.root,
    };
    if (rows_flag(standing, 0, "superseded"))
        return fail(&work->problem, ERROR_REFRESH_TOKEN_REUSED,
                    "refresh_token: its login has gone on with another token since");
    return OK;
}

enum error refresh_token_find(struct work *work, const char *token, struct grant *grant)
{
    const unsigned char *key = read_key(work);
    return key ? find(work, key, text_trimmed(&work->arena, token), grant) : work->problem.error;
}

enum error refresh_token_exchange(struct work *work, const char *token, struct grant *grant)
{
    const char *trimmed = text_trimmed(&work->arena, token);
    const char *hash = secret_digest(&work->arena, trimmed);
    const unsigned char *key = read_key(work);
    if (!key || find(work, key, trimmed, grant) ||
        !db_query(work, SQL_USE_REFRESH_TOKEN, hash, id_text(&grant->session).text))
        return work->problem.error;
    return issue(work, key, grant, hash);
}

const char *refresh_token_root(struct work *work, const char *sealed_root)
{
    const unsigned char *key = sealed_root ? read_key(work) : NULL;
    struct lineage lineage;
    return key && lineage_open(&work->arena, key, sealed_root, &lineage) ? lineage.root : NULL;
}
