/* Who plays with whom, among those who wait for a rated game. */
#include "api/features/seeks/matchmaking.h"
#include "engine/rules/rng.h"
#include "tests/unit/engine_support.h"

enum { MAX_PARTIES = 2000, EITHER = 1 << LLIURE | 1 << OBLIGADA, MAX_BLOCKED = 10 };

/* A person's id is their party's number, and their place in it. */
static struct party parties[MAX_PARTIES];
static struct id shunned[MAX_BLOCKED][MAX_BLOCKED];
static struct arena arena;

static struct id person(int party, int place)
{
    return (struct id){{(uint8_t)(party >> 8), (uint8_t)party, (uint8_t)place}};
}

static int party_of(struct id id)
{
    return id.bytes[0] << 8 | id.bytes[1];
}

static void put(int n, int size, int rating)
{
    parties[n] = (struct party){
        .size = size, .people = {person(n, 0), person(n, 1)}, .rating = rating, .variants = EITHER};
}

static struct matches run(int count)
{
    arena_clear(&arena);
    return matchmaking_run(&arena, parties, (size_t)count);
}

static unsigned parties_in(const struct match *match)
{
    unsigned set = 0;
    for (int seat = 0; seat < SEATS; seat++)
        set |= 1U << party_of(match->seats[seat]);
    return set;
}

TEST(among_equals_the_first_to_come_play_first)
{
    for (int n = 0; n < 7; n++)
        put(n, 1, 1000);
    struct matches matches = run(7);
    assert_int_equal(matches.count, 1);
    assert_int_equal(parties_in(matches.items), 0x0f);
    assert_int_equal(matches.items->variant, LLIURE);
}

TEST(somebody_far_from_the_rest_waits_only_so_long)
{
    for (int n = 0; n < 4; n++)
        put(n, 1, n ? 1000 : 1400);
    assert_int_equal(run(4).count, 0);
    parties[0].waited_ms = 9000;
    assert_int_equal(run(4).count, 0);
    parties[0].waited_ms = 10000;
    assert_int_equal(run(4).count, 1);
    parties[0].rating = 5000;
    assert_int_equal(run(4).count, 0);
    parties[0].waited_ms = SEEK_PATIENCE_MS;
    assert_int_equal(run(4).count, 1);
}

TEST(one_who_was_let_down_takes_the_nearest_before_anybody_else_chooses)
{
    for (int n = 0; n < 5; n++)
        put(n, 1, n ? 1000 + n : 2000);
    parties[0].was_let_down = true;
    assert_int_equal(parties_in(run(5).items), 0x1d);
}

TEST(the_strongest_of_four_plays_with_the_weakest)
{
    static const int ratings[] = {1030, 1000, 1090, 1060};
    for (int n = 0; n < 4; n++)
        put(n, 1, ratings[n]);
    const struct id *seats = run(4).items->seats;
    assert_int_equal(party_of(seats[0]), 1);
    assert_int_equal(party_of(seats[seat_partner(0)]), 2);
}

TEST(a_crowd_is_seated_with_its_nearest)
{
    struct rng rng = {1};
    for (int n = 0; n < MAX_PARTIES; n++)
        put(n, 1, 1000 + rng_below(&rng, 1000));
    struct matches matches = run(MAX_PARTIES);
    assert_int_equal(matches.count, MAX_PARTIES / SEATS);
    for (size_t i = 0; i < matches.count; i++) {
        const struct id *seats = matches.items[i].seats;
        assert_in_range(parties[party_of(seats[2])].rating - parties[party_of(seats[0])].rating, 0,
                        12);
    }
}

/* Each party's list is in order, since the numbers rise. */
static void put_awkward(struct rng *rng, int count, unsigned blocks[MAX_BLOCKED])
{
    for (int n = 0; n < count; n++) {
        put(n, 1 + (rng_below(rng, 3) == 0), rng_below(rng, 2000));
        parties[n].variants = 1U + (unsigned)rng_below(rng, 3);
        parties[n].waited_ms = SEEK_PATIENCE_MS;
        parties[n].shunned = shunned[n];
        blocks[n] = 0;
        for (int other = 0; other < n; other++) {
            if (rng_below(rng, 6) > 0)
                continue;
            blocks[n] |= 1U << other;
            blocks[other] |= 1U << n;
            shunned[n][parties[n].shunned_count++] = person(other, parties[other].size - 1);
            shunned[other][parties[other].shunned_count++] = person(n, 0);
        }
    }
}

/* The variants that these parties could play together, which is none unless they make a table. */
static unsigned playable(unsigned set, const unsigned blocks[MAX_BLOCKED])
{
    unsigned variants = EITHER;
    int people = 0;
    for (int n = 0; n < MAX_BLOCKED; n++) {
        if (set >> n & 1) {
            people += parties[n].size;
            variants &= blocks[n] & set ? 0 : parties[n].variants;
        }
    }
    return people == SEATS ? variants : 0;
}

static void assert_partners_face_each_other(const struct match *match)
{
    for (int team = 0; team < TEAMS; team++) {
        const struct id *one = &match->seats[team];
        const struct id *other = &match->seats[seat_partner(team)];
        assert_false(id_equal(one, other));
        assert_int_equal(match->is_pair[team], party_of(*one) == party_of(*other));
        assert_int_equal(match->is_pair[team], parties[party_of(*one)].size == 2);
    }
}

TEST(every_table_is_possible_and_no_possible_one_is_left_waiting)
{
    struct rng rng = {2};
    size_t tables = 0;
    for (int round = 0; round < 3000; round++) {
        unsigned blocks[MAX_BLOCKED];
        int count = rng_below(&rng, MAX_BLOCKED + 1);
        put_awkward(&rng, count, blocks);
        struct matches matches = run(count);
        unsigned waiting = (1U << count) - 1;
        for (size_t i = 0; i < matches.count; i++, tables++) {
            unsigned set = parties_in(&matches.items[i]);
            assert_true(playable(set, blocks) >> matches.items[i].variant & 1);
            assert_partners_face_each_other(&matches.items[i]);
            assert_int_equal(waiting & set, set);
            waiting &= ~set;
        }
        for (unsigned set = waiting; set; set = (set - 1) & waiting)
            assert_int_equal(playable(set, blocks), 0);
    }
    assert_true(tables > 1000);
    arena_clear(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_equals_the_first_to_come_play_first),
        cmocka_unit_test(somebody_far_from_the_rest_waits_only_so_long),
        cmocka_unit_test(one_who_was_let_down_takes_the_nearest_before_anybody_else_chooses),
        cmocka_unit_test(the_strongest_of_four_plays_with_the_weakest),
        cmocka_unit_test(a_crowd_is_seated_with_its_nearest),
        cmocka_unit_test(every_table_is_possible_and_no_possible_one_is_left_waiting),
    };
    return cmocka_run_group_tests_name("matchmaking", tests, NULL, NULL);
}
