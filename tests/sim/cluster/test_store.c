/* One set of tests for PostgreSQL and for the simulator's store, so that the two cannot drift. */
#include "api/game/deal.h"
#include "api/game/game_json.h"
#include "tests/sim/cluster/either_store.h"

static struct node join(const char *name)
{
    struct node node = {name, id_random(), true};
    assert_true(try_join(&node, REACH_OTHERS));
    let_time_pass(1);
    return node;
}

static struct id open_table(struct id host)
{
    struct new_table table = {.id = id_random(), .settings = public_table(), .host = host};
    create(&table);
    return table.id;
}

static int64_t claim(const struct id *table, const struct node *node)
{
    struct claim claim;
    assert_int_equal(try_claim(table, node, &claim), OK);
    assert_true(claim.granted);
    return claim.epoch;
}

static struct committed load(const struct id *table)
{
    struct stored_table stored = fetch(table);
    struct committed committed;
    assert_true(committed_load(&committed, &stored));
    committed_clear(&committed);
    return committed;
}

static struct journal_write write_of(const struct id *table, int64_t epoch, struct command command)
{
    struct table before = load(table).table;
    struct table after = before;
    struct events events;
    command.now = store_now();
    assert_int_equal(table_step(&after, &command, &events), STEP_CHANGED);
    struct agenda agenda = table_agenda(&after, PACE);
    agenda.at -= command.now;
    struct journal_write write = journal_write_of(&before, &after, &command, agenda);
    write.table = *table;
    write.epoch = epoch;
    return write;
}

#define WRITE(table, epoch, ...) write_of(table, epoch, (struct command){.type = __VA_ARGS__})

TEST(a_write_needs_the_latest_epoch_and_the_next_seq)
{
    struct node node = join("a");
    struct id table = open_table(add_person("ana"));
    struct journal_write late = WRITE(&table, claim(&table, &node), COMMAND_CUT, .cut = "x");
    int64_t epoch = claim(&table, &node);
    assert_int_equal(store(late), WRITE_IN_DOUBT);
    assert_int_equal(fetch(&table).seq, 1);

    struct journal_write cut = WRITE(&table, epoch, COMMAND_CUT, .cut = "y");
    assert_int_equal(store(cut), WRITE_STORED);
    assert_int_equal(store(cut), WRITE_IN_DOUBT);
    cut.seq += 2;
    assert_int_equal(store(cut), WRITE_IN_DOUBT);
    assert_string_equal(load(&table).table.next_deal.cuts.text[0], "y");
}

static struct journal_write next_action(const struct id *table, int64_t epoch)
{
    struct table now = load(table).table;
    uint8_t seat = table_turn(&now);
    action_t legal[ACTION_COUNT];
    actions_in_order(hand_legal(&now.hand.open, hand_visible_cards(&now.hand, seat)), legal);
    return WRITE(table, epoch, COMMAND_ACT, .seat = seat, .turn = now.turn_number,
                 .action = legal[0], .by_server = seat != 0);
}

TEST(so_does_a_card_that_leaves_the_table_s_row_as_it_is)
{
    struct node node = join("a");
    struct id table = open_table(add_person("ana"));
    int64_t epoch = claim(&table, &node);
    struct command start = {.type = COMMAND_START};
    struct table waiting = load(&table).table;
    deal_next(&waiting, &start);
    assert_int_equal(store(write_of(&table, epoch, start)), WRITE_STORED);
    struct journal_write card;
    do {
        card = next_action(&table, epoch);
        assert_int_equal(store(card), WRITE_STORED);
    } while (card.phase != TABLE_PLAYING || card.changes_row);

    assert_int_equal(store(card), WRITE_IN_DOUBT);
    struct journal_write next = next_action(&table, epoch);
    assert_false(next.changes_row);
    next.seq++;
    assert_int_equal(store(next), WRITE_IN_DOUBT);
    next.seq--;
    epoch = claim(&table, &node);
    assert_int_equal(store(next), WRITE_IN_DOUBT);
    assert_int_equal(fetch(&table).seq, card.seq);
    next.epoch = epoch;
    assert_int_equal(store(next), WRITE_STORED);
    assert_int_equal(load(&table).table.seq, next.seq);
}

