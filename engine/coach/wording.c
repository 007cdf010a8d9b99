#include "engine/coach/wording.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "engine/words/card_names.h"

struct entry {
    const char *code;
    const char *text[LANGUAGE_COUNT];
};

enum phrase_name {
#define PHRASE(name, ...) PHRASE_##name,
#include "engine/coach/phrases.def"
};

#define ENTRY(name, code, ...) {code, {__VA_ARGS__}},
static const struct entry phrases[] = {
#define PHRASE ENTRY
#include "engine/coach/phrases.def"
};
static const struct entry reasons[] = {
#define REASON ENTRY
#include "engine/coach/phrases.def"
};
static const struct entry mistakes[] = {
#define MISTAKE ENTRY
#include "engine/coach/phrases.def"
};

/* All that a sentence may speak of. */
struct subject {
    enum language language;
    action_t choice;
    struct reason reason;
    float points; /* these two are the choice's lead */
    float gain;
    const struct deduction *deduction;
    int viewer;
    action_t action; /* these two are for the gaps of a gap */
    int tenths;
};

static struct words fill(const void *context, const char *name);

static struct words part(const struct subject *subject, enum phrase_name phrase)
{
    return words_filled(phrases[phrase].text[subject->language], fill, subject);
}

/* "El 4 de copes ... el rei": the suit is left out if it is that of every card named beside it. */
static struct words name_of(const struct subject *subject, action_t action)
{
    card_t card = subject->reason.card;
    card_set beside = set_of(subject->choice) | (card == UNSAID ? 0 : set_of(card));
    bool is_understood = action != subject->choice && action_is_card(action) &&
                         subject->reason.in_favour && subject->reason.suit == UNSAID &&
                         !(beside & ~set_of_suit_of(action));
    return is_understood ? words_for_the_rank(card_rank(action), subject->language)
                         : words_for_action(action, subject->language);
}

static struct words with_action(struct subject subject, action_t action)
{
    subject.action = action;
    if (action == subject.choice && subject.reason.in_favour)
        return part(&subject, PHRASE_THAT_WAY);
    if (action == ACTION_DELEGATE || action == ACTION_PASS)
        return part(&subject, action == ACTION_PASS ? PHRASE_WITH_PASSING : PHRASE_WITH_DELEGATING);
    bool is_trump = !action_is_card(action) && action < ACTION_DELEGATE;
    return part(&subject, is_trump ? PHRASE_WITH_TRUMP : PHRASE_WITH_CARD);
}

/* The second chance of a sentence is said more briefly. */
static struct words chance_of(struct subject subject, bool is_first)
{
    int a = subject.reason.figure;
    int b = subject.reason.other_figure;
    int chance = (a > b) == is_first ? a : b;
    subject.tenths = chance_in_tenths(chance);
    if (subject.tenths == 0)
        return part(&subject, chance == 0 ? PHRASE_NEVER : PHRASE_NEARLY_NEVER);
    if (subject.tenths == 10)
        return part(&subject, chance == CERTAIN ? PHRASE_ALWAYS : PHRASE_NEARLY_ALWAYS);
    if (!is_first)
        return part(&subject, PHRASE_IN_TEN);
    return part(&subject, subject.tenths == 5   ? PHRASE_HALF_THE_TIME
                          : subject.tenths == 1 ? PHRASE_ONCE_IN_TEN
                                                : PHRASE_TIMES_IN_TEN);
}

/* Points are those of the hand's 72. What a multiplier has been applied to is the score. */
static struct words lead_of(const struct subject *subject)
{
    if (!action_is_card(subject->choice))
        return part(subject, PHRASE_LEAD_IN_SCORE);
    bool is_multiplied = subject->gain > 1.5F * subject->points;
    return part(subject, is_multiplied ? PHRASE_LEAD_IN_BOTH : PHRASE_LEAD_IN_POINTS);
}

