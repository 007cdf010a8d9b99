/* Reading the cards of a position, as people type them. */
#ifndef API_HTTP_TYPED_CARDS_H
#define API_HTTP_TYPED_CARDS_H

#include "api/http/request.h"
#include "engine/rules/trick.h"

/* One position's lists share a reader, so that a card in two of them is caught. */
struct card_reader {
    struct request *request;
    card_set seen;
};

struct card_list {
    int count;
    card_t cards[HAND_SIZE];
    card_set set;
};

/* `typed` is a validated array of TypedCard, and `field` is what an error calls it. */
enum error typed_cards_read(struct card_reader *reader, const char *field, const json_t *typed,
                            struct card_list *list);

/* The same, for at most four cards in the order played. */
enum error typed_trick_read(struct card_reader *reader, const char *field, const json_t *typed,
                            enum suit trump, struct trick *trick);

#endif
