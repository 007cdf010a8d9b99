/* The journal's stored format, and the ledger that is rebuilt from it. */
#include <stdio.h>
#include <string.h>

#include "api/base/text.h"
#include "api/live/entry.h"
#include "api/live/ledger.h"
#include "tests/unit/table_fixture.h"

static void assert_stored_as(struct command command, const char *hex)
{
    struct arena arena = {0};
    command.now = 0x019b77000102;
    struct entry entry = entry_encode(&command);
    assert_string_equal(text_hex(&arena, entry.bytes, entry.length), hex);
    arena_clear(&arena);

    struct command read;
    assert_int_equal(entry_decode(entry.bytes, entry.length, &read), entry.length);
    assert_memory_equal(entry_encode(&read).bytes, entry.bytes, entry.length);
    for (size_t length = 0; length < entry.length; length++)
        assert_int_equal(entry_decode(entry.bytes, length, &read), 0);
}

#define ZEROS_15 "000000000000000000000000000000"
#define ZEROS_31 ZEROS_15 ZEROS_15 "00"
#define SEALED "05" ZEROS_31 "06" ZEROS_31
#define DECK "04" ZEROS_31 ZEROS_15 "00"

/* Databases hold these bytes, so this test may gain lines and never change one. */
TEST(version_1_is_stored_as_it_always_was)
{
    struct command all = {.seat = 2,
                          .id = {{7}},
                          .rateable = true,
                          .turn = 0x0123,
                          .action = ACTION_CONTRO,
                          .connected = 5,
                          .seen = 8,
                          .cut = "hi",
                          .dealer = 3,
                          .deck = {{4}},
                          .next_seed = {{5}, {6}}};
    static const char *const stored[COMMAND_COUNT] = {
        [COMMAND_OPEN] = "0100019b77000102020007" ZEROS_15 "01" SEALED,
        [COMMAND_SIT] = "0101019b77000102020007" ZEROS_15 "01",
        [COMMAND_LEAVE] = "0102019b770001020200",
        [COMMAND_PRESENCE] = "0103019b7700010202000508",
        [COMMAND_RENAME] = "0104019b770001020200",
        [COMMAND_CUT] = "0105019b770001020200026869",
        [COMMAND_START] = "0106019b77000102020003" DECK SEALED,
        [COMMAND_DEAL] = "0107019b770001020200" DECK SEALED,
        [COMMAND_ACT] = "0108019b770001020200012337",
        [COMMAND_RESUME] = "0109019b770001020200",
        [COMMAND_ABANDON] = "010a019b770001020200",
        [COMMAND_REMATCH] = "010b019b77000102020007" ZEROS_15,
        [COMMAND_TRANSFER] = "010c019b77000102020007" ZEROS_15,
    };
    for (all.type = 0; all.type < COMMAND_COUNT; all.type++)
        assert_stored_as(all, stored[all.type]);
    assert_stored_as((struct command){.type = COMMAND_RESUME, .seat = NO_SEAT, .by_server = true},
                     "0109019b77000102ff01");
}

TEST(an_entry_that_is_not_ours_is_not_guessed_at)
{
    struct command cut = {.type = COMMAND_CUT};
    memset(cut.cut, 'x', MAX_CUT_LENGTH);
    const struct {
        int at;
        uint8_t byte;
    } faults[] = {{0, 2}, {1, COMMAND_COUNT}, {10, MAX_CUT_LENGTH + 1}};
    for (int i = 0; i < 3; i++) {
        struct entry entry = entry_encode(&cut);
        struct command read;
        assert_int_equal(entry_decode(entry.bytes, MAX_ENTRY_BYTES, &read), entry.length);
        entry.bytes[faults[i].at] = faults[i].byte;
        assert_int_equal(entry_decode(entry.bytes, MAX_ENTRY_BYTES, &read), 0);
    }
}

