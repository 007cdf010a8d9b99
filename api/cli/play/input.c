#include "api/cli/play/input.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/memory.h"

enum { MAX_LINE = 200 };

enum word_kind { FILLER, NUMBER, SUIT, CALL, COMMAND, WORD_KINDS };

/* Whichever double is on offer. */
enum { ANY_DOUBLE = -2 };

/* Spellings are in lower case with no accents, and have a space on each side. */
static const struct meaning {
    enum word_kind kind;
    int value;
    const char *spellings;
} meanings[] = {
    {FILLER, 0, " d de of the el la l sant san saint "},
    {NUMBER, 9, " manilla malilla "},
    {NUMBER, 1, " as ace "},
    {NUMBER, 12, " rei rey king "},
    {NUMBER, 11, " cavall caballo knight horse "},
    {NUMBER, 10, " sota jack knave "},
    {SUIT, BOTIFARRA_OROS, " o or oro oros ors coin coins gold "},
    {SUIT, BOTIFARRA_COPES, " c copa copes copas cup cups "},
    {SUIT, BOTIFARRA_ESPASES, " e espasa espases espada espadas sword swords "},
    {SUIT, BOTIFARRA_BASTOS, " b basto bastos bastons club clubs batons "},
    {CALL, BOTIFARRA_CALL_BOTIFARRA, " botifarra butifarra boti buti "},
    {CALL, BOTIFARRA_CALL_DELEGATE, " delego delega delegar delegate "},
    {CALL, BOTIFARRA_CALL_PASS, " p passo passa passar paso pasar pass n no "},
    {CALL, BOTIFARRA_CALL_CONTRO, " contro contra contrar "},
    {CALL, BOTIFARRA_CALL_RECONTRO, " recontro recontra recontrar "},
    {CALL, BOTIFARRA_CALL_SANT_VICENC, " vicenc vicens vicent vicente santvicenc "},
    {CALL, ANY_DOUBLE, " s si y yes doblo doblar double "},
    {COMMAND, WISH_HELP, " h help ajuda ayuda "},
    {COMMAND, WISH_HINT, " hint pista consell consejo "},
    {COMMAND, WISH_LAST_TRICKS, " last ultima darrera "},
    {COMMAND, WISH_TABLE, " cards cartes cartas table taula mesa "},
    {COMMAND, WISH_QUIT, " q quit exit surt sortir plego salir "},
};

/* Gives LF for CR and for CR LF too. It never looks ahead, which would wait for another line. */
static int next_byte(void)
{
    static int previous;
    int c = getchar();
    if (c == '\n' && previous == '\r')
        c = getchar();
    previous = c;
    return c == '\r' ? '\n' : c;
}

/* False at the end of the input. A line too long to mean anything is read whole, and is junk. */
static bool read_line(char line[MAX_LINE + 1])
{
    size_t length = 0;
    bool junk = false;
    int c;
    while ((c = next_byte()) != EOF && c != '\n') {
        junk |= length == MAX_LINE || c == '\0';
        if (!junk)
            line[length++] = (char)c;
    }
    line[length] = '\0';
    if (junk)
        snprintf(line, MAX_LINE, "\xff");
    return c != EOF || *line;
}

/* To lower-case ASCII with no accents, and spaces for punctuation. False for any other letter. */
static bool fold(const char *line, char folded[MAX_LINE + 1])
{
    utf8proc_int32_t points[MAX_LINE];
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)line, 0, points, MAX_LINE,
                           UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                               UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    if (count < 0 || count > MAX_LINE)
        return false;
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        utf8proc_category_t category = utf8proc_category(points[i]);
        bool ascii = points[i] < 128;
        if (!ascii && category < UTF8PROC_CATEGORY_PC)
            return false;
        folded[i] = (char)(ascii && isalnum(points[i]) ? points[i] : ' ');
    }
    folded[count] = '\0';
    return true;
}

static struct meaning meaning_of(const char *word, size_t length)
{
    if (isdigit((unsigned char)*word) && length <= 2)
        return (struct meaning){
            NUMBER, length == 1 ? *word - '0' : (*word - '0') * 10 + word[1] - '0', NULL};
    char spaced[MAX_LINE + 3];
    snprintf(spaced, sizeof spaced, " %.*s ", (int)length, word);
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (strstr(meanings[i].spellings, spaced))
            return meanings[i];
    }
    return (struct meaning){WORD_KINDS, 0, NULL};
}

/* The value of each kind of word in a line, or BOTIFARRA_NONE. */
struct said {
    int value[WORD_KINDS];
    int count; /* not counting fillers */
};

