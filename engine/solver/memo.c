#include "engine/solver/memo.h"

enum { PAIR_SIZE = 128, BOUNDS_IN_SLOT = 2, HOLDER_BITS = 2 * SOTA, COUNTING_BITS = 11 };

/*
 * A key's `lengths` has the seats' lengths in each suit, and in its top byte the cards for a
 * carrego. Without that rule a key must not change, since the frozen sampler counts its work in
 * nodes.
 */
enum { LENGTH_BITS = 3 * SEATS, LOADABLE_BITS = 2 };

#define COUNTING_MASK (((uint64_t)1 << SUITS * COUNTING_BITS) - 1)
#define HOLDERS_MASK (((uint64_t)1 << SUITS * HOLDER_BITS) - 1)

/* What the leader's team takes wherever the holders under `mask` are these. */
struct memo_bound {
    uint64_t holders : 56, least : 8;
    uint64_t mask : 56, most : 8;
    uint64_t worth;
};

struct memo_slot {
    uint64_t counting : SUITS *COUNTING_BITS;
    uint64_t count : 2;
    uint64_t next : 1;   /* the bound to overwrite */
    uint64_t tricks : 4; /* less one for each time that it outlived its neighbour */
    uint64_t lead : 6;
    uint64_t lengths;
    struct memo_bound bounds[BOUNDS_IN_SLOT];
};

_Static_assert(2 * sizeof(struct memo_slot) == PAIR_SIZE, "a slot fills one cache line");

static unsigned small_of(card_set cards, int suit)
{
    return (cards >> (suit * RANKS)) % SMALL_SETS;
}

static unsigned counting_of(card_set cards, int suit)
{
    return (cards >> (suit * RANKS + SOTA)) % COUNTING_SETS;
}

static int holder_of(const struct position *position, card_t card)
{
    const card_set *held = position->held;
    return set_has(held[1] | held[3], card) + 2 * set_has(held[2] | held[3], card);
}

/* In rising order, and 0 after the last. */
static unsigned next_subset(unsigned subset, unsigned all)
{
    return (subset - all) & all;
}

static void code_small_cards(struct small_code *codes, const struct position *root, int suit)
{
    unsigned all = small_of(position_unplayed(root), suit);
    codes[0] = (struct small_code){0};
    for (unsigned cards = next_subset(0, all); cards; cards = next_subset(cards, all)) {
        int top = set_highest(cards);
        int holder = holder_of(root, card_make(suit, top));
        const struct small_code *rest = &codes[cards ^ set_of((card_t)top)];
        codes[cards] = (struct small_code){
            .highest = (rest->highest | (uint64_t)(SMALL_SETS - (1 << top))) << 8,
            .holders = (uint16_t)(rest->holders << 2 | holder),
            .lengths = (uint16_t)(rest->lengths + (1 << 3 * holder)),
            .mask = (uint16_t)(rest->mask << 2 | 3),
        };
    }
}

static void code_counting_cards(struct counting_code *codes, const struct position *root, int suit)
{
    static const uint8_t worth_shifts[] = {0, 5, 9, 12, 14};
    unsigned all = counting_of(position_unplayed(root), suit);
    codes[0] = (struct counting_code){.holders = 1};
    for (unsigned cards = next_subset(0, all); cards; cards = next_subset(cards, all)) {
        card_t low = card_make(suit, SOTA + set_lowest(cards));
        unsigned above = cards & (cards - 1);
        int worth = (1 << card_points(low)) - 1;
        bool loadable = root->variant == OBLIGADA_WITH_CARREGO && set_has(SOTAS_AND_CAVALLS, low);
        codes[cards] = (struct counting_code){
            .holders = (uint16_t)(codes[above].holders << 2 | holder_of(root, low)),
            .worth = (uint16_t)(codes[above].worth | worth << worth_shifts[set_count(above)]),
            .loadable = (uint16_t)(codes[above].loadable + (loadable << suit * LOADABLE_BITS)),
        };
    }
}

void memo_open(struct memo *memo, void *memory, size_t size, const struct position *root)
{
    size_t padding = -(uintptr_t)memory % PAIR_SIZE;
    size_t pairs = size > padding ? (size - padding) / PAIR_SIZE : 0;
    memo->pairs = pairs < UINT32_MAX ? pairs : UINT32_MAX;
    memo->slots = pairs ? (void *)((char *)memory + padding) : NULL;
    memo->rules = (uint64_t)root->trump << 3 | (uint64_t)(root->variant != LLIURE) << 2;
    for (int suit = 0; suit < SUITS; suit++) {
        code_small_cards(memo->small[suit], root, suit);
        code_counting_cards(memo->counting[suit], root, suit);
    }
}

