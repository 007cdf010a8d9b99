/* The folded form of a table, and what a game earns its players. */
#include <string.h>

#include "api/base/text.h"
#include "api/features/progress/game_stats.h"
#include "api/game/deal.h"
#include "api/store/folded.h"
#include "tests/unit/table_fixture.h"

static void step(struct transcript *game, struct command command)
{
    struct table *table = &game->table;
    struct deal deal = deal_from(&table->next_deal);
    command.deck = deal.deck;
    command.dealer = deal.first_dealer;
    command.next_seed.seed[0] = (uint8_t)(table->seq + 1);
    deal_seal(&command.next_seed);
    struct events events;
    assert_int_equal(table_step(table, &command, &events), STEP_CHANGED);
    transcript_follow(game, table, &events);
}

static struct table_settings quick_table(void)
{
    return (struct table_settings){.rules = rules_default(), .quick = true, .quiet_hands = true};
}

static void start(struct transcript *game, struct table_settings settings, struct arena *arena)
{
    transcript_init(game, &settings, arena);
    for (int seat = 0; seat < SEATS; seat++)
        step(game, (struct command){.type = seat ? COMMAND_SIT : COMMAND_OPEN,
                                    .seat = (uint8_t)seat,
                                    .id = id_numbered(seat),
                                    .rateable = true});
    step(game, (struct command){.type = COMMAND_START, .by_server = true});
}

static void act(struct transcript *game, bool by_bot)
{
    const struct table *table = &game->table;
    step(game, (struct command){.type = COMMAND_ACT,
                                .seat = table_turn(table),
                                .by_server = by_bot,
                                .turn = table->turn_number,
                                .action = set_lowest(hand_legal_now(&table->hand))});
}

/* A bot makes each seat's first `bot_moves` moves. Returns how many seat 0 had in all. */
static int play_out(struct transcript *game, int bot_moves)
{
    int moves[SEATS] = {0};
    while (!game->table.game.over) {
        uint8_t seat = table_turn(&game->table);
        if (seat == NO_SEAT)
            step(game, (struct command){.type = COMMAND_DEAL, .by_server = true});
        else
            act(game, moves[seat]++ < bot_moves || !seat_has_person(&game->table.seats[seat]));
    }
    return moves[0];
}

static bool unfold(const struct transcript *game, const uint8_t *bytes, size_t length,
                   struct transcript *unfolded)
{
    transcript_init(unfolded, &game->table.settings, game->arena);
    return folded_decode(bytes, length, unfolded);
}

#define ZEROS_31 "00000000000000000000000000000000000000000000000000000000000000"

/* Databases hold these bytes, so this test may gain lines and never change one. */
TEST(version_1_is_folded_as_it_always_was)
{
    struct arena arena = {0};
    struct transcript game;
    struct table_settings settings = quick_table();
    transcript_init(&game, &settings, &arena);
    struct table *table = &game.table;
    table->seq = 0x0102;
    table->host = 2;
    table->rated = table->has_rematch = true;
    table->rematch.bytes[0] = 7;
    table->seats[1].occupant = SEAT_BOT;
    table->seats[2] = (struct seat){.occupant = SEAT_PERSON, .connected = true};
    table->seats[3].occupant = SEAT_AWAY;
    table->next_deal = (struct deal_proof){{{9}, {6}}, {{"", "hi"}}};
    *transcript_add_hand(&game) = (struct played_hand){
        .dealer = 3,
        .holders = 12,
        .deal = {{{5}, {8}}, {{"0af1", "", "", "abc"}}},
        .move_count = 2,
        .moves = {{3, ACTION_COPES, false}, {0, ACTION_PASS, true}},
    };
    size_t length;
    const uint8_t *bytes = folded_encode(&game, &length);
    assert_string_equal(text_hex(&arena, bytes, length), "01"
                                                         "00000102"
                                                         "06"
                                                         "02"
                                                         "00018203"
                                                         "07000000000000000000000000000000"
                                                         "06" ZEROS_31 "00"
                                                         "026869"
                                                         "0000"
                                                         "0001"
                                                         "3c"
                                                         "05" ZEROS_31 "840af1"
                                                         "0000"
                                                         "03616263"
                                                         "02"
                                                         "31b6");
    arena_clear(&arena);
}

