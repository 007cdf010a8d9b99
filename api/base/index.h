/* Finds things by id. They carry their own link, so adding one never fails. */
#ifndef API_BASE_INDEX_H
#define API_BASE_INDEX_H

#include <stddef.h>

#include "engine/table/id.h"

struct index_entry {
    struct id id;
    void *owner;
    struct index_entry *next;
};

/* An empty index is all zeros. Ids must be random, since their bytes are the hash. */
struct index {
    struct index_entry **buckets;
    size_t bucket_count;
    size_t count;
};

/* Several entries may have one id. */
void index_add(struct index *index, struct index_entry *entry, const struct id *id, void *owner);

void index_remove(struct index *index, struct index_entry *entry);

/* The owner, or NULL. */
void *index_find(const struct index *index, const struct id *id);

/* The entries that have an id, in no order, and then NULL. The index must not change meanwhile. */
struct index_entry *index_first(const struct index *index, const struct id *id);
struct index_entry *index_next(const struct index_entry *entry);

#define INDEX_FOREACH(entry, index, id)                                                            \
    for (const struct index_entry *(entry) = index_first(index, id); (entry);                      \
         (entry) = index_next(entry))

/* The visitor may remove the entry that it is given, and may neither add nor remove another. */
void index_each(struct index *index, void (*visit)(void *owner, void *context), void *context);

/* The same for one of several parts. An entry may change parts when the index grows. */
void index_each_in_part(struct index *index, size_t part, size_t parts,
                        void (*visit)(void *owner, void *context), void *context);

/* Frees the index, not what is in it. */
void index_clear(struct index *index);

#endif
