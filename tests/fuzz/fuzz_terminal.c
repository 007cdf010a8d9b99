/* What a player types in the terminal, after a first byte that picks how far the game is. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/cli/play/input.h"
#include "tests/fuzz/fuzz.h"

static botifarra_view views[16];

void fuzz_prepare(void)
{
    botifarra_game *game = must_alloc(botifarra_game_size());
    botifarra_options options = {.bot_level = BOTIFARRA_BOT_BEGINNER};
    require(botifarra_start(game, &options, sizeof options, 1) == BOTIFARRA_OK);
    for (botifarra_view *view = views; view < views + COUNT_OF(views); view++) {
        while (botifarra_step(game) == BOTIFARRA_OK)
            continue;
        botifarra_get_view(game, view, sizeof *view);
        require(botifarra_act(game, view->legal[0]) == BOTIFARRA_OK);
    }
    free(game);
    fuzz_seed_text("\x03Manilla d\xe2\x80\x99oros\r\n");
    fuzz_seed_text("\x05pista 12c");
    fuzz_seed_text("\x01Sant Vicen\xc3\xa7!");
}

static struct input read_typed(const botifarra_view *view, const char *text, struct arena *arena)
{
    char *line = arena_printf(arena, "%s\n", text);
    FILE *keyboard = stdin;
    stdin = fmemopen(line, strlen(line), "r");
    struct input input = input_read(view);
    while (input_read(view).wish != WISH_QUIT || !feof(stdin))
        continue;
    fclose(stdin);
    stdin = keyboard;
    return input;
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    if (length == 0)
        return false;
    const botifarra_view *view = &views[bytes[0] % COUNT_OF(views)];
    const char *typed = arena_text(arena, (const char *)bytes + 1, length - 1);
    struct input input = read_typed(view, typed, arena);
    require((input.action != BOTIFARRA_NONE) == (input.wish == WISH_ACT) ||
            input.wish == WISH_HINT);
    /* The name that the terminal shows for it means the same. */
    if (input.action != BOTIFARRA_NONE && botifarra_card_suit(input.action) != BOTIFARRA_NONE)
        require(read_typed(view, botifarra_action_name(input.action), arena).action ==
                input.action);
    require(input.action == BOTIFARRA_NONE ||
            botifarra_action_named(botifarra_action_name(input.action)) == input.action);
    return input.wish != WISH_UNKNOWN;
}
