#include "api/features/tournaments/headings.h"

#include <utf8proc.h>

#include "api/base/memory.h"
#include "api/base/text.h"

enum { YEAR_DIGITS = 4 };

enum meaning {
    FILLER = 1,
    PLAYER = 2,
    NAME = 4,
    SURNAME = 8,
    TEAM = 16,
    ORDINAL = 32,
    TITLE = 64,
    EVENT = 128,
    UNKNOWN = 256
};

static const struct {
    enum meaning meaning;
    const char *words;
} vocabulary[] = {
    {PLAYER,
     " jugador jugadora jugadors jugadores jugadoras jug player players company companya "
     "companero companera partner participant participante soci socia socio membre miembro "
     "member acompanyant acompanante integrant integrante component componente persona person "},
    {NAME, " nom noms nombre nombres name names firstname "},
    {SURNAME, " cognom cognoms apellido apellidos surname surnames last lastname "},
    {TEAM, " equip equipo team parella parelles pareja parejas pair pairs "},
    {ORDINAL, " primer primera primero segon segona segundo segunda first second one two uno dos "},
    {EVENT, " campionat campeonato championship torneig torneo tournament concurs concurso "
            "inscripcions inscripciones inscrits inscrites inscritos inscritas "},
    {TITLE, " botifarra butifarra festa fiesta fira feria lliga liga league copa cup trofeu trofeo "
            "club llista llistat lista listado list entries sep "},
    {FILLER, " de del la el of the and er on no num numero number complet completo full "},
};

static unsigned meaning_of(struct arena *arena, const char *word)
{
    if (strlen(word) == 1)
        return FILLER;
    const char *spaced = arena_printf(arena, " %s ", word);
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
        if (strstr(vocabulary[i].words, spaced))
            return vocabulary[i].meaning;
    }
    return UNKNOWN;
}

static const char *fold(struct arena *arena, const char *text)
{
    return text_unicode_map(arena, text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

static unsigned meanings_in(struct arena *arena, const char *folded)
{
    unsigned found = 0;
    for (char **word = text_split(arena, folded, " 0123456789.,:;/_-()#'="); *word; word++)
        found |= meaning_of(arena, *word);
    return found;
}

bool reads_as_title(struct arena *arena, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (strspn(at, "0123456789") >= YEAR_DIGITS)
            return true;
    }
    unsigned found = meanings_in(arena, fold(arena, text));
    return found & (EVENT | TITLE | TEAM) || !(found & UNKNOWN);
}

bool names_an_event(struct arena *arena, const char *text)
{
    return meanings_in(arena, fold(arena, text)) & EVENT;
}

/* PLAYER, SURNAME, TEAM or UNKNOWN. One word that no heading has makes it somebody's name. */
static enum meaning heading_in(struct arena *arena, const char *cell)
{
    const char *folded = fold(arena, cell);
    unsigned found = meanings_in(arena, folded);
    if (found & (EVENT | TITLE | UNKNOWN))
        return UNKNOWN;
    if (found & SURNAME && (!(found & NAME) || strstr(folded, "last")))
        return SURNAME;
    if (found & TEAM && !(found & PLAYER))
        return TEAM;
    return found & (PLAYER | NAME | ORDINAL) ? PLAYER : UNKNOWN;
}

struct headings headings_of(struct arena *arena, const struct sheet_row *row)
{
    struct headings headings = {0};
    enum meaning opener = UNKNOWN; /* what each player's columns begin with */
    enum meaning previous = UNKNOWN;
    int known = 0;
    bool has_surnames = false;
    for (int column = 0; column < MAX_SHEET_COLUMNS; column++) {
        if (!row->cells[column])
            continue;
        enum meaning meaning = heading_in(arena, row->cells[column]);
        known += meaning != UNKNOWN;
        if (meaning == UNKNOWN || meaning == TEAM) {
            headings.columns[column] = meaning == TEAM ? COLUMN_TEAM : COLUMN_OTHER;
            continue;
        }
        opener = opener == UNKNOWN ? meaning : opener;
        headings.players += meaning == opener && (meaning == PLAYER || previous != SURNAME);
        headings.columns[column] = headings.players;
        has_surnames |= meaning == SURNAME;
        previous = meaning;
    }
    headings.is_header = known >= 2;
    if (!headings.is_header || (headings.players < 2 && !has_surnames))
        return (struct headings){.is_header = headings.is_header};
    return headings;
}
