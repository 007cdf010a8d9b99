/* Reads a subcommand's flags into a struct, from a table of them. */
#ifndef API_CLI_FLAGS_H
#define API_CLI_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/base/error.h"

/* The kind of a flag fixes the type of its field. */
enum flag_kind {
    FLAG_CHOICE, /* int32_t: it counts up from `least` through the words of `value` */
    FLAG_NUMBER, /* int32_t, from `least` to `most` */
    FLAG_SWITCH, /* int32_t: 1 if it is given */
    FLAG_SEED,   /* struct flag_seed */
    FLAG_TEXT,   /* const char * */
};

struct flag_seed {
    uint64_t number;
    bool given;
};

/* A table of them ends with one that has no name. */
struct flag {
    const char *name;
    const char *value; /* as the help shows it; empty for a switch */
    const char *help;
    size_t offset;
    enum flag_kind kind;
    int32_t least;
    int32_t most;
};

void flags_print(const struct flag *flags);

/* The flag that an argument such as --name or --name=value gives. NULL if there is none. */
const struct flag *flags_find(const struct flag *flags, const char *argument);

/* Fields that no argument sets are left as they are. `command` is for the error's advice. */
enum error flags_read(const struct flag *flags, void *fields, const char *command, int argc,
                      char **argv, struct problem *problem);

/* Whether `typed` begins with these letters of `word`. Case does not matter, nor - against _. */
bool flags_spell(const char *typed, const char *word, size_t length);

#endif
