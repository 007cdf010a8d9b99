/* botifarra play: a game against the bots, which knows the engine only by its public header. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "api/base/arena.h"
#include "api/base/clock.h"
#include "api/cli/commands.h"
#include "api/cli/play/file.h"
#include "api/cli/play/flags.h"
#include "api/cli/play/input.h"
#include "api/cli/play/screen.h"

/* In paces. */
enum { PAUSE_BEFORE_BOT = 1, PAUSE_BEFORE_LEAD = 2, PAUSE_BEFORE_DEAL = 4 };

struct sitting {
    int argc;
    char **argv;
    struct play_flags flags;
    struct screen screen;
    struct path file;
    botifarra_game *game;
    botifarra_game *spare;
    void *bytes; /* botifarra_game_size() of them */
    struct problem problem;
};

static enum error give_up(struct sitting *sitting, enum trouble_kind trouble)
{
    const char *cause = strerror(errno);
    return fail(
        &sitting->problem, trouble == TROUBLE_OTHER_RULES ? ERROR_INVALID_REQUEST : ERROR_INTERNAL,
        "%s",
        say_trouble(sitting->screen.language, trouble, .file = sitting->file.text, .cause = cause)
            .text);
}

static botifarra_view view_of(const botifarra_game *game)
{
    botifarra_view view;
    botifarra_get_view(game, &view, sizeof view);
    return view;
}

static void welcome(const struct sitting *sitting, bool resumed)
{
    botifarra_options options;
    botifarra_get_options(sitting->game, &options, sizeof options);
    screen_welcome(&sitting->screen, &options, resumed);
}

/* In that order, so that whatever the player has seen survives a crash. */
static enum error save_and_show(struct sitting *sitting)
{
    size_t length = botifarra_save(sitting->game, sitting->bytes, botifarra_game_size());
    if (!save_file_write(&sitting->file, sitting->bytes, length))
        return give_up(sitting, TROUBLE_CANNOT_SAVE);
    botifarra_view view = view_of(sitting->game);
    botifarra_event event;
    for (int i = 0; botifarra_get_event(sitting->game, i, &event, sizeof event); i++)
        screen_event(&sitting->screen, &view, &event);
    return OK;
}

static enum error start_new(struct sitting *sitting)
{
    struct play_flags *flags = &sitting->flags;
    if (!flags->seed.given && getentropy(&flags->seed.number, sizeof flags->seed.number) != 0)
        return fail(&sitting->problem, ERROR_INTERNAL, "cannot shuffle: %s", strerror(errno));
    if (botifarra_start(sitting->game, &flags->options, sizeof flags->options, flags->seed.number))
        return fail(&sitting->problem, ERROR_INVALID_REQUEST, "those rules are not valid");
    welcome(sitting, false);
    return save_and_show(sitting);
}

static enum error start_over(struct sitting *sitting)
{
    struct path kept;
    if (!save_file_set_aside(&sitting->file, &kept))
        return give_up(sitting, TROUBLE_CANNOT_SAVE);
    puts(say_set_aside(sitting->screen.language, .file = kept.text).text);
    return start_new(sitting);
}

/* So that the command which began a game also resumes it, and no flag is silently ignored. */
static bool flags_fit_saved_game(struct sitting *sitting)
{
    botifarra_options saved;
    struct play_flags asked;
    botifarra_get_options(sitting->game, &saved, sizeof saved);
    play_flags_read(&asked, &saved, sitting->argc, sitting->argv, &sitting->problem);
    if (memcmp(&asked.options, &saved, sizeof saved) != 0)
        return false;
    return !asked.seed.given ||
           (botifarra_start(sitting->spare, &saved, sizeof saved, asked.seed.number) == 0 &&
            botifarra_compare(sitting->game, sitting->spare) != BOTIFARRA_DIVERGED);
}

static enum error resume(struct sitting *sitting, size_t length)
{
    botifarra_status status = botifarra_restore(sitting->game, sitting->bytes, length);
    if (status != BOTIFARRA_OK)
        return give_up(sitting, status == BOTIFARRA_SAVE_TOO_NEW ? TROUBLE_SAVE_TOO_NEW
                                                                 : TROUBLE_SAVE_DAMAGED);
    botifarra_view view = view_of(sitting->game);
    if (view.phase == BOTIFARRA_PHASE_FINISHED)
        return start_over(sitting);
    if (!flags_fit_saved_game(sitting))
        return give_up(sitting, TROUBLE_OTHER_RULES);
    welcome(sitting, true);
    screen_recap(&sitting->screen, &view);
    return OK;
}

