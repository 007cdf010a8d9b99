/* The coach's advice, its deductions and its remarks, and their words. */
#include <stdio.h>
#include <string.h>

#include "engine/bot/deduction.h"
#include "engine/coach/counsel.h"
#include "engine/coach/remarks.h"
#include "engine/coach/wording.h"
#include "tests/unit/claims.h"
#include "tests/unit/endings.h"
#include "tests/unit/engine_support.h"

static action_t declared(enum variant variant, const char *cards)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct outlook outlook =
        counsel_declarer(&rules, &(struct game){0}, actions_named(cards), false);
    struct advice advice;
    counsel_for(&outlook, &advice);
    return advice.choice;
}

/* Other cards than those of the black-box test, and other suits. */
TEST(it_declares_as_players_teach)
{
    for (enum variant variant = LLIURE; variant <= OBLIGADA; variant++) {
        assert_int_equal(declared(variant, "9e 1e 12e 8e 4e 2e 10o 5o 7c 6c 3c 4b"),
                         ACTION_ESPASES);
        assert_int_equal(declared(variant, "9o 10o 2o 1c 12c 6c 9e 1e 5e 9b 8b 3b"),
                         ACTION_BOTIFARRA);
        assert_int_equal(declared(variant, "12o 5o 2o 8c 6c 4c 10e 7e 3e 1b 7b 4b"),
                         ACTION_DELEGATE);
    }
}

/* Seat 3 deals and names oros, so seat 0 leads. `cards` are those of the seat that is then to act.
 */
static struct outlook after(enum variant variant, const char *plays, const char *cards)
{
    struct rules rules = rules_default();
    struct hand hand;
    rules.variant = (uint8_t)variant;
    hand_deal(&hand, &rules, 3, &(struct deck){0});
    hand_script(&hand, "oros pass pass");
    for (action_t card; actions_next(&plays, &card);)
        hand_apply(&hand, card);
    return (struct outlook){.open = hand.open, .cards = actions_named(cards)};
}

static void assert_deduces(struct outlook outlook, enum language language, const char *expected)
{
    struct inference inference;
    char texts[4096] = "";
    inference_from(&outlook, &inference);
    for (int i = 0; i < inference.count; i++) {
        struct words phrase = word_deduction(&inference.deductions[i], outlook.open.turn, language);
        size_t used = strlen(texts);
        snprintf(texts + used, sizeof texts - used, "%s\n", phrase.text);
    }
    assert_string_equal(texts, expected);
}

TEST(whoever_cannot_beat_the_rei_has_neither_the_as_nor_the_manilla)
{
    struct outlook outlook = after(LLIURE, "12c 4c", "2c");
    assert_deduces(outlook, ENGLISH,
                   "The opponent on your left could not beat the king of cups in trick 1, so does "
                   "not hold the manilla or the ace of cups.\n");
    assert_deduces(outlook, CATALAN,
                   "El contrari de l'esquerra no va poder matar el rei de copes a la basa 1: no té "
                   "la manilla ni l'as de copes.\n");
    assert_deduces(after(LLIURE, "12c 4c", "1c"), SPANISH,
                   "El contrario de la izquierda no pudo matar el rey de copas en la baza 1: no "
                   "tiene la manilla de copas.\n");
    assert_deduces(after(LLIURE, "12c 4c", "9c 1c"), ENGLISH, "");
}

TEST(a_discard_shows_a_void_and_no_trumps_unless_the_partner_is_winning)
{
    assert_deduces(after(LLIURE, "9c 2e 2b", "2c"), ENGLISH,
                   "Only the opponent on your right can hold the ace, the king, the knight, the "
                   "jack, the 8, the 7, the 6, the 5, the 4 and the 3 of cups.\n"
                   "Your partner could not trump in trick 1, so has no trumps.\n"
                   "Your partner did not follow suit in trick 1, so has no cups.\n"
                   "The opponent on your left did not follow suit in trick 1, so has no cups.\n");
}

TEST(obligada_shows_the_lowest_card_unless_it_is_a_gift)
{
    assert_deduces(after(OBLIGADA, "9c 5c 12c", "3c"), ENGLISH,
                   "Your partner had to play their lowest of a suit in trick 1, and it was the 5 "
                   "of cups, so does not hold the 4 or the 2 of cups.\n");
    assert_deduces(after(OBLIGADA, "9c 2c 5c", "3c"), ENGLISH,
                   "The opponent on your left had to play a counting card or their lowest of a "
                   "suit in trick 1, and played the 5 of cups, so does not hold the 4 of cups.\n");
    assert_deduces(after(LLIURE, "9c 5c 12c", "3c"), ENGLISH, "");
}

