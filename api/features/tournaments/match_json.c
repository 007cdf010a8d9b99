#include "api/features/tournaments/match_json.h"

#include "api/base/clock.h"
#include "api/base/print.h"
#include "api/features/tournaments/duplicate_round.h"
#include "api/features/tournaments/matchpoints_json.h"
#include "engine/tournament/result.h"

static void print_two(struct buffer *out, const char *before, const int *two)
{
    print_json(out, before, two ? "[" : NULL);
    if (two) {
        print_integer(out, "", two[0]);
        print_integer(out, ",", two[1]);
        buffer_text(out, "]");
    }
}

static void print_result(struct buffer *out, const struct championship *championship,
                         const struct tournament_match *match)
{
    const struct tournament *tournament = &championship->tournament;
    struct match_result result = tournament_result(tournament, match);
    bool is_forfeit = result.forfeited[0] || result.forfeited[1];
    bool is_rest =
        result.outcome == OUTCOME_BYE && tournament->regulations.byes_are_rests && !match->slot;
    bool is_in = result.outcome != OUTCOME_PENDING && !is_rest;
    print_word(out, ",\"outcome\":", is_forfeit ? "forfeit" : outcome_name(result.outcome));
    print_word(out, ",\"forfeit\":", is_forfeit ? outcome_name(result.outcome) : NULL);
    print_two(out, ",\"score\":",
              result.outcome == OUTCOME_PLAYED ? match->score
              : is_in                          ? result.score
                                               : NULL);
    print_two(out, ",\"recorded\":", is_in ? result.score : NULL);
    print_two(out, ",\"games\":",
              is_in && tournament->regulations.games_per_match > 1 ? result.games : NULL);
    print_word(out, ",\"winner\":",
               is_in ? championship_pair_id(championship, tournament_winner(tournament, match))
                     : NULL);
}

void match_print(struct buffer *out, const struct championship *championship, int match)
{
    const struct stored_match *row = &championship->match_rows[match];
    const struct tournament_match *stored = &championship->matches[match];
    print_word(out, "{\"id\":", id_text(&row->id).text);
    print_integer(out, ",\"round\":", stored->round);
    print_positive_or_null(out, ",\"table_number\":", row->table_number);
    print_word(out, ",\"pairs\":[", championship_pair_id(championship, stored->sides[0]));
    print_word(out, ",", championship_pair_id(championship, stored->sides[1]));
    print_positive_or_null(out, "],\"slot\":", stored->slot);
    print_result(out, championship, stored);
    bool is_duplicate = championship_is_duplicate(championship);
    if (is_duplicate)
        matchpoints_print_sides(out, stored->matchpoints);
    print_word(out, ",\"table\":", row->table_id);
    print_word(out, ",\"table_code\":",
               stored->outcome == OUTCOME_PENDING && !is_duplicate ? row->table_code : NULL);
    print_word(out,
               ",\"starts_at\":", row->starts_at >= 0 ? clock_text(row->starts_at).text : NULL);
    print_json(out, ",\"reported\":", row->reported);
    print_integer(out, ",\"revision\":", row->revision);
    buffer_text(out, "}");
}

static int count_repeats(const struct championship *championship, int round)
{
    const struct tournament *tournament = &championship->tournament;
    if (!format_pairs_as_swiss(tournament->regulations.format))
        return 0;
    /* For each entrant, its opponent in this round plus 2: so 1 is a bye, and 0 is nobody. */
    int *meets = arena_alloc(&championship->work->arena,
                             (size_t)(tournament->entrant_count + 1) * sizeof *meets);
    int repeats = 0;
    for (int i = tournament->match_count - 1; i >= 0; i--) {
        const struct tournament_match *match = &tournament->matches[i];
        const int *sides = match->sides;
        bool is_repeat = match->round < round && meets[sides[0]] == sides[1] + 2;
        repeats += is_repeat;
        for (int side = 0; side < 2 && sides[side] != NO_ENTRANT; side++) {
            if (match->round == round || is_repeat)
                meets[sides[side]] = is_repeat ? 0 : sides[!side] + 2;
        }
    }
    return repeats;
}

void round_print(struct buffer *out, const struct championship *championship, int round)
{
    buffer_printf(out, "{\"number\":%d,\"version\":%d,\"repeats\":%d,", round,
                  championship->version, count_repeats(championship, round));
    if (championship_is_duplicate(championship))
        buffer_printf(out, "\"open_deals\":%d,", duplicate_open_deals(championship, round));
    buffer_text(out, "\"matches\":[");
    for (int i = 0, printed = 0; i < championship->tournament.match_count; i++) {
        if (championship->matches[i].round != round)
            continue;
        buffer_append(out, ",", printed++ > 0);
        match_print(out, championship, i);
    }
    buffer_text(out, "]}");
}
