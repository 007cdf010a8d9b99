#include "tests/unit/coach_audit.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine/bot/bot.h"
#include "engine/coach/counsel.h"
#include "engine/coach/wording.h"

/* Positions of one hand share its luck, so few are taken from each. */
enum { ONE_POSITION_IN = 8, LONGEST_TEXT = 255 };

struct inquiry {
    struct coach_audit *audit;
    const struct hand *position;
    struct outlook outlook;
    struct advice advice;
    struct sequel sequels[HAND_SIZE]; /* in the order of the appraisals */
};

static void require(const struct inquiry *inquiry, bool holds, const char *what)
{
    if (holds)
        return;
    inquiry->audit->faults++;
    fprintf(stderr, "position %d: %s\n", inquiry->audit->positions, what);
}

static void note(struct record *record, double said, double happened)
{
    record->count++;
    record->said += said;
    record->happened += happened;
}

static void note_chance(const struct inquiry *inquiry, struct record tenths[11], int chance,
                        int happened, const char *what)
{
    if (chance > 0 && chance < CERTAIN) {
        note(&tenths[chance_in_tenths(chance)], chance_in_tenths(chance) / 10.0, happened);
        return;
    }
    inquiry->audit->certain++;
    require(inquiry, happened == (chance == CERTAIN), what);
}

static void check_figures(const struct inquiry *inquiry, const struct reason *reason)
{
    struct coach_audit *audit = inquiry->audit;
    bool is_chance = claim_type_of(reason->kind) == CLAIM_CHANCE;
    int said[2] = {reason->figure, reason->other_figure};
    int happened[2] = {0};
    for (int side = 0; side < 2; side++) {
        if (said[side] == NO_FIGURE)
            continue;
        int place = side ? advice_place(&inquiry->advice, reason->other) : 0;
        happened[side] = claim_outcome(reason, &inquiry->sequels[place]);
        note(&audit->by_kind[reason->kind], said[side] / 100.0, happened[side]);
        if (is_chance)
            note_chance(inquiry, audit->chances, said[side], happened[side],
                        reason_code(reason->kind));
    }
    if (is_chance && said[0] != NO_FIGURE && said[1] != NO_FIGURE) {
        int high = said[1] > said[0];
        require(inquiry, chance_in_tenths(said[high]) > chance_in_tenths(said[!high]),
                "a contrast is between equal chances");
        note(&audit->contrasts, (said[high] - said[!high]) / 100.0,
             happened[high] - happened[!high]);
    }
}

static void check_words(const struct inquiry *inquiry, struct words words)
{
    size_t length = strlen(words.text);
    require(inquiry, length > 0 && length <= LONGEST_TEXT && words.text[length - 1] == '.',
            words.code);
}

static void check_reason(const struct inquiry *inquiry, const struct reason *reason, int place)
{
    const char *code = reason_code(reason->kind);
    action_t choice = inquiry->advice.choice;
    enum claim_type type = claim_type_of(reason->kind);
    inquiry->audit->kinds[reason->kind]++;
    inquiry->audit->certain += type == CLAIM_CERTAIN;
    if (type == CLAIM_CERTAIN)
        require(inquiry, certain_claim_holds(reason, &inquiry->sequels[place]), code);
    else if (type == CLAIM_TIE)
        require(inquiry, tie_claim_holds(reason, inquiry->position, choice), code);
    else if (type == CLAIM_LEAD)
        require(inquiry, reason->figure >= 0, code);
    else if (type != CLAIM_ESTIMATE)
        check_figures(inquiry, reason);
    check_words(inquiry, word_reason(reason, choice, inquiry->audit->positions % LANGUAGE_COUNT));
}

static bool says_why_not(const struct reasons *reasons, action_t other)
{
    for (const struct reason *it = reasons->items; it < reasons->items + reasons->count; it++) {
        enum claim_type type = claim_type_of(it->kind);
        if (it->other == other && (type == CLAIM_TIE || type == CLAIM_ESTIMATE))
            return true;
    }
    return false;
}

static void check_option(const struct inquiry *inquiry, int place)
{
    const struct appraisal *choice = inquiry->advice.appraisals;
    const struct appraisal *it = &choice[place];
    const struct reasons *reasons = &inquiry->advice.reasons[place];
    const struct hand_public *open = &inquiry->position->open;
    require(inquiry, reasons->count > 0 && reasons->items[0].in_favour == (place == 0),
            "the first reason is on the wrong side");
    require(inquiry, it->gain <= choice->gain || says_why_not(reasons, it->action),
            "an option is above the choice, and does not say why it is not chosen");
    require(inquiry,
            it->standing != STANDING_TIED ||
                fabsf(it->gain - choice->gain) < 0.5F * (float)hand_multiplier(open),
            "a tie is not one");
    for (int i = 0; i < reasons->count; i++)
        check_reason(inquiry, &reasons->items[i], place);
    int us = seat_team(open->turn);
    if (it->standing == STANDING_WORSE && action_is_card(it->action))
        note(&inquiry->audit->clear_leads, choice->points - it->points,
             inquiry->sequels[0].end.points[us] - inquiry->sequels[place].end.points[us]);
}