TEST(a_table_has_one_holder_for_as_long_as_its_lease)
{
    struct node first = join("a");
    struct node second = join("b");
    struct id table = open_table(add_person("ana"));
    int64_t epoch = claim(&table, &first);
    struct claim refused;
    assert_int_equal(try_claim(&table, &second, &refused), OK);
    assert_true(!refused.granted && id_equal(&refused.holder, &first.run));
    assert_int_equal(try_claim(&second.run, &second, &refused), ERROR_TABLE_NOT_FOUND);

    leave(&first);
    assert_int_equal(try_claim(&table, &first, &refused), ERROR_CLUSTER_UNAVAILABLE);
    assert_true(claim(&table, &second) > epoch);
}

/* For a node whose own clock says that every lease has run out. */
static size_t members_left_by(const struct node *node)
{
    struct renewal seen = renew(node, REACH_OTHERS);
    return renew_evicting(node, REACH_OTHERS,
                          (struct lapsed){.run_out = {seen.stamps, seen.member_count}})
        .member_count;
}

/* How long it takes such a node, renewing each second, to be alone. */
static int seconds_to_evict(const struct node *node)
{
    int seconds = 0;
    for (; members_left_by(node) > 1 && seconds < 20; seconds++)
        let_time_pass(SECOND + 1);
    return seconds;
}

TEST(a_silent_node_is_evicted_once_its_lease_has_run_out)
{
    struct node silent = join("a");
    struct node other = join("b");
    assert_true(id_equal(&renew(&other, REACH_OTHERS).members[0], &silent.run));
    assert_in_range(seconds_to_evict(&other), 4, 5);
    struct renewal renewal = renew(&silent, REACH_OTHERS);
    assert_true(renewal.evicted && !renewal.renewed);
    assert_true(try_join(&silent, REACH_OTHERS) && renew(&silent, REACH_OTHERS).renewed);
}

TEST(after_an_outage_or_a_step_of_the_clock_the_others_get_time_to_renew)
{
    static const int64_t gaps[] = {10 * SECOND, 60 * MINUTE, -60 * MINUTE};
    struct node node = join("a");
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        join("b");
        let_time_pass(gaps[i]);
        assert_in_range(seconds_to_evict(&node), 1, 2);
    }
}

TEST(the_store_s_clock_alone_evicts_nobody)
{
    struct node node = join("a");
    join("b");
    for (int second = 0; second < 10; second++) {
        let_time_pass(SECOND);
        struct lapsed outdated = {.run_out = {&(int64_t){1}, 1}};
        assert_int_equal(renew_evicting(&node, REACH_OTHERS, outdated).member_count, 2);
    }
    assert_int_equal(members_left_by(&node), 1);
}

static size_t members_left_on_suspicion(const struct node *node)
{
    struct renewal seen = renew(node, REACH_OTHERS);
    struct lapsed all = {.suspect = {seen.stamps, seen.member_count}};
    return renew_evicting(node, REACH_OTHERS, all).member_count;
}

TEST(a_suspect_is_evicted_early_only_once_it_has_no_connection)
{
    struct node node = join("a");
    let_time_pass(SECOND);
    renew(&node, REACH_OTHERS);
    let_time_pass(SECOND + 1);
    struct node other = join("b");
    set_connected(&other, true);
    let_time_pass(SECOND);
    assert_int_equal(members_left_on_suspicion(&node), 2);
    set_connected(&other, false);
    assert_int_equal(renew(&node, REACH_OTHERS).member_count, 2);
    assert_int_equal(members_left_on_suspicion(&node), 1);
}

/* Has it give away what it is told to, once both have renewed. Returns how many. */
static int give_share(const struct node *giver, const struct node *heir, const struct id *tables,
                      int count)
{
    struct gift gifts[MOST_TABLES];
    int given = 0;
    /* A renewal in the future is as fresh however slowly the listings run. */
    renew(heir, REACH_OTHERS);
    let_time_pass(-MINUTE);
    for (int i = 0; i < count; i++) {
        const struct due_table *due = find_due(giver, &tables[i]);
        gifts[i] = due ? (struct gift){due->heir, due->epoch} : (struct gift){0};
    }
    let_time_pass(MINUTE);
    for (int i = 0; i < count; i++) {
        give(&tables[i], gifts[i]);
        given += id_equal(&gifts[i].heir, &heir->run);
    }
    return given;
}

