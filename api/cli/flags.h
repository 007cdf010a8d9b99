/* The one reader of a subcommand's arguments. It sets a struct's fields from a table of flags. */
#ifndef API_CLI_FLAGS_H
#define API_CLI_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/base/arena.h"
#include "api/base/error.h"

/* The kind of a flag fixes the type of its field. */
enum flag_kind {
    FLAG_CHOICE,  /* int32_t: it counts up from `least` through the words of `value` */
    FLAG_NUMBER,  /* int32_t, from `least` to `most` */
    FLAG_SWITCH,  /* int32_t: 1 if it is given */
    FLAG_SEED,    /* struct flag_seed */
    FLAG_TEXT,    /* const char * */
    FLAG_SETTING, /* const char *, which may be anything, even empty; the name must be exact */
    FLAG_SECRET,  /* the same, and its argument is blanked once it has been read */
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

struct command_line {
    const char *command;      /* for an error's advice */
    const struct flag *flags; /* or NULL */
    void *fields;             /* those that no argument sets are left as they are */
    bool takes_operands;

    /* Set by settings_read(), for a command that takes the server's settings too. */
    const struct flag *settings;
    const char **setting_values;
    struct arena *setting_arena; /* owns the values */

    /* Set by reading: the last of the arguments that are no flag, and how many there were. */
    const char *operand;
    int operand_count;
};

void flags_print(const struct flag *flags);

/* Takes --name value and --name=value, in any order. For the main thread only. */
enum error flags_read(struct command_line *line, int argc, char **argv, struct problem *problem);

/* Whether `typed` begins with these letters of `word`. Case does not matter, nor - against _. */
bool flags_spell(const char *typed, const char *word, size_t length);

#endif
