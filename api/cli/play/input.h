/* What a line that the player types means. Words of every language are understood at once. */
#ifndef API_CLI_PLAY_INPUT_H
#define API_CLI_PLAY_INPUT_H

#include "engine/library/botifarra.h"

enum wish {
    WISH_ACT,
    WISH_HELP,
    WISH_HINT,
    WISH_LAST_TRICKS,
    WISH_TABLE,
    WISH_QUIT,
    WISH_NO_SUCH_CARD, /* a number or a suit alone, of which the player has none */
    WISH_AMBIGUOUS,    /* the same, of which they have several */
    WISH_UNKNOWN,
};

struct input {
    enum wish wish;
    botifarra_action
        action; /* with WISH_ACT, or the one that WISH_HINT asks about; it may not be legal */
};

/* Waits for a line on standard input. The end of the input is WISH_QUIT. */
struct input input_read(const botifarra_view *view);

#endif
