/* What each of the coach's deductions says, held to the real cards and to what the rules allowed.
 */
#include <string.h>

#include "engine/coach/wording.h"
#include "tests/unit/endings.h"
#include "tests/unit/engine_support.h"

/* The play that a deduction cites, with the cards that the seat really had. */
struct moment {
    struct hand_public open;
    card_set held;
    card_set legal;
    card_t played;
};

struct subject {
    const struct deduction *deduction;
    const struct moment *then;
    const struct hand *now;
};

static card_set led_then(const struct subject *it)
{
    return set_of_suit_of(it->then->open.trick.cards[0]);
}

static bool did_not_follow(const struct subject *it)
{
    return !set_has(led_then(it), it->then->played) && !(it->then->held & led_then(it)) &&
           !(it->deduction->cards & ~led_then(it));
}

static bool had_no_trumps(const struct subject *it)
{
    return it->then->open.trump != BOTIFARRA &&
           !(it->then->held & set_of_suit(it->then->open.trump));
}

static bool could_not_beat(const struct subject *it)
{
    const struct trick *trick = &it->then->open.trick;
    return trick->cards[trick->best] == it->deduction->winning &&
           !(it->then->legal & trick->beaters);
}

static bool had_only_the_lowest(const struct subject *it)
{
    return !(it->then->legal & ~set_lowest_of_each_suit(it->then->held));
}

/* A choice is claimed: any counting card of the suit played would have done too. */
static bool had_the_lowest_or_counting(const struct subject *it)
{
    card_set counting = it->then->held & COUNTING_CARDS;
    return !(it->then->legal & ~set_lowest_of_each_suit(it->then->held) & ~counting) &&
           !(counting & set_of_suit_of(it->then->played) & ~it->then->legal);
}

static bool had_the_lowest_or_a_carrego(const struct subject *it)
{
    return it->then->open.rules.carrego && it->then->open.trick.count == 1 &&
           !(it->then->legal & ~set_lowest_of_each_suit(it->then->held) & ~SOTAS_AND_CAVALLS);
}

static bool holds_them(const struct subject *it)
{
    return !(it->deduction->cards & ~it->now->held[it->deduction->seat]);
}

static bool holds_none(const struct subject *it)
{
    return !(it->deduction->cards & it->now->held[it->deduction->seat]);
}

/* The words that make each claim. A sentence answers for all that it has, and must have some. */
static const struct claim {
    const char *words[LANGUAGE_COUNT];
    bool (*is_true)(const struct subject *);
} claims[] = {
    {{"no va servir", "no asistió", "did not follow suit"}, did_not_follow},
    {{"cap trumfo", "ningún triunfo", "has no trumps"}, had_no_trumps},
    {{"no va poder matar", "no pudo matar", "could not beat"}, could_not_beat},
    {{"havia de jugar la més baixa d'un pal", "debía jugar la más baja de un palo",
      "had to play their lowest of a suit"},
     had_only_the_lowest},
    {{"havia de jugar una carta amb punts o la més baixa d'un pal",
      "debía jugar una carta con puntos o la más baja de un palo",
      "had to play a counting card or their lowest of a suit"},
     had_the_lowest_or_counting},
    {{"la més baixa o fer carrego", "la más baja o hacer carrego", "their lowest or a carrego"},
     had_the_lowest_or_a_carrego},
    {{"pot tenir", "puede tener", "can hold"}, holds_them},
};

enum { CLAIMS = sizeof claims / sizeof *claims };

static void check_sentence(const struct subject *it, enum language language, int made[CLAIMS])
{
    struct words words = word_deduction(it->deduction, it->now->open.turn, language);
    const char *text = words.text;
    int found = 0;
    for (int i = 0; i < CLAIMS; i++) {
        if (!strstr(text, claims[i].words[language]))
            continue;
        if (!claims[i].is_true(it))
            fail_msg("false: %s", text);
        made[i]++;
        found++;
    }
    if (found == 0 || strrchr(text, '\0')[-1] != '.')
        fail_msg("unknown, or cut short: %s", text);
}

static void check_deductions(const struct hand *hand, struct moment moments[][SEATS],
                             int made[LANGUAGE_COUNT][CLAIMS])
{
    struct inference inference;
    inference_from(&(struct outlook){.open = hand->open, .cards = hand->held[hand->open.turn]},
                   &inference);
    for (int i = 0; i < inference.count; i++) {
        const struct deduction *deduction = &inference.deductions[i];
        struct subject it = {deduction, &moments[deduction->trick][deduction->seat], hand};
        if (deduction->cause != CAUSE_ONLY_HOLDER) {
            assert_true(holds_none(&it));
            assert_int_equal(deduction->played, it.then->played);
        }
        for (int language = 0; language < LANGUAGE_COUNT; language++)
            check_sentence(&it, language, made[language]);
    }
}

TEST(in_random_hands_every_sentence_is_true_in_each_language)
{
    struct rng rng = {13};
    int made[LANGUAGE_COUNT][CLAIMS] = {0};
    for (int deal = 0; deal < 150; deal++) {
        struct rules rules = rules_playing(deal % 3);
        struct hand hand = hand_shuffled(&rules, deal / 2 % SEATS, &rng);
        struct moment moments[HAND_SIZE][SEATS] = {0};
        while (hand.open.phase != HAND_OVER) {
            action_t action = rng_pick(&rng, hand_legal_now(&hand));
            check_deductions(&hand, moments, made);
            moments[hand.open.trick_count][hand.open.turn] = (struct moment){
                hand.open, hand.held[hand.open.turn], hand_legal_now(&hand), action};
            hand_apply(&hand, action);
        }
    }
    for (int i = 0; i < LANGUAGE_COUNT * CLAIMS; i++)
        assert_true(made[i / CLAIMS][i % CLAIMS] > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_random_hands_every_sentence_is_true_in_each_language),
    };
    return cmocka_run_group_tests_name("deductions", tests, NULL, NULL);
}
