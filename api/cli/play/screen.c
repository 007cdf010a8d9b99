#include "api/cli/play/screen.h"

#include <stdio.h>
#include <string.h>

enum { SUIT_COUNT = 4, NAME_COLUMNS = 11, CODE_COLUMNS = 4, EVEN_POINTS = 36 };
enum { LINE_COLUMNS = 79, MOST_REASONS = 6 };

static int columns_of(const char *text)
{
    int columns = 0;
    for (; *text; text++)
        columns += (*text & 0xc0) != 0x80;
    return columns;
}

static void print_moves(const struct screen *screen, const botifarra_move *moves, int count)
{
    for (int i = 0; i < count; i++) {
        const char *name = seat_name(screen, moves[i].seat);
        printf("  %s%*s%s\n", name, NAME_COLUMNS - columns_of(name), "",
               action_words(screen, moves[i].action).text);
    }
}

void screen_note(const struct screen *screen, enum saying saying)
{
    printf("  %s\n", text_of(screen, saying));
}

void screen_welcome(const struct screen *screen, const botifarra_options *options, bool resumed)
{
    printf("%s", saying_with(screen->language, resumed ? SAY_RESUMED : SAY_NEW_GAME,
                             options->variant == BOTIFARRA_OBLIGADA ? "obligada" : "lliure",
                             number_words(options->target).text)
                     .text);
    if (options->max_hands)
        printf("\n%s",
               saying_with(screen->language, SAY_MAX_HANDS, number_words(options->max_hands).text)
                   .text);
    printf("\n%s\n", text_of(screen, SAY_WELCOME));
}

static void print_heading(const struct screen *screen, const botifarra_view *view)
{
    struct sentence heading;
    snprintf(heading.text, sizeof heading.text, "== %.50s · %s %d – %s %d · %.50s ==",
             saying_with(screen->language, SAY_HAND, number_words(view->hand_number).text).text,
             text_of(screen, SAY_US), view->score[0], text_of(screen, SAY_THEM), view->score[1],
             saying_with(screen->language, SAY_DEALER, seat_name(screen, view->dealer)).text);
    printf("\n%s\n", styled(screen, BOLD, heading.text).text);
    if (view->phase == BOTIFARRA_PHASE_DECLARING && view->card_count == 0)
        screen_note(screen, SAY_BLIND);
}

static void print_hand_result(const struct screen *screen, const botifarra_view *view)
{
    int team = view->scored[1] > 0;
    struct sentence points =
        saying_with(screen->language, SAY_HAND_POINTS, number_words(view->points[0]).text,
                    number_words(view->points[1]).text);
    enum saying verdict = team              ? SAY_THEY_SCORE
                          : view->scored[0] ? SAY_WE_SCORE
                                            : SAY_NOBODY_SCORES;
    struct sentence scored = saying_with(
        screen->language, verdict, number_words(view->scored[team]).text,
        number_words(view->points[team] - EVEN_POINTS).text, number_words(view->multiplier).text);
    printf("%s %s\n", points.text, styled(screen, BOLD, scored.text).text);
}

static void print_game_result(const struct screen *screen, const botifarra_view *view)
{
    enum saying verdict = view->winner == 0 ? SAY_WON : view->winner == 1 ? SAY_LOST : SAY_DRAWN;
    struct sentence result =
        saying_with(screen->language, verdict, number_words(view->score[0]).text,
                    number_words(view->score[1]).text);
    printf("\n%s\n", styled(screen, BOLD, result.text).text);
}

void screen_recap(const struct screen *screen, const botifarra_view *view)
{
    print_heading(screen, view);
    print_moves(screen, view->calls, view->call_count);
    if (view->trick.count > 0)
        putchar('\n');
    print_moves(screen, view->trick.moves, view->trick.count);
    if (view->phase == BOTIFARRA_PHASE_BETWEEN_HANDS)
        print_hand_result(screen, view);
}

