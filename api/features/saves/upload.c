#include "api/features/saves/upload.h"

#include "api/base/clock.h"
#include "api/features/saves/replay.h"
#include "api/store/archive.h"

/* A device's clock may be fast, and a game from the future would head the history until then. */
static enum error read_finished_at(struct request *request, int64_t *finished_at)
{
    const char *text = field_text(request->body, "finished_at");
    int64_t now = clock_now();
    int64_t claimed = now;
    if (text && !clock_parse(text, &claimed))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "finished_at: must be a time since 1970, such as 2026-01-31T20:00:00Z");
    *finished_at = claimed < now ? claimed : now;
    return OK;
}

static enum error refuse_unfinished(struct request *request, const struct match *match)
{
    return request_fail(request, ERROR_SAVE_UNFINISHED,
                        "data: it stops after action %d of hand %d, at %d to %d",
                        match_actions_in_hand(match), match->hand_number, match->game.score[0],
                        match->game.score[1]);
}

enum error upload_offline_game(struct request *request)
{
    struct replay replay;
    struct offline_game game = {
        .id = id_random(), .user = request->caller.id, .seat = BOTIFARRA_SEAT_PLAYER};
    if (read_finished_at(request, &game.finished_at) || replay_request(request, &replay))
        return request_error(request);
    const struct match *match = &replay.match;
    if (!match->game.over)
        return refuse_unfinished(request, match);

    const struct rows *claim = db_query(&request->work, SQL_CLAIM_OFFLINE_UPLOAD,
                                        request->caller_id, replay.hex, id_text(&game.id).text);
    if (!claim)
        return request_error(request);
    game.id = id_from(rows_text(claim, 0, "game_id"));
    /* The library gives a hint to whoever asks. */
    game.settings = (struct table_settings){
        .rules = match->setup.rules, .bot_level = match->setup.bot_level, .hints = true};
    game.hand_count = match->hand_number;
    game.hands = replay.hands;
    bool stored;
    if (archive_offline_game(&request->work, &game, &stored))
        return request_error(request);

    if (!stored)
        request->stored_bytes = 0;
    json_t *reply = replay_position_json(&replay);
    json_object_set_new(reply, "id", id_json(&game.id));
    json_object_set_new(reply, "repeated", json_boolean(!stored));
    return reply_json(request, reply);
}
