#include "engine/rules/action.h"

#define SUIT_NAMES(s)                                                                              \
    "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "10" s, "11" s, "12" s, "1" s, "9" s

static const char *const names[ACTION_COUNT] = {
    SUIT_NAMES("o"), SUIT_NAMES("c"), SUIT_NAMES("e"), SUIT_NAMES("b"), "oros",
    "copes",         "espases",       "bastos",        "botifarra",     "delegate",
    "pass",          "contro",        "recontro",      "sant_vicenc",
};

const char *action_name(action_t action)
{
    return names[action];
}

/* Not tolower(), whose answer depends on the locale of the program that links us. */
static int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool spells(const char *text, const char *name)
{
    while (*name && ascii_lower(*text) == *name) {
        text++;
        name++;
    }
    return !*text && !*name;
}

bool action_parse(const char *name, action_t *action)
{
    for (int candidate = 0; candidate < ACTION_COUNT; candidate++) {
        if (spells(name, names[candidate])) {
            *action = (action_t)candidate;
            return true;
        }
    }
    return false;
}