void screen_event(const struct screen *screen, const botifarra_view *view,
                  const botifarra_event *event)
{
    switch (event->type) {
    case BOTIFARRA_EVENT_DEALT:
        print_heading(screen, view);
        break;
    case BOTIFARRA_EVENT_ACTED:
        print_moves(screen, &(botifarra_move){event->seat, event->action}, 1);
        if (event->action >= BOTIFARRA_CALL_OROS && view->phase == BOTIFARRA_PHASE_PLAYING)
            putchar('\n');
        break;
    case BOTIFARRA_EVENT_TRICK_WON:
        printf("  → %s\n\n",
               saying_with(screen->language, SAY_TRICK_WON, seat_name(screen, event->seat),
                           number_words(event->points).text)
                   .text);
        break;
    case BOTIFARRA_EVENT_HAND_SCORED:
        print_hand_result(screen, view);
        break;
    case BOTIFARRA_EVENT_GAME_OVER:
        print_game_result(screen, view);
        break;
    default:
        break;
    }
}

static bool is_legal(const botifarra_view *view, botifarra_action action)
{
    for (int i = 0; i < view->legal_count; i++) {
        if (view->legal[i] == action)
            return true;
    }
    return false;
}

static void print_card(const struct screen *screen, const botifarra_view *view,
                       botifarra_action card)
{
    const char *code = botifarra_action_name(card);
    struct sentence coloured = in_suit_colour(screen, botifarra_card_suit(card), code);
    printf("%*s", CODE_COLUMNS - columns_of(code), "");
    if (is_legal(view, card))
        printf("[%s]", coloured.text);
    else if (view->phase == BOTIFARRA_PHASE_PLAYING)
        printf(" %s ", styled(screen, FAINT, code).text);
    else
        printf(" %s ", coloured.text);
}

static void print_suit(const struct screen *screen, const botifarra_view *view, int suit)
{
    int padding = NAME_COLUMNS - 4 - columns_of(trump_text(screen, suit));
    printf("  │ %s%*s", trump_name(screen, suit).text, padding, "");
    for (int i = 0; i < view->card_count; i++) {
        if (botifarra_card_suit(view->cards[i]) == suit)
            print_card(screen, view, view->cards[i]);
    }
    putchar('\n');
}

static struct sentence winning_card(const struct screen *screen, const botifarra_trick *trick)
{
    int index = 0;
    while (trick->moves[index].seat != trick->winner)
        index++;
    return card_name(screen, trick->moves[index].action);
}

static void print_standing(const struct screen *screen, const botifarra_view *view)
{
    enum language language = screen->language;
    printf("  │ %s", saying_with(language, SAY_CONTRACT, trump_name(screen, view->trump).text,
                                 number_words(view->multiplier).text)
                         .text);
    if (view->phase == BOTIFARRA_PHASE_PLAYING)
        printf(" · %s", saying_with(language, SAY_TRICKS, number_words(view->tricks_won[0]).text,
                                    number_words(view->tricks_won[1]).text)
                            .text);
    if (view->trick.count > 0)
        printf(" · %s",
               saying_with(language, SAY_WINNING, seat_name(screen, view->trick.winner)).text);
    putchar('\n');
}

void screen_cards(const struct screen *screen, const botifarra_view *view)
{
    if (view->trump != BOTIFARRA_NONE)
        print_standing(screen, view);
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        print_suit(screen, view, suit);
}

static enum saying question_for(const botifarra_view *view)
{
    if (view->phase == BOTIFARRA_PHASE_PLAYING)
        return view->trick.count == 0 ? SAY_ASK_LEAD : SAY_ASK_CARD;
    return view->phase == BOTIFARRA_PHASE_DECLARING ? SAY_ASK_TRUMP : SAY_ASK_DOUBLE;
}

void screen_prompt(const struct screen *screen, const botifarra_view *view)
{
    printf("%s ", text_of(screen, question_for(view)));
    if (view->phase != BOTIFARRA_PHASE_PLAYING) {
        for (int i = 0; i < view->legal_count; i++)
            printf("[%s] ", action_words(screen, view->legal[i]).text);
    } else if (view->legal_count == 1) {
        const char *code = botifarra_action_name(view->legal[0]);
        printf("(%s) ", saying_with(screen->language, SAY_ONLY_CARD, code).text);
    }
    printf("> ");
}

