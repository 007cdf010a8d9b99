/* `botifarra admin`: what only somebody at the server's machine may do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "api/auth/codes.h"
#include "api/auth/keys.h"
#include "api/auth/passwords.h"
#include "api/auth/usernames.h"
#include "api/base/text.h"
#include "api/cli/commands.h"
#include "api/cli/visit.h"
#include "api/db/migrate.h"

enum { MIN_PASSWORD_LENGTH = 8, MAX_PASSWORD_LENGTH = 256 };

static const struct flag rotation_switches[] = {
    {"revoke", "", "For a leaked key: refuse its tokens at once, and close their sockets", 0,
     FLAG_SWITCH, 0, 0},
    {0},
};

void admin_help(void)
{
    puts(
        "Usage: botifarra admin create NAME [--FLAG VALUE]...\n"
        "       botifarra admin promote NAME [--FLAG VALUE]...\n"
        "       botifarra admin recovery-code NAME [--FLAG VALUE]...\n"
        "       botifarra admin rotate-key [--revoke] [--FLAG VALUE]...\n\n"
        "`create` makes an account with the role admin. It asks for the password, or reads one\n"
        "line of standard input. `promote` gives that role to a registered account.\n"
        "`recovery-code` gives a registered account a new code that resets its password.\n"
        "`rotate-key` replaces the generated key that signs access tokens, and logs nobody out.\n\n"
        "All find the database as `botifarra serve` does, and work while it is running.\n");
    flags_print(rotation_switches);
}

static const char *read_line(struct arena *arena)
{
    enum { SIZE = 4 * MAX_PASSWORD_LENGTH + 8 };
    char *line = arena_alloc(arena, SIZE);
    if (!fgets(line, SIZE, stdin))
        return "";
    line[strcspn(line, "\r\n")] = '\0';
    return strncmp(line, "\xef\xbb\xbf", 3) == 0 ? line + 3 : line;
}

static const char *ask_unseen(struct arena *arena, struct termios mode, const char *prompt)
{
    struct termios quiet = mode;
    quiet.c_lflag = (quiet.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    fputs(prompt, stderr);
    const char *line = read_line(arena);
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    return line;
}

/* NULL on failure. */
static const char *read_password_hash(struct work *work)
{
    struct arena *arena = &work->arena;
    struct termios mode;
    bool terminal = tcgetattr(STDIN_FILENO, &mode) == 0;
    const char *password = terminal ? ask_unseen(arena, mode, "Password: ") : read_line(arena);
    size_t length = text_is_utf8(password, strlen(password)) ? text_length(password) : 0;
    const char *hash = NULL;
    if (length < MIN_PASSWORD_LENGTH || length > MAX_PASSWORD_LENGTH)
        fail(&work->problem, ERROR_INVALID_REQUEST,
             "the password must be %d to %d characters of UTF-8", MIN_PASSWORD_LENGTH,
             MAX_PASSWORD_LENGTH);
    else if (terminal && strcmp(password, ask_unseen(arena, mode, "Again: ")) != 0)
        fail(&work->problem, ERROR_INVALID_REQUEST, "the two passwords differ");
    else
        hash = password_hash(arena, password);
    if (!hash && !work->problem.error)
        fail(&work->problem, ERROR_BUSY, "there is no memory to hash the password in");
    return hash;
}

/* Commits what was done to the account in `user`, with its entry in the audit log. */
static enum error commit_audited(struct work *work, const char *command, const struct rows *user)
{
    const char *input = arena_printf(&work->arena, "{\"id\": \"%s\"}", rows_text(user, 0, "id"));
    return db_query(work, SQL_RECORD_AUDIT, NULL, command, input) ? db_commit(work)
                                                                  : work->problem.error;
}

static enum error require_member(struct work *work, const struct rows *user, const char *name)
{
    if (user && rows_count(user) == 0)
        return fail(&work->problem, ERROR_USER_NOT_FOUND, "no registered account is called %s",
                    name);
    return work->problem.error;
}

static void print_recovery_code(const struct rows *user, const char *code)
{
    printf("The recovery code of %s is %s. It resets the password once, and is not shown again.\n",
           rows_text(user, 0, "username"), code);
}