/* A lead is never said to be nothing. */
static struct words size_of_lead(float lead, enum language language)
{
    int tenths = (in_hundredths(lead) + 5) / 10;
    return words_for_tenths((tenths ? tenths : 1) / 10.0, language);
}

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static struct words fill_figure(const struct subject *subject, const char *name)
{
    const struct reason *reason = &subject->reason;
    if (is(name, "often") || is(name, "seldom"))
        return chance_of(*subject, is(name, "often"));
    if (is(name, "mean") || is(name, "other_mean"))
        return words_for_tenths((is(name, "mean") ? reason->figure : reason->other_figure) / 100.0,
                                subject->language);
    if (is(name, "lead"))
        return lead_of(subject);
    if (is(name, "points") || is(name, "gain"))
        return size_of_lead(is(name, "gain") ? subject->gain : subject->points, subject->language);
    assert(is(name, "tenths") || is(name, "number"));
    return words_for_number(is(name, "tenths") ? subject->tenths : reason->number);
}

static struct words fill_deduction(const struct subject *subject, const char *name)
{
    const struct deduction *it = subject->deduction;
    if (is(name, "seat"))
        return part(subject, PHRASE_SEAT_RIGHT + (it->seat - subject->viewer + SEATS - 1) % SEATS);
    return words_for_cards(it->cards, it->cause == CAUSE_ONLY_HOLDER ? AND : NOR,
                           subject->language);
}

static struct words fill(const void *context, const char *name)
{
    const struct subject *subject = context;
    const struct reason *reason = &subject->reason;
    if (is(name, "choice") || is(name, "other"))
        return name_of(subject, is(name, "choice") ? subject->choice : reason->other);
    if (is(name, "with_choice") || is(name, "with_other"))
        return with_action(*subject, is(name, "with_choice") ? subject->choice : reason->other);
    if (is(name, "action"))
        return name_of(subject, subject->action);
    if (is(name, "tie"))
        return part(subject, PHRASE_TIE);
    if (is(name, "card"))
        return words_for_card(reason->card, subject->language);
    if (is(name, "it"))
        return part(subject, rank_is_feminine(card_rank(reason->card)) ? PHRASE_IT_FEMININE
                                                                       : PHRASE_IT_MASCULINE);
    if (is(name, "suit"))
        return words_for_suit(reason->suit, subject->language);
    if (is(name, "of_suit"))
        return words_for_of_suit(reason->suit, subject->language);
    if (is(name, "seat") || is(name, "cards"))
        return fill_deduction(subject, name);
    return fill_figure(subject, name);
}

static struct subject subject_of(action_t choice, enum language language)
{
    return (struct subject){language, choice, .reason = reason_of(REASON_GAINS_MORE)};
}

static struct passage say(const struct entry *entry, const struct subject *subject)
{
    return passage_filled(entry->code, entry->text[subject->language], fill, subject);
}

static enum phrase_name way_to_play(const struct outlook *outlook, card_t card)
{
    const struct trick *trick = &outlook->open.trick;
    bool is_trump = card_suit(card) == outlook->open.trump;
    if (trick->count == 0)
        return is_trump ? PHRASE_DO_LEAD_TRUMP : PHRASE_DO_LEAD;
    bool follows = card_suit(card) == card_suit(trick->cards[0]);
    bool is_partners = trick_partner_is_winning(trick);
    if (set_has(trick->beaters, card))
        return !follows ? PHRASE_DO_TRUMP : is_partners ? PHRASE_DO_PLAY : PHRASE_DO_BEAT;
    if (is_partners && card_points(card))
        return PHRASE_DO_LOAD;
    return follows ? PHRASE_DO_PLAY : PHRASE_DO_DISCARD;
}

struct passage word_instruction(const struct outlook *outlook, action_t choice,
                                enum language language)
{
    struct subject subject = subject_of(choice, language);
    enum phrase_name phrase = action_is_card(choice)      ? way_to_play(outlook, choice)
                              : choice < ACTION_DELEGATE  ? PHRASE_DO_DECLARE
                              : choice == ACTION_DELEGATE ? PHRASE_DO_DELEGATE
                              : choice == ACTION_PASS     ? PHRASE_DO_PASS
                                                          : PHRASE_DO_DOUBLE;
    return say(&phrases[phrase], &subject);
}

