/* One set of tests for PostgreSQL and for the simulator's store, so that the two cannot drift. */
#include <inttypes.h>
#include <sodium.h>

#include "api/base/clock.h"
#include "api/store/claims.h"
#include "api/store/journal.h"
#include "api/store/reading.h"
#include "tests/sim/cluster/memory_store.h"
#include "tests/unit/private_database.h"
#include "tests/unit/table_fixture.h"

static bool is_real;
static struct work work;
static struct memory_store memory;

/* ---- Each operation, on whichever store is being tried --------------------------------------- */

#define run_sql(...) assert_int_equal(db_script(&work, arena_printf(&work.arena, __VA_ARGS__)), OK)

static struct id add_person(const char *name)
{
    struct person person = person_from(id_text((struct id[]){id_random()}).text, name);
    if (is_real)
        run_sql("INSERT INTO users (id, username, username_key) VALUES ('%s', '%s', '%s')",
                id_text(&person.id).text, name, name);
    else
        memory_add_person(&memory, &person);
    return person.id;
}

static void rename_person(const struct id *id, const char *name)
{
    struct person person = person_from(id_text(id).text, name);
    if (is_real)
        run_sql("UPDATE users SET username = '%s' WHERE id = '%s'", name, id_text(id).text);
    else
        memory_rename(&memory, &person);
}

static void delete_person(const struct id *id, const struct id *heir)
{
    if (!is_real)
        memory_delete_person(&memory, id, heir);
    else if (heir)
        run_sql("SELECT absorb_guest('%s', '%s')", id_text(id).text, id_text(heir).text);
    else
        run_sql("DELETE FROM users WHERE id = '%s'", id_text(id).text);
}

static void create(struct new_table *new)
{
    if (is_real) {
        assert_int_equal(store_create(&work, new), OK);
        return;
    }
    struct journal_write writes[MAX_OPENING_WRITES];
    memory_insert(&memory, new);
    for (size_t i = 0, count = creation_writes(new, memory.now, writes); i < count; i++)
        memory_write(&memory, &writes[i]);
}

static void lift_embargo(const struct id *table)
{
    if (is_real)
        run_sql("UPDATE embargoes SET ends_at = now() - interval '2 days'");
    else
        memory_find(&memory, table)->is_embargoed = false;
}

static enum write_outcome store(struct journal_write write)
{
    if (is_real)
        assert_int_equal(journal_store(&work, &(struct journal_write *){&write}, 1), OK);
    else
        memory_write(&memory, &write);
    return write.outcome;
}

static enum error try_claim(const struct id *table, const struct node *node, struct claim *claim)
{
    enum error error = is_real ? store_claim(&work, table, &node->run, claim)
                               : memory_claim(&memory, table, &node->run, claim);
    work.problem.error = OK;
    return error;
}

static struct stored_table fetch(const struct id *table)
{
    struct stored_table stored;
    assert_int_equal(
        is_real ? store_fetch(&work, table, &stored) : memory_fetch(&memory, table, &stored), OK);
    return stored;
}

/* NULL if it is not among the node's. */
static const struct due_table *find_due(const struct node *node, const struct id *table)
{
    static struct due_table listed[MOST_TABLES];
    const struct due_table *due = listed;
    size_t count;
    if (is_real)
        due = store_due_tables(&work, node->name, MOST_TABLES, &count);
    else
        count = memory_due_tables(&memory, node->name, listed);
    for (size_t i = 0; i < count; i++) {
        if (id_equal(&due[i].id, table))
            return &due[i];
    }
    return NULL;
}

static void fold(fold_listener *listener, const void *context)
{
    if (!is_real) {
        memory_fold(&memory, listener, context);
        return;
    }
    run_sql("UPDATE pending_folds SET due_at = now()");
    assert_int_equal(archive_ended_tables(&work, listener, context), OK);
}

static bool try_join(const struct node *node, enum reach reach)
{
    bool has_joined =
        is_real ? node_join(&work, node, reach) == OK : memory_join(&memory, node, reach);
    work.problem.error = OK;
    return has_joined;
}