/* With a hash, creates; without, promotes. */
static enum error make_admin(struct work *work, const char *name, const char *hash)
{
    const char *key = username_key(&work->arena, name);
    db_begin(work->db);
    const struct rows *admin = hash ? db_query(work, SQL_CREATE_ADMIN, name, key, hash)
                                    : db_query(work, SQL_PROMOTE_ADMIN, key);
    if (work->problem.error == ERROR_USERNAME_TAKEN)
        return fail(&work->problem, ERROR_USERNAME_TAKEN,
                    "%s is taken: if that account is yours, use botifarra admin promote", name);
    if (require_member(work, admin, name))
        return work->problem.error;
    const char *code = hash ? account_code_for_recovery(work, rows_text(admin, 0, "id")) : NULL;
    if (work->problem.error || commit_audited(work, hash ? "admin create" : "admin promote", admin))
        return work->problem.error;
    printf("%s is an admin. Log in at /staff.\n", rows_text(admin, 0, "username"));
    if (code)
        print_recovery_code(admin, code);
    return OK;
}

static enum error create(struct visit *visit)
{
    struct work *work = &visit->work;
    const char *name = username_clean(&work->arena, visit->operand, &work->problem);
    const char *hash = name ? read_password_hash(work) : NULL;
    if (!hash || visit_open(visit, DATABASE_VISIT_OR_CREATE) || db_migrate(work))
        return work->problem.error;
    return make_admin(work, name, hash);
}

static enum error promote(struct visit *visit)
{
    struct work *work = &visit->work;
    const char *name = username_clean(&work->arena, visit->operand, &work->problem);
    if (!name || visit_open(visit, DATABASE_VISIT) || db_migrate(work))
        return work->problem.error;
    return make_admin(work, name, NULL);
}

static enum error issue_recovery_code(struct visit *visit)
{
    struct work *work = &visit->work;
    if (!text_is_utf8(visit->operand, strlen(visit->operand)))
        return fail(&work->problem, ERROR_INVALID_REQUEST, "NAME must be UTF-8");
    if (visit_open(visit, DATABASE_VISIT) || db_migrate(work))
        return work->problem.error;
    db_begin(work->db);
    const struct rows *user =
        db_query(work, SQL_LOCK_MEMBER_BY_NAME, username_key(&work->arena, visit->operand));
    if (require_member(work, user, visit->operand))
        return work->problem.error;
    const char *code = account_code_for_recovery(work, rows_text(user, 0, "id"));
    if (!code || commit_audited(work, "admin recovery-code", user))
        return work->problem.error;
    print_recovery_code(user, code);
    return OK;
}

static enum error rotate_key(struct visit *visit)
{
    struct work *work = &visit->work;
    bool revoke = *(const int32_t *)visit->options;
    if (visit->settings.jwt_secret)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "BOTIFARRA_JWT_SECRET is set, so the generated key is not in use: change that "
                    "setting, with the old value in BOTIFARRA_JWT_EXTRA_SECRET for a while");
    if (visit_open(visit, DATABASE_VISIT) || db_migrate(work))
        return work->problem.error;
    db_begin(work->db);
    if (keys_rotate(work, revoke) ||
        !db_query(work, SQL_RECORD_AUDIT, NULL, "admin rotate-key",
                  arena_printf(&work->arena, "{\"revoke\": %s}", db_flag(revoke))) ||
        db_commit(work))
        return work->problem.error;
    puts(
        revoke
            ? "There is a new key, and the old ones are revoked. Clients will refresh their tokens."
            : "A new key takes over in a few seconds. The old one's tokens last until they "
              "expire.");
    return OK;
}

int admin_main(int argc, char **argv)
{
    int32_t revoke = 0;
    const struct visit_plan plans[] = {
        {.command = "admin create", .operand = "one NAME", .run = create},
        {.command = "admin promote", .operand = "one NAME", .run = promote},
        {.command = "admin recovery-code", .operand = "one NAME", .run = issue_recovery_code},
        {"admin rotate-key", NULL, rotation_switches, &revoke, rotate_key},
    };
    for (size_t i = 0; argc > 0 && i < COUNT_OF(plans); i++) {
        if (strcmp(argv[0], plans[i].command + strlen("admin ")) == 0)
            return visit_main(&plans[i], argc - 1, argv + 1);
    }
    struct problem problem;
    fail(&problem, ERROR_INVALID_REQUEST,
         "admin takes create, promote, recovery-code or rotate-key: see botifarra admin --help");
    return complain(&problem, EXIT_USAGE);
}
