#include "api/features/tournaments/public_text.h"

#include <stdlib.h>

#include "api/auth/labels.h"
#include "api/conduct/filter.h"
#include "api/conduct/sanctions.h"

static void gather(json_t *input, json_t *texts)
{
    for (size_t i = 0; i < json_array_size(input); i++)
        gather(json_array_get(input, i), texts);
    const char *field;
    json_t *value;
    json_object_foreach (input, field, value) {
        if (strcmp(field, "name") == 0 || strcmp(field, "description") == 0 ||
            strcmp(field, "reason") == 0)
            json_array_append(texts, value);
        else
            gather(value, texts);
    }
}

/* A clean text is one line, so a whole file of names goes through the filter at once. */
enum error public_text_clean(struct request *request, json_t *input)
{
    struct work *work = &request->work;
    json_t *texts = arena_json(&work->arena, json_array());
    gather(input, texts);
    if (json_array_size(texts) == 0 || sanction_check(work, &request->caller.id, SANCTION_MUTE))
        return request_error(request);
    struct buffer lines = {0};
    for (size_t i = 0; i < json_array_size(texts); i++)
        buffer_printf(&lines, "%s\n",
                      label_clean(&work->arena, json_string_value(json_array_get(texts, i))));
    const char *line = filter_mask(work, arena_own(&work->arena, lines.data, free));
    for (size_t i = 0; line && i < json_array_size(texts); i++) {
        size_t length = strcspn(line, "\n");
        json_string_setn(json_array_get(texts, i), line, length);
        line += length + 1;
    }
    return request_error(request);
}
