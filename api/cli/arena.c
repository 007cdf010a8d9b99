/* `botifarra arena`: two bots on duplicate deals, on as many threads as there are cores. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/base/memory.h"
#include "api/base/thread.h"
#include "api/cli/commands.h"
#include "api/cli/flags.h"
#include "api/cli/progress.h"
#include "engine/bot/search.h"
#include "engine/train/arena.h"

enum { MAX_THREADS = 256, MAX_EFFORT = 100000 };

struct arena_flags {
    int32_t variant;
    int32_t pairs;
    int32_t games;
    int32_t seed;
    int32_t threads;
};

#define AT(field) offsetof(struct arena_flags, field)

static const struct flag known_flags[] = {
    {"variant", "lliure|obligada", "Which cards may be played (lliure)", AT(variant), FLAG_CHOICE,
     LLIURE, 0},
    {"pairs", "N", "How many pairs to play (1600)", AT(pairs), FLAG_NUMBER, 2, 10000000},
    {"games", "", "Whole games to 101, with declaring and doubling", AT(games),
     .kind = FLAG_SWITCH},
    {"seed", "N", "The same number gives the same result (1)", AT(seed), FLAG_NUMBER, 0, INT32_MAX},
    {"threads", "N", "By default, one for each core", AT(threads), FLAG_NUMBER, 1, MAX_THREADS},
    {0},
};

void arena_help(void)
{
    puts("Usage: botifarra arena BOT BOT [OPTION]...\n\n"
         "Plays each deal twice, with the teams swapped, and prints the first bot's margin: its\n"
         "points minus 36, a hand. Trumps are the dealer's longest suit, and nobody doubles.\n\n"
         "A BOT is a level (beginner, club, expert) or a reference (random, heuristic, sampler,\n"
         "first-policy). expert:N and sampler:N search with N% of the usual effort.\n\nOptions:");
    flags_print(known_flags);
}

static enum error read_effort(const char *typed, struct player *player, struct problem *problem)
{
    if (!player_searches(player))
        return fail(problem, ERROR_INVALID_REQUEST, "%s does not search, so it has no effort",
                    player_name(player->kind));
    char *end;
    long effort = strtol(typed, &end, 10);
    if (*end || effort < 1 || effort > MAX_EFFORT)
        return fail(problem, ERROR_INVALID_REQUEST, "an effort must be a number from 1 to %d",
                    MAX_EFFORT);
    player->effort = (int)effort;
    return OK;
}

static enum error read_player(const char *typed, struct player *player, struct problem *problem)
{
    size_t length = strcspn(typed, ":");
    for (enum player_kind kind = 0; kind < PLAYER_KINDS; kind++) {
        if (strlen(player_name(kind)) == length && flags_spell(typed, player_name(kind), length)) {
            *player = (struct player){kind, EXPERT_EFFORT};
            return typed[length] ? read_effort(typed + length + 1, player, problem) : OK;
        }
    }
    return fail(problem, ERROR_INVALID_REQUEST,
                "there is no bot \"%s\": see botifarra arena --help", typed);
}

static int64_t thread_cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

struct tournament {
    struct contest contest;
    int pairs;
    pthread_mutex_t lock; /* over the rest */
    int pairs_begun;
    struct standing standing;
    struct progress progress;
};

struct figure {
    char text[64];
};

static struct figure figure_of(const struct tournament *tournament)
{
    struct figure figure;
    double mean = standing_mean(&tournament->standing);
    double error = standing_error(&tournament->standing);
    if (tournament->contest.whole_games)
        snprintf(figure.text, sizeof figure.text, "wins %.1f%% ±%.1f", 100 * mean, 100 * error);
    else
        snprintf(figure.text, sizeof figure.text, "margin %+.2f ±%.2f", mean, error);
    return figure;
}

static void *play_pairs(void *context)
{
    struct tournament *tournament = context;
    struct arena_room *room = must_alloc(sizeof *room);
    pthread_mutex_lock(&tournament->lock);
    while (tournament->pairs_begun < tournament->pairs) {
        int number = tournament->pairs_begun++;
        pthread_mutex_unlock(&tournament->lock);
        struct pair_result pair = arena_play_pair(&tournament->contest, number, room);
        pthread_mutex_lock(&tournament->lock);
        standing_add(&tournament->standing, &pair);
        char remark[96];
        snprintf(remark, sizeof remark, "pairs, %s", figure_of(tournament).text);
        progress_show(&tournament->progress, tournament->standing.pairs, tournament->pairs, remark);
    }
    pthread_mutex_unlock(&tournament->lock);
    free(room);
    return NULL;
}

static void report(const struct tournament *tournament, char **names)
{
    const struct pair_result *sum = &tournament->standing.sum;
    printf("%s against %s in %s: %s\n", names[0], names[1],
           tournament->contest.variant == LLIURE ? "lliure" : "obligada",
           figure_of(tournament).text);
    printf("%d pairs of %s, %d hands, seed %u\n", tournament->pairs,
           tournament->contest.whole_games ? "games" : "deals", sum->hands,
           tournament->contest.seed);
    for (int i = 0; i < 2; i++) {
        if (sum->cost[i].decisions)
            printf("%s took %.2f ms of CPU for each move that was not forced\n", names[i],
                   (double)sum->cost[i].nanoseconds / 1e6 / sum->cost[i].decisions);
    }
}

static enum error read_contest(int argc, char **argv, struct contest *contest,
                               struct arena_flags *flags, struct problem *problem)
{
    if (argc < 2 || argv[0][0] == '-' || argv[1][0] == '-')
        return fail(problem, ERROR_INVALID_REQUEST,
                    "name two bots first, as in: botifarra arena club random");
    if (read_player(argv[0], &contest->players[0], problem) ||
        read_player(argv[1], &contest->players[1], problem) ||
        flags_read(&(struct command_line){"arena", known_flags, .fields = flags}, argc - 2,
                   argv + 2, problem))
        return problem->error;
    contest->variant = flags->variant;
    contest->whole_games = flags->games;
    contest->seed = (uint32_t)flags->seed;
    return OK;
}

int arena_main(int argc, char **argv)
{
    int cores = thread_cores();
    struct arena_flags flags = {
        .pairs = 1600, .seed = 1, .threads = cores < MAX_THREADS ? cores : MAX_THREADS};
    struct tournament tournament = {.contest.clock = thread_cpu_time,
                                    .lock = PTHREAD_MUTEX_INITIALIZER,
                                    .progress = progress_start()};
    struct problem problem;
    if (read_contest(argc, argv, &tournament.contest, &flags, &problem))
        return complain(&problem, EXIT_USAGE);
    tournament.pairs = flags.pairs;

    pthread_t helpers[MAX_THREADS];
    for (int i = 1; i < flags.threads; i++)
        helpers[i] = thread_start("arena", play_pairs, &tournament);
    play_pairs(&tournament);
    for (int i = 1; i < flags.threads; i++)
        pthread_join(helpers[i], NULL);
    progress_end();
    report(&tournament, argv);
    return EXIT_SUCCESS;
}
