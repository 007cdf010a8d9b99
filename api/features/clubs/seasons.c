#include "api/features/clubs/seasons.h"

#include "api/features/clubs/club_news.h"
#include "api/store/archive.h"

enum error list_club_seasons(struct request *request)
{
    const char *club = request_text(request, "id");
    if (!db_query(&request->work, SQL_REQUIRE_CLUB_MEMBER, club, request->caller_id))
        return request_error(request);
    return reply_page(request, db_query(&request->work, SQL_LIST_CLUB_SEASONS, club,
                                        page_cursor(request), page_fetch_count(request)));
}

enum error start_club_season(struct request *request)
{
    const struct rows *season =
        db_query(&request->work, SQL_START_CLUB_SEASON, request_text(request, "id"),
                 request->caller_id, request_text(request, "number"));
    if (!season || notify_club_changed(request))
        return request_error(request);
    return reply_row(request, season);
}

enum error get_club_ranking(struct request *request)
{
    struct work *work = &request->work;
    const char *club = request_text(request, "id");
    const struct rows *season =
        db_query(work, SQL_REQUIRE_CLUB_MEMBER, club, request->caller_id)
            ? db_query(work, SQL_FIND_CLUB_SEASON, club, request_text(request, "season"))
            : NULL;
    if (!season)
        return request_error(request);
    if (rows_count(season) == 0)
        return request_fail(request, ERROR_SEASON_NOT_FOUND, "season: it has not begun");
    return reply_page(request, db_query(work, SQL_RANK_CLUB, club, rows_text(season, 0, "number"),
                                        request_text(request, "of"), request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

/* Whoever gave up their seat has lost, and scored nothing, whatever became of their team. */
static json_t *seat_result(const struct transcript *transcript, int seat)
{
    const struct game *game = &transcript->table.game;
    int team = seat_team(seat);
    bool stayed = !set_has(transcript->vacated, (card_t)seat);
    return json_pack(
        "{si so sb sb sb si si}", "seat", seat, "starter", id_json(&transcript->starters[seat]),
        "stayed", stayed, "won", stayed && game_winner(game) == team, "drew",
        stayed && game_winner(game) == DRAW, "points_for", stayed ? (int)game->score[team] : 0,
        "points_against", (int)game->score[1 - team]);
}

enum error count_club_game(struct work *work, const struct services *services,
                           const struct ended_game *game)
{
    (void)services;
    const struct transcript *transcript = game->transcript;
    if (!transcript->table.game.over || !transcript->table.settings.is_private)
        return OK;
    json_t *seats = arena_json(&work->arena, json_array());
    for (int seat = 0; seat < SEATS; seat++) {
        /* Or wins could be farmed from bots. */
        if (id_is_none(&transcript->starters[seat]))
            return OK;
        json_array_append_new(seats, seat_result(transcript, seat));
    }
    db_query(work, SQL_COUNT_CLUB_GAME, id_text(&game->table).text,
             arena_dump(&work->arena, seats));
    return work->problem.error;
}
