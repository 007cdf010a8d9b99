#include "tests/bench/load/crowd.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "api/base/memory.h"
#include "engine/rules/rng.h"
#include "tests/bench/load/loopback.h"

enum {
    MAX_PARTIES = 20000,
    MAX_LINE_BYTES = 2048,
    MAX_REFUSALS_SHOWN = 5,
    FIRST_CONNECTS_APART_US = 150,
    CONNECT_SWEEP_US = 10000,
    /* A lost socket is tried again within this, and each failure doubles it a few times. */
    FIRST_RETRY_US = 500000,
    MAX_DOUBLINGS = 3,
};

struct tally {
    struct buffer latencies; /* of int64_t: microseconds from a move's sending to its last hearer */
    long bytes;
    long bot_moves;
    long chat_frames;
    long refusals;
    long lost_sockets;
};

static struct {
    int epoll;
    int port;
    const struct dialect *dialect;
    struct rng rng;
    int count;
    struct party parties[MAX_PARTIES];

    int64_t period;
    int64_t period_began_at;
    double moments[MAX_PARTIES]; /* each party's, as a share of the period; in order */
    int next_to_move;

    int unconnected;
    int64_t sweep_at;
    struct tally tally;
} crowd = {.period = PERIOD_REST};

static bool all_seated(const struct party *party)
{
    for (int i = 0; i < party->size; i++) {
        if (!party->clients[i].seated)
            return false;
    }
    return true;
}

static void move_if_due(struct party *party)
{
    bool due = party->due || crowd.period == PERIOD_FLAT_OUT;
    if (!due || party->sent.by || !party->next.by || !all_seated(party))
        return;
    party->sent = party->next;
    party->next.by = NULL;
    party->due = false;
    party->told = 0;
    party->sent_at = now_us();
    crowd.dialect->act(&party->sent);
}

static void note_told(struct party *party)
{
    if (!party->sent.by || ++party->told < party->size)
        return;
    int64_t latency = now_us() - party->sent_at;
    buffer_append(&crowd.tally.latencies, &latency, sizeof latency);
    /* An update from before the move may have offered its turn again. */
    if (party->next.turn <= party->sent.turn)
        party->next.by = NULL;
    party->sent.by = NULL;
    party->interrupted &= !all_seated(party);
}

/* An action that had no answer is sent again, as the client guide says. */
static void note_seated(struct client *client)
{
    struct party *party = client->party;
    client->seated = true;
    client->failed_tries = 0;
    if (party->sent.by == client && party->told == 0)
        crowd.dialect->act(&party->sent);
}

static void on_opened(struct wire *wire)
{
    if (crowd.dialect->greet)
        crowd.dialect->greet((struct client *)wire);
}

static void on_frame(struct wire *wire, const char *frame, size_t length)
{
    struct client *client = (struct client *)wire;
    enum news news = crowd.dialect->on_frame(client, frame, length);
    crowd.tally.bytes += (long)length;
    crowd.tally.bot_moves += news == NEWS_BOT_MOVE;
    crowd.tally.chat_frames += news == NEWS_CHAT;
    if (news == NEWS_MOVE)
        note_told(client->party);
    else if (news == NEWS_SEATED)
        note_seated(client);
    else if (news == NEWS_TRY_LATER)
        shutdown(wire->descriptor, SHUT_RD); /* and so it starts over */
    else if (news == NEWS_REFUSAL && crowd.tally.refusals++ < MAX_REFUSALS_SHOWN)
        fprintf(stderr, "refused: %s\n", frame);
    move_if_due(client->party);
}

static void connect_later(struct client *client)
{
    int doublings = client->failed_tries < MAX_DOUBLINGS ? client->failed_tries : MAX_DOUBLINGS;
    client->failed_tries++;
    client->connect_at = now_us() + rng_below(&crowd.rng, FIRST_RETRY_US << doublings);
    crowd.unconnected++;
}

static void connect_now(struct client *client)
{
    crowd.unconnected--;
    client->connect_at = 0;
    client->greeted = false;
    client->wire.descriptor = loopback_connect(crowd.port);
    if (client->wire.descriptor < 0)
        connect_later(client);
    else
        poll_for(crowd.epoll, EPOLL_CTL_ADD, client->wire.descriptor, EPOLLOUT, client);
}

static bool greet(struct client *client)
{
    client->greeted = true;
    poll_for(crowd.epoll, EPOLL_CTL_MOD, client->wire.descriptor, EPOLLIN, client);
    return wire_shake_hands(&client->wire, client->path, client->token);
}

void crowd_serve(struct client *client)
{
    static const struct wire_listener listener = {on_opened, on_frame};
    if (client->greeted ? wire_read(&client->wire, &listener) : greet(client))
        return;
    crowd.tally.lost_sockets += client->seated;
    client->party->interrupted |= client->seated;
    client->seated = false;
    wire_close(&client->wire);
    connect_later(client);
}

