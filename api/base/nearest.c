#include "api/base/nearest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_COMPARED = 64 };

static bool same(char one, char other)
{
    return tolower((unsigned char)(one == '-' ? '_' : one)) ==
           tolower((unsigned char)(other == '-' ? '_' : other));
}

static int least(int one, int other)
{
    return one < other ? one : other;
}

/* The optimal string alignment distance. edits[i][j] is that of the first i and j letters. */
static int distance_between(const char *one, const char *other)
{
    int rows = (int)strnlen(one, MAX_COMPARED);
    int columns = (int)strnlen(other, MAX_COMPARED);
    int edits[MAX_COMPARED + 1][MAX_COMPARED + 1] = {0};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + !same(one[i - 1], other[j - 1]));
            if (i > 1 && j > 1 && same(one[i - 1], other[j - 2]) && same(one[i - 2], other[j - 1]))
                edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[rows][columns];
}

void nearest_consider(struct nearest *nearest, const char *name)
{
    int distance = distance_between(nearest->typed, name);
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
