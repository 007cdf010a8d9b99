/*
 * The file is read once with each separator, and the one under which most rows make sense is taken.
 * Rows above the header are titles. With no header, so are the first few that hold no pair, if they
 * read as titles or have an empty row under them. Only if a row is then short of a name, or has
 * two in a cell, is the file read once more, as a list that has both names in its first cell.
 */
#include "api/features/tournaments/entry_list.h"

#include <stdlib.h>

#include "api/base/memory.h"
#include "api/base/text.h"
#include "api/features/tournaments/headings.h"
#include "api/features/tournaments/pair_text.h"

enum { MAX_ROWS_ABOVE_HEADER = 10, MAX_TITLES = 5 };

struct dialect {
    char separator;
    int least_in_team; /* 0 for pairs */
    bool joins_names;
};

struct attempt {
    struct arena *arena;
    struct dialect dialect;
    struct headings headings;
    json_t *pairs;
    json_t *skipped;
    int sound_rows;
    int split_rows;
    bool has_joined_cell;
    int noted_row;          /* the last like "Joan - Anna, Olot" */
    int plain_row;          /* and like "Joan, Anna" */
    struct problem problem; /* the first */
};

/* A pair's number, a telephone, a date or a time. */
static bool is_number(const char *cell)
{
    return cell[strspn(cell, "0123456789 .,:+-/#()")] == '\0' && strpbrk(cell, "0123456789");
}

/* The names are public, so an address must never be taken for one. */
static bool is_email(const char *cell)
{
    const char *at = strchr(cell, '@');
    return at && at > cell && strchr(at, '.') && !strchr(cell, ' ');
}

static const char *row_text(struct arena *arena, const struct sheet_row *row)
{
    struct buffer text = {0};
    for (int column = 0; column < MAX_SHEET_COLUMNS; column++) {
        if (row->cells[column])
            buffer_printf(&text, "%s%s", text.length ? ", " : "", row->cells[column]);
    }
    return arena_own(arena, text.data, free);
}

/* As "Player 1" and "Player 3" do. */
static bool differ_only_in_numbers(const char *one, const char *other)
{
    static const char digits[] = "0123456789";
    if (strcmp(one, other) == 0)
        return false;
    for (;; one++, other++) {
        one += strspn(one, digits);
        other += strspn(other, digits);
        if (*one != *other || !*one)
            return *one == *other;
    }
}

/* Its place among the sheet's rows, or -1. The first of a numbered series is no header. */
static int find_header(struct attempt *attempt, const struct sheet *sheet)
{
    struct arena *arena = attempt->arena;
    int found = -1;
    for (int i = 0; i < sheet->count && i <= MAX_ROWS_ABOVE_HEADER; i++) {
        const struct sheet_row *row = &sheet->rows[i];
        struct headings headings = headings_of(arena, row);
        /* A second line of headings divides those of the first. */
        if (found >= 0 && (!headings.is_header || row->filled <= row[-1].filled))
            break;
        if (!headings.is_header)
            continue;
        if (i + 1 < sheet->count &&
            differ_only_in_numbers(row_text(arena, row), row_text(arena, row + 1)))
            break;
        found = i;
        attempt->headings = headings;
    }
    return found;
}

struct names {
    const char *team;
    const char *players[MAX_SHEET_COLUMNS];
    int count;
    bool were_joined;
    bool had_note;           /* such as a town, after the joined names */
    const char *joined_cell; /* one of the players, which seems to be more than one */
};

static bool is_name(const char *cell)
{
    return cell && !is_number(cell) && !is_email(cell);
}

/* Under headings for each player, a cell is one name whatever it holds. */
static void read_as_list_item(const struct attempt *attempt, struct names *names)
{
    if (attempt->dialect.least_in_team || attempt->headings.players || !names->count)
        return;
    names->players[0] = pair_text_unnumbered(attempt->arena, names->players[0]);
    for (int i = 0; names->count > 1 && i < names->count; i++) {
        if (pair_text_is_joined(attempt->arena, names->players[i]))
            names->joined_cell = names->players[i];
    }
    const char *two[2];
    bool is_only_joined_cell = names->count == 1 || names->joined_cell == names->players[0];
    if (attempt->dialect.joins_names && is_only_joined_cell &&
        pair_text_split(attempt->arena, names->players[0], two) && is_name(two[0]) &&
        is_name(two[1]))
        *names = (struct names){.players = {two[0], two[1]},
                                .count = 2,
                                .were_joined = true,
                                .had_note = names->count > 1};
}