static int64_t connect_the_due(int64_t now)
{
    if (crowd.unconnected == 0 || now < crowd.sweep_at)
        return crowd.unconnected ? crowd.sweep_at : INT64_MAX;
    for (struct party *party = crowd.parties; party < crowd.parties + crowd.count; party++) {
        for (struct client *it = party->clients; it < party->clients + party->size; it++) {
            if (it->connect_at && it->connect_at <= now)
                connect_now(it);
        }
    }
    return crowd.sweep_at = now + CONNECT_SWEEP_US;
}

static int64_t move_the_due(int64_t now)
{
    while (crowd.period > 0) {
        int64_t moment = crowd.period_began_at +
                         (int64_t)(crowd.moments[crowd.next_to_move] * (double)crowd.period);
        if (moment > now)
            return moment;
        struct party *party = &crowd.parties[crowd.next_to_move];
        party->due = true;
        move_if_due(party);
        crowd.next_to_move = (crowd.next_to_move + 1) % crowd.count;
        crowd.period_began_at += crowd.next_to_move ? 0 : crowd.period;
    }
    return INT64_MAX;
}

int64_t crowd_advance(void)
{
    int64_t now = now_us();
    int64_t next_connect = connect_the_due(now);
    int64_t next_move = move_the_due(now);
    return next_connect < next_move ? next_connect : next_move;
}

void crowd_set_period(int64_t period)
{
    crowd.period = period;
    crowd.period_began_at = now_us();
    crowd.next_to_move = 0;
    for (int i = 0; i < crowd.count; i++) {
        crowd.parties[i].due = false;
        move_if_due(&crowd.parties[i]);
    }
}

static struct party *party_at(const char *table)
{
    struct party *last = crowd.count ? &crowd.parties[crowd.count - 1] : NULL;
    if (last && strcmp(last->table, table) == 0 && last->size < MAX_PARTY)
        return last;
    if (crowd.count == MAX_PARTIES)
        die("too many tables");
    crowd.moments[crowd.count] = rng_next_half(&crowd.rng) / (double)UINT32_MAX;
    crowd.parties[crowd.count].table = must_copy(table);
    return &crowd.parties[crowd.count++];
}

static int compare_moments(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void crowd_gather(int epoll, int port, const struct dialect *dialect, FILE *seats)
{
    crowd.epoll = epoll;
    crowd.port = port;
    crowd.dialect = dialect;
    int64_t began_at = now_us();
    for (char line[MAX_LINE_BYTES]; fgets(line, sizeof line, seats) && *line != '\n';) {
        const char *table = strtok(line, " \n");
        const char *path = strtok(NULL, " \n");
        const char *token = strtok(NULL, " \n");
        if (!path)
            die("a seat needs a table and a path");
        struct party *party = party_at(table);
        party->clients[party->size++] = (struct client){
            .party = party,
            .path = must_copy(path),
            .token = must_copy(token ? token : ""),
            .connect_at = began_at + (int64_t)crowd.unconnected++ * FIRST_CONNECTS_APART_US,
        };
    }
    if (crowd.count == 0)
        die("no seats were given");
    qsort(crowd.moments, (size_t)crowd.count, sizeof(double), compare_moments);
}

static int compare_latencies(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void print_latencies(struct buffer *latencies)
{
    int64_t *sorted = (int64_t *)latencies->data;
    size_t count = latencies->length / sizeof *sorted;
    printf("\"moves\":%zu", count);
    if (count == 0)
        return;
    qsort(sorted, count, sizeof *sorted, compare_latencies);
    size_t median = count / 2;
    size_t p99 = count * 99 / 100;
    printf(",\"medianMs\":%.3f,\"p99Ms\":%.3f,\"worstMs\":%.3f", (double)sorted[median] / 1000,
           (double)sorted[p99] / 1000, (double)sorted[count - 1] / 1000);
}

void crowd_report(void)
{
    struct tally *tally = &crowd.tally;
    int unseated = 0;
    int interrupted = 0;
    int moving = 0;
    for (const struct party *party = crowd.parties; party < crowd.parties + crowd.count; party++) {
        unseated += !all_seated(party);
        interrupted += party->interrupted;
        moving += party->sent.by != NULL;
    }
    printf("{\"unseatedTables\":%d,\"interruptedTables\":%d,\"movesUnderWay\":%d,\"bytes\":%ld,"
           "\"botMoves\":%ld,\"chatFrames\":%ld,\"refusals\":%ld,\"lostSockets\":%ld,",
           unseated, interrupted, moving, tally->bytes, tally->bot_moves, tally->chat_frames,
           tally->refusals, tally->lost_sockets);
    print_latencies(&tally->latencies);
    puts("}");
    fflush(stdout);
    buffer_clear(&tally->latencies);
    *tally = (struct tally){0};
}
