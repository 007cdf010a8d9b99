#include "engine/bot/scene.h"

struct scene scene_at_start(const struct hand_public *open)
{
    return (struct scene){
        .unplayed = ALL_CARDS,
        .possible = {ALL_CARDS, ALL_CARDS, ALL_CARDS, ALL_CARDS},
        .trick = {.leader = seat_right(open->dealer)},
        .variant = (uint8_t)rules_for_tricks(&open->rules),
        .trump = open->trump,
        .declarer = open->declarer,
        .delegated = open->declarer != open->dealer,
        .doubles = open->doubles,
    };
}

int scene_cards_played(const struct hand_public *open)
{
    return SEATS * open->trick_count + open->trick.count;
}

card_t scene_card_played(const struct hand_public *open, int index)
{
    bool taken = index / SEATS < open->trick_count;
    return (taken ? &open->tricks[index / SEATS] : &open->trick)->cards[index % SEATS];
}

struct scene scene_now(const struct hand_public *open)
{
    struct scene scene = scene_at_start(open);
    for (int i = 0; i < scene_cards_played(open); i++)
        scene_play(&scene, scene_card_played(open, i));
    return scene;
}
