#include "api/live/commands.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/base/deal.h"
#include "api/base/game_json.h"
#include "api/base/text.h"
#include "api/base/validate.h"
#include "api/live/store.h"
#include "engine/table/view.h"

void live_request_read(struct live_request *request, const json_t *fields)
{
    const char *cut = field_text(fields, "cut");
    const char *commitment = field_text(fields, "commitment");
    request->code = code_from(field_text(fields, "code"));
    request->since = field_integer(fields, "since", -1);
    request->seat = (uint8_t)field_integer(fields, "seat", NO_SEAT);
    request->turn = field_integer(fields, "turn", 0);
    request->action = action_from(field_text(fields, "action"));
    snprintf(request->cut, sizeof request->cut, "%s", cut ? cut : "");
    request->has_commitment =
        commitment && text_from_hex(commitment, request->commitment, COMMITMENT_BYTES);
}

enum error commands_admit(const struct ledger *ledger, const struct live_request *request,
                          struct problem *problem)
{
    const struct table *table = &ledger->table;
    if (!table->settings.is_private || table_seat_of(table, &request->who.id) != NO_SEAT ||
        strcmp(request->code.text, ledger->code.text) == 0)
        return OK;
    return fail(problem, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
}

/* The deal that the sealed seed and the cuts so far have fixed, and a seed for the one after. */
static void add_deal(const struct table *table, struct command *command)
{
    struct deal deal = deal_from(&table->next_deal);
    command->deck = deal.deck;
    command->dealer = deal.first_dealer;
    command->next_seed = deal_new_seed();
}

/* So that the order of arrival does not choose the teams. */
static uint8_t draw_free_seat(const struct table *table)
{
    unsigned vacant = ALL_SEATS & ~table_people(table);
    if (!vacant)
        return NO_SEAT;
    return (uint8_t)bits_nth(vacant, (int)randombytes_uniform((uint32_t)set_count(vacant)));
}

static uint8_t seat_to_take(const struct table *table, const struct live_request *request)
{
    uint8_t current = table_seat_of(table, &request->who.id);
    if (request->seat != NO_SEAT && !request->or_any_seat)
        return request->seat;
    if (current != NO_SEAT)
        return current;
    if (request->matched)
        return draw_free_seat(table);
    bool wanted_is_free =
        request->seat != NO_SEAT && !seat_has_person(&table->seats[request->seat]);
    return wanted_is_free ? request->seat : table_free_seat(table);
}

enum error commands_from_request(const struct ledger *ledger, const struct live_request *request,
                                 struct command *command, struct problem *problem)
{
    static const uint8_t types[] = {
        [LIVE_SIT] = COMMAND_SIT,       [LIVE_LEAVE] = COMMAND_LEAVE,
        [LIVE_START] = COMMAND_START,   [LIVE_ACT] = COMMAND_ACT,
        [LIVE_CUT] = COMMAND_CUT,       [LIVE_REMATCH] = COMMAND_REMATCH,
        [LIVE_RENAME] = COMMAND_RENAME,
    };
    const struct table *table = &ledger->table;
    if (commands_admit(ledger, request, problem))
        return problem->error;
    if (request->has_commitment &&
        memcmp(request->commitment, table->next_deal.sealed.commitment, COMMITMENT_BYTES) != 0)
        return fail(problem, ERROR_STALE_COMMITMENT,
                    "commitment: it is not the table's next_commitment");