static void count_shape(const struct inquiry *inquiry)
{
    struct coach_audit *audit = inquiry->audit;
    const struct advice *advice = &inquiry->advice;
    const struct reasons *reasons = advice->reasons;
    float behind = advice->appraisals[1].gain - advice->appraisals[0].gain;
    bool names_it = false;
    bool departs = false;
    for (const struct reason *it = reasons->items; it < reasons->items + reasons->count; it++) {
        names_it |= claim_type_of(it->kind) == CLAIM_TIE || it->kind == REASON_FOR_THE_GAME;
        departs |= claim_type_of(it->kind) == CLAIM_LEAD && it->kind != REASON_GAINS_MORE;
    }
    bool ties = advice->appraisals[advice->rival].standing == STANDING_TIED;
    require(inquiry, names_it || (behind <= 0 && !ties), "the choice does not say what settled it");
    audit->positions++;
    audit->calls += !action_is_card(advice->choice);
    audit->ties += ties;
    audit->bare += reasons->items[0].kind == REASON_GAINS_MORE;
    audit->departures += departs;
    if (behind > 0 && advice->appraisals[1].standing == STANDING_TIED)
        audit->given_up += behind / (float)hand_multiplier(&inquiry->position->open);
}

static void check_advice(const struct inquiry *inquiry)
{
    const struct advice *advice = &inquiry->advice;
    for (int place = 0; place < advice->count; place++)
        check_option(inquiry, place);
    for (int i = 0; i < advice->holding_count * SEATS; i++) {
        const struct holding *it = &advice->holdings[i / SEATS];
        if (i % SEATS != inquiry->position->open.turn)
            note_chance(inquiry, inquiry->audit->holders, it->chances[i % SEATS],
                        set_has(inquiry->position->held[i % SEATS], it->card), "holders");
    }
    enum language language = inquiry->audit->positions % LANGUAGE_COUNT;
    check_words(inquiry, word_summary(&inquiry->outlook, advice, language));
    check_words(inquiry, word_instruction(&inquiry->outlook, advice->choice, language));
    count_shape(inquiry);
}

static void take_turn(struct hand *hand, const struct game *game, enum bot_level level,
                      struct rng *rng)
{
    struct outlook outlook = outlook_in_hand(hand, game);
    hand_apply(hand, bot_choose(&outlook, level, rng));
}

static void inquire(struct coach_audit *audit, const struct audit_plan *plan,
                    const struct hand *position, const struct game *game, struct rng *rng)
{
    struct inquiry inquiry = {audit, position, .outlook = outlook_in_hand(position, game)};
    if (plan->effort)
        advice_for(&inquiry.outlook, plan->effort, &(struct rng){rng_next(rng)}, &inquiry.advice);
    else
        counsel_for(&inquiry.outlook, &inquiry.advice);
    for (int place = 0; place < inquiry.advice.count; place++) {
        action_t action = inquiry.advice.appraisals[place].action;
        struct hand later = *position;
        hand_apply(&later, action);
        while (later.open.phase != HAND_OVER)
            take_turn(&later, game, plan->players, rng);
        inquiry.sequels[place] = (struct sequel){position, game, action, later.open};
    }
    check_advice(&inquiry);
}

void coach_audit_run(struct coach_audit *audit, const struct audit_plan *plan)
{
    struct rng rng = {plan->seed};
    struct rules rules = rules_default();
    rules.variant = (uint8_t)plan->variant;
    for (int end = audit->positions + plan->positions; audit->positions < end;) {
        struct game game = {0};
        for (int team = 0; team < TEAMS; team++)
            game.score[team] = (uint16_t)rng_below(&rng, rules.target);
        struct hand hand = hand_shuffled(&rules, rng_below(&rng, SEATS), &rng);
        while (hand.open.phase != HAND_OVER && audit->positions < end) {
            if (set_count(hand_legal(&hand.open, hand.held[hand.open.turn])) > 1 &&
                rng_below(&rng, ONE_POSITION_IN) == 0)
                inquire(audit, plan, &hand, &game, &rng);
            take_turn(&hand, &game, plan->players, &rng);
        }
    }
}

double calibration_error(const struct record tenths[11])
{
    double gaps = 0;
    int count = 0;
    for (const struct record *it = tenths; it < tenths + 11; it++) {
        gaps += fabs(it->happened - it->said);
        count += it->count;
    }
    return gaps / count;
}
