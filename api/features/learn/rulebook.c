#include "api/features/learn/rulebook.h"

#include <stdlib.h>

#include "api/base/phrase.h"
#include "build/generated/words/rulebook.h"
#include "engine/rules/action.h"
#include "engine/rules/trick.h"

static json_t *entry_json(struct words title, struct words text)
{
    return json_pack("{ss ss ss}", "code", title.code, "title", title.text, "text", text.text);
}

static json_t *sections_json(enum language language)
{
    json_t *json = json_array();
    for (enum section_kind it = 0; it < SECTION_KIND_COUNT; it++)
        json_array_append_new(
            json, entry_json(say_section_title(language, it), say_section_text(language, it)));
    return json;
}

static json_t *glossary_json(enum language language)
{
    json_t *json = json_array();
    for (enum glossary_kind it = 0; it < GLOSSARY_KIND_COUNT; it++)
        json_array_append_new(
            json, entry_json(say_glossary_title(language, it), say_glossary_text(language, it)));
    return json;
}

static json_t *suits_json(enum language language)
{
    json_t *json = json_array();
    for (enum suit suit = OROS; suit <= BASTOS; suit++) {
        const char *code = action_name(action_declaring(suit));
        json_array_append_new(json, json_pack("{ss ss# ss}", "code", code, "initial", code, 1,
                                              "name", words_for_suit(suit, language).text));
    }
    return json;
}

static json_t *ranks_json(enum language language)
{
    json_t *json = json_array();
    for (int rank = MANILLA; rank >= 0; rank--) {
        card_t card = card_make(OROS, rank);
        int number = (int)strtol(action_name(card), NULL, 10);
        json_array_append_new(json, json_pack("{si ss si}", "number", number, "name",
                                              words_for_rank(rank, language).text, "points",
                                              card_points(card)));
    }
    return json;
}

json_t *rulebook_json(enum language language)
{
    int bare_trick = trick_points(&(struct trick){0});
    return json_pack("{ss so so so si si so}", "language", language_code(language), "sections",
                     sections_json(language), "suits", suits_json(language), "ranks",
                     ranks_json(language), "trick_points", bare_trick, "hand_points", HAND_POINTS,
                     "glossary", glossary_json(language));
}
