#include "api/base/index.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"

enum { BUCKETS_AHEAD = 16 };

static struct index_entry **bucket_of(const struct index *index, const struct id *id)
{
    uint32_t hash;
    memcpy(&hash, id->bytes, sizeof hash);
    return &index->buckets[hash & (index->bucket_count - 1)];
}

static void link_entry(struct index *index, struct index_entry *entry)
{
    struct index_entry **bucket = bucket_of(index, &entry->id);
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(struct index *index)
{
    struct index old = *index;
    index->bucket_count = old.bucket_count ? 2 * old.bucket_count : 64;
    index->buckets = must_alloc(index->bucket_count * sizeof(struct index_entry *));
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (struct index_entry *entry = old.buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(index, entry);
        }
    }
    free(old.buckets);
}

void index_add(struct index *index, struct index_entry *entry, const struct id *id, void *owner)
{
    if (2 * index->count++ == index->bucket_count)
        grow(index);
    *entry = (struct index_entry){.id = *id, .owner = owner};
    link_entry(index, entry);
}

void index_remove(struct index *index, struct index_entry *entry)
{
    struct index_entry **link = bucket_of(index, &entry->id);
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    index->count--;
}

static struct index_entry *skip_to(struct index_entry *entry, const struct id *id)
{
    while (entry && !id_equal(&entry->id, id))
        entry = entry->next;
    return entry;
}

struct index_entry *index_first(const struct index *index, const struct id *id)
{
    return index->count ? skip_to(*bucket_of(index, id), id) : NULL;
}

struct index_entry *index_next(const struct index_entry *entry)
{
    return skip_to(entry->next, &entry->id);
}

void *index_find(const struct index *index, const struct id *id)
{
    const struct index_entry *entry = index_first(index, id);
    return entry ? entry->owner : NULL;
}

void index_each_in_part(struct index *index, size_t part, size_t parts,
                        void (*visit)(void *owner, void *context), void *context)
{
    for (size_t i = index->bucket_count * part / parts;
         i < index->bucket_count * (part + 1) / parts; i++) {
        /* Entries lie all over the heap, and a visit would mostly be the wait for its memory. */
        __builtin_prefetch(index->buckets[(i + BUCKETS_AHEAD) & (index->bucket_count - 1)]);
        for (struct index_entry *entry = index->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            visit(entry->owner, context);
        }
    }
}

void index_each(struct index *index, void (*visit)(void *owner, void *context), void *context)
{
    index_each_in_part(index, 0, 1, visit, context);
}

void index_clear(struct index *index)
{
    free(index->buckets);
    *index = (struct index){0};
}
