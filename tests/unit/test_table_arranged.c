/* Tables that the server makes, seats that are kept, and deals that tables share. */
#include <sodium.h>

#include "api/game/deal.h"
#include "api/store/folded.h"
#include "tests/unit/table_fixture.h"

/* With all four seats kept and awaited, and no target. */
static struct fixture arranged(struct arrangement arrangement, int64_t starts_in)
{
    struct fixture f = {.now = 1000 * DAY};
    struct table_settings settings = private_table();
    settings.awaited_seats = ALL_SEATS;
    settings.rules.target = NO_TARGET;
    settings.rules.max_hands = 12;
    table_init(&f.table, &settings);
    struct command arrange = {.type = COMMAND_ARRANGE,
                              .now = f.now,
                              .arrangement = arrangement,
                              .starts_at = starts_in ? f.now + starts_in : 0};
    assert_int_equal(table_step(&f.table, &arrange, &f.events), STEP_CHANGED);
    for (int seat = 0; seat < SEATS; seat++)
        assert_step(&f, STEP_CHANGED, COMMAND_KEEP, .seat = (uint8_t)seat, .id = id_numbered(seat));
    return f;
}

static void assert_next(const struct fixture *f, enum duty duty, int64_t in)
{
    struct agenda agenda = table_agenda(&f->table, PACE);
    assert_int_equal(agenda.duty, duty);
    assert_int_equal(agenda.at - f->now, in);
}

TEST(it_starts_when_its_people_have_watched_looked_or_sat_down)
{
    struct fixture f = arranged((struct arrangement){0}, 0);
    assert_step(&f, STEP_NOT_HOST, COMMAND_START, .seat = 0);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 3, .seen = 4);
    assert_int_equal(table_agenda(&f.table, PACE).duty, DUTY_NONE);
    assert_step(&f, STEP_CHANGED, COMMAND_SIT, .seat = 3, .id = id_numbered(3));
    assert_next(&f, DUTY_START, PACE);
}

TEST(at_its_set_time_bots_mind_the_seats_of_those_who_are_late)
{
    struct fixture f = arranged((struct arrangement){0}, 5 * DAY);
    assert_next(&f, DUTY_START, 5 * DAY);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .by_server = true);
    assert_int_equal(f.table.seats[2].occupant, SEAT_AWAY);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .seen = 4);
    assert_int_equal(set_count(fixture_view(&f, 2).cards), HAND_SIZE);
}

TEST(one_that_needs_everybody_is_called_off_and_its_archive_says_who_came)
{
    struct fixture f = arranged((struct arrangement){.needs_everybody = true}, MINUTE);
    assert_step(&f, STEP_CHANGED, COMMAND_PRESENCE, .connected = 7);
    assert_next(&f, DUTY_CALL_OFF, MINUTE);
    assert_step(&f, STEP_CHANGED, COMMAND_ABANDON, .by_server = true);
    assert_step(&f, STEP_UNCHANGED, COMMAND_PRESENCE, .connected = 7, .seen = 8);

    struct arena arena = {0};
    struct transcript game = {.arena = &arena, .table = f.table};
    struct stored_table stored = {.settings = f.table.settings};
    stored.archive = folded_encode(&game, &stored.archive_length);
    /* The version that 1.0.0 refuses. */
    assert_int_equal(*(const uint8_t *)stored.archive, 2);
    folded_read(&stored, &game, &arena);
    assert_int_equal(table_arrived(&game.table), 7);
    arena_clear(&arena);
}

TEST(one_that_needs_its_own_four_is_called_off_as_soon_as_one_leaves)
{
    struct arrangement strict = {.needs_everybody = true, .kept_seats_only = true};
    struct fixture f = arranged(strict, MINUTE);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 2);
    assert_int_equal(table_phase(&f.table), TABLE_ABANDONED);

    f = arranged((struct arrangement){.needs_everybody = true}, MINUTE);
    assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = 2);
    assert_next(&f, DUTY_CALL_OFF, MINUTE);
}

