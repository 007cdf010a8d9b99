/* Tells a service manager that the server is ready, as sd_notify(3) does. */
#ifndef API_BASE_READINESS_H
#define API_BASE_READINESS_H

/* Does nothing unless NOTIFY_SOCKET is set. */
void readiness_announce(void);

#endif
