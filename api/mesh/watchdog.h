/*
 * An end to libnats's waits for a server that has frozen. It has no timeout for the TLS handshake,
 * nor for the rest of a TLS record that has begun to arrive. Only a signal ends those.
 */
#ifndef API_MESH_WATCHDOG_H
#define API_MESH_WATCHDOG_H

#include <time.h>

enum { WATCHDOG_SECONDS = 6 };

/* Interrupts the calling thread's system call each WATCHDOG_SECONDS, until timer_delete(). */
timer_t watchdog_start(void);

/* Counts those seconds from now. */
void watchdog_reset(timer_t watchdog);

#endif
