/*
 * Sends HTTP requests as fast as they are answered: requests PORT MILLISECONDS FILE...
 *
 * Each file holds one whole request, and has a connection of its own. At the end it prints how many
 * replies were successes and how many were not.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "api/base/buffer.h"
#include "api/base/memory.h"
#include "tests/bench/load/loopback.h"

enum { CHUNK_BYTES = 16384, POLL_MS = 10 };

struct caller {
    int socket;
    struct buffer request;
    size_t sent;
    struct buffer reply;
};

static struct {
    long succeeded;
    long refused;
} replies;

static void read_request(struct buffer *request, const char *path)
{
    char chunk[CHUNK_BYTES];
    FILE *file = fopen(path, "re");
    if (!file)
        die(path);
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file));)
        buffer_append(request, chunk, length);
    fclose(file);
}

static void send_more(struct caller *caller)
{
    while (caller->sent < caller->request.length) {
        ssize_t sent = send(caller->socket, caller->request.data + caller->sent,
                            caller->request.length - caller->sent, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN)
            die("send");
        if (sent < 0)
            return;
        caller->sent += (size_t)sent;
    }
}

/* 0 until the reply is whole. */
static int status_of(const struct buffer *reply)
{
    static const char length_header[] = "\r\nContent-Length: ";
    const char *end = strstr(reply->data, "\r\n\r\n");
    if (!end)
        return 0;
    const char *header = strstr(reply->data, length_header);
    int length = header && header < end ? number_from(header + strlen(length_header)) : 0;
    if (reply->data + reply->length < end + 4 + length)
        return 0;
    return number_from(reply->data + strlen("HTTP/1.1 "));
}

static void receive(struct caller *caller)
{
    char chunk[CHUNK_BYTES];
    ssize_t length;
    do {
        length = recv(caller->socket, chunk, sizeof chunk, 0);
        if (length <= 0)
            die("the server closed a connection");
        buffer_append(&caller->reply, chunk, (size_t)length);
    } while (length == sizeof chunk);

    int status = status_of(&caller->reply);
    if (status == 0)
        return;
    replies.succeeded += status / 100 == 2;
    replies.refused += status / 100 != 2;
    buffer_consume(&caller->reply, caller->reply.length);
    caller->sent = 0;
}

int main(int argc, char **argv)
{
    enum { FIRST_FILE = 3 };
    if (argc <= FIRST_FILE)
        die("usage: requests PORT MILLISECONDS FILE...");
    int epoll = epoll_create1(0);
    for (int i = FIRST_FILE; i < argc; i++) {
        struct caller *caller = must_alloc(sizeof *caller);
        read_request(&caller->request, argv[i]);
        caller->socket = loopback_connect(number_from(argv[1]));
        poll_for(epoll, EPOLL_CTL_ADD, caller->socket, EPOLLIN | EPOLLOUT | EPOLLET, caller);
    }
    for (int64_t until = now_us() + (int64_t)number_from(argv[2]) * 1000; now_us() < until;) {
        struct epoll_event events[MAX_EVENTS];
        int count = epoll_wait(epoll, events, MAX_EVENTS, POLL_MS);
        for (int i = 0; i < count; i++) {
            if (events[i].events & EPOLLIN)
                receive(events[i].data.ptr);
            send_more(events[i].data.ptr);
        }
    }
    printf("{\"succeeded\":%ld,\"refused\":%ld}\n", replies.succeeded, replies.refused);
    return EXIT_SUCCESS;
}