TEST(a_game_unfolds_as_it_was_played)
{
    struct arena arena = {0};
    struct transcript game;
    struct transcript unfolded;
    start(&game, quick_table(), &arena);
    for (int seat = 0; seat < SEATS; seat++) {
        struct command cut = {.type = COMMAND_CUT, .seat = (uint8_t)seat};
        memset(cut.cut, "x0fF"[seat], MAX_CUT_LENGTH);
        step(&game, cut);
    }
    play_out(&game, 20);
    size_t length;
    const uint8_t *bytes = folded_encode(&game, &length);
    assert_true(unfold(&game, bytes, length, &unfolded));
    assert_int_equal(unfolded.hand_count, game.hand_count);
    assert_memory_equal(unfolded.hands, game.hands, game.hand_count * sizeof *game.hands);
    assert_memory_equal(unfolded.table.game.score, game.table.game.score,
                        sizeof game.table.game.score);
    assert_int_equal(unfolded.table.turn_number, game.table.turn_number);
    assert_int_equal(table_phase(&unfolded.table), TABLE_FINISHED);
    arena_clear(&arena);
}

TEST(damaged_bytes_are_refused_or_at_least_harmless)
{
    struct arena arena = {0};
    struct transcript game;
    struct transcript unfolded;
    struct table_settings settings = quick_table();
    settings.rules.max_hands = 2;
    start(&game, settings, &arena);
    play_out(&game, 0);
    size_t length;
    const uint8_t *bytes = folded_encode(&game, &length);
    assert_false(unfold(&game, bytes, length + 1, &unfolded));
    for (size_t at = 0; at < length; at++) {
        assert_false(unfold(&game, bytes, at, &unfolded));
        uint8_t *copy = memcpy(arena_alloc(&arena, length), bytes, length);
        copy[at] ^= 0x7f;
        bool is_version_or_move = at == 0 || at >= length - DECK_SIZE;
        assert_false(unfold(&game, copy, length, &unfolded) && is_version_or_move);
    }
    arena_clear(&arena);
}

TEST(only_standard_quick_tables_allow_rating)
{
    struct table_settings others[12];
    for (int i = 0; i < 12; i++)
        others[i] = quick_table();
    others[0].quick = false;
    others[1].hints = true;
    others[2].quiet_hands = false;
    others[3].rules.sant_vicenc = SANT_VICENC_NEVER;
    others[4].rules.doubling = DOUBLING_2_3_4;
    others[5].rules.blind_partner = true;
    others[6].rules.target = 100;
    others[7].rules.max_hands = 1;
    others[8].rules.max_minutes = 1;
    others[9].rules.turn_seconds = 29;
    others[10].rules.carrego = true;
    others[11].rules.extra_hands = 2;
    for (int i = 0; i < 12; i++)
        assert_false(table_settings_allow_rating(&others[i]));
    struct table_settings obligada = quick_table();
    obligada.rules.variant = OBLIGADA;
    assert_true(table_settings_allow_rating(&obligada));
}

enum { SEAT_0 = 1, SEAT_2 = 4 };

TEST(a_game_that_a_bot_played_over_a_quarter_of_earns_nothing_and_can_lose)
{
    struct arena arena = {0};
    struct transcript game;
    start(&game, quick_table(), &arena);
    int quarter = play_out(&game, 0) / 4;
    for (int bot_moves = quarter; bot_moves <= quarter + 1; bot_moves++) {
        for (int winner = 0; winner < TEAMS; winner++) {
            start(&game, quick_table(), &arena);
            play_out(&game, bot_moves);
            game.table.game.score[winner] = 1000;
            bool counts = winner == 1 || bot_moves == quarter;
            assert_int_equal(game_moves_rating(&game, SEAT_0), counts);
            assert_int_equal(game_moves_rating(&game, SEAT_0 | SEAT_2), counts);
            assert_int_equal(game_winner_for(&game, SEAT_0), winner);
        }
    }
    arena_clear(&arena);
}