void screen_refusal(const struct screen *screen, const botifarra_view *view, botifarra_status why)
{
    if (why == BOTIFARRA_MUST_FOLLOW_SUIT) {
        struct sentence led = trump_name(screen, botifarra_card_suit(view->trick.moves[0].action));
        printf("  %s\n", saying_with(screen->language, SAY_MUST_FOLLOW_SUIT, led.text).text);
    } else if (why == BOTIFARRA_MUST_BEAT) {
        struct sentence best = winning_card(screen, &view->trick);
        printf("  %s\n", saying_with(screen->language, SAY_MUST_BEAT, best.text).text);
    } else if (why == BOTIFARRA_MUST_PLAY_LOWEST) {
        bool partner_wins = view->trick.winner == BOTIFARRA_SEAT_PARTNER;
        screen_note(screen, partner_wins ? SAY_LOWEST_OR_COUNTING : SAY_MUST_PLAY_LOWEST);
    } else {
        screen_note(screen, why == BOTIFARRA_NOT_IN_HAND ? SAY_NOT_IN_HAND : SAY_NOT_OFFERED);
    }
}

/* In a column, to one decimal. */
static struct sentence figure(const struct screen *screen, int32_t hundredths, bool with_sign)
{
    struct sentence words;
    snprintf(words.text, sizeof words.text, with_sign ? "%+9.1f" : "%9.1f", hundredths / 100.0);
    if (screen->language != ENGLISH)
        *strchr(words.text, '.') = ',';
    return words;
}

/* Broken at spaces, with its later lines under its first word. */
static void print_wrapped(const char *start, const char *text)
{
    int column = printf("%s", start);
    while (*text) {
        struct sentence word;
        text += snprintf(word.text, sizeof word.text, "%.*s", (int)strcspn(text, " "), text);
        text += strspn(text, " ");
        if (column + 1 + columns_of(word.text) > LINE_COLUMNS)
            column = printf("\n%*s", (int)strlen(start), "") - 1;
        printf(" %s", word.text);
        column += 1 + columns_of(word.text);
    }
    putchar('\n');
}

static void print_reasons(const struct screen *screen, const botifarra_explanation *why,
                          botifarra_action action)
{
    printf("  %s\n",
           saying_with(screen->language, SAY_HINT, action_words(screen, why->hint).text).text);
    if (action == BOTIFARRA_NONE || action == why->hint)
        print_wrapped(" ", why->summary.text);
    else
        printf(
            "  %s\n",
            saying_with(screen->language, SAY_HINT_ABOUT, action_words(screen, action).text).text);
    for (int i = 0; i < why->reason_count && i < MOST_REASONS; i++)
        print_wrapped(why->reasons[i].in_favour ? "   +" : "   -", why->reasons[i].text);
}

void screen_hint(const struct screen *screen, const botifarra_game *game,
                 const botifarra_view *view, botifarra_action action)
{
    botifarra_explanation why;
    botifarra_advice advice;
    botifarra_status status = botifarra_explain(game, action, screen->language, &why, sizeof why);
    if (status != BOTIFARRA_OK) {
        screen_refusal(screen, view, status);
        return;
    }
    print_reasons(screen, &why, action);
    if (action != BOTIFARRA_NONE)
        return;
    botifarra_get_advice(game, &advice, sizeof advice);
    puts(styled(screen, FAINT, text_of(screen, SAY_HINT_COLUMNS)).text);
    for (const botifarra_appraisal *it = advice.options; it < advice.options + advice.count; it++)
        printf("%s%s  %s\n", figure(screen, it->points, false).text,
               figure(screen, it->gain, true).text, action_words(screen, it->action).text);
}

void screen_last_tricks(const struct screen *screen, const botifarra_view *view)
{
    if (view->tricks_won[0] + view->tricks_won[1] == 0)
        screen_note(screen, SAY_NO_TRICKS);
    for (int team = 0; team < 2; team++) {
        const botifarra_trick *trick = &view->last_tricks[team];
        if (trick->count > 0)
            puts(
                saying_with(screen->language, SAY_LAST_TRICK, text_of(screen, SAY_US + team)).text);
        print_moves(screen, trick->moves, trick->count);
    }
}