static void check_deductions(const struct hand *hand, const struct inference *inference,
                             const card_set ruled_out[SEATS], int causes[CAUSE_COUNT])
{
    card_set denied[SEATS] = {0};
    for (int i = 0; i < inference->count; i++) {
        const struct deduction *it = &inference->deductions[i];
        bool holds = it->cause == CAUSE_ONLY_HOLDER;
        assert_int_equal(hand->held[it->seat] & it->cards, holds ? it->cards : 0);
        denied[it->seat] |= holds ? 0 : it->cards;
        causes[it->cause]++;
    }
    int viewer = hand->open.turn;
    card_set unseen = hand->held[viewer ^ 1] | hand->held[viewer ^ 2] | hand->held[viewer ^ 3];
    for (int seat = seat_right(viewer); seat != viewer; seat = seat_right(seat))
        assert_int_equal(denied[seat], ruled_out[seat] & unseen);
}

static void check_remarks(const struct hand *hand, const struct outlook *outlook, action_t action,
                          struct rng rng, int kinds[REASON_KIND_COUNT])
{
    struct situation situation = situation_of(outlook);
    struct reasons remarks = remarks_on(&situation, action);
    struct hand later = *hand;
    hand_apply(&later, action);
    while (later.open.phase != HAND_OVER)
        hand_apply(&later, rng_pick(&rng, hand_legal_now(&later)));
    for (const struct reason *it = remarks.items; it < remarks.items + remarks.count; it++) {
        kinds[it->kind]++;
        if (!certain_claim_holds(it, &(struct sequel){hand, &outlook->game, action, later.open}))
            fail_msg("%s is false", reason_code(it->kind));
    }
}

TEST(in_random_hands_all_that_it_says_is_true_and_all_that_bots_deduce_is_said)
{
    struct rng rng = {1};
    int causes[CAUSE_COUNT] = {0};
    int kinds[REASON_KIND_COUNT] = {0};
    for (int deal = 0; deal < 1000; deal++) {
        struct rules rules = rules_playing(deal % 3);
        struct hand hand = hand_shuffled(&rules, deal / 2 % SEATS, &rng);
        card_set ruled_out[SEATS] = {0};
        while (hand.open.phase != HAND_OVER) {
            struct outlook outlook = {.open = hand.open, .cards = hand.held[hand.open.turn]};
            struct inference inference;
            action_t action = rng_pick(&rng, hand_legal_now(&hand));
            inference_from(&outlook, &inference);
            check_deductions(&hand, &inference, ruled_out, causes);
            check_remarks(&hand, &outlook, action, rng, kinds);
            if (action_is_card(action))
                ruled_out[hand.open.turn] |=
                    play_rules_out(&hand.open.trick, rules_for_tricks(&rules), action);
            hand_apply(&hand, action);
        }
    }
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        assert_true(causes[cause] > 0);
    for (enum reason_kind kind = 0; kind < REASON_KIND_COUNT; kind++)
        assert_int_equal(kinds[kind] > 0, claim_type_of(kind) == CLAIM_CERTAIN);
}

static bool is_clear(int doubles, float lead, float error)
{
    struct outlook outlook = after(LLIURE, "", "9o 2c");
    outlook.open.doubles = (uint8_t)doubles;
    return lead_is_clear(&outlook.open, lead, error);
}

TEST(noise_and_trifles_are_not_clear_differences)
{
    assert_true(is_clear(0, 2, 0.6F));
    assert_false(is_clear(0, 2, 0.7F));
    assert_false(is_clear(0, 0.4F, 0));
    assert_true(is_clear(0, 0.6F, 0));
    assert_false(is_clear(1, 0.6F, 0));
}

/* The last hand of a game is won at 37 points, so from there the score favours no card. */
TEST(in_a_game_that_is_decided_no_points_are_given_up_for_the_score)
{
    enum { POSITIONS = 150, EFFORT = 10 };
    struct rng rng = {1};
    struct rules rules = rules_default();
    rules.max_hands = 1;
    for (int judged = 0; judged < POSITIONS;) {
        struct hand hand = hand_shuffled(&rules, 0, &rng);
        for (; hand.open.phase != HAND_OVER;
             hand_apply(&hand, rng_pick(&rng, hand_legal_now(&hand)))) {
            if (hand.open.points[0] <= HAND_POINTS / 2 || set_count(hand_legal_now(&hand)) == 1)
                continue;
            struct outlook outlook = {.open = hand.open, .cards = hand.held[hand.open.turn]};
            struct advice advice;
            advice_for(&outlook, EFFORT, &rng, &advice);
            for (int i = 1; i < advice.count; i++)
                assert_int_not_equal(advice.appraisals[i].standing, STANDING_RISKIER);
            judged++;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_declares_as_players_teach),
        cmocka_unit_test(whoever_cannot_beat_the_rei_has_neither_the_as_nor_the_manilla),
        cmocka_unit_test(a_discard_shows_a_void_and_no_trumps_unless_the_partner_is_winning),
        cmocka_unit_test(obligada_shows_the_lowest_card_unless_it_is_a_gift),
        cmocka_unit_test(in_random_hands_all_that_it_says_is_true_and_all_that_bots_deduce_is_said),
        cmocka_unit_test(noise_and_trifles_are_not_clear_differences),
        cmocka_unit_test(in_a_game_that_is_decided_no_points_are_given_up_for_the_score),
    };
    return cmocka_run_group_tests_name("coach", tests, NULL, NULL);
}
