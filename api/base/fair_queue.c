#include "api/base/fair_queue.h"

#include <sodium.h>
#include <stdlib.h>

#include "api/base/memory.h"

struct fair_line {
    struct index_entry entry;
    STAILQ_ENTRY(fair_line) link;
    STAILQ_HEAD(, fair_item) items;
    int count;
};

void fair_queue_init(struct fair_queue *queue)
{
    *queue = (struct fair_queue){0};
    STAILQ_INIT(&queue->turns);
    randombytes_buf(queue->hash_key, sizeof queue->hash_key);
}

static struct fair_line *line_of(struct fair_queue *queue, struct limit_key client)
{
    /* An index needs ids that nobody can choose. */
    struct id id;
    crypto_shorthash_siphashx24(id.bytes, client.bytes, sizeof client.bytes, queue->hash_key);
    struct fair_line *line = index_find(&queue->lines, &id);
    if (line)
        return line;
    line = must_alloc(sizeof *line);
    STAILQ_INIT(&line->items);
    index_add(&queue->lines, &line->entry, &id, line);
    STAILQ_INSERT_TAIL(&queue->turns, line, link);
    return line;
}

bool fair_queue_add(struct fair_queue *queue, struct limit_key client, int share,
                    struct fair_item *item)
{
    struct fair_line *line = line_of(queue, client);
    if (line->count > 0 && line->count >= share)
        return false;
    STAILQ_INSERT_TAIL(&line->items, item, link);
    line->count++;
    queue->count++;
    return true;
}

struct fair_item *fair_queue_take(struct fair_queue *queue)
{
    struct fair_line *line = STAILQ_FIRST(&queue->turns);
    if (!line)
        return NULL;
    struct fair_item *item = STAILQ_FIRST(&line->items);
    STAILQ_REMOVE_HEAD(&line->items, link);
    STAILQ_REMOVE_HEAD(&queue->turns, link);
    queue->count--;
    if (--line->count > 0) {
        STAILQ_INSERT_TAIL(&queue->turns, line, link);
    } else {
        index_remove(&queue->lines, &line->entry);
        free(line);
    }
    return item;
}

void fair_queue_clear(struct fair_queue *queue)
{
    index_clear(&queue->lines);
}
