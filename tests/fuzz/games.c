#include "tests/fuzz/games.h"

#include <string.h>

#include "api/game/deal.h"
#include "api/game/frames.h"
#include "api/store/entry.h"
#include "api/store/folded.h"
#include "tests/fuzz/fuzz.h"

struct table_settings game_settings(uint8_t choices)
{
    struct table_settings settings = {.rules = rules_default(), .offline = choices & GAME_OFFLINE};
    settings.rules.variant = choices & GAME_OBLIGADA ? OBLIGADA : LLIURE;
    settings.rules.blind_partner = choices & GAME_BLIND;
    settings.rules.max_hands = choices & GAME_ONE_HAND ? 1 : 0;
    return settings;
}

static void step(struct transcript *game, struct buffer *journal, struct command command)
{
    struct deal deal = deal_from(&game->table.next_deal);
    command.deck = deal.deck;
    command.dealer = deal.first_dealer;
    command.next_seed.seed[0] = (uint8_t)game->table.seq;
    deal_seal(&command.next_seed);
    struct events events;
    require(table_step(&game->table, &command, &events) == STEP_CHANGED);
    transcript_follow(game, &game->table, &events);
    struct entry entry = entry_encode(&command);
    buffer_append(journal, entry.bytes, entry.length);
}

static struct command next_command(const struct table *table)
{
    uint8_t seat = table_turn(table);
    if (seat == NO_SEAT)
        return (struct command){.type = COMMAND_DEAL, .by_server = true};
    return (struct command){.type = COMMAND_ACT,
                            .seat = seat,
                            .by_server = !seat_has_player(&table->seats[seat]),
                            .turn = table->turn_number,
                            .action =
                                set_lowest(hand_legal(&table->hand.open, table->hand.held[seat]))};
}

/* With one of each command that play itself does not bring. */
static void open_game(struct transcript *game, struct buffer *journal)
{
    step(game, journal, (struct command){.type = COMMAND_OPEN, .id = {{1}}});
    step(game, journal, (struct command){.type = COMMAND_SIT, .seat = 1, .id = {{2}}});
    step(game, journal, (struct command){.type = COMMAND_SIT, .seat = 2, .id = {{3}}});
    step(game, journal,
         (struct command){.type = COMMAND_PRESENCE, .seat = NO_SEAT, .connected = 3});
    step(game, journal, (struct command){.type = COMMAND_CUT, .cut = "0af1"});
    step(game, journal, (struct command){.type = COMMAND_CUT, .seat = 1, .cut = "cut"});
    step(game, journal, (struct command){.type = COMMAND_KEEP, .seat = 3, .id = {{5}}});
    step(game, journal, (struct command){.type = COMMAND_START});
    step(game, journal, (struct command){.type = COMMAND_RESEED, .by_server = true});
    step(game, journal,
         (struct command){.type = COMMAND_RESUME, .seat = NO_SEAT, .by_server = true});
    step(game, journal, (struct command){.type = COMMAND_RENAME, .seat = 1});
    step(game, journal, (struct command){.type = COMMAND_TRANSFER, .seat = 1, .id = {{4}}});
    step(game, journal, (struct command){.type = COMMAND_LEAVE, .seat = 2});
}

void game_play(struct transcript *game, int turns, struct buffer *journal)
{
    open_game(game, journal);
    for (int turn = 0; turn < turns && !game->table.game.over; turn++)
        step(game, journal, next_command(&game->table));
    step(game, journal,
         game->table.game.over ? (struct command){.type = COMMAND_REMATCH, .id = {{9}}}
                               : (struct command){.type = COMMAND_ABANDON, .by_server = true});
}

void game_check_views(const struct table *table)
{
    for (int seat = 0; seat <= SEATS; seat++) {
        struct view view;
        struct buffer text = {0};
        table_view(table, seat < SEATS ? (uint8_t)seat : NO_SEAT, &view);
        frames_print_view(&text, &(struct table_names){0}, &view, 0);
        json_t *shown = json_loads(text.data, JSON_REJECT_DUPLICATES, NULL);
        require(json_is_object(shown));
        json_decref(shown);
        buffer_clear(&text);
    }
}

void game_check_fold(struct transcript *game)
{
    size_t length;
    const uint8_t *bytes = folded_encode(game, &length);
    struct transcript unfolded;
    transcript_init(&unfolded, &game->table.settings, game->arena);
    require(folded_decode(bytes, length, &unfolded));
    require(unfolded.hand_count == game->hand_count && unfolded.table.seq == game->table.seq);
    require(table_phase(&unfolded.table) == table_phase(&game->table));
    for (int team = 0; team < TEAMS; team++)
        require(unfolded.table.game.score[team] == game->table.game.score[team]);
    for (size_t i = 0; i < game->hand_count; i++)
        require(memcmp(unfolded.hands[i].moves, game->hands[i].moves,
                       sizeof game->hands[i].moves) == 0);
}
