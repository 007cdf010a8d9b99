/* Sharing out the process's file descriptors, so that clients never leave the database without. */
#ifndef API_BASE_DESCRIPTORS_H
#define API_BASE_DESCRIPTORS_H

struct descriptors {
    int sockets;
    int connections;
    int surplus; /* connections that are accepted only to be answered once */
};

/* Raises the process's limit to fit these, and lowers them if it cannot. */
struct descriptors descriptors_reserve(int sockets, int connections);

#endif
