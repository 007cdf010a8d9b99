#include "engine/bot/conventions.h"

static const float RETURNS_PARTNERS_SUIT = 0.1F;
static const float LEADS_MANILLA_FROM_AS = 0.2F;
static const float EACH_POINT_LOADED = 0.03F;
static const float EACH_POINT_AT_RISK = -0.03F;

/* Whether the team has this trick whatever the opponents still to play may hold. */
static bool is_sure(const struct scene *scene, card_set held, const struct trick *trick)
{
    int team = seat_team(scene_turn(scene));
    card_set threats = 0;
    for (int i = trick->count; i < SEATS; i++) {
        int seat = trick_seat(trick, i);
        threats |= set_if(seat_team(seat) != team, scene->possible[seat]);
    }
    return seat_team(trick_winner(trick)) == team &&
           !(threats & scene->unplayed & ~held & trick->beaters);
}

static float favour_of_lead(const struct scene *scene, card_set held, card_t card)
{
    if (card_rank(card) == MANILLA && set_has(held, card - 1))
        return LEADS_MANILLA_FROM_AS;
    bool partners = scene->opener[card_suit(card)] == 1 + seat_partner(scene_turn(scene));
    return partners ? RETURNS_PARTNERS_SUIT : 0;
}

float conventions_favour(const struct scene *scene, card_set held, card_t card)
{
    const struct trick *trick = &scene->trick;
    if (trick->count == 0)
        return favour_of_lead(scene, held, card);
    struct trick after = *trick;
    trick_add(&after, scene->trump, card);
    if (trick_winner(&after) == scene_turn(scene))
        return 0;
    float each = is_sure(scene, held, &after) ? EACH_POINT_LOADED : EACH_POINT_AT_RISK;
    return each * (float)card_points(card);
}
