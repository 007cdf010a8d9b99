#include "api/features/tournaments/pair_names.h"

#include <stdio.h>

#include "api/base/print.h"
#include "api/base/text.h"

static int compare_with_pair(const void *id, const void *player)
{
    return memcmp(id, &(*(const struct packed_player *const *)player)->pair, ID_BYTES);
}

static struct packed_list players_of(struct packed_list all, const struct id *pair)
{
    const void **first =
        bsearch(pair, all.items, (size_t)all.count, sizeof *first, compare_with_pair);
    if (!first)
        return (struct packed_list){0};
    const void **end = first;
    while (first > all.items && compare_with_pair(pair, first - 1) == 0)
        first--;
    while (end < all.items + all.count && compare_with_pair(pair, end) == 0)
        end++;
    return (struct packed_list){first, (int)(end - first)};
}

struct pair_names pair_names_load(const struct championship *championship, const char *only)
{
    struct work *work = championship->work;
    struct pair_names names = {.championship = championship, .most_players = 2};
    struct packed_list all =
        packed_load(work, struct packed_player, SQL_LOAD_PLAYERS, championship->id, only);
    if (!all.items)
        return names;
    names.players = arena_alloc(&work->arena, (size_t)(championship->pair_count + 1) * sizeof all);
    for (int pair = 0; pair < championship->pair_count; pair++) {
        names.players[pair] = players_of(all, &championship->pair_rows[pair].id);
        if (names.players[pair].count > names.most_players)
            names.most_players = names.players[pair].count;
        names.has_teams |= championship->pair_rows[pair].name != NULL;
    }
    return names;
}

static const char *name_of(const struct packed_player *player)
{
    return *player->name ? player->name : NULL;
}

void pair_names_print(struct buffer *out, const struct pair_names *names, int pair)
{
    const struct stored_pair *stored = &names->championship->pair_rows[pair];
    print_integer(out, "\"number\":", stored->number);
    buffer_text(out, ",\"name\":");
    text_add_string(out, stored->name);
    buffer_text(out, ",\"players\":[");
    for (int i = 0; i < names->players[pair].count; i++) {
        const struct packed_player *player = names->players[pair].items[i];
        bool has_account = !id_is_none(&player->user);
        buffer_text(out, i ? ",{\"name\":" : "{\"name\":");
        text_add_string(out, name_of(player));
        print_word(out, ",\"user\":", has_account ? id_text(&player->user).text : NULL);
        if (has_account)
            print_json(out, ",\"accepted\":", db_flag(player->accepted));
        buffer_text(out, "}");
    }
    buffer_text(out, "]");
}

void pair_names_head(struct sheet_writer *sheet, const struct pair_names *names)
{
    sheet_text(sheet, "number");
    if (names->has_teams)
        sheet_text(sheet, "team");
    for (int player = 1; player <= names->most_players; player++) {
        char heading[24];
        snprintf(heading, sizeof heading, "player_%d", player);
        sheet_text(sheet, heading);
    }
}

void pair_names_write(struct sheet_writer *sheet, const struct pair_names *names, int pair)
{
    const struct stored_pair *stored = &names->championship->pair_rows[pair];
    struct packed_list players = names->players[pair];
    sheet_number(sheet, stored->number);
    if (names->has_teams)
        sheet_text(sheet, stored->name);
    for (int i = 0; i < names->most_players; i++)
        sheet_text(sheet, i < players.count ? name_of(players.items[i]) : NULL);
}
