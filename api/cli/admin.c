/* `botifarra admin`: how the first administrator comes to be. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "api/auth/passwords.h"
#include "api/auth/usernames.h"
#include "api/base/text.h"
#include "api/cli/commands.h"
#include "api/cli/database.h"
#include "api/db/migrate.h"

enum { MIN_PASSWORD_LENGTH = 8, MAX_PASSWORD_LENGTH = 256 };

void admin_help(void)
{
    puts("Usage: botifarra admin create NAME [--FLAG VALUE]...\n"
         "       botifarra admin promote NAME [--FLAG VALUE]...\n\n"
         "`create` makes an account with the role admin. It asks for the password, or reads one\n"
         "line of standard input. `promote` gives that role to a registered account.\n\n"
         "Both find the database as `botifarra serve` does, and work while it is running.");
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
    if (!admin)
        return work->problem.error;
    if (rows_count(admin) == 0)
        return fail(&work->problem, ERROR_USER_NOT_FOUND, "no registered account is called %s",
                    name);

    const char *input = arena_printf(&work->arena, "{\"id\": \"%s\"}", rows_text(admin, 0, "id"));
    if (!db_query(work, SQL_RECORD_AUDIT, NULL, hash ? "admin create" : "admin promote", input) ||
        db_commit(work))
        return work->problem.error;
    printf("%s is an admin. Log in at /docs.\n", rows_text(admin, 0, "username"));
    return OK;
}

static enum error run(struct work *work, struct settings *settings, struct database *database,
                      bool create, const char *typed)
{
    const char *name = username_clean(&work->arena, typed, &work->problem);
    const char *hash = name && create ? read_password_hash(work) : NULL;
    if (work->problem.error || database_open(database, settings, true, work) || db_migrate(work))
        return work->problem.error;
    return make_admin(work, name, hash);
}

int admin_main(int argc, char **argv)
{
    struct work work = {0};
    bool create = argc > 0 && strcmp(argv[0], "create") == 0;
    if (argc < 2 || argv[1][0] == '-' || (!create && strcmp(argv[0], "promote") != 0)) {
        fail(&work.problem, ERROR_INVALID_REQUEST,
             "admin takes create or promote, and then a name: see botifarra admin --help");
        return complain(&work.problem, EXIT_USAGE);
    }
    struct settings settings;
    struct database database = {0};
    int status = settings_read(&settings, argc - 2, argv + 2, &work.problem) ? EXIT_USAGE
                 : run(&work, &settings, &database, create, argv[1])         ? EXIT_FAILURE
                                                                             : EXIT_SUCCESS;
    database_close(&database, &work);
    arena_clear(&settings.arena);
    return status == EXIT_SUCCESS ? status : complain(&work.problem, status);
}