static enum error sit_down(struct sitting *sitting)
{
    if (!save_file_locate(sitting->flags.save, &sitting->file))
        return give_up(sitting, TROUBLE_CANNOT_SAVE);
    if (!save_file_lock(&sitting->file))
        return give_up(sitting, errno == EWOULDBLOCK ? TROUBLE_IN_USE : TROUBLE_CANNOT_SAVE);
    ssize_t length = save_file_read(&sitting->file, sitting->bytes, botifarra_game_size());
    if (length < 0)
        return errno == ENOENT ? start_new(sitting) : give_up(sitting, TROUBLE_CANNOT_READ);
    return sitting->flags.new_game ? start_over(sitting) : resume(sitting, (size_t)length);
}

static void answer(const struct sitting *sitting, const botifarra_view *view, struct input input)
{
    const struct screen *screen = &sitting->screen;
    switch (input.wish) {
    case WISH_ACT:
        screen_refusal(screen, view, botifarra_check(sitting->game, input.action));
        break;
    case WISH_HELP:
        printf("\n%s\n\n", say_help(screen->language).text);
        screen_cards(screen, view);
        break;
    case WISH_HINT:
        screen_hint(screen, sitting->game, view, input.action);
        break;
    case WISH_LAST_TRICKS:
        screen_last_tricks(screen, view);
        break;
    case WISH_TABLE:
        screen_recap(screen, view);
        screen_cards(screen, view);
        break;
    case WISH_NO_SUCH_CARD:
        screen_refusal(screen, view, BOTIFARRA_NOT_IN_HAND);
        break;
    default:
        screen_note(screen, input.wish == WISH_AMBIGUOUS ? NOTE_AMBIGUOUS : NOTE_NOT_UNDERSTOOD);
    }
}

/* Asks until the player has acted. False if they leave instead. */
static bool take_turn(struct sitting *sitting, const botifarra_view *view)
{
    screen_cards(&sitting->screen, view);
    for (;;) {
        screen_prompt(&sitting->screen, view);
        fflush(stdout);
        struct input input = input_read(view);
        /* Only a terminal echoes the end of the line. */
        if (feof(stdin) || !isatty(STDIN_FILENO))
            putchar('\n');
        if (input.wish == WISH_QUIT)
            return false;
        if (input.wish == WISH_ACT && botifarra_act(sitting->game, input.action) == BOTIFARRA_OK)
            return true;
        answer(sitting, view, input);
    }
}

static void let_bots_move(struct sitting *sitting, const botifarra_view *view)
{
    bool leads = view->phase == BOTIFARRA_PHASE_PLAYING && view->trick.count == 0;
    int paces = view->phase == BOTIFARRA_PHASE_BETWEEN_HANDS ? PAUSE_BEFORE_DEAL
                : leads                                      ? PAUSE_BEFORE_LEAD
                                                             : PAUSE_BEFORE_BOT;
    fflush(stdout);
    clock_sleep(paces * sitting->flags.pace_ms);
    botifarra_step(sitting->game);
}

static struct words farewell;

/* The file is whole at every instant, so there is nothing to finish. */
static void on_interrupt(int number)
{
    bool said = write(STDOUT_FILENO, farewell.text, strlen(farewell.text)) > 0;
    (void)said;
    raise(number);
}

static void say_farewell_on_interrupt(const struct screen *screen)
{
    snprintf(farewell.text, sizeof farewell.text, "\n%.1000s\n",
             say_goodbye(screen->language).text);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESETHAND},
              NULL);
}

static enum error play(struct sitting *sitting)
{
    if (sit_down(sitting))
        return sitting->problem.error;
    say_farewell_on_interrupt(&sitting->screen);
    for (;;) {
        botifarra_view view = view_of(sitting->game);
        if (view.phase == BOTIFARRA_PHASE_FINISHED)
            return OK;
        if (view.turn != BOTIFARRA_SEAT_PLAYER) {
            let_bots_move(sitting, &view);
        } else if (!take_turn(sitting, &view)) {
            puts(say_goodbye(sitting->screen.language).text);
            return OK;
        }
        if (save_and_show(sitting))
            return sitting->problem.error;
    }
}

int play_main(int argc, char **argv)
{
    struct sitting sitting = {.argc = argc, .argv = argv};
    if (play_flags_read(&sitting.flags, &(botifarra_options){0}, argc, argv, &sitting.problem) ||
        play_flags_check(&sitting.flags, &sitting.problem))
        return complain(&sitting.problem, EXIT_USAGE);
    sitting.screen = (struct screen){(enum language)sitting.flags.language, sitting.flags.colour};

    struct arena arena = {0};
    sitting.game = arena_alloc(&arena, botifarra_game_size());
    sitting.spare = arena_alloc(&arena, botifarra_game_size());
    sitting.bytes = arena_alloc(&arena, botifarra_game_size());
    enum error error = play(&sitting);
    arena_clear(&arena);
    fflush(stdout);
    if (error)
        return complain(&sitting.problem,
                        error == ERROR_INVALID_REQUEST ? EXIT_USAGE : EXIT_FAILURE);
    return EXIT_SUCCESS;
}