struct memo_key memo_key(const struct memo *memo, card_set live, int leader)
{
    struct memo_key key = {.lengths = memo->rules | (uint64_t)leader, .live = live};
    uint64_t loadable = 0;
#pragma GCC unroll 4
    for (int suit = 0; suit < SUITS; suit++) {
        const struct small_code *small = &memo->small[suit][small_of(live, suit)];
        const struct counting_code *counting = &memo->counting[suit][counting_of(live, suit)];
        key.counting = key.counting << COUNTING_BITS | counting->holders;
        key.worth = key.worth << 15 | counting->worth;
        key.lengths = key.lengths << LENGTH_BITS | small->lengths;
        loadable |= counting->loadable;
        key.holders |= (uint64_t)small->holders << suit * HOLDER_BITS;
    }
    key.lengths |= loadable << (64 - SUITS * LOADABLE_BITS);
    if (memo->pairs) {
        uint64_t hash = key.counting * 0x9e3779b97f4a7c15 + key.lengths * 0xd1342543de82ef95;
        hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
        key.pair = &memo->slots[2 * ((hash >> 32) * memo->pairs >> 32)];
        __builtin_prefetch(&key.pair[0]);
        __builtin_prefetch(&key.pair[1]);
    }
    return key;
}

static struct memo_slot *slot_of(const struct memo_key *key)
{
    for (int i = 0; i < 2 && key->pair; i++) {
        if (key->pair[i].counting == key->counting && key->pair[i].lengths == key->lengths)
            return &key->pair[i];
    }
    return NULL;
}

static card_set ranked_by_mask(const struct memo *memo, card_set live, uint64_t mask)
{
    card_set ranked = 0;
#pragma GCC unroll 4
    for (int suit = 0; suit < SUITS; suit++) {
        int bits = set_lowest(~(mask >> suit * HOLDER_BITS) | set_of(HOLDER_BITS));
        uint8_t ranks = (uint8_t)(memo->small[suit][small_of(live, suit)].highest >> 4 * bits);
        ranked |= (card_set)ranks << suit * RANKS;
    }
    return ranked;
}

static uint64_t mask_of_ranked(const struct memo *memo, card_set ranked)
{
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (int suit = 0; suit < SUITS; suit++)
        mask |= (uint64_t)memo->small[suit][small_of(ranked, suit)].mask << suit * HOLDER_BITS;
    return mask;
}

bool memo_find(const struct memo *memo, const struct memo_key *key, int goal, struct bound *bound,
               card_t *lead)
{
    const struct memo_slot *slot = slot_of(key);
    if (!slot)
        return false;
    for (int i = 0; i < slot->count; i++) {
        const struct memo_bound *known = &slot->bounds[i];
        if ((key->holders & known->mask) != known->holders)
            continue;
        /* The same play makes the same tricks, so only the points that differ can be lost. */
        int least = known->least - set_count(known->worth & ~key->worth);
        int most = known->most + set_count(key->worth & ~known->worth);
        if (least >= goal || most < goal) {
            bound->points = least >= goal ? least : most;
            bound->ranked = ranked_by_mask(memo, key->live, known->mask);
            return true;
        }
    }
    *lead = slot->lead;
    return false;
}

/* The longer ending stays, but ages, so that old deals do not fill the table for ever. */
static struct memo_slot *claim_slot(const struct memo_key *key, int tricks)
{
    int shorter = key->pair[1].tricks < key->pair[0].tricks;
    struct memo_slot *slot = &key->pair[shorter];
    if (slot->tricks > 0)
        key->pair[!shorter].tricks--;
    slot->counting = key->counting & COUNTING_MASK;
    slot->lengths = key->lengths;
    slot->count = 0;
    slot->next = 0;
    slot->tricks = (unsigned)tricks % 16;
    slot->lead = NO_CARD;
    return slot;
}

static struct memo_bound *claim_bound(struct memo_slot *slot, uint64_t holders, uint64_t mask,
                                      uint64_t worth)
{
    for (int i = 0; i < slot->count; i++) {
        if (slot->bounds[i].mask == mask && slot->bounds[i].holders == holders &&
            slot->bounds[i].worth == worth)
            return &slot->bounds[i];
    }
    struct memo_bound *oldest = &slot->bounds[slot->next];
    slot->next = !slot->next;
    if (slot->count < BOUNDS_IN_SLOT)
        slot->count++;
    *oldest = (struct memo_bound){.holders = holders & HOLDERS_MASK,
                                  .mask = mask & HOLDERS_MASK,
                                  .most = HAND_POINTS,
                                  .worth = worth};
    return oldest;
}

void memo_keep(const struct memo *memo, const struct memo_key *key, int tricks, struct bound bound,
               card_t lead)
{
    if (!key->pair)
        return;
    struct memo_slot *slot = slot_of(key);
    if (!slot)
        slot = claim_slot(key, tricks);
    uint64_t mask = mask_of_ranked(memo, bound.ranked & key->live);
    struct memo_bound *known = claim_bound(slot, key->holders & mask, mask, key->worth);
    if (lead == NO_CARD) {
        known->most = (uint8_t)bound.points;
    } else {
        known->least = (uint8_t)bound.points;
        slot->lead = (unsigned)lead % 64;
    }
}
