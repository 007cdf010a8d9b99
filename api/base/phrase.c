#include "api/base/phrase.h"

json_t *phrase_json(struct words words)
{
    return json_pack("{ss ss}", "code", words.code, "text", words_capitalised(words).text);
}
