/* What anybody may read of a championship. A whole hall asks for the same thing at each change. */
#ifndef API_FEATURES_TOURNAMENTS_READING_H
#define API_FEATURES_TOURNAMENTS_READING_H

#include "api/features/tournaments/championship.h"
#include "api/http/changes.h"

struct reading {
    const char *name;
    enum error (*handler)(struct request *request); /* to run again after a wait */
    /* It must depend on the request's parameters alone, and not on its caller. */
    enum error (*print)(struct request *request, const struct championship *championship,
                        struct buffer *out);
};

/* Waits if the request says `after`, and prints only what this node has not printed already. */
enum error reading_reply(struct request *request, struct reading reading);

struct change_mark reading_mark(const struct request *request);

/* Whether the request is to wait, given the row with the championship's `version`. */
bool reading_must_wait(struct request *request, const struct rows *version);

bool reading_wants_csv(const struct request *request);

/* A list in an order that the server works out, whose cursor is a place in it. */
struct page {
    int first;
    int end;
    int count; /* of the whole list */
};

/* CSV is not paged. */
struct page page_of(const struct request *request, int count);

/* Ends a page whose opening and items have been printed, but for its closing brace. */
void page_print_end(struct buffer *out, struct page page, int version);

#endif
