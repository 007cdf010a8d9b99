/*
 * Plays at many tables of one server: players botifarra|chat|relay|colyseus PORT SEATS_FILE
 *
 * It runs until its input ends, and takes a command a line:
 *
 *   play MS   each table moves once in that many milliseconds; with 0, as fast as it can
 *   rest      nobody moves
 *   report    prints what has happened since the last report
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/bench/load/crowd.h"
#include "tests/bench/load/loopback.h"

enum { LONGEST_WAIT_US = 1000000 };

/* False at the end of the input, which is not buffered, so that epoll sees every line. */
static bool obey_command(void)
{
    static const char play[] = "play ";
    char line[64];
    if (!fgets(line, sizeof line, stdin))
        return false;
    if (strncmp(line, play, strlen(play)) == 0)
        crowd_set_period((int64_t)number_from(line + strlen(play)) * 1000);
    else if (strcmp(line, "rest\n") == 0)
        crowd_set_period(PERIOD_REST);
    else if (strcmp(line, "report\n") == 0)
        crowd_report();
    else
        die(line);
    return true;
}

/* To the microsecond: whole milliseconds would send moves in bunches, which cost a server less. */
static int wait_until(int epoll, int64_t moment, struct epoll_event events[MAX_EVENTS])
{
    int64_t left = moment - now_us();
    left = left < 0 ? 0 : left > LONGEST_WAIT_US ? LONGEST_WAIT_US : left;
    struct timespec timeout = {.tv_sec = left / 1000000, .tv_nsec = left % 1000000 * 1000};
    return epoll_pwait2(epoll, events, MAX_EVENTS, &timeout, NULL);
}

int main(int argc, char **argv)
{
    const struct dialect *dialect = argc == 4 ? dialect_named(argv[1]) : NULL;
    FILE *seats = dialect ? fopen(argv[3], "re") : NULL;
    if (!seats)
        die("usage: players botifarra|chat|relay|colyseus PORT SEATS_FILE");
    raise_descriptor_limit();
    setvbuf(stdin, NULL, _IONBF, 0);
    int epoll = epoll_create1(0);
    poll_for(epoll, EPOLL_CTL_ADD, STDIN_FILENO, EPOLLIN, NULL);
    crowd_gather(epoll, number_from(argv[2]), dialect, seats);
    fclose(seats);

    for (;;) {
        struct epoll_event events[MAX_EVENTS];
        int count = wait_until(epoll, crowd_advance(), events);
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr)
                crowd_serve(events[i].data.ptr);
            else if (!obey_command())
                return EXIT_SUCCESS;
        }
    }
}
