/* What a room wants done. It only lists them; rooms.c does them, in order, once its step is over.
 */
#ifndef API_LIVE_EFFECTS_H
#define API_LIVE_EFFECTS_H

#include "api/live/table_message.h"
#include "api/store/journal_write.h"

/* What a socket is to a table. */
enum standing { NOT_WATCHING, SPECTATING, SEATED, PLAYING };

enum effect_type {
    EFFECT_FRAME,    /* to, offset: a frame for a socket */
    EFFECT_STANDING, /* to, standing, and a problem if the socket is being turned away */
    EFFECT_ANSWER,   /* request, problem */
    EFFECT_MESSAGE,  /* to, offset, length: for another node */
    EFFECT_WRITE,    /* write: ends in INPUT_WRITTEN */
    EFFECT_LOAD,     /* ends in INPUT_LOADED */
    EFFECT_SEARCH,   /* search: ends in INPUT_BOT_CHOICE */
    EFFECT_PROBE,    /* find out whether the database is answering */
};

struct effect {
    enum effect_type type;
    enum standing standing;
    struct id to;
    size_t offset; /* in `bytes` */
    size_t length;
    struct problem *problem; /* NULL for none; the list's own */
    union {
        struct room_request *request;
        struct journal_write *write;
        struct bot_search *search;
    };
};

/* An empty list is all zeros. */
struct effects {
    struct buffer list;
    struct buffer bytes;
};

/* The problem, unless NULL or free of error, is copied. */
void effects_add(struct effects *effects, struct effect effect, const struct problem *problem);

void effects_send(struct effects *effects, const struct id *node, struct table_message *message);

size_t effects_count(const struct effects *effects);
const struct effect *effects_at(const struct effects *effects, size_t index);

/* Empties the list, and keeps a little of its memory for the next step. */
void effects_reset(struct effects *effects);

void effects_clear(struct effects *effects);

#endif
