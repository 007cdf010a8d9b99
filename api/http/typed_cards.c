#include "api/http/typed_cards.h"

#include <assert.h>
#include <ctype.h>
#include <utf8proc.h>

#include "api/base/text.h"
#include "engine/rules/action.h"

/* Compatibility mapping turns a phone's no-break spaces and wide digits into plain ones. */
static bool parse_card(struct arena *arena, const char *typed, card_t *card)
{
    const char *plain = text_unicode_map(arena, typed, UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    char *code = arena_printf(arena, "%s", plain);
    size_t length = 0;
    for (; *plain; plain++) {
        if (!isspace((unsigned char)*plain))
            code[length++] = *plain;
    }
    code[length] = '\0';
    return action_parse(code, card) && action_is_card(*card);
}

enum error typed_cards_read(struct card_reader *reader, const char *field, const json_t *typed,
                            struct card_list *list)
{
    struct request *request = reader->request;
    assert(json_array_size(typed) <= HAND_SIZE);
    *list = (struct card_list){0};
    for (size_t i = 0; i < json_array_size(typed); i++) {
        const char *text = json_string_value(json_array_get(typed, i));
        card_t card;
        if (!parse_card(&request->work.arena, text, &card))
            return request_fail(request, ERROR_INVALID_REQUEST,
                                "%s[%zu]: \"%s\" is not a card: write a number from 1 to 12 and "
                                "then o, c, e or b, as in 9o",
                                field, i, text);
        if (set_has(reader->seen, card))
            return request_fail(request, ERROR_IMPOSSIBLE_POSITION,
                                "%s[%zu]: %s appears twice, and the deck has one of each card",
                                field, i, action_name(card));
        reader->seen |= set_of(card);
        list->set |= set_of(card);
        list->cards[list->count++] = card;
    }
    return OK;
}

enum error typed_trick_read(struct card_reader *reader, const char *field, const json_t *typed,
                            enum suit trump, struct trick *trick)
{
    struct card_list list;
    enum error error = typed_cards_read(reader, field, typed, &list);
    *trick = (struct trick){0};
    for (int i = 0; i < list.count && i < SEATS; i++)
        trick_add(trick, trump, list.cards[i]);
    return error;
}
