#include <ctype.h>
#include <stdio.h>

#include "api/cli/commands.h"

int complain(const struct problem *problem, int status)
{
    /* It may quote a file or a setting, which must neither add lines nor steer the terminal. */
    struct problem shown = *problem;
    for (char *c = shown.detail; *c; c++) {
        if (iscntrl((unsigned char)*c))
            *c = '?';
    }
    fprintf(stderr, "botifarra: %s\n", shown.detail);
    return status;
}