TEST(it_outlasts_its_last_person_and_can_be_closed_to_strangers)
{
    struct fixture f = arranged((struct arrangement){.kept_seats_only = true}, MINUTE);
    for (int seat = 0; seat < SEATS; seat++)
        assert_step(&f, STEP_CHANGED, COMMAND_LEAVE, .seat = (uint8_t)seat);
    assert_next(&f, DUTY_START, MINUTE);
    assert_step(&f, STEP_SEATS_KEPT, COMMAND_SIT, .seat = 1, .id = id_numbered(9));
    assert_step(&f, STEP_CHANGED, COMMAND_KEEP, .seat = 1, .id = id_numbered(9));
}

TEST(a_host_s_kept_seat_is_nobody_else_s_until_the_start)
{
    struct fixture f = fixture_waiting(public_table(), 1);
    assert_step(&f, STEP_CHANGED, COMMAND_KEEP, .seat = 2, .id = id_numbered(2));
    assert_step(&f, STEP_UNCHANGED, COMMAND_KEEP, .seat = 2, .id = id_numbered(2));
    assert_step(&f, STEP_SEAT_TAKEN, COMMAND_SIT, .seat = 2, .id = id_numbered(9));
    struct fixture deserted = f;
    assert_step(&deserted, STEP_CHANGED, COMMAND_LEAVE, .seat = 0);
    assert_int_equal(table_phase(&deserted.table), TABLE_ABANDONED);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .seat = 0);
    assert_int_equal(table_people(&f.table), 1);
}

TEST(with_no_target_a_game_lasts_all_its_hands)
{
    struct fixture f = arranged((struct arrangement){0}, 0);
    assert_step(&f, STEP_CHANGED, COMMAND_START, .by_server = true);
    f.table.game.score[0] = 5000;
    for (fixture_finish_hand(&f); !f.table.game.over; fixture_finish_hand(&f))
        assert_step(&f, STEP_CHANGED, COMMAND_DEAL, .by_server = true);
    assert_int_equal(f.table.game.hands_scored, 12);

    struct table_settings endless = {.rules.target = NO_TARGET};
    table_init(&f.table, &endless);
    assert_step(&f, STEP_INVALID, COMMAND_ARRANGE);
}

TEST(shared_deals_are_the_same_at_each_table_and_nobody_cuts_them)
{
    struct arrangement shared = {.shares_deals = true, .shared_seed = {1}};
    struct arrangement other = {.shares_deals = true, .shared_seed = {2}};
    struct sealed_seed seeds[] = {deal_seed_for(&shared, 1), deal_seed_for(&shared, 1),
                                  deal_seed_for(&shared, 257), deal_seed_for(&other, 1)};
    assert_memory_equal(&seeds[0], &seeds[1], sizeof seeds[0]);
    assert_memory_not_equal(seeds[0].seed, seeds[2].seed, SEED_BYTES);
    assert_memory_not_equal(seeds[0].seed, seeds[3].seed, SEED_BYTES);

    struct fixture f = arranged(shared, 0);
    assert_step(&f, STEP_DEALS_SHARED, COMMAND_CUT, .seat = 0, .cut = "x");
    assert_step(&f, STEP_UNCHANGED, COMMAND_RESEED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_when_its_people_have_watched_looked_or_sat_down),
        cmocka_unit_test(at_its_set_time_bots_mind_the_seats_of_those_who_are_late),
        cmocka_unit_test(one_that_needs_everybody_is_called_off_and_its_archive_says_who_came),
        cmocka_unit_test(one_that_needs_its_own_four_is_called_off_as_soon_as_one_leaves),
        cmocka_unit_test(it_outlasts_its_last_person_and_can_be_closed_to_strangers),
        cmocka_unit_test(a_host_s_kept_seat_is_nobody_else_s_until_the_start),
        cmocka_unit_test(with_no_target_a_game_lasts_all_its_hands),
        cmocka_unit_test(shared_deals_are_the_same_at_each_table_and_nobody_cuts_them),
    };
    return sodium_init() < 0 || cmocka_run_group_tests_name("arranged tables", tests, NULL, NULL);
}