TEST(walking_out_loses_even_a_game_that_is_won)
{
    struct arena arena = {0};
    struct transcript game;
    start(&game, quick_table(), &arena);
    step(&game, (struct command){.type = COMMAND_LEAVE, .seat = 0});
    step(&game, (struct command){.type = COMMAND_SIT, .seat = 0, .id = id_numbered(0)});
    step(&game, (struct command){.type = COMMAND_LEAVE, .seat = 0});
    play_out(&game, 0);
    game.table.game.score[0] = 1000;
    assert_true(game_moves_rating(&game, SEAT_0) && game_moves_rating(&game, SEAT_2));
    assert_int_equal(game_winner_for(&game, SEAT_0), 1);
    assert_int_equal(game_winner_for(&game, SEAT_0 | SEAT_2), 1);
    assert_int_equal(game_winner_for(&game, SEAT_2), 0);
    arena_clear(&arena);
}

/* A loss also makes a rating surer, which alone would raise it. */
TEST(no_loss_raises_a_rating)
{
    for (int mu = 0; mu <= 60; mu += 3) {
        for (int own = 1; own <= 25; own++) {
            for (int others = 1; others <= 25; others++) {
                struct rating other = {30, others / 3.0};
                struct rating before[SEATS] = {{mu, own / 3.0}, other, other, other};
                assert_true(rating_shown(rating_after(before, 0, 1)) <= rating_shown(before[0]));
            }
        }
    }
}

TEST(whichever_games_are_voided_the_rest_add_up_to_the_rating)
{
    enum { GAMES = 8 };
    for (unsigned wins = 0; wins < 1U << GAMES; wins += 7) {
        for (unsigned voided = 0; voided < 1U << GAMES; voided += 5) {
            struct rating steps[GAMES + 1] = {rating_of_newcomer()};
            for (int game = 0; game < GAMES; game++) {
                struct rating other = {20 + game * 2, 8 - game * 0.8};
                struct rating before[SEATS] = {steps[game], other, other, other};
                steps[game + 1] = rating_after(before, 0, (int)(wins >> game & 1));
            }
            struct rating now = steps[GAMES];
            int sum = rating_shown(steps[0]);
            for (int game = 0; game < GAMES; game++) {
                int change = rating_shown(steps[game + 1]) - rating_shown(steps[game]);
                if (voided >> game & 1)
                    now = rating_without(now, change, steps[game + 1].sigma - steps[game].sigma);
                else
                    sum += change;
            }
            assert_int_equal(rating_shown(now), sum);
            assert_true(now.sigma > 0);
        }
    }
}

TEST(a_hand_that_a_bot_played_whole_is_nobodys)
{
    struct arena arena = {0};
    struct transcript game;
    start(&game, quick_table(), &arena);
    while (table_turn(&game.table) != NO_SEAT)
        act(&game, true);
    play_out(&game, 0);
    int declared = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        assert_int_equal(game_stats_of(&game, seat).hands, game.hand_count - 1);
        declared += game_stats_of(&game, seat).declared.made;
    }
    assert_int_equal(declared, game.hand_count - 1);
    arena_clear(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_folded_as_it_always_was),
        cmocka_unit_test(a_game_unfolds_as_it_was_played),
        cmocka_unit_test(damaged_bytes_are_refused_or_at_least_harmless),
        cmocka_unit_test(only_standard_quick_tables_allow_rating),
        cmocka_unit_test(a_game_that_a_bot_played_over_a_quarter_of_earns_nothing_and_can_lose),
        cmocka_unit_test(walking_out_loses_even_a_game_that_is_won),
        cmocka_unit_test(no_loss_raises_a_rating),
        cmocka_unit_test(whichever_games_are_voided_the_rest_add_up_to_the_rating),
        cmocka_unit_test(a_hand_that_a_bot_played_whole_is_nobodys),
    };
    return cmocka_run_group_tests_name("archive", tests, NULL, NULL);
}
