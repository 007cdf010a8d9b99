#include "api/features/tournaments/standings.h"

#include "api/base/print.h"
#include "api/features/tournaments/matchpoints_json.h"
#include "api/features/tournaments/pair_names.h"
#include "api/features/tournaments/reading.h"
#include "api/features/tournaments/settings.h"
#include "engine/tournament/standings.h"

struct count {
    const char *name;
    int value;
};

struct counts {
    struct count items[12];
};

static struct counts counts_of(const struct totals *totals)
{
    return (struct counts){{
        {"played", totals->played},
        {"wins", totals->wins},
        {"draws", totals->draws},
        {"losses", totals->losses},
        {"points_for", totals->points_for},
        {"points_against", totals->points_against},
        {"byes", totals->byes},
        {"forfeits", totals->forfeits},
        {"absences", totals->absences},
        {"games_won", totals->games_won},
        {"penalty_points", totals->penalty_points},
        {"match_points", totals->match_points},
    }};
}

/* The engine counts wins in halves. */
static double tie_break_value(const struct championship *championship, const struct standing *row,
                              int level)
{
    enum tie_break tie_break = championship->tournament.regulations.tie_breaks[level];
    double value = (double)row->tie_breaks[level];
    if (tie_break == TIE_BREAK_SONNEBORN_BERGER)
        return value / 4;
    bool in_halves = tie_break == TIE_BREAK_WINS ||
                     (tie_break >= TIE_BREAK_BUCHHOLZ && tie_break <= TIE_BREAK_BUCHHOLZ_MEDIAN);
    return in_halves ? value / 2 : value;
}

static int count_tie_breaks(const struct championship *championship)
{
    return (int)json_array_size(json_object_get(championship->settings, "tie_breaks"));
}

static bool has_groups(const struct championship *championship)
{
    return championship->tournament.regulations.format == FORMAT_GROUPS;
}

static void print_row(struct buffer *out, const struct championship *championship,
                      const struct pair_names *names, const struct standing *row, int levels)
{
    const struct entrant *entrant = &championship->entrants[row->entrant];
    print_integer(out, "{\"rank\":", row->rank);
    print_word(out, ",\"pair\":", championship_pair_id(championship, row->entrant));
    print_json(out, ",\"withdrawn\":", db_flag(entrant->leaves_at));
    buffer_text(out, ",");
    pair_names_print(out, names, row->entrant);
    if (has_groups(championship))
        buffer_printf(out, ",\"group\":%d,\"group_place\":%d", entrant->group, row->group_place);
    if (championship_is_duplicate(championship)) {
        buffer_text(out, ",");
        matchpoints_print(out, row->totals.matchpoints);
    }
    struct counts counts = counts_of(&row->totals);
    for (size_t i = 0; i < COUNT_OF(counts.items); i++) {
        print_word(out, ",", counts.items[i].name);
        print_integer(out, ":", counts.items[i].value);
    }
    for (int level = 0; level < levels; level++)
        print_real(out, level ? "," : ",\"tie_breaks\":[",
                   tie_break_value(championship, row, level));
    print_word(out, "],\"above_next_by\":",
               row->above_next_by ? tie_break_name(row->above_next_by) : NULL);
    buffer_text(out, "}");
}

static void write_sheet(struct sheet_writer sheet, const struct championship *championship,
                        const struct pair_names *names, const struct standing *rows)
{
    struct arena *arena = &championship->work->arena;
    const struct tournament *tournament = &championship->tournament;
    sheet_text(&sheet, "rank");
    if (has_groups(championship))
        sheet_text(&sheet, "group");
    pair_names_head(&sheet, names);
    if (championship_is_duplicate(championship))
        matchpoints_write_head(&sheet);
    struct counts counts = counts_of(&(struct totals){0});
    for (size_t i = 0; i < COUNT_OF(counts.items); i++)
        sheet_text(&sheet, counts.items[i].name);
    for (int level = 0; level < count_tie_breaks(championship); level++)
        sheet_text(&sheet, arena_printf(arena, "tie_break_%s",
                                        tie_break_name(tournament->regulations.tie_breaks[level])));
    sheet_text(&sheet, "above_next_by");
    sheet_end_row(&sheet);
    for (const struct standing *row = rows; row < rows + tournament->entrant_count; row++) {
        sheet_number(&sheet, row->rank);
        if (has_groups(championship))
            sheet_number(&sheet, tournament->entrants[row->entrant].group);
        pair_names_write(&sheet, names, row->entrant);
        if (championship_is_duplicate(championship))
            matchpoints_write(&sheet, row->totals.matchpoints);
        counts = counts_of(&row->totals);
        for (size_t i = 0; i < COUNT_OF(counts.items); i++)
            sheet_number(&sheet, counts.items[i].value);
        for (int level = 0; level < count_tie_breaks(championship); level++)
            sheet_number(&sheet, tie_break_value(championship, row, level));
        sheet_text(&sheet, tie_break_name(row->above_next_by));
        sheet_end_row(&sheet);
    }
}

static enum error print_standings(struct request *request, const struct championship *championship,
                                  struct buffer *out)
{
    struct arena *arena = &request->work.arena;
    const struct tournament *tournament = &championship->tournament;
    bool by_group = settings_are(request->parameters, "stage", "groups");
    if (by_group && !has_groups(championship))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "stage: this championship has no groups");
    struct standing *rows =
        arena_alloc(arena, (size_t)(tournament->entrant_count + 1) * sizeof *rows);
    struct pair_names names = pair_names_load(championship, NULL);
    if (!names.players ||
        championship_fail(championship,
                          (by_group ? tournament_group_standings : tournament_standings)(
                              tournament, championship->workspace, rows)))
        return request_error(request);
    if (reading_wants_csv(request)) {
        write_sheet(sheet_begin(out, request_text(request, "separator")), championship, &names,
                    rows);
        return OK;
    }
    int levels = count_tie_breaks(championship);
    struct page page = page_of(request, tournament->entrant_count);
    buffer_text(out, "{\"items\":[");
    for (int i = page.first; i < page.end; i++) {
        buffer_append(out, ",", i > page.first);
        print_row(out, championship, &names, &rows[i], levels);
    }
    page_print_end(out, page, championship->version);
    buffer_printf(out, ",\"tie_breaks\":%s}",
                  arena_dump(arena, json_object_get(championship->settings, "tie_breaks")));
    return OK;
}

enum error standings_get(struct request *request)
{
    return reading_reply(request, (struct reading){"standings", standings_get, print_standings});
}
