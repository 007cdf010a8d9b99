#include "api/features/tournaments/pair_list.h"

#include "api/base/text.h"
#include "api/features/tournaments/pair_names.h"
#include "api/features/tournaments/reading.h"

/* A new reference. */
static json_t *round_or_null(int round)
{
    return round ? json_integer(round) : json_null();
}

static void print_pair(struct buffer *out, const struct championship *championship, int pair,
                       const struct rows *names, int row)
{
    const struct entrant *entrant = &championship->entrants[pair];
    const char *status = pair >= championship->tournament.entrant_count ? "awaiting"
                         : entrant->leaves_at                           ? "withdrawn"
                                                                        : "entered";
    buffer_text(out, "{");
    pair_names_print(out, names, row);
    text_add_fields(
        out, json_pack("{ss ss sb si si so so sI}", "id", championship_pair_id(championship, pair),
                       "status", status, "sitting_out", entrant->sitting_out, "seed", entrant->seed,
                       "group", entrant->group, "joins_at", round_or_null(entrant->joins_at),
                       "leaves_at", round_or_null(entrant->leaves_at), "revision",
                       (json_int_t)rows_integer(championship->pair_rows, pair, "revision")));
    buffer_text(out, "}");
}

enum error pair_reply(struct request *request, const struct championship *championship,
                      const char *id)
{
    int pair = championship_find_pair(championship, id);
    if (pair < 0)
        return request_error(request);
    struct buffer json = {0};
    const struct rows *names = pair_names_load(championship, id);
    if (!names || rows_count(names) == 0)
        return reply_row_or(request, names, ERROR_PAIR_NOT_FOUND);
    print_pair(&json, championship, pair, names, 0);
    return reply_buffer(request, &json);
}

static enum error print_pairs(struct request *request, const struct championship *championship,
                              struct buffer *out)
{
    struct arena *arena = &request->work.arena;
    const struct rows *names = pair_names_load(championship, NULL);
    if (!names)
        return request_error(request);
    struct page page = page_of(request, rows_count(names));
    int *by_number = arena_alloc(arena, (size_t)(page.count + 1) * sizeof *by_number);
    for (int pair = 0; pair < page.count; pair++)
        by_number[rows_integer(names, pair, "place")] = pair;
    if (reading_wants_csv(request)) {
        struct sheet_writer sheet = sheet_begin(out, request_text(request, "separator"));
        struct name_columns columns = pair_names_head(&sheet, names);
        sheet_end_row(&sheet);
        for (int i = 0; i < page.count; i++) {
            pair_names_write(&sheet, arena, columns, by_number[i]);
            sheet_end_row(&sheet);
        }
        return OK;
    }
    buffer_text(out, "{\"items\":[");
    for (int i = page.first; i < page.end; i++) {
        buffer_append(out, ",", i > page.first);
        print_pair(out, championship, by_number[i], names, by_number[i]);
    }
    page_print_end(out, page, championship->version);
    buffer_text(out, "}");
    return OK;
}

enum error pairs_list(struct request *request)
{
    return reading_reply(request, (struct reading){"pairs", pairs_list, print_pairs});
}
