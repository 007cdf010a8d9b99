/* Swiss rounds against every pairing there is, in small fields on eventful evenings. */
#include "tests/unit/championship.h"
#include "tests/unit/engine_support.h"

enum { MOST = 15, BYE = MOST };

/* In order of weight, as swiss.h has them. Less is better. */
enum { REPEATS, ROUNDS_SHORT, BYE_MISSED, BYE_WINS, WINS_APART, CRITERIA };

struct merit {
    int of[CRITERIA];
};

struct field {
    int met[MOST + 1][MOST + 1];
    int half_wins[MOST];
    int missed[MOST];
    unsigned now;
    unsigned later;
    int rounds_later;
};

static unsigned with_bye_if_odd(unsigned set)
{
    return set | (unsigned)(__builtin_popcount(set) % 2) << BYE;
}

static struct field field_before(struct championship *swiss, int round)
{
    struct field field = {.rounds_later = swiss->tournament.regulations.rounds - round};
    championship_standings(swiss);
    for (int i = 0; i < swiss->tournament.entrant_count; i++) {
        const struct entrant *entrant = &swiss->entrants[i];
        field.half_wins[i] = championship_row(swiss, i)->totals.half_wins;
        for (int before = 1; before < round; before++) {
            const struct tournament_match *match = championship_match(swiss, before, i);
            field.missed[i] += !match || match->outcome > OUTCOME_BYE;
        }
        field.met[i][BYE] = field.met[BYE][i] = championship_meetings(swiss, i, NO_ENTRANT);
        for (int other = 0; other < swiss->tournament.entrant_count; other++)
            field.met[i][other] = championship_meetings(swiss, i, other);
        field.later |= (unsigned)!entrant->leaves_at << i;
        if (!entrant->leaves_at && !entrant->sitting_out && !championship_match(swiss, round, i))
            field.now |= 1U << i;
    }
    field.now = with_bye_if_odd(field.now);
    field.later = with_bye_if_odd(field.later);
    return field;
}

static void meet(struct field *field, int one, int other, int times)
{
    field->met[one][other] += times;
    field->met[other][one] += times;
}

/* Rounds are taken in the order of the first player's opponents, from `least` on. */
static bool can_go_on(struct field *field, unsigned left, int rounds, int least)
{
    if (!left)
        return rounds == 0 || !field->later || can_go_on(field, field->later, rounds - 1, least);
    int one = __builtin_ctz(left);
    bool first = left == field->later;
    for (int other = first && least > one ? least : one + 1; other <= BYE; other++) {
        if (!(left >> other & 1) || field->met[one][other])
            continue;
        meet(field, one, other, 1);
        bool can = can_go_on(field, left ^ 1U << one ^ 1U << other, rounds, first ? other : least);
        meet(field, one, other, -1);
        if (can)
            return true;
    }
    return false;
}

static struct merit adding(struct field *field, struct merit merit, int one, int other)
{
    merit.of[REPEATS] += field->met[one][other];
    if (other == BYE) {
        merit.of[BYE_MISSED] = field->missed[one];
        merit.of[BYE_WINS] = field->half_wins[one];
    } else {
        int apart = field->half_wins[one] - field->half_wins[other];
        merit.of[WINS_APART] += apart * apart;
    }
    meet(field, one, other, 1);
    return merit;
}

static struct merit looking_ahead(struct field *field, struct merit merit)
{
    int rounds = 0;
    while (!merit.of[REPEATS] && rounds < field->rounds_later && can_go_on(field, 0, rounds + 1, 0))
        rounds++;
    merit.of[ROUNDS_SHORT] = field->rounds_later - rounds;
    return merit;
}

static bool is_better(struct merit one, struct merit other)
{
    int i = 0;
    while (i < CRITERIA - 1 && one.of[i] == other.of[i])
        i++;
    return one.of[i] < other.of[i];
}

