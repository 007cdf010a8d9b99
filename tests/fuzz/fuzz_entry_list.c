/* A spreadsheet of pairs, and the same pairs as the server would export them. */
#include <stdlib.h>

#include "api/auth/labels.h"
#include "api/base/text.h"
#include "api/features/tournaments/entry_list.h"
#include "api/features/tournaments/spreadsheet.h"
#include "api/schema/validate.h"
#include "tests/fuzz/fuzz.h"

void fuzz_prepare(void)
{
    fuzz_seed_text("Joan Puig,Anna Vila\n\"Roca, Pere\",\"Rosa \"\"la gran\"\"\"\n");
    fuzz_seed_text(
        "\xef\xbb\xbf"
        "Festa major;\r\n\r\nParella;Nom;Cognoms;Nom;Cognoms\r\n1;Joan;Puig;Anna;Vila\r\n");
    fuzz_seed_text("Player 1\tPlayer 2\tTown\n=Joan\t-Anna\tOlot");
    fuzz_seed_text(
        "Lliga - Olot\n1. Joan - Anna\nParella 2: Pere Roca i Rosa Vila\n* Pau/Laia, Vic");
}

static void check_export_of(struct arena *arena, const char *name)
{
    struct buffer file = {0};
    struct sheet_writer writer = sheet_begin(&file, "comma");
    sheet_text(&writer, name);
    sheet_end_row(&writer);
    struct arena scratch = {0};
    struct sheet sheet = sheet_read(&scratch, arena_own(arena, file.data, free), file.length, ',');
    require(!sheet.problem.error && sheet.count == 1 && sheet.rows[0].filled == 1);
    require(*name == '\'' || strcmp(sheet.rows[0].cells[0], name) == 0);
    arena_clear(&scratch);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct problem problem;
    entry_list_read(arena, (const char *)bytes, length, 2, &problem);
    const json_t *list = entry_list_read(arena, (const char *)bytes, length, 0, &problem);
    if (!list)
        return fuzz_refused(&problem);
    const json_t *pairs = json_object_get(list, "pairs");
    json_int_t last_row = 0;
    const char *name = NULL;
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const json_t *pair = json_array_get(pairs, i);
        const json_t *players = json_object_get(pair, "players");
        require(field_integer(pair, "row", 0) > last_row && json_array_size(players) == 2);
        last_row = field_integer(pair, "row", 0);
        for (size_t place = 0; place < 2; place++) {
            name = field_text(json_array_get(players, place), "name");
            require(name && *name && text_length(name) <= MAX_PLAYER_NAME);
            require(strcmp(label_clean(arena, name), name) == 0);
        }
    }
    require(name);
    check_export_of(arena, name);
    return true;
}