TEST(a_node_that_has_joined_is_given_its_share_of_the_running_tables)
{
    enum { TABLES = 2 * SPARE_TABLES + 4 };
    struct node giver = join("a");
    struct id host = add_person("ana");
    struct id tables[TABLES];
    for (struct id *table = tables; table < tables + TABLES; table++) {
        *table = open_table(host);
        store(WRITE(table, claim(table, &giver), COMMAND_PRESENCE, .connected = 1));
    }
    struct node heir = join("b");
    assert_int_equal(give_share(&giver, &heir, tables, TABLES), 0);
    let_time_pass(2 * MINUTE);
    assert_int_equal(give_share(&giver, &heir, tables, TABLES), TABLES / 2);
    assert_int_equal(give_share(&giver, &heir, tables, TABLES), 0);
    int held = 0;
    for (int i = 0; i < TABLES; i++)
        held += find_due(&heir, &tables[i]) != NULL;
    assert_int_equal(held, TABLES / 2);
}

TEST(a_gift_that_lands_after_a_claim_does_nothing)
{
    struct node giver = join("a");
    struct node heir = join("b");
    struct id table = open_table(add_person("ana"));
    struct gift late = {heir.run, claim(&table, &giver)};
    claim(&table, &giver);
    give(&table, late);
    give(&table, (struct gift){heir.run, claim(&table, &giver)});
    claim(&table, &heir);
}

TEST(a_node_that_hears_less_than_another_has_no_lease)
{
    struct node older = join("a");
    struct node younger = join("b");
    assert_false(renew(&older, REACH_ITSELF).renewed);
    assert_false(renew(&younger, REACH_ITSELF).renewed);
    assert_true(renew(&older, REACH_ITSELF).renewed);
    assert_false(try_join(&(struct node){"c", id_random(), true}, REACH_NONE));
}

TEST(seats_that_change_hands_fence_the_owner_and_show_in_the_next_load)
{
    struct node node = join("a");
    struct id host = add_person("ana");
    struct id guest = add_person("bea");
    struct id heir = add_person("cesc");
    struct id table = open_table(host);
    int64_t epoch = claim(&table, &node);
    assert_int_equal(store(WRITE(&table, epoch, COMMAND_SIT, .seat = 2, .id = guest)),
                     WRITE_STORED);
    assert_null(find_due(&node, &table));

    delete_person(&guest, &heir);
    delete_person(&host, NULL);
    assert_int_equal(store(WRITE(&table, epoch, COMMAND_CUT, .cut = "x")), WRITE_IN_DOUBT);
    assert_true(find_due(&node, &table)->epoch > epoch);
    struct committed committed = load(&table);
    assert_int_equal(committed.reassigned, 1 | 4);
    assert_true(id_is_none(&committed.heirs[0]) && id_equal(&committed.heirs[2], &heir));
    assert_string_equal(table_names_find(&committed.names, &heir)->name, "cesc");
}

TEST(somebody_who_has_been_deleted_takes_no_seat)
{
    struct node node = join("a");
    struct id table = open_table(add_person("ana"));
    struct id gone = add_person("bea");
    int64_t epoch = claim(&table, &node);
    delete_person(&gone, NULL);
    assert_int_equal(store(WRITE(&table, epoch, COMMAND_SIT, .seat = 1, .id = gone)), WRITE_BARRED);
    assert_int_equal(store(WRITE(&table, epoch, COMMAND_KEEP, .seat = 1, .id = gone)),
                     WRITE_BARRED);
    assert_int_equal(fetch(&table).seq, 1);
}

