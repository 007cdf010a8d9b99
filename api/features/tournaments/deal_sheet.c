#include "api/features/tournaments/deal_sheet.h"

#include "api/base/text.h"
#include "api/features/tournaments/duplicate_round.h"
#include "api/features/tournaments/matchpoints_json.h"
#include "api/features/tournaments/reading.h"
#include "api/game/deal.h"
#include "api/game/game_json.h"

/* As any table of the round deals it. */
static void print_cards(struct buffer *out, const struct championship *championship, int round,
                        int number)
{
    struct new_table table = {0};
    duplicate_share_deals(championship, round, &table);
    struct hand hands[MAX_DEALS];
    deal_shared_hands(table.arrangement.shared_seed, &table.settings.rules, number, hands);
    struct hand hand = hands[number - 1];
    struct sealed_seed sealed = deal_seed_for(&table.arrangement, number);
    write_json_fields(out,
                      json_pack("{si si si s[oooo] ss}", "round", round, "number", number, "dealer",
                                hand.open.dealer, "cards", actions_json(hand.held[0]),
                                actions_json(hand.held[1]), actions_json(hand.held[2]),
                                actions_json(hand.held[3]), "seed",
                                text_hex(&championship->work->arena, sealed.seed, SEED_BYTES)));
}

static void print_table(struct buffer *out, const struct championship *championship, int match,
                        const json_t *result)
{
    const struct stored_match *stored = &championship->match_rows[match];
    const int *sides = championship->matches[match].sides;
    write_json_fields(out,
                      json_pack("{so si ss? s[ss] sO?}", "match", id_json(&stored->id),
                                "table_number", stored->table_number, "table", stored->table_id,
                                "pairs", championship_pair_id(championship, sides[0]),
                                championship_pair_id(championship, sides[1]), "result", result));
}

static enum error check_open(struct request *request, const struct championship *championship,
                             int round, int number)
{
    if (round > championship->rounds_paired)
        return request_fail(request, ERROR_ROUND_NOT_FOUND, "number: %d rounds have been paired",
                            championship->rounds_paired);
    if (!championship_is_duplicate(championship))
        return request_fail(request, ERROR_SHEET_NOT_FOUND, "id: only duplicate has sheets");
    if (championship->tournament.forfeited_tops[round] == 0)
        return request_fail(request, ERROR_DEALS_CLOSED,
                            "they open when every table has finished round %d", round);
    int count = duplicate_open_deals(championship, round);
    if (number > count)
        return request_fail(request, ERROR_SHEET_NOT_FOUND, "deal: the round had %d", count);
    return OK;
}

static enum error print_sheet(struct request *request, const struct championship *championship,
                              struct buffer *out)
{
    int round = (int)field_integer(request->parameters, "number", 0);
    int number = (int)field_integer(request->parameters, "deal", 0);
    struct duplicate_round loaded;
    if (check_open(request, championship, round, number) ||
        duplicate_round_load(&loaded, championship, round))
        return request_error(request);
    struct table_matchpoints *earned =
        arena_alloc(&request->work.arena, (size_t)loaded.play.count * sizeof *earned);
    matchpoints_of_deal(&loaded.play, number - 1, championship->workspace, earned);
    buffer_text(out, "{");
    print_cards(out, championship, round, number);
    buffer_printf(out, ",\"version\":%d,\"tables\":[", championship->version);
    for (int i = 0; i < loaded.play.count && loaded.play.matches[i].outcome != OUTCOME_BYE; i++) {
        buffer_text(out, i ? ",{" : "{");
        print_table(out, championship, loaded.first_match + i,
                    json_array_get(loaded.hands[i], (size_t)number - 1));
        matchpoints_print_sides(out, earned[i].sides);
        buffer_text(out, "}");
    }
    buffer_text(out, "]}");
    return OK;
}

enum error deal_sheet_get(struct request *request)
{
    return reading_reply(request, (struct reading){"sheet", deal_sheet_get, print_sheet});
}
