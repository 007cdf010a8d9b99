#include "tests/sim/cluster/memory_store.h"

#include <assert.h>

#include "api/store/folded.h"

enum { MINUTE_MS = 60000, HOUR_MS = 60 * MINUTE_MS, CLOCK_TOLERANCE_MS = 5 * MINUTE_MS };

static int64_t trusted_now(const struct memory_store *store)
{
    int64_t latest = store->true_now + CLOCK_TOLERANCE_MS;
    return store->now < latest ? store->now : latest;
}

static int64_t end_of_wait(const struct memory_store *store, int64_t wait)
{
    int64_t earliest = store->true_now - CLOCK_TOLERANCE_MS;
    int64_t now = wait <= HOUR_MS ? trusted_now(store) : store->now;
    return wait + (now > earliest ? now : earliest);
}

static bool is_open(const struct table_row *row)
{
    return row->phase != TABLE_FINISHED && row->phase != TABLE_ABANDONED;
}

void memory_clear(struct memory_store *store)
{
    for (int i = 0; i < store->table_count; i++) {
        buffer_clear(&store->tables[i].journal);
        buffer_clear(&store->tables[i].archive);
    }
    store->table_count = store->node_count = store->person_count = 0;
}

/* ---- People ---------------------------------------------------------------------------------- */

static struct person_row *find_person(struct memory_store *store, const struct id *id)
{
    for (struct person_row *row = store->people; row < store->people + store->person_count; row++) {
        if (!row->is_deleted && id_equal(&row->person.id, id))
            return row;
    }
    return NULL;
}

void memory_add_person(struct memory_store *store, const struct person *person)
{
    assert(store->person_count < MOST_PEOPLE);
    store->people[store->person_count++] = (struct person_row){.person = *person};
}

void memory_rename(struct memory_store *store, const struct person *person)
{
    *find_person(store, &person->id) = (struct person_row){*person, store->now, false};
}

static struct id *seat_of(struct table_row *row, const struct id *person)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (id_equal(&row->holders[seat], person))
            return &row->holders[seat];
    }
    return NULL;
}

void memory_delete_person(struct memory_store *store, const struct id *person,
                          const struct id *heir)
{
    for (struct table_row *row = store->tables; row < store->tables + store->table_count; row++) {
        struct id *seat = seat_of(row, person);
        if (!seat)
            continue;
        *seat = heir && !seat_of(row, heir) ? *heir : (struct id){0};
        if (is_open(row)) {
            row->epoch++;
            row->wake_at = 0;
        }
    }
    find_person(store, person)->is_deleted = true;
}

/* ---- Nodes ----------------------------------------------------------------------------------- */

struct node_row *memory_find_node(struct memory_store *store, const struct id *run)
{
    for (int i = 0; i < store->node_count; i++) {
        if (id_equal(&store->nodes[i].node.run, run))
            return &store->nodes[i];
    }
    return NULL;
}

static struct node_row *node_named(struct memory_store *store, const char *name)
{
    for (int i = 0; name && i < store->node_count; i++) {
        if (strcmp(store->nodes[i].node.name, name) == 0)
            return &store->nodes[i];
    }
    return NULL;
}

static void evict(struct memory_store *store, struct node_row *row)
{
    if (row)
        memmove(row, row + 1, (size_t)(store->nodes + --store->node_count - row) * sizeof *row);
}

static bool has_run_out(const struct memory_store *store, const struct node_row *row)
{
    return row->renewed_at < store->now - LEASE_MS || row->renewed_at > store->now + LEASE_MS;
}

static bool deserves_lease(struct memory_store *store, const struct id *run, enum reach reach)
{
    const struct node_row *me = memory_find_node(store, run);
    for (const struct node_row *row = store->nodes; row < store->nodes + store->node_count; row++) {
        bool is_older = row->joined_at < (me ? me->joined_at : store->now);
        if (row != me && !has_run_out(store, row) &&
            (row->reach > reach ||
             (row->reach == REACH_ITSELF && reach == REACH_ITSELF && is_older)))
            return false;
    }
    return true;
}

bool memory_join(struct memory_store *store, const struct node *node, enum reach reach)
{
    if (!deserves_lease(store, &node->run, reach))
        return false;
    struct node_row *row = memory_find_node(store, &node->run);
    if (row) {
        row->renewed_at = store->now;
        return true;
    }
    evict(store, node_named(store, node->name));
    store->nodes[store->node_count++] =
        (struct node_row){*node, REACH_OTHERS, false, store->now, store->now, store->now};
    return true;
}

static bool is_among(struct stamps stamps, int64_t stamp)
{
    for (size_t i = 0; i < stamps.count; i++) {
        if (stamps.items[i] == stamp)
            return true;
    }
    return false;
}