static void apply(struct ledger *ledger, struct command command)
{
    struct events events;
    command_add_deal(&command, &(struct rng){ledger->table.seq});
    assert_true(ledger_apply(ledger, &command, &events));
}

static void seat(struct ledger *ledger, enum command_type type, int number, uint8_t at)
{
    struct person person = {.id = id_numbered(number)};
    snprintf(person.name, sizeof person.name, "player %d", number);
    apply(ledger, (struct command){.type = (uint8_t)type, .seat = at, .id = person.id});
    ledger_name(ledger, &person);
}

static void open_ledger(struct ledger *ledger)
{
    struct table_settings settings = public_table();
    *ledger = (struct ledger){0};
    struct table empty;
    table_init(&empty, &settings);
    ledger_init(ledger, &empty);
    seat(ledger, COMMAND_OPEN, 1, 0);
}

static void count_step(void *count, const struct table *table, const struct events *events)
{
    (void)table;
    (void)events;
    ++*(int *)count;
}

TEST(a_ledger_keeps_a_bounded_past_and_every_action)
{
    struct ledger ledger;
    open_ledger(&ledger);
    apply(&ledger, (struct command){.type = COMMAND_START, .dealer = 1});
    while (ledger.table.seq < 3 * MAX_RECENT_CHANGES) {
        const struct hand *hand = &ledger.table.hand;
        struct command command = {.type = COMMAND_DEAL, .by_server = true};
        if (hand->open.turn != NO_SEAT)
            command = (struct command){.type = COMMAND_ACT,
                                       .by_server = true,
                                       .seat = hand->open.turn,
                                       .turn = ledger.table.turn_number,
                                       .action = set_lowest(hand_legal_now(hand))};
        apply(&ledger, command);
    }
    int steps = 0;
    struct table caught_up = ledger.earlier;
    assert_true(
        ledger_replay(&caught_up, ledger.recent.data, ledger.recent.length, count_step, &steps));
    assert_int_equal(steps, MAX_RECENT_CHANGES);
    assert_int_equal(caught_up.seq, ledger.table.seq);
    assert_memory_equal(caught_up.hand.held, ledger.table.hand.held, sizeof caught_up.hand.held);

    assert_true(ledger_took(&ledger, 1, 1, ACTION_OROS));
    assert_false(ledger_took(&ledger, 1, 1, ACTION_COPES));
    assert_false(ledger_took(&ledger, 1, 0, ACTION_OROS));
    assert_false(ledger_took(&ledger, 0, 1, ACTION_OROS));
    assert_false(ledger_took(&ledger, ledger.table.turn_number, 1, ACTION_OROS));
    ledger_clear(&ledger);
}

TEST(a_ledger_knows_the_name_of_everybody_in_its_past)
{
    struct ledger ledger;
    open_ledger(&ledger);
    seat(&ledger, COMMAND_SIT, 2, 1);
    seat(&ledger, COMMAND_SIT, 3, 2);
    for (int number = 4; number < 10; number++) {
        seat(&ledger, COMMAND_SIT, number, 3);
        for (int i = 0; i < SEATS; i++)
            assert_non_null(ledger_person(&ledger, &ledger.table.seats[i].player));
        apply(&ledger, (struct command){.type = COMMAND_LEAVE, .seat = 3});
        assert_int_equal(ledger.earlier.seq, ledger.table.seq - 1);
    }
    assert_string_equal(ledger_person(&ledger, &ledger.table.seats[1].player)->name, "player 2");
    ledger_clear(&ledger);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_stored_as_it_always_was),
        cmocka_unit_test(an_entry_that_is_not_ours_is_not_guessed_at),
        cmocka_unit_test(a_ledger_keeps_a_bounded_past_and_every_action),
        cmocka_unit_test(a_ledger_knows_the_name_of_everybody_in_its_past),
    };
    return cmocka_run_group_tests_name("journal", tests, NULL, NULL);
}
