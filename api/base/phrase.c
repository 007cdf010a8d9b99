#include "api/base/phrase.h"

static struct words numbered_argument(const void *arguments, const char *name)
{
    return ((const struct words *)arguments)[*name - '0'];
}

json_t *phrase_json(const struct phrase *phrase, enum language language,
                    const struct words *arguments)
{
    return passage_json(
        passage_filled(phrase->code, phrase->text[language], numbered_argument, arguments));
}

json_t *passage_json(struct passage passage)
{
    return json_pack("{ss ss}", "code", passage.code, "text", passage.text);
}