static void find_best(struct field *field, unsigned left, struct merit so_far, struct merit *best)
{
    if (!is_better(so_far, *best))
        return;
    if (!left) {
        so_far = looking_ahead(field, so_far);
        *best = is_better(so_far, *best) ? so_far : *best;
        return;
    }
    int one = __builtin_ctz(left);
    for (int other = one + 1; other <= BYE; other++) {
        if (left >> other & 1) {
            struct merit merit = adding(field, so_far, one, other);
            find_best(field, left ^ 1U << one ^ 1U << other, merit, best);
            meet(field, one, other, -1);
        }
    }
}

static void assert_round_is_best(struct championship *swiss, int round)
{
    struct field field = field_before(swiss, round);
    struct merit best = {{1000}};
    find_best(&field, field.now, (struct merit){0}, &best);
    assert_int_equal(championship_pair(swiss, round), TOURNAMENT_OK);
    struct merit merit = {0};
    for (int i = 0; i < swiss->pairing.count; i++) {
        const int *sides = swiss->pairing.matches[i].sides;
        int other = sides[1] == NO_ENTRANT ? BYE : sides[1];
        merit = adding(&field, merit, sides[0], other);
        field.now ^= 1U << sides[0] ^ 1U << other;
    }
    assert_int_equal(field.now, 0);
    merit = looking_ahead(&field, merit);
    for (int i = 0; i < CRITERIA; i++)
        assert_int_equal(merit.of[i], best.of[i]);
    assert_int_equal(swiss->pairing.repeats > 0, best.of[REPEATS] > 0);
    assert_int_equal(swiss->pairing.field_too_small, best.of[REPEATS] || best.of[ROUNDS_SHORT]);
}

/* Entrants 0 and 1 always play, so that there is a round to pair. */
static void disturb(struct championship *swiss, int round, int most)
{
    struct rng *rng = &swiss->rng;
    if (swiss->tournament.entrant_count < most && rng_below(rng, 6) == 0)
        championship_enter(swiss);
    for (int i = 2; i < swiss->tournament.entrant_count; i++) {
        swiss->entrants[i].sitting_out = rng_below(rng, 15) == 0;
        if (!swiss->entrants[i].leaves_at && rng_below(rng, 40) == 0)
            swiss->entrants[i].leaves_at = round;
    }
    int last = swiss->tournament.entrant_count - 1;
    if (last > 2 && rng_below(rng, 8) == 0)
        championship_add(swiss, round, last, 2 + rng_below(rng, last - 2));
}

static void play_evening(int entrants, int most, int rounds, uint64_t seed)
{
    struct championship swiss = championship_swiss(entrants, rounds, seed);
    for (int round = 1; round <= rounds; round++) {
        if (seed % 3)
            disturb(&swiss, round, most);
        assert_round_is_best(&swiss, round);
        struct tournament_match *first = swiss.pairing.matches;
        if (seed % 3 && first->outcome == OUTCOME_PENDING && rng_below(&swiss.rng, 4) == 0)
            first->outcome = OUTCOME_FIRST_FORFEITS + rng_below(&swiss.rng, 3);
        championship_play(&swiss, RESULTS_MANY_DRAWN);
    }
    championship_free(&swiss);
}

TEST(no_pairing_of_a_small_field_is_better_even_with_too_many_rounds)
{
    for (int seed = 0; seed < 168; seed++)
        play_evening(2 + seed % 7, 8, 1 + seed / 7 % 8, (uint64_t)seed);
}

/* Here the matching is not shown every edge in the early rounds. */
TEST(no_pairing_of_a_middling_field_is_better)
{
    for (int seed = 0; seed < 24; seed++)
        play_evening(9 + seed % 4, 12, 4, (uint64_t)seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pairing_of_a_small_field_is_better_even_with_too_many_rounds),
        cmocka_unit_test(no_pairing_of_a_middling_field_is_better),
    };
    return cmocka_run_group_tests_name("swiss optimal", tests, NULL, NULL);
}