static struct renewal renew_evicting(const struct node *node, enum reach reach,
                                     struct stamps lapsed)
{
    static struct id members[MOST_NODES];
    static int64_t stamps[MOST_NODES];
    struct renewal renewal = {.members = members, .stamps = stamps};
    if (is_real)
        assert_int_equal(node_renew(&work, node, reach, lapsed, &renewal), OK);
    else
        memory_renew(&memory, &node->run, reach, lapsed, &renewal);
    return renewal;
}

static struct renewal renew(const struct node *node, enum reach reach)
{
    return renew_evicting(node, reach, (struct stamps){0});
}

static void leave(const struct node *node)
{
    if (is_real)
        assert_int_equal(node_leave(&work, node), OK);
    else
        memory_leave(&memory, &node->run);
}

/* PostgreSQL's clock cannot be moved from here, so what it has stored is moved the other way. */
static void let_time_pass(int64_t ms)
{
    memory.now += ms;
    memory.true_now += ms;
    if (!is_real)
        return;
    const char *span = arena_printf(&work.arena, "interval '%" PRId64 " milliseconds'", ms);
    run_sql("UPDATE nodes SET joined_at = joined_at - %s, renewed_at = renewed_at - %s,"
            " steady_since = steady_since - %s;"
            "UPDATE tables SET wake_at = wake_at - %s, starts_at = starts_at - %s",
            span, span, span, span, span);
}

/* Downtime leaves the store's clock ahead of the trusted one, just as a wrong clock does. */
static void put_clock_ahead(int64_t ms)
{
    memory.true_now -= ms;
    if (is_real)
        run_sql("UPDATE trusted_clock SET reading = reading - interval '%" PRId64 " ms'", ms);
}

/* ---- Built on those -------------------------------------------------------------------------- */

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
    command.now = memory.now;
    assert_int_equal(table_step(&after, &command, &events), STEP_CHANGED);
    struct agenda agenda = table_agenda(&after, PACE);
    agenda.at -= command.now;
    struct journal_write write = journal_write_of(&before, &after, &command, agenda);
    write.table = *table;
    write.epoch = epoch;
    return write;
}

#define WRITE(table, epoch, ...) write_of(table, epoch, (struct command){.type = __VA_ARGS__})

/* ---- The contract ---------------------------------------------------------------------------- */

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
    return renew_evicting(node, REACH_OTHERS, (struct stamps){seen.stamps, seen.member_count})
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
        struct stamps outdated = {&(int64_t){1}, 1};
        assert_int_equal(renew_evicting(&node, REACH_OTHERS, outdated).member_count, 2);
    }
    assert_int_equal(members_left_by(&node), 1);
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
        .starts_at = memory.now + 3 * DAY,
        .embargo = embargo};
    new.settings.rules.target = NO_TARGET;
    new.settings.rules.max_hands = 8;
    if (is_real)
        run_sql("INSERT INTO embargoes VALUES ('%s')", embargo);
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

static int empty_store(void **state)
{
    (void)state;
    arena_clear(&work.arena);
    memory_clear(&memory);
    memory.true_now = memory.now = clock_now();
    return is_real
               ? (int)db_script(&work, "DELETE FROM tables; DELETE FROM nodes; DELETE FROM users;"
                                       "UPDATE trusted_clock SET reading = now()")
               : 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#define CONTRACT(test) cmocka_unit_test_setup(test, empty_store)
        CONTRACT(a_write_needs_the_latest_epoch_and_the_next_seq),
        CONTRACT(a_table_has_one_holder_for_as_long_as_its_lease),
        CONTRACT(a_silent_node_is_evicted_once_its_lease_has_run_out),
        CONTRACT(after_an_outage_or_a_step_of_the_clock_the_others_get_time_to_renew),
        CONTRACT(the_store_s_clock_alone_evicts_nobody),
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
    if (sodium_init() < 0 || !private_database_start(&work))
        return 1;
    run_sql("SET synchronous_commit = off");
    int failures = cmocka_run_group_tests_name("the store in memory", tests, NULL, NULL);
    is_real = true;
    failures += cmocka_run_group_tests_name("the store in PostgreSQL", tests, NULL, NULL);
    memory_clear(&memory);
    return private_database_remove(&work) || failures;
}