    bool sitting = request->op == LIVE_SIT;
    *command = (struct command){
        .type = types[request->op],
        .seat = sitting ? seat_to_take(table, request) : table_seat_of(table, &request->who.id),
        .id = sitting ? request->who.id : request->rematch,
        .rateable = request->matched && request->registered,
        .turn = request->turn < UINT16_MAX ? (uint16_t)request->turn : UINT16_MAX,
        .action = request->action,
    };
    memcpy(command->cut, request->cut, sizeof command->cut);
    if (request->op == LIVE_START)
        add_deal(table, command);
    return OK;
}

struct command commands_from_duty(const struct table *table, enum duty duty)
{
    struct command command = {.type = COMMAND_ABANDON, .seat = NO_SEAT, .by_server = true};
    if (duty == DUTY_START || duty == DUTY_DEAL) {
        command.type = duty == DUTY_START ? COMMAND_START : COMMAND_DEAL;
        add_deal(table, &command);
    }
    return command;
}

/* From the sender's own view, like all else that they are told. */
static enum error explain_illegal(const struct view *view, action_t action, struct problem *problem)
{
    static const char *const causes[] = {
        [ILLEGAL_NOT_OFFERED] = "it is not among the turn's legal actions",
        [ILLEGAL_NOT_IN_HAND] = "you do not hold that card",
        [ILLEGAL_MUST_FOLLOW_SUIT] = "you must follow suit",
        [ILLEGAL_MUST_BEAT] = "you must beat the card that is winning",
        [ILLEGAL_MUST_PLAY_LOWEST] = "you must play the lowest card of its suit",
    };
    enum legality legality = hand_check(&view->hand, view->cards, action);
    bool may_give_points =
        legality == ILLEGAL_MUST_PLAY_LOWEST && trick_partner_is_winning(&view->hand.trick);
    fail(problem, ERROR_ILLEGAL_ACTION, "action: %s is not allowed: %s%s", action_name(action),
         causes[legality], may_give_points ? ", or a counting card" : "");
    problem->reason = legality_name(legality);
    return ERROR_ILLEGAL_ACTION;
}

static enum error explain_wrong_turn(const struct view *view, struct problem *problem)
{
    if (view->turn == NO_SEAT)
        return fail(problem, ERROR_NOT_YOUR_TURN, "nobody is to act now");
    if (view->turn != view->you)
        return fail(problem, ERROR_NOT_YOUR_TURN, "it is seat %d's turn", view->turn);
    if (!view->legal)
        return fail(problem, ERROR_NOT_YOUR_TURN, "a bot plays your seat until the next hand");
    return fail(problem, ERROR_NOT_YOUR_TURN, "turn: that is still to come; this is turn %d",
                view->turn_number);
}

enum error commands_explain(const struct ledger *ledger, const struct live_request *request,
                            enum step_result result, struct problem *problem)
{
    static const struct {
        enum error error;
        const char *detail;
    } refusals[] = {
        [STEP_NOT_SEATED] = {ERROR_NOT_SEATED, "you have no seat at this table"},
        [STEP_NOT_HOST] = {ERROR_NOT_HOST, "only the table's host may start the game"},
        [STEP_SEAT_TAKEN] = {ERROR_SEAT_TAKEN, "seat: somebody is sitting there"},
        [STEP_TABLE_FULL] = {ERROR_TABLE_FULL, "all four seats are taken"},
        [STEP_ALREADY_STARTED] = {ERROR_ALREADY_STARTED, "seat: it cannot change after the start"},
        [STEP_ALREADY_CUT] = {ERROR_ALREADY_CUT, "cut: you have sent another for this deal"},
        [STEP_TABLE_ENDED] = {ERROR_TABLE_ENDED, "the game has finished or been abandoned"},
        [STEP_NOT_FINISHED] = {ERROR_NOT_FINISHED, "only a finished game can have a rematch"},
        [STEP_STALE_TURN] = {ERROR_STALE_TURN, "turn: it has passed, with another action"},
        [STEP_INVALID] = {ERROR_INTERNAL, "the table was sent a command that it cannot take"},
    };
    struct view view;
    table_view(&ledger->table, table_seat_of(&ledger->table, &request->who.id), &view);
    if (result == STEP_UNCHANGED || (result == STEP_STALE_TURN &&
                                     ledger_took(ledger, request->turn, view.you, request->action)))
        return OK;
    if (result == STEP_ILLEGAL_ACTION)
        return explain_illegal(&view, request->action, problem);
    if (result == STEP_NOT_YOUR_TURN)
        return explain_wrong_turn(&view, problem);
    return fail(problem, refusals[result].error, "%s", refusals[result].detail);
}
