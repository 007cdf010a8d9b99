#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/cli/commands.h"

static const struct subcommand {
    const char *name;
    const char *summary;
    int (*run)(int argc, char **argv);
    void (*help)(void);
} subcommands[] = {
    {"serve", "Serve REST and the WebSocket", serve_main, serve_help},
    {"play", "Play against three bots in this terminal, with no server", play_main, play_help},
    {"admin", "Make an admin, a recovery code or a new signing key", admin_main, admin_help},
    {"backup", "Write all the server's data to a file", backup_main, backup_help},
    {"restore", "Put a backup's data back", restore_main, restore_help},
    {"export-games", "Write the finished public games as JSON lines", export_games_main,
     export_games_help},
    {"verify", "Check the deals, the play and the score of a game's record", verify_main,
     verify_help},
    {"arena", "Play two bots against each other, and measure the margin", arena_main, arena_help},
    {"train", "Learn the bots' weights by self-play", train_main, train_help},
};

static void print_usage(FILE *out)
{
    fputs("Usage: botifarra COMMAND [OPTION]...\n\n"
          "The game server for Botifarra, Catalonia's partnership card game.\n\nCommands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        fprintf(out, "  %-13s %s\n", subcommands[i].name, subcommands[i].summary);
    fputs("\nOptions:\n"
          "  --help     Show this, or after a command its own help\n"
          "  --version  Show the version\n",
          out);
}

static bool is_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int run(const struct subcommand *subcommand, int argc, char **argv)
{
    for (int i = 0; i < argc; i++) {
        if (is_help(argv[i])) {
            subcommand->help();
            return EXIT_SUCCESS;
        }
    }
    if (sodium_init() < 0) {
        struct problem problem;
        fail(&problem, ERROR_INTERNAL, "libsodium could not start");
        return complain(&problem, EXIT_FAILURE);
    }
    /* Before there are threads to race for it; and no JSON that we build can then be missing. */
    json_object_seed(0);
    json_set_alloc_funcs(must_alloc_unset, free);
    return subcommand->run(argc, argv);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    if (is_help(argv[1]) || strcmp(argv[1], "help") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("botifarra " VERSION);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(argv[1], subcommands[i].name) == 0)
            return run(&subcommands[i], argc - 2, argv + 2);
    }
    struct problem problem;
    fail(&problem, ERROR_INVALID_REQUEST, "there is no command \"%s\": see botifarra --help",
         argv[1]);
    return complain(&problem, EXIT_USAGE);
}
