#include "api/features/coach/mistakes.h"

#include <string.h>

#include "api/features/coach/findings.h"
#include "api/game/game_json.h"
#include "api/store/reading.h"
#include "engine/coach/wording.h"

/* Only those that were made by the person who had the seat at the end, and not by a bot for them.
 */
static json_t *mistakes_in(const json_t *decisions, const struct transcript *transcript, int number)
{
    const struct played_hand *played = &transcript->hands[number - 1];
    struct past_hand past = past_hand_of(transcript, number);
    json_t *mistakes = json_array();
    for (int i = 0; i < played->move_count; i++) {
        const json_t *decision = json_array_get(decisions, i);
        const struct move *move = &played->moves[i];
        if (strcmp(field_text(decision, "verdict"), "mistake") != 0 || move->by_bot ||
            !(played->holders >> move->seat & 1))
            continue;
        struct hand position = review_position(&past.played, i);
        struct outlook outlook = outlook_in_hand(&position, &past.before);
        enum mistake_kind kind =
            mistake_kind_of(&outlook, move->action, action_from(field_text(decision, "choice")));
        json_array_append_new(mistakes, json_pack("{si si ss sO}", "decision", i, "seat",
                                                  move->seat, "kind", mistake_code(kind), "cost",
                                                  json_object_get(decision, "cost")));
    }
    return mistakes;
}

bool mistakes_sort_next(struct work *work)
{
    const struct rows *review = db_run(work, SQL_FIND_UNSORTED_REVIEW, NULL, 0);
    if (!review || rows_count(review) == 0)
        return false;
    struct id id = id_from(rows_text(review, 0, "table_id"));
    struct transcript transcript;
    if (store_read(work, &id, &transcript))
        return false;
    json_t *mistakes = mistakes_in(rows_json(&work->arena, review, 0, "decisions"), &transcript,
                                   (int)rows_integer(review, 0, "hand"));
    return db_query(work, SQL_STORE_MISTAKES, rows_text(review, 0, "table_id"),
                    rows_text(review, 0, "hand"),
                    arena_dump(&work->arena, arena_json(&work->arena, mistakes)));
}

enum error mistakes_get(struct request *request)
{
    const struct rows *rows = db_query(&request->work, SQL_GET_MISTAKES, request->caller_id);
    if (!rows)
        return request_error(request);
    json_t *reply = rows_json(&request->work.arena, rows, 0, "json");
    json_t *kinds = json_object_get(reply, "kinds");
    /* A later version may have stored a kind that this one cannot name. */
    for (size_t i = json_array_size(kinds); i-- > 0;) {
        json_t *item = json_array_get(kinds, i);
        enum mistake_kind kind;
        if (mistake_from_code(field_text(item, "code"), &kind))
            json_object_set_new(item, "text",
                                json_string(word_mistake(kind, request_language(request)).text));
        else
            json_array_remove(kinds, i);
    }
    return reply_json(request, json_incref(reply));
}
