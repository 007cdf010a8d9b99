#include "api/features/tournaments/pair_list.h"

#include "api/base/print.h"
#include "api/features/tournaments/pair_names.h"
#include "api/features/tournaments/reading.h"

static void print_pair(struct buffer *out, const struct pair_names *names, int pair)
{
    const struct championship *championship = names->championship;
    const struct entrant *entrant = &championship->entrants[pair];
    const char *status = pair >= championship->tournament.entrant_count ? "awaiting"
                         : entrant->leaves_at                           ? "withdrawn"
                                                                        : "entered";
    buffer_text(out, "{");
    pair_names_print(out, names, pair);
    print_word(out, ",\"id\":", championship_pair_id(championship, pair));
    print_word(out, ",\"status\":", status);
    print_json(out, ",\"sitting_out\":", db_flag(entrant->sitting_out));
    print_integer(out, ",\"seed\":", entrant->seed);
    print_integer(out, ",\"group\":", entrant->group);
    print_positive_or_null(out, ",\"joins_at\":", entrant->joins_at);
    print_positive_or_null(out, ",\"leaves_at\":", entrant->leaves_at);
    print_integer(out, ",\"revision\":", championship->pair_rows[pair].revision);
    buffer_text(out, "}");
}

enum error pair_reply(struct request *request, const struct championship *championship,
                      const char *id)
{
    int pair = championship_find_pair(championship, id);
    if (pair < 0)
        return request_error(request);
    struct pair_names names = pair_names_load(championship, id);
    if (!names.players)
        return request_error(request);
    if (names.players[pair].count == 0)
        return request_fail(request, ERROR_PAIR_NOT_FOUND, "pair: it has just been deleted");
    struct buffer json = {0};
    print_pair(&json, &names, pair);
    return reply_buffer(request, &json);
}

struct numbered_pair {
    int number;
    int pair;
};

static int compare_numbers(const void *one, const void *other)
{
    return ((const struct numbered_pair *)one)->number -
           ((const struct numbered_pair *)other)->number;
}

static enum error print_pairs(struct request *request, const struct championship *championship,
                              struct buffer *out)
{
    struct pair_names names = pair_names_load(championship, NULL);
    if (!names.players)
        return request_error(request);
    struct page page = page_of(request, championship->pair_count);
    struct numbered_pair *by_number =
        arena_alloc(&request->work.arena, (size_t)(page.count + 1) * sizeof *by_number);
    for (int pair = 0; pair < page.count; pair++)
        by_number[pair] = (struct numbered_pair){championship->pair_rows[pair].number, pair};
    qsort(by_number, (size_t)page.count, sizeof *by_number, compare_numbers);
    if (reading_wants_csv(request)) {
        struct sheet_writer sheet = sheet_begin(out, request_text(request, "separator"));
        pair_names_head(&sheet, &names);
        sheet_end_row(&sheet);
        for (int i = 0; i < page.count; i++) {
            pair_names_write(&sheet, &names, by_number[i].pair);
            sheet_end_row(&sheet);
        }
        return OK;
    }
    buffer_text(out, "{\"items\":[");
    for (int i = page.first; i < page.end; i++) {
        buffer_append(out, ",", i > page.first);
        print_pair(out, &names, by_number[i].pair);
    }
    page_print_end(out, page, championship->version);
    buffer_text(out, "}");
    return OK;
}

enum error pairs_list(struct request *request)
{
    return reading_reply(request, (struct reading){"pairs", pairs_list, print_pairs});
}
