#include "tests/unit/table_fixture.h"

#include <string.h>

struct id id_numbered(int number)
{
    return (struct id){{[ID_BYTES - 1] = (uint8_t)(number + 1)}};
}

void command_add_deal(struct command *command, struct rng *rng)
{
    command->deck = deck_shuffled(rng_bytes(rng));
    for (int i = 0; i < SEED_BYTES; i++)
        command->next_seed.seed[i] = rng_byte(rng);
    for (int i = 0; i < COMMITMENT_BYTES; i++)
        command->next_seed.commitment[i] = rng_byte(rng);
}

struct table_settings public_table(void)
{
    return (struct table_settings){.rules = rules_default()};
}

struct table_settings private_table(void)
{
    return (struct table_settings){.rules = rules_default(), .is_private = true};
}

struct fixture fixture_waiting(struct table_settings settings, unsigned people)
{
    struct fixture fixture = {.now = 1000 * DAY};
    table_init(&fixture.table, &settings);
    assert_step(&fixture, STEP_CHANGED, COMMAND_OPEN, .seat = 0, .id = id_numbered(0));
    for (int seat = 1; seat < SEATS; seat++) {
        if (set_has(people, (card_t)seat))
            assert_step(&fixture, STEP_CHANGED, COMMAND_SIT, .seat = (uint8_t)seat,
                        .id = id_numbered(seat));
    }
    return fixture;
}

struct fixture fixture_started(struct table_settings settings, unsigned people)
{
    struct fixture fixture = fixture_waiting(settings, people);
    assert_step(&fixture, STEP_CHANGED, COMMAND_START, .seat = 0, .dealer = 0);
    return fixture;
}

enum step_result fixture_step(struct fixture *fixture, struct command command)
{
    command.now = fixture->now;
    command_add_deal(&command, &fixture->rng);
    struct table before;
    memcpy(&before, &fixture->table, sizeof before);
    enum step_result result = table_step(&fixture->table, &command, &fixture->events);
    assert_int_equal(fixture->events.count > 0, result == STEP_CHANGED);
    if (result == STEP_CHANGED)
        assert_int_equal(fixture->table.seq, before.seq + 1);
    else
        assert_memory_equal(&fixture->table, &before, sizeof before);
    return result;
}

bool fixture_emitted(const struct fixture *fixture, const uint8_t *types, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (fixture->events.items[i].type != types[i])
            return false;
    }
    return fixture->events.count == count;
}

void fixture_act(struct fixture *fixture, bool by_server)
{
    const struct table *table = &fixture->table;
    assert_step(fixture, STEP_CHANGED, COMMAND_ACT, .seat = table_turn(table),
                .by_server = by_server, .turn = table->turn_number,
                .action = set_lowest(hand_legal_now(&table->hand)));
}

void fixture_finish_hand(struct fixture *fixture)
{
    const struct table *table = &fixture->table;
    while (table_turn(table) != NO_SEAT)
        fixture_act(fixture, seat_has_bot(&table->seats[table_turn(table)]));
}

struct view fixture_view(const struct fixture *fixture, uint8_t seat)
{
    struct view view;
    table_view(&fixture->table, seat, &view);
    return view;
}