static struct names names_in(const struct attempt *attempt, const struct sheet_row *row)
{
    struct names names = {0};
    const char **begun[MAX_SHEET_COLUMNS + 1] = {0}; /* by the player's number */
    for (int column = 0; column < MAX_SHEET_COLUMNS; column++) {
        const char *cell = row->cells[column];
        int whose = attempt->headings.columns[column];
        if (!is_name(cell))
            continue;
        /* A team's name comes first, under any heading, such as "Club" or "Town". */
        bool opens_team = attempt->dialect.least_in_team && whose <= COLUMN_UNHEADED &&
                          !names.team && !names.count;
        if (whose == COLUMN_TEAM || opens_team) {
            names.team = cell;
        } else if (whose > COLUMN_UNHEADED && begun[whose]) {
            *begun[whose] = arena_printf(attempt->arena, "%s %s", *begun[whose], cell);
        } else if (whose != COLUMN_OTHER) {
            begun[whose] = &names.players[names.count];
            names.players[names.count++] = cell;
        }
    }
    read_as_list_item(attempt, &names);
    return names;
}

static enum error check_names(const struct attempt *attempt, const struct names *names, int row,
                              struct problem *problem)
{
    const char *wanted =
        attempt->dialect.least_in_team
            ? arena_printf(attempt->arena, "a team needs its name and from %d to %d players",
                           attempt->dialect.least_in_team, MAX_TEAM_PLAYERS)
            : "a pair needs two, with a comma, a semicolon, a tab or \" - \" between them";
    if (names->count < 2)
        return fail(problem, ERROR_CSV_TOO_FEW_NAMES, "row %d: it has %s, and %s", row,
                    names->count ? "one player's name" : "no player's name", wanted);
    if (names->count < attempt->dialect.least_in_team)
        return fail(problem, ERROR_CSV_TOO_FEW_NAMES, "row %d: it has %d players' names, and %s",
                    row, names->count, wanted);
    if (names->count > (attempt->dialect.least_in_team ? MAX_TEAM_PLAYERS : 2))
        return fail(
            problem, ERROR_CSV_TOO_MANY_NAMES,
            "row %d: it has %d names, and %s; put quotes round a name that has a comma, and "
            "head the columns \"Player 1\" and \"Player 2\" if there are others",
            row, names->count, wanted);
    bool is_too_long = names->team && text_length(names->team) > MAX_PLAYER_NAME;
    for (int i = 0; i < names->count; i++)
        is_too_long |= text_length(names->players[i]) > MAX_PLAYER_NAME;
    if (is_too_long)
        return fail(problem, ERROR_CSV_NAME_TOO_LONG, "row %d: a name is over %d characters long",
                    row, MAX_PLAYER_NAME);
    return OK;
}

/* Beside "Pere, Rosa", the row "Joan Puig - Vila, Anna" may as well hold a double surname. */
static enum error check_layout(const struct attempt *attempt, const struct names *names, int row,
                               struct problem *problem)
{
    static const char advice[] =
        "write each row as \"Joan - Anna\", or head the columns \"Player 1\" and \"Player 2\"";
    if (attempt->dialect.joins_names && names->joined_cell)
        return fail(problem, ERROR_CSV_AMBIGUOUS,
                    "row %d: one of its cells may hold one player or more; %s", row, advice);
    if (attempt->noted_row && attempt->plain_row)
        return fail(problem, ERROR_CSV_AMBIGUOUS,
                    "row %d: its first cell seems to hold both players, but row %d has a cell for "
                    "each; %s",
                    attempt->noted_row, attempt->plain_row, advice);
    return OK;
}

static void take_row(struct attempt *attempt, const struct sheet_row *row,
                     const struct names *names)
{
    struct problem later;
    struct problem *problem = attempt->problem.error ? &later : &attempt->problem;
    attempt->has_joined_cell |= names->joined_cell != NULL;
    if (names->had_note)
        attempt->noted_row = row->number;
    else if (names->count == 2 && !names->were_joined)
        attempt->plain_row = row->number;
    if (check_layout(attempt, names, row->number, problem) ||
        check_names(attempt, names, row->number, problem))
        return;
    json_t *players = json_array();
    for (int i = 0; i < names->count; i++)
        json_array_append_new(players, json_pack("{ss}", "name", names->players[i]));
    json_array_append_new(attempt->pairs, json_pack("{si ss* so}", "row", row->number, "name",
                                                    names->team, "players", players));
    attempt->sound_rows++;
}

static void skip_row(struct attempt *attempt, const struct sheet_row *row)
{
    json_array_append_new(attempt->skipped, json_pack("{si ss}", "row", row->number, "text",
                                                      row_text(attempt->arena, row)));
}

/* A title may have a comma or a dash in it, or its date in the next cell. */
static bool may_be_title(const struct attempt *attempt, const struct sheet_row *row,
                         const char *text)
{
    struct names names = names_in(attempt, row);
    if (names.were_joined)
        return names_an_event(attempt->arena, text) ||
               reads_as_title(attempt->arena, names.players[0]);
    return names.count < 2 ||
           (!attempt->dialect.least_in_team && names_an_event(attempt->arena, text));
}