TEST(a_dormant_table_is_due_shortly_before_it_is_deserted)
{
    struct node node = join("a");
    struct id table = open_table(add_person("ana"));
    let_time_pass(25 * MINUTE);
    assert_null(find_due(&node, &table));
    assert_in_range(fetch(&table).wake_in, 4 * MINUTE, 5 * MINUTE);
    let_time_pass(4 * MINUTE + SECOND);
    assert_non_null(find_due(&node, &table));
}

TEST(downtime_is_not_added_to_a_short_wait_or_to_a_change_of_seats)
{
    struct node node = join("a");
    struct id host = add_person("ana");
    put_clock_ahead(DAY / 2);
    struct id lobby = open_table(add_person("bea"));
    struct new_table invitation = {.id = id_random(), .settings = private_table(), .host = host};
    create(&invitation);
    assert_in_range(fetch(&lobby).wake_in, 29 * MINUTE, 30 * MINUTE);
    let_time_pass(29 * MINUTE + SECOND);
    assert_non_null(find_due(&node, &lobby));

    assert_null(find_due(&node, &invitation.id));
    delete_person(&host, NULL);
    assert_non_null(find_due(&node, &invitation.id));
}

TEST(a_slow_clock_that_is_mended_takes_at_most_the_tolerance_from_a_wait)
{
    put_clock_ahead(-100 * DAY);
    struct id lobby = open_table(add_person("bea"));
    struct new_table invitation = {
        .id = id_random(), .settings = private_table(), .host = add_person("ana")};
    create(&invitation);
    put_clock_ahead(100 * DAY);
    let_time_pass(100 * DAY);
    assert_in_range(fetch(&lobby).wake_in, 24 * MINUTE, 25 * MINUTE);
    assert_in_range(fetch(&invitation.id).wake_in, DAY - 6 * MINUTE, DAY - 5 * MINUTE);
}

TEST(a_long_wait_is_whole_when_downtime_comes_to_be_believed)
{
    put_clock_ahead(100 * DAY);
    struct new_table invitation = {
        .id = id_random(), .settings = private_table(), .host = add_person("ana")};
    create(&invitation);
    put_clock_ahead(-100 * DAY);
    assert_in_range(fetch(&invitation.id).wake_in, DAY - MINUTE, DAY);
}

TEST(a_running_table_is_due_at_its_owner_or_else_at_one_other_node)
{
    struct node nodes[] = {join("a"), join("b"), join("c")};
    struct id host = add_person("ana");
    struct id table = open_table(host);
    store(WRITE(&table, claim(&table, &nodes[1]), COMMAND_PRESENCE, .connected = 1));
    let_time_pass(-60 * MINUTE);
    assert_true(!find_due(&nodes[0], &table) && !find_due(&nodes[2], &table));
    assert_string_equal(find_due(&nodes[1], &table)->renamed[0].name, "");
    rename_person(&host, "anna");
    assert_string_equal(find_due(&nodes[1], &table)->renamed[0].name, "anna");

    leave(&nodes[1]);
    bool is_firsts = table.bytes[15] % 2 == 0;
    assert_true(!find_due(&nodes[0], &table) != is_firsts);
    assert_true(!find_due(&nodes[2], &table) == is_firsts);
}

TEST(an_arranged_table_keeps_its_seats_and_sleeps_until_its_time)
{
    static const char embargo[] = "00000000-0000-4000-8000-000000000001";
    struct node node = join("a");
    struct new_table new = {
        .id = id_random(),
        .settings = private_table(),
        .kept_for[3] = add_person("ana"),
        .arrangement = {.by_server = true, .shares_deals = true, .shared_seed = {1}},
        .starts_at = store_now() + 3 * DAY,
        .embargo = embargo};
    new.settings.rules.target = NO_TARGET;
    new.settings.rules.max_hands = 8;
    add_embargo(embargo);
    create(&new);

    struct committed committed = load(&new.id);
    assert_true(committed.is_embargoed && committed.table.host == NO_SEAT);
    assert_int_equal(committed.table.settings.rules.target, NO_TARGET);
    assert_int_equal(committed.table.seats[3].occupant, SEAT_KEPT);
    assert_string_equal(fetch(&new.id).holders[3].name, "ana");
    assert_memory_equal(&committed.table.arrangement, &new.arrangement, sizeof new.arrangement);
    let_time_pass(3 * DAY - 3 * MINUTE);
    assert_null(find_due(&node, &new.id));
    put_clock_ahead(DAY);
    assert_in_range(fetch(&new.id).starts_in, 2 * MINUTE, 3 * MINUTE);
    let_time_pass(3 * MINUTE);
    assert_non_null(find_due(&node, &new.id));
    lift_embargo(&new.id);
    assert_false(fetch(&new.id).is_embargoed);
}

