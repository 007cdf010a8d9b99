/* The server's settings. Each is an environment variable and a flag, and the flag wins. */
#ifndef API_CLI_SETTINGS_H
#define API_CLI_SETTINGS_H

#include "api/base/address.h"
#include "api/base/error.h"
#include "api/base/log.h"
#include "api/base/policy.h"
#include "api/cli/flags.h"

/* Text that was not set, and has no default, is NULL. */
struct settings {
    struct arena arena; /* owns the text */
    const char *host;
    const char *port;
    const char *data_dir;
    const char *database_url;
    const char *jwt_secret;
    const char *jwt_extra_secret;
    const char *metrics_token;
    const char *node;
    const char *nats_url;
    const char *nats_ca_file;
    char **cors_origins; /* ends with NULL */
    struct networks trusted_proxies;
    int max_tables;
    int max_sockets;
    int max_connections;
    int pace_ms;
    int access_token_seconds;
    bool rate_limits;
    enum log_level log_level;
    struct policy policy;
};

/* Reads the whole line. Whether or not it succeeds, the arena must be cleared afterwards. */
enum error settings_read(struct settings *settings, struct command_line *line, int argc,
                         char **argv, struct problem *problem);

void settings_print_help(void);

#endif