static struct subject subject_comparing(const struct appraisal *choice,
                                        const struct appraisal *other, enum language language)
{
    struct subject subject = subject_of(choice->action, language);
    subject.reason.other = other->action;
    subject.points = fabsf(choice->points - other->points);
    subject.gain = fabsf(choice->gain - other->gain);
    return subject;
}

struct passage word_summary(const struct outlook *outlook, const struct advice *advice,
                            enum language language)
{
    static const enum phrase_name summaries[] = {
        [STANDING_CHOICE] = PHRASE_ONLY_CHOICE,   [STANDING_TIED] = PHRASE_TIED_CHOICE,
        [STANDING_CLOSE] = PHRASE_CLOSE_CHOICE,   [STANDING_WORSE] = PHRASE_CLEAR_CHOICE,
        [STANDING_RISKIER] = PHRASE_CLOSE_CHOICE,
    };
    const struct appraisal *choice = advice->appraisals;
    const struct appraisal *rival = &advice->appraisals[advice->rival];
    struct subject subject = subject_comparing(choice, rival, language);
    bool is_for_the_score = lead_is_clear(&outlook->open, rival->gain - choice->gain, rival->error);
    return say(
        &phrases[is_for_the_score ? PHRASE_CHOICE_FOR_THE_SCORE : summaries[rival->standing]],
        &subject);
}

struct passage word_reason(const struct reason *reason, action_t choice, enum language language)
{
    struct subject subject = subject_of(choice, language);
    subject.reason = *reason;
    subject.points = subject.gain = (float)reason->figure / 100;
    return say(&reasons[reason->kind], &subject);
}

struct passage word_deduction(const struct deduction *deduction, int viewer, enum language language)
{
    static const enum phrase_name causes[CAUSE_COUNT] = {
        [CAUSE_VOID] = PHRASE_VOID,
        [CAUSE_COULD_NOT_TRUMP] = PHRASE_COULD_NOT_TRUMP,
        [CAUSE_COULD_NOT_BEAT] = PHRASE_COULD_NOT_BEAT,
        [CAUSE_PLAYED_LOWEST] = PHRASE_PLAYED_LOWEST,
        [CAUSE_ONLY_HOLDER] = PHRASE_ONLY_HOLDER,
    };
    struct subject subject = subject_of(deduction->played, language);
    subject.deduction = deduction;
    subject.viewer = viewer;
    subject.reason.card = deduction->played;
    subject.reason.other = deduction->winning;
    subject.reason.suit = (uint8_t)card_suit(set_lowest(deduction->cards));
    subject.reason.number = (uint8_t)(deduction->trick + 1);
    bool had_choice = deduction->cause == CAUSE_PLAYED_LOWEST && deduction->partner_winning;
    return say(&phrases[had_choice ? PHRASE_PLAYED_LOWEST_OR_COUNTING : causes[deduction->cause]],
               &subject);
}

struct passage word_cost(const struct appraisal *choice, const struct appraisal *taken, int trick,
                         enum language language)
{
    struct subject subject = subject_comparing(choice, taken, language);
    subject.reason.number = (uint8_t)trick;
    return say(&phrases[action_is_card(taken->action) ? PHRASE_COSTLY_CARD : PHRASE_COSTLY_CALL],
               &subject);
}

struct passage word_mistake(enum mistake_kind kind, enum language language)
{
    struct subject subject = subject_of(0, language);
    return say(&mistakes[kind], &subject);
}

const char *reason_code(enum reason_kind kind)
{
    return reasons[kind].code;
}

const char *mistake_code(enum mistake_kind kind)
{
    return mistakes[kind].code;
}

static int place_of(const char *code, const struct entry *entries, int count)
{
    int place = 0;
    while (place < count && !is(code, entries[place].code))
        place++;
    return place;
}

bool reason_from_code(const char *code, enum reason_kind *kind)
{
    *kind = (enum reason_kind)place_of(code, reasons, REASON_KIND_COUNT);
    return *kind != REASON_KIND_COUNT;
}

bool mistake_from_code(const char *code, enum mistake_kind *kind)
{
    *kind = (enum mistake_kind)place_of(code, mistakes, MISTAKE_KIND_COUNT);
    return *kind != MISTAKE_KIND_COUNT;
}