static void renew(struct memory_store *store, struct node_row *me, enum reach reach, bool deserved,
                  struct lapsed lapsed)
{
    int64_t late = store->now - me->renewed_at;
    if (late < 0 || late > 3000)
        me->steady_since = store->now;
    me->reach = reach;
    me->renewed_at = deserved ? store->now : me->renewed_at;
    if (!deserved || me->steady_since >= store->now - 2000)
        return;
    for (int left = store->node_count; left > 0; left--) {
        struct node_row *row = &store->nodes[left - 1];
        bool has_died = row->is_disconnected && row->renewed_at < store->now - SURE_MS;
        if ((has_run_out(store, row) && is_among(lapsed.run_out, row->renewed_at)) ||
            (has_died && is_among(lapsed.suspect, row->renewed_at)))
            evict(store, row);
    }
}

void memory_renew(struct memory_store *store, const struct id *run, enum reach reach,
                  struct lapsed lapsed, struct renewal *renewal)
{
    struct node_row *me = memory_find_node(store, run);
    renewal->evicted = !me;
    renewal->renewed = me && deserves_lease(store, run, reach);
    if (me)
        renew(store, me, reach, renewal->renewed, lapsed);
    renewal->member_count = (size_t)store->node_count;
    for (int i = 0; i < store->node_count; i++) {
        renewal->members[i] = store->nodes[i].node.run;
        renewal->stamps[i] = store->nodes[i].renewed_at;
    }
}

void memory_leave(struct memory_store *store, const struct id *run)
{
    evict(store, memory_find_node(store, run));
}

/* ---- Tables ---------------------------------------------------------------------------------- */

struct table_row *memory_find(struct memory_store *store, const struct id *id)
{
    for (int i = 0; i < store->table_count; i++) {
        if (id_equal(&store->tables[i].id, id))
            return &store->tables[i];
    }
    return NULL;
}

struct table_row *memory_insert(struct memory_store *store, const struct new_table *new)
{
    assert(store->table_count < MOST_TABLES);
    struct table_row *row = &store->tables[store->table_count++];
    *row = (struct table_row){.id = new->id,
                              .code = code_random(),
                              .settings = new->settings,
                              .starts_at = new->starts_at,
                              .is_embargoed = new->embargo};
    return row;
}

void memory_write(struct memory_store *store, struct journal_write *write)
{
    struct table_row *row = memory_find(store, &write->table);
    if (write->taken_seat != NO_SEAT && !find_person(store, &write->players[write->taken_seat])) {
        write->outcome = WRITE_BARRED;
        return;
    }
    if (!row || row->epoch != write->epoch || row->seq != write->seq - 1)
        return;
    write->outcome = WRITE_STORED;
    row->seq = write->seq;
    /* PostgreSQL would leave the row as it is. */
    assert(write->changes_row ||
           (row->phase == write->phase && row->wake_at == 0 && write->wake_in == 0));
    row->phase = write->phase;
    bool is_timed = write->wake_in != 0 && write->wake_in != NEVER;
    row->wake_at = is_timed ? end_of_wait(store, write->wake_in) : write->wake_in;
    buffer_append(&row->journal, write->entry.bytes, write->entry.length);
    row->is_to_fold |= !is_open(row);
    row->is_to_count |= write->ends_table;
    for (int seat = 0; write->seats_changed && seat < SEATS; seat++)
        row->holders[seat] =
            find_person(store, &write->players[seat]) ? write->players[seat] : (struct id){0};
}

bool memory_give(struct memory_store *store, const struct id *id, const struct gift *gift)
{
    struct table_row *row = memory_find(store, id);
    const struct node_row *heir = memory_find_node(store, &gift->heir);
    if (!row || !heir || row->epoch != gift->epoch)
        return false;
    row->owner = heir->node.name;
    row->epoch++;
    return true;
}

enum error memory_claim(struct memory_store *store, const struct id *id, const struct id *run,
                        struct claim *claim)
{
    struct table_row *row = memory_find(store, id);
    if (!row)
        return ERROR_TABLE_NOT_FOUND;
    const struct node_row *me = memory_find_node(store, run);
    const struct node_row *holder = node_named(store, row->owner);
    if (holder && holder != me) {
        *claim = (struct claim){.holder = holder->node.run};
        return OK;
    }
    if (!me)
        return ERROR_CLUSTER_UNAVAILABLE;
    row->owner = me->node.name;
    *claim = (struct claim){.granted = true, .epoch = ++row->epoch};
    return OK;
}

/* Returns whether one of them has a new name. */
static bool read_people(struct memory_store *store, const struct table_row *row,
                        struct person people[SEATS])
{
    bool has_new_name = false;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct person_row *holder = find_person(store, &row->holders[seat]);
        people[seat] = holder ? holder->person : (struct person){0};
        has_new_name |= holder && holder->renamed_at > store->now - 10 * (int64_t)MINUTE_MS;
    }
    return has_new_name;
}

