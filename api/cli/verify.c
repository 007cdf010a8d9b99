/* `botifarra verify`: reads a record from a file, and has it audited. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/file.h"
#include "api/base/text.h"
#include "api/cli/commands.h"
#include "api/game/audit.h"

enum { MAX_RECORD_BYTES = 32 << 20 };

void verify_help(void)
{
    puts(
        "Usage: botifarra verify FILE\n\n"
        "Checks a record from GET /v1/games/{id}; with - for FILE, reads standard input.\n"
        "For each hand: the seed matches its commitment, the seed and the cuts give the deal,\n"
        "every action was legal, and the score follows. Compare the commitments that it prints\n"
        "with those that your client saw before each deal. A game that was played offline\n"
        "has no seeds, so only its play and its score are checked.\n\n"
        "Also checks a day from GET /v1/duplicate/{date}, once it has ended: its seed matches its\n"
        "commitment, and gives the deals that are printed. A record of that day's table is "
        "checked\n"
        "against the same seed.\n\n"
        "Exits with 0 if all holds, and otherwise with 1 and the first thing that does not.");
}

static json_t *read_json(const char *path, struct arena *arena, struct problem *problem)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    struct buffer text = {0};
    bool is_read = file_read_all(file, MAX_RECORD_BYTES, &text);
    arena_own(arena, text.data, free);

    json_t *json = NULL;
    if (!is_read)
        fail(problem, ERROR_INVALID_REQUEST, "%s", strerror(errno));
    else if (text.length > MAX_RECORD_BYTES)
        fail(problem, ERROR_TOO_LARGE, "it is over %d bytes", MAX_RECORD_BYTES);
    else
        json = text_parse_json(arena, text.data, text.length, problem);
    if (file && file != stdin)
        fclose(file);
    return json;
}

int verify_main(int argc, char **argv)
{
    struct problem problem;
    if (argc != 1) {
        fail(&problem, ERROR_INVALID_REQUEST, "verify takes one file: see its --help");
        return complain(&problem, EXIT_USAGE);
    }
    struct arena arena = {0};
    struct spec *spec = spec_load("openapi.json");
    json_t *record = read_json(argv[0], &arena, &problem);
    bool holds = record && audit_record(spec, record, stdout, &problem) == OK;
    spec_free(spec);
    arena_clear(&arena);
    if (holds)
        return EXIT_SUCCESS;
    fflush(stdout);
    fail(&problem, ERROR_INVALID_REQUEST, "%s: %s", argv[0], problem.detail);
    return complain(&problem, EXIT_FAILURE);
}