/* False for an unknown word, or two of a kind that disagree. "9o" is two words. */
static bool gather(const char *folded, struct said *said)
{
    *said = (struct said){0};
    for (int kind = 0; kind < WORD_KINDS; kind++)
        said->value[kind] = BOTIFARRA_NONE;
    for (const char *word = folded + strspn(folded, " "); *word; word += strspn(word, " ")) {
        size_t length = strspn(word, isdigit((unsigned char)*word) ? "0123456789"
                                                                   : "abcdefghijklmnopqrstuvwxyz");
        struct meaning meaning = meaning_of(word, length);
        if (meaning.kind == WORD_KINDS)
            return false;
        int *value = &said->value[meaning.kind];
        if (*value != BOTIFARRA_NONE && *value != meaning.value)
            return false;
        said->count += meaning.kind != FILLER && *value == BOTIFARRA_NONE;
        *value = meaning.value;
        word += length;
    }
    return true;
}

static struct input wish_for(enum wish wish)
{
    return (struct input){wish, BOTIFARRA_NONE};
}

static struct input acting(botifarra_action action)
{
    return action == BOTIFARRA_NONE ? wish_for(WISH_UNKNOWN) : (struct input){WISH_ACT, action};
}

/* The one card of a list that has the number or the suit. */
static struct input only_match(const botifarra_action *cards, int count, int number, int suit)
{
    struct input found = wish_for(WISH_NO_SUCH_CARD);
    for (int i = 0; i < count; i++) {
        if (botifarra_card_number(cards[i]) == number || botifarra_card_suit(cards[i]) == suit)
            found = found.wish == WISH_NO_SUCH_CARD ? acting(cards[i]) : wish_for(WISH_AMBIGUOUS);
    }
    return found;
}

static struct input half_a_card(const botifarra_view *view, int number, int suit)
{
    struct input legal = only_match(view->legal, view->legal_count, number, suit);
    return legal.wish != WISH_NO_SUCH_CARD
               ? legal
               : only_match(view->cards, view->card_count, number, suit);
}

static struct input call_meant(const botifarra_view *view, int call)
{
    botifarra_action last_offered = view->legal[view->legal_count - 1];
    if (call == ANY_DOUBLE)
        return acting(view->phase == BOTIFARRA_PHASE_DOUBLING ? last_offered : BOTIFARRA_NONE);
    /* At the table, a dealer who delegates often says "passo". */
    bool delegates = call == BOTIFARRA_CALL_PASS && last_offered == BOTIFARRA_CALL_DELEGATE;
    return acting(delegates ? BOTIFARRA_CALL_DELEGATE : call);
}

static struct input interpret(const struct said *said, const botifarra_view *view)
{
    bool playing = view->phase == BOTIFARRA_PHASE_PLAYING;
    int number = said->value[NUMBER];
    int suit = said->value[SUIT];
    if (said->count == 2)
        return acting(botifarra_card(suit, number));
    if (said->count != 1)
        return wish_for(WISH_UNKNOWN);
    if (said->value[COMMAND] != BOTIFARRA_NONE)
        return wish_for((enum wish)said->value[COMMAND]);
    if (said->value[CALL] != BOTIFARRA_NONE)
        return call_meant(view, said->value[CALL]);
    if (playing)
        return half_a_card(view, number, suit);
    return suit == BOTIFARRA_NONE ? wish_for(WISH_UNKNOWN) : acting(BOTIFARRA_CALL_OROS + suit);
}

/* "hint 12c" asks about that card, however it is named. */
static struct input hint_about(struct said said, const botifarra_view *view)
{
    said.value[COMMAND] = BOTIFARRA_NONE;
    said.count--;
    struct input input = interpret(&said, view);
    return input.wish == WISH_ACT ? (struct input){WISH_HINT, input.action} : input;
}

struct input input_read(const botifarra_view *view)
{
    char line[MAX_LINE + 1];
    char folded[MAX_LINE + 1];
    struct said said;
    if (!read_line(line))
        return wish_for(WISH_QUIT);
    if (!line[strspn(line, " \t")])
        return view->legal_count == 1 ? acting(view->legal[0]) : wish_for(WISH_TABLE);
    if (!line[strspn(line, " \t?")])
        return wish_for(WISH_HELP);
    if (!fold(line, folded) || !gather(folded, &said))
        return wish_for(WISH_UNKNOWN);
    bool asks_about = said.value[COMMAND] == WISH_HINT && said.count > 1;
    return asks_about ? hint_about(said, view) : interpret(&said, view);
}