enum error memory_fetch(struct memory_store *store, const struct id *id,
                        struct stored_table *stored)
{
    const struct table_row *row = memory_find(store, id);
    if (!row)
        return ERROR_TABLE_NOT_FOUND;
    *stored = (struct stored_table){
        .id = *id,
        .code = row->code,
        .settings = row->settings,
        .seq = row->seq,
        .is_embargoed = row->is_embargoed,
        .restored_seq = row->restored_seq,
        .wake_in = row->wake_at == NEVER ? -1 : row->wake_at - trusted_now(store),
        .starts_in = row->starts_at ? row->starts_at - store->now : -1,
        .archive = row->archive.data,
        .archive_length = row->archive.length,
        .journal = row->journal.data,
        .journal_length = row->journal.length,
    };
    read_people(store, row, stored->holders);
    return OK;
}

static bool is_due(const struct memory_store *store, const struct table_row *row)
{
    bool starts_soon =
        row->phase == TABLE_WAITING && row->starts_at && row->starts_at < store->now + MINUTE_MS;
    return is_open(row) && (row->wake_at < trusted_now(store) + MINUTE_MS || starts_soon);
}

static bool is_running_at(const struct table_row *row, const char *node)
{
    return is_open(row) && row->wake_at == 0 && row->owner && strcmp(row->owner, node) == 0;
}

static int count_running(const struct memory_store *store, const char *node)
{
    int count = 0;
    for (int i = 0; i < store->table_count; i++)
        count += is_running_at(&store->tables[i], node);
    return count;
}

/* How many tables the node should give away. Unlike PostgreSQL, it serves one newcomer at a time.
 */
static int count_gifts(const struct memory_store *store, const char *giver, struct id *heir)
{
    const struct node_row *end = store->nodes + store->node_count;
    int all = 0;
    for (const struct node_row *row = store->nodes; row < end; row++)
        all += count_running(store, row->node.name);
    for (const struct node_row *row = store->nodes; row < end; row++) {
        int share = (2 * all + store->node_count) / (2 * store->node_count);
        int surplus = count_running(store, giver) - share;
        int lack = share - count_running(store, row->node.name);
        int64_t age = store->now - row->joined_at;
        if (surplus > store->spare_tables && lack > 0 && row->reach == REACH_OTHERS &&
            row->renewed_at > store->now - 1000 && age >= 3000 && age <= 5 * (int64_t)MINUTE_MS) {
            *heir = row->node.run;
            return surplus < lack ? surplus : lack;
        }
    }
    return 0;
}

size_t memory_due_tables(struct memory_store *store, const char *node,
                         struct due_table due[MOST_TABLES])
{
    int place = 0;
    for (int i = 0; i < store->node_count; i++)
        place += strcmp(store->nodes[i].node.name, node) < 0;
    struct id heir = {0};
    int gifts = count_gifts(store, node, &heir);
    size_t count = 0;
    for (struct table_row *row = store->tables; row < store->tables + store->table_count; row++) {
        bool is_own = row->owner && strcmp(row->owner, node) == 0;
        bool is_share = row->id.bytes[15] % (store->node_count ? store->node_count : 1) == place &&
                        !node_named(store, row->owner);
        if (!is_due(store, row) || !(is_own || is_share))
            continue;
        due[count] = (struct due_table){.id = row->id, .epoch = row->epoch};
        if (is_running_at(row, node) && gifts-- > 0)
            due[count].heir = heir;
        if (!read_people(store, row, due[count].renamed))
            memset(due[count].renamed, 0, sizeof due[count].renamed);
        count++;
    }
    return count;
}

static void fold(struct memory_store *store, struct table_row *row, fold_listener *on_fold,
                 const void *context)
{
    struct work work = {0};
    struct stored_table stored = {0};
    struct transcript transcript;
    memory_fetch(store, &row->id, &stored);
    folded_read(&stored, &transcript, &work.arena);
    entries_replay(&transcript.table, stored.journal, stored.journal_length, transcript_follow,
                   &transcript);
    if (on_fold(&work, &(struct ended_game){row->id, &transcript, row->is_to_count}, context) ==
        OK) {
        size_t length;
        const uint8_t *bytes = folded_encode(&transcript, &length);
        buffer_clear(&row->journal);
        buffer_clear(&row->archive);
        buffer_append(&row->archive, bytes, length);
        row->is_to_fold = row->is_to_count = false;
        row->restored_seq = 0;
    }
    arena_clear(&work.arena);
}

void memory_fold(struct memory_store *store, fold_listener *on_fold, const void *context)
{
    for (struct table_row *row = store->tables; row < store->tables + store->table_count; row++) {
        if (row->is_to_fold)
            fold(store, row, on_fold, context);
    }
}