struct listener {
    int *ends;
    int *changes;
    bool fails;
};

static enum error on_fold(struct work *one, const struct ended_game *game, const void *context)
{
    const struct listener *listener = context;
    if (listener->fails)
        return one->problem.error = ERROR_INTERNAL;
    ++*(game->has_just_ended ? listener->ends : listener->changes);
    return OK;
}

TEST(the_end_of_a_game_is_heard_once_and_not_lost_to_a_failure)
{
    struct node node = join("a");
    struct id table = open_table(add_person("ana"));
    int64_t epoch = claim(&table, &node);
    int ends = 0;
    int changes = 0;
    fold(on_fold, &(struct listener){&ends, &changes, false});
    store(WRITE(&table, epoch, COMMAND_ABANDON, .by_server = true));
    fold(on_fold, &(struct listener){&ends, &changes, true});
    assert_true(ends == 0 && !fetch(&table).archive);

    for (int run = 0; run < 2; run++)
        fold(on_fold, &(struct listener){&ends, &changes, false});
    assert_true(ends == 1 && changes == 0 && fetch(&table).journal_length == 0);
    assert_int_equal(store(WRITE(&table, epoch, COMMAND_RENAME, .seat = 0)), WRITE_STORED);
    fold(on_fold, &(struct listener){&ends, &changes, false});
    assert_true(ends == 1 && changes == 1 && load(&table).table.seq == 3);
    assert_null(find_due(&node, &table));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#define CONTRACT(test) cmocka_unit_test_setup(test, empty_store)
        CONTRACT(a_write_needs_the_latest_epoch_and_the_next_seq),
        CONTRACT(so_does_a_card_that_leaves_the_table_s_row_as_it_is),
        CONTRACT(a_table_has_one_holder_for_as_long_as_its_lease),
        CONTRACT(a_silent_node_is_evicted_once_its_lease_has_run_out),
        CONTRACT(after_an_outage_or_a_step_of_the_clock_the_others_get_time_to_renew),
        CONTRACT(the_store_s_clock_alone_evicts_nobody),
        CONTRACT(a_suspect_is_evicted_early_only_once_it_has_no_connection),
        CONTRACT(a_node_that_has_joined_is_given_its_share_of_the_running_tables),
        CONTRACT(a_gift_that_lands_after_a_claim_does_nothing),
        CONTRACT(a_node_that_hears_less_than_another_has_no_lease),
        CONTRACT(seats_that_change_hands_fence_the_owner_and_show_in_the_next_load),
        CONTRACT(somebody_who_has_been_deleted_takes_no_seat),
        CONTRACT(a_dormant_table_is_due_shortly_before_it_is_deserted),
        CONTRACT(downtime_is_not_added_to_a_short_wait_or_to_a_change_of_seats),
        CONTRACT(a_slow_clock_that_is_mended_takes_at_most_the_tolerance_from_a_wait),
        CONTRACT(a_long_wait_is_whole_when_downtime_comes_to_be_believed),
        CONTRACT(a_running_table_is_due_at_its_owner_or_else_at_one_other_node),
        CONTRACT(an_arranged_table_keeps_its_seats_and_sleeps_until_its_time),
        CONTRACT(the_end_of_a_game_is_heard_once_and_not_lost_to_a_failure),
    };
    if (!open_stores())
        return 1;
    int failures = cmocka_run_group_tests_name("the store in memory", tests, NULL, NULL);
    switch_to_postgres();
    failures += cmocka_run_group_tests_name("the store in PostgreSQL", tests, NULL, NULL);
    return close_stores() || failures;
}
