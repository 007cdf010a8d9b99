#include "api/live/effects.h"

#include <stdlib.h>

#include "api/base/memory.h"

enum { KEPT_BYTES = 64 * 1024 };

void effects_add(struct effects *effects, struct effect effect, const struct problem *problem)
{
    if (problem && problem->error) {
        effect.problem = must_alloc(sizeof *problem);
        *effect.problem = *problem;
    }
    buffer_append(&effects->list, &effect, sizeof effect);
}

void effects_send(struct effects *effects, const struct id *node, struct table_message *message)
{
    size_t offset = effects->bytes.length;
    table_message_encode(message, &effects->bytes);
    effects_add(effects,
                (struct effect){.type = EFFECT_MESSAGE,
                                .to = *node,
                                .offset = offset,
                                .length = effects->bytes.length - offset},
                NULL);
}

size_t effects_count(const struct effects *effects)
{
    return effects->list.length / sizeof(struct effect);
}

const struct effect *effects_at(const struct effects *effects, size_t index)
{
    return (const struct effect *)effects->list.data + index;
}

void effects_reset(struct effects *effects)
{
    for (size_t i = 0; i < effects_count(effects); i++)
        free(effects_at(effects, i)->problem);
    effects->list.length = effects->bytes.length = 0;
    if (effects->list.capacity > KEPT_BYTES || effects->bytes.capacity > KEPT_BYTES)
        effects_clear(effects);
}

void effects_clear(struct effects *effects)
{
    buffer_clear(&effects->list);
    buffer_clear(&effects->bytes);
}
