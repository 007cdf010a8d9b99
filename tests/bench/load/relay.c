/*
 * The floor: for each read from a socket, one update to the four at its table, which the path of
 * its handshake numbers. It parses nothing, checks nothing and stores nothing. It prints its port,
 * and runs until its input ends.
 */
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/bench/load/loopback.h"

enum { MAX_SOCKETS = 65536, SEATS = 4 };

struct table {
    int count;
    int sockets[SEATS];
};

struct peer {
    int socket;
    struct table *table; /* NULL before its handshake */
};

static const char welcome[] = "HTTP/1.1 101 Switching Protocols\r\n\r\n\x81\x0d{\"type\":\"ok\"}";

static char update[] =
    "\x81\x7e??{\"type\":\"update\",\"table\":\"3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11\",\"seq\":98,"
    "\"phase\":\"playing\",\"events\":[{\"event\":\"acted\",\"seat\":2,\"action\":\"9c\","
    "\"by_bot\":false}],\"turn\":{\"number\":91,\"seat\":3,"
    "\"deadline\":\"2026-01-31T18:00:30.000Z\"}}";

static struct table tables[MAX_SOCKETS / SEATS];
static struct peer peers[MAX_SOCKETS];

static void seat(struct peer *peer, const char *handshake)
{
    int number = number_from(handshake + strlen("GET /"));
    if (number >= MAX_SOCKETS / SEATS || tables[number].count == SEATS)
        die("no such seat");
    peer->table = &tables[number];
    peer->table->sockets[peer->table->count++] = peer->socket;
    send(peer->socket, welcome, sizeof welcome - 1, MSG_NOSIGNAL);
}

static void serve(struct peer *peer)
{
    char bytes[1024];
    ssize_t length = recv(peer->socket, bytes, sizeof bytes - 1, 0);
    if (length <= 0) {
        close(peer->socket);
    } else if (!peer->table) {
        bytes[length] = '\0';
        seat(peer, bytes);
    } else {
        for (int i = 0; i < peer->table->count; i++)
            send(peer->table->sockets[i], update, sizeof update - 1, MSG_NOSIGNAL);
    }
}

static void admit(int epoll, int listener)
{
    int socket = accept(listener, NULL, NULL);
    if (socket < 0 || socket >= MAX_SOCKETS)
        die("accept");
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    peers[socket] = (struct peer){.socket = socket};
    poll_for(epoll, EPOLL_CTL_ADD, socket, EPOLLIN, &peers[socket]);
}

static int listen_on_loopback(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) || listen(listener, SOMAXCONN) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        die("listen");
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);
    return listener;
}

int main(void)
{
    enum { HEADER = 4, LENGTH = sizeof update - 1 - HEADER };
    update[2] = (char)(LENGTH >> 8);
    update[3] = (char)(LENGTH & 0xff);
    raise_descriptor_limit();
    int listener = listen_on_loopback();
    int epoll = epoll_create1(0);
    poll_for(epoll, EPOLL_CTL_ADD, listener, EPOLLIN, &listener);
    poll_for(epoll, EPOLL_CTL_ADD, STDIN_FILENO, EPOLLIN, NULL);
    for (;;) {
        struct epoll_event events[MAX_EVENTS];
        int count = epoll_wait(epoll, events, MAX_EVENTS, -1);
        for (int i = 0; i < count; i++) {
            if (!events[i].data.ptr)
                return EXIT_SUCCESS;
            if (events[i].data.ptr == &listener)
                admit(epoll, listener);
            else
                serve(events[i].data.ptr);
        }
    }
}
