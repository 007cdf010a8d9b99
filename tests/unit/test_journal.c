/* The journal's stored format, and the table that is rebuilt from it. */
#include <stdio.h>
#include <string.h>

#include "api/base/text.h"
#include "api/store/committed.h"
#include "api/store/entry.h"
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
TEST(entries_are_stored_as_they_always_were)
{
    struct command all = {
        .seat = 2,
        .id = {{7}},
        .rateable = true,
        .turn = 0x0123,
        .action = ACTION_CONTRO,
        .connected = 5,
        .seen = 8,
        .cut = "hi",
        .dealer = 3,
        .to_seat = 1,
        .deck = {{4}},
        .next_seed = {{5}, {6}},
        .arrangement = {.kept_seats_only = true, .shares_deals = true, .shared_seed = {9}},
        .starts_at = 0x0a0b};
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
        [COMMAND_ARRANGE] = "020d019b77000102020001" SEALED "01000109" ZEROS_31 "000000000a0b",
        [COMMAND_KEEP] = "020e019b77000102020007" ZEROS_15,
        [COMMAND_RESEED] = "020f019b770001020200" SEALED,
        [COMMAND_OFFER] = "0210019b770001020200" SEALED,
        [COMMAND_SWAP] = "0211019b77000102020007" ZEROS_15 "01",
        [COMMAND_REMOVE] = "0212019b77000102020007" ZEROS_15,
        [COMMAND_HOST] = "0213019b770001020200",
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

static void apply_for(struct committed *committed, struct command command,
                      const struct person *named)
{
    struct events events;
    command_add_deal(&command, &(struct rng){committed->table.seq});
    assert_true(committed_apply(committed, &command, named, &events));
}

static void apply(struct committed *committed, struct command command)
{
    apply_for(committed, command, &(struct person){0});
}

static void seat(struct committed *committed, enum command_type type, int number, uint8_t at)
{
    struct person person = {.id = id_numbered(number)};
    snprintf(person.name, sizeof person.name, "player %d", number);
    apply_for(committed, (struct command){.type = (uint8_t)type, .seat = at, .id = person.id},
              &person);
}

static void open_committed(struct committed *committed)
{
    assert_true(committed_load(committed, &(struct stored_table){.settings = public_table()}));
    seat(committed, COMMAND_OPEN, 1, 0);
}

static void count_step(void *count, const struct table *table, const struct events *events)
{
    (void)table;
    (void)events;
    ++*(int *)count;
}

TEST(what_is_committed_keeps_a_bounded_past_and_every_action)
{
    struct committed committed;
    open_committed(&committed);
    apply(&committed, (struct command){.type = COMMAND_START, .dealer = 1});
    while (committed.table.seq < 3 * MAX_RECENT_CHANGES) {
        const struct hand *hand = &committed.table.hand;
        struct command command = {.type = COMMAND_DEAL, .by_server = true};
        if (hand->open.turn != NO_SEAT)
            command = (struct command){.type = COMMAND_ACT,
                                       .by_server = true,
                                       .seat = hand->open.turn,
                                       .turn = committed.table.turn_number,
                                       .action = set_lowest(hand_legal_now(hand))};
        apply(&committed, command);
    }
    int steps = 0;
    int64_t since = committed.table.seq - MAX_RECENT_CHANGES;
    assert_true(recent_reaches(&committed.recent, since));
    assert_false(recent_reaches(&committed.recent, since - 1));
    recent_replay(&committed.recent, since, count_step, &steps);
    assert_int_equal(steps, MAX_RECENT_CHANGES);

    assert_true(committed_took(&committed, 1, 1, ACTION_OROS));
    assert_false(committed_took(&committed, 1, 1, ACTION_COPES));
    assert_false(committed_took(&committed, 1, 0, ACTION_OROS));
    assert_false(committed_took(&committed, 0, 1, ACTION_OROS));
    assert_false(committed_took(&committed, committed.table.turn_number, 1, ACTION_OROS));
    committed_clear(&committed);
}

TEST(what_is_committed_knows_the_name_of_everybody_in_its_past)
{
    struct committed committed;
    open_committed(&committed);
    seat(&committed, COMMAND_SIT, 2, 1);
    seat(&committed, COMMAND_SIT, 3, 2);
    for (int number = 4; number < 10; number++) {
        seat(&committed, COMMAND_SIT, number, 3);
        for (int i = 0; i < SEATS; i++)
            assert_non_null(table_names_find(&committed.names, &committed.table.seats[i].player));
        apply(&committed, (struct command){.type = COMMAND_LEAVE, .seat = 3});
        assert_true(recent_reaches(&committed.recent, committed.table.seq - 1));
        assert_false(recent_reaches(&committed.recent, committed.table.seq - 2));
    }
    assert_string_equal(table_names_find(&committed.names, &committed.table.seats[1].player)->name,
                        "player 2");
    committed_clear(&committed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_stored_as_they_always_were),
        cmocka_unit_test(an_entry_that_is_not_ours_is_not_guessed_at),
        cmocka_unit_test(what_is_committed_keeps_a_bounded_past_and_every_action),
        cmocka_unit_test(what_is_committed_knows_the_name_of_everybody_in_its_past),
    };
    return cmocka_run_group_tests_name("journal", tests, NULL, NULL);
}
