/* What somebody's program writes in the arena, after a first byte that picks how far the hand is.
 */
#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "api/cli/outside/outside_bot.h"
#include "api/game/game_json.h"
#include "tests/fuzz/fuzz.h"

/* Short of the last trick, after which the bot would count on into the next hand. */
enum { MAX_TURNS = 40 };

static struct outsider *bot;
static struct forfeit forfeit;
static struct child *children[SEATS];
static int output;

/* No process is started: each seat's output is one file. */
enum error child_start(struct child *child, const struct child_group *group, char **command,
                       struct problem *problem)
{
    static int seat;
    (void)group;
    (void)command;
    (void)problem;
    *child = (struct child){.input = open("/dev/null", O_WRONLY), .output = output};
    children[seat++] = child;
    return OK;
}

static struct outlook outlook_after(int turns)
{
    struct rules rules = rules_default();
    struct hand hand = hand_shuffled(&rules, 0, &(struct rng){0});
    for (int turn = 0; turn < turns; turn++)
        hand_apply(&hand, set_lowest(hand_legal(&hand.open, hand.held[hand.open.turn])));
    return outlook_in_hand(&hand, &(struct game){0});
}

void fuzz_prepare(void)
{
    struct problem problem;
    output = memfd_create("output", 0);
    struct outside_bot *started = outside_bot_start("a bot", NULL, 3600, &forfeit, &problem);
    require(started);
    bot = outside_bot_player(started);
    for (int turns = 1; turns < MAX_TURNS; turns += 9) {
        struct outlook outlook = outlook_after(turns);
        struct buffer line = {0};
        buffer_printf(&line, "%c\r\n{\"turn\":%d,\"action\":\"%s\"}\r\n", turns, turns + 1,
                      action_name(set_lowest(outlook_legal(&outlook))));
        fuzz_seed(line.data, line.length);
        buffer_clear(&line);
    }
}

/* It is printed on a terminal: what it did, what it wrote, and what it was sent. */
static void check_account(const struct buffer *account)
{
    int lines = 0;
    for (size_t i = 0; i < account->length; i++) {
        lines += account->data[i] == '\n';
        require(account->data[i] == '\n' || isprint((unsigned char)account->data[i]));
    }
    require(lines == 2 || lines == 3);
}

static void check_answer(const char *written, int turn, action_t chosen, struct arena *arena)
{
    require(strchr(written, '{'));
    const json_t *answer =
        arena_json(arena, json_loads(strchr(written, '{'), JSON_DISABLE_EOF_CHECK, NULL));
    const char *action = json_string_value(json_object_get(answer, "action"));
    require(json_number_value(json_object_get(answer, "turn")) == turn);
    require(action && strcasestr(action, action_name(chosen)));
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    if (length == 0)
        return false;
    require(ftruncate(output, 0) == 0 && lseek(output, 0, SEEK_SET) == 0 &&
            pwrite(output, bytes + 1, length - 1, 0) == (ssize_t)length - 1);
    int turns = bytes[0] % MAX_TURNS;
    struct outlook outlook = outlook_after(turns);
    children[outlook.open.turn]->unread_length = 0;
    /* No child has this id, so one whose output ends is not waited for. */
    children[outlook.open.turn]->pid = getpid();
    action_t chosen = bot->choose(bot, &outlook);
    require(set_has(outlook_legal(&outlook), chosen));

    bool is_taken = !forfeit.by;
    if (is_taken)
        check_answer(arena_text(arena, (const char *)bytes + 1, length - 1), turns + 1, chosen,
                     arena);
    else
        check_account(&forfeit.account);
    buffer_clear(&forfeit.account);
    forfeit.by = NULL;
    return is_taken;
}
