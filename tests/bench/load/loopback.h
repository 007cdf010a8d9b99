/* What the load programs share. They speak to 127.0.0.1 and to nothing else. */
#ifndef TESTS_BENCH_LOAD_LOOPBACK_H
#define TESTS_BENCH_LOAD_LOOPBACK_H

#include <stdint.h>
#include <sys/epoll.h>

enum { MAX_EVENTS = 256 };

/* Steady microseconds. */
int64_t now_us(void);

/* Says what failed, with errno's reason, and exits. */
_Noreturn void die(const char *what);

/* A whole number from the command line. */
int number_from(const char *text);

void raise_descriptor_limit(void);

/* Begins to connect, without blocking. -1 if that is refused at once. */
int loopback_connect(int port);

/* EPOLL_CTL_ADD or EPOLL_CTL_MOD. */
void poll_for(int epoll, int operation, int descriptor, uint32_t events, void *owner);

#endif
