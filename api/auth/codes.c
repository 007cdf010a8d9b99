#include "api/auth/codes.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

#include "api/auth/secrets.h"

enum { GROUPS = 4, GROUP_LENGTH = 5, CODE_SIZE = GROUPS * (GROUP_LENGTH + 1) };

/* Crockford's base 32, which has no I, L or O to be misread. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const char *account_code_random(struct arena *arena)
{
    char *code = arena_alloc(arena, CODE_SIZE);
    memset(code, '-', CODE_SIZE - 1);
    for (int i = 0; i < CODE_SIZE; i++) {
        if (i % (GROUP_LENGTH + 1) < GROUP_LENGTH)
            code[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    }
    return code;
}

const char *account_code_digest(struct arena *arena, const char *typed)
{
    char *plain = arena_alloc(arena, strlen(typed) + 1);
    for (char *end = plain; *typed; typed++) {
        int c = toupper((unsigned char)*typed);
        if (isalnum(c))
            *end++ = (char)(c == 'O' ? '0' : c == 'I' || c == 'L' ? '1' : c);
    }
    return secret_digest(arena, plain);
}

const struct rows *account_code_find(struct work *work, const char *typed, enum code_use use)
{
    const char *purposes = use == CODE_FOR_EMAIL ? "{verify_email}" : "{reset_password, recovery}";
    const char *digest = account_code_digest(&work->arena, typed);
    /* Two statements, so that the second sees what whoever held the lock has done. */
    const struct rows *code = db_query(work, SQL_LOCK_CODE_OWNER, digest)
                                  ? db_query(work, SQL_FIND_ACCOUNT_CODE, digest, purposes)
                                  : NULL;
    if (!code || rows_count(code) > 0)
        return code;
    fail(&work->problem, ERROR_INVALID_CODE, "code: it is wrong, used or expired");
    return NULL;
}

const char *account_code_for_recovery(struct work *work, const char *user)
{
    const char *code = account_code_random(&work->arena);
    const char *digest = account_code_digest(&work->arena, code);
    return db_query(work, SQL_REPLACE_RECOVERY_CODE, user, digest) ? code : NULL;
}

enum error account_codes_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_ACCOUNT_CODES, NULL, 0) ? OK : work->problem.error;
}