/* With no header, a lone name at the top may as well be a player whose partner is missing. */
static int count_titles(const struct attempt *attempt, const struct sheet *sheet)
{
    int titles = 0;
    for (int i = 0; i + 1 < sheet->count && i < MAX_TITLES; i++) {
        const struct sheet_row *row = &sheet->rows[i];
        const char *text = row_text(attempt->arena, row);
        if (!may_be_title(attempt, row, text))
            break;
        bool stands_apart = row[1].number > row->number + 1;
        if (stands_apart || (titles == i && reads_as_title(attempt->arena, text)))
            titles = i + 1;
    }
    return titles;
}

/* A line of the form that nobody filled in. It may have its number, or a box that is not ticked. */
static bool is_blank(const struct attempt *attempt, const struct names *names, const char *text)
{
    if (is_number(text))
        return true;
    return attempt->headings.players && !names->count &&
           (!names->team || is_only_heading(attempt->arena, names->team));
}

static void read_rows(struct attempt *attempt, const struct sheet *sheet)
{
    struct arena *arena = attempt->arena;
    int header = find_header(attempt, sheet);
    int first = header >= 0 ? header + 1 : count_titles(attempt, sheet);
    const char *header_text = header >= 0 ? row_text(arena, &sheet->rows[header]) : "";
    attempt->sound_rows += header >= 0;
    for (int i = 0; i < sheet->count; i++) {
        const struct sheet_row *row = &sheet->rows[i];
        struct names names = names_in(attempt, row);
        attempt->split_rows += row->filled > 1;
        const char *text = row_text(arena, row);
        bool is_footer = i > first && i == sheet->count - 1 && reads_as_total(arena, text);
        if (i < first || is_footer || strcmp(text, header_text) == 0)
            skip_row(attempt, row);
        else if (!is_blank(attempt, &names, text))
            take_row(attempt, row, &names);
    }
}

static struct attempt read_with(struct arena *arena, const char *bytes, size_t length,
                                struct dialect dialect)
{
    struct arena scratch = {0};
    struct attempt attempt = {.arena = &scratch,
                              .dialect = dialect,
                              .pairs = arena_json(arena, json_array()),
                              .skipped = arena_json(arena, json_array())};
    struct sheet sheet = sheet_read(&scratch, bytes, length, dialect.separator);
    read_rows(&attempt, &sheet);
    if (sheet.problem.error)
        attempt.problem = sheet.problem;
    arena_clear(&scratch);
    attempt.arena = NULL;
    return attempt;
}

static int merit(const struct attempt *attempt)
{
    return attempt->sound_rows * (MAX_SHEET_ROWS + 1) + attempt->split_rows;
}

json_t *entry_list_read(struct arena *arena, const char *bytes, size_t length, int least_in_team,
                        struct problem *problem)
{
    struct attempt tabs =
        read_with(arena, bytes, length, (struct dialect){'\t', least_in_team, false});
    struct attempt semicolons =
        read_with(arena, bytes, length, (struct dialect){';', least_in_team, false});
    struct attempt commas =
        read_with(arena, bytes, length, (struct dialect){',', least_in_team, false});
    const struct attempt *best = merit(&semicolons) > merit(&commas) ? &semicolons : &commas;
    /* No name has a tab in it, so tabs have no rival. */
    if (tabs.sound_rows > 0 ? tabs.sound_rows >= best->sound_rows : merit(&tabs) > merit(best))
        best = &tabs;
    struct attempt list;
    if (best->has_joined_cell ||
        (best->problem.error == ERROR_CSV_TOO_FEW_NAMES && !least_in_team)) {
        list = read_with(arena, bytes, length, (struct dialect){best->dialect.separator, 0, true});
        best = &list;
    }
    if (best->problem.error) {
        *problem = best->problem;
    } else if (json_array_size(best->pairs) == 0) {
        fail(problem, ERROR_CSV_EMPTY, "the file has no pairs: put two names on each row");
    } else if (best == &commas && !semicolons.problem.error &&
               merit(&semicolons) == merit(&commas)) {
        fail(problem, ERROR_CSV_AMBIGUOUS,
             "row %lld: either its comma or its semicolon could part the names; put quotes round "
             "each name",
             (long long)json_integer_value(json_object_get(json_array_get(best->pairs, 0), "row")));
    } else {
        return arena_json(arena, json_pack("{si sO sO}", "count", (int)json_array_size(best->pairs),
                                           "pairs", best->pairs, "skipped_rows", best->skipped));
    }
    return NULL;
}
