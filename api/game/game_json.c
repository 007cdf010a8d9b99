#include "api/game/game_json.h"

#include <sodium.h>
#include <string.h>

#include "api/base/arena.h"
#include "api/schema/validate.h"

static const char *const variants[] = {"lliure", "obligada", NULL};
static const char *const sant_vicenc_rules[] = {"always", "suits_only", "never", NULL};
static const char *const doublings[] = {"2-4-8", "2-3-4", NULL};
static const char *const bot_levels[] = {"beginner", "club", "expert", NULL};

static uint8_t position_of(const char *name, const char *const *names)
{
    for (uint8_t i = 0; name && names[i]; i++) {
        if (strcmp(name, names[i]) == 0)
            return i;
    }
    return 0;
}

const char *phase_name(enum table_phase phase)
{
    static const char *const names[] = {"waiting",       "declaring", "doubling", "playing",
                                        "between_hands", "finished",  "abandoned"};
    return names[phase];
}

const char *visibility_name(const struct table_settings *settings)
{
    return settings->is_private ? "private" : "public";
}

const char *chat_name(const struct table_settings *settings)
{
    return settings->quiet_hands ? "between_hands" : "always";
}

const char *variant_name(enum variant variant)
{
    return variants[variant];
}

const char *bot_level_name(enum bot_level level)
{
    return bot_levels[level];
}

const char *legality_name(enum legality legality)
{
    static const char *const names[] = {
        "legal", "not_offered", "not_in_hand", "must_follow_suit", "must_beat", "must_play_lowest"};
    return names[legality];
}

enum bot_level bot_level_from(const char *name)
{
    return position_of(name, bot_levels);
}

action_t action_from(const char *name)
{
    action_t action;
    return name && action_parse(name, &action) ? action : ACTION_COUNT;
}

struct rules rules_from_json(const json_t *json)
{
    struct rules usual = rules_default();
    struct rules rules = {
        .variant = position_of(field_text(json, "variant"), variants),
        .sant_vicenc = position_of(field_text(json, "sant_vicenc"), sant_vicenc_rules),
        .doubling = position_of(field_text(json, "doubling"), doublings),
        .blind_partner = field_flag(json, "blind_partner"),
        .target = (uint16_t)field_integer(json, "target", usual.target),
        .max_hands = (uint16_t)field_integer(json, "max_hands", 0),
        .max_minutes = (uint16_t)field_integer(json, "max_minutes", 0),
        .turn_seconds = (uint16_t)field_integer(json, "turn_seconds", usual.turn_seconds),
        .extra_hands = (uint8_t)field_integer(json, "extra_hands", 0),
    };
    rules.carrego = rules.variant == OBLIGADA && field_flag(json, "carrego");
    int fixed_hands = (int)field_integer(json, "fixed_hands", 0);
    if (fixed_hands)
        rules_fix_hands(&rules, fixed_hands);
    return rules;
}

static json_t *limit_json(int limit)
{
    return limit ? json_integer(limit) : json_null();
}

json_t *rules_json(const struct rules *rules)
{
    json_t *json = json_object();
    json_object_set_new(json, "variant", json_string(variants[rules->variant]));
    json_object_set_new(json, "target", json_integer(rules->target));
    json_object_set_new(json, "sant_vicenc", json_string(sant_vicenc_rules[rules->sant_vicenc]));
    json_object_set_new(json, "doubling", json_string(doublings[rules->doubling]));
    json_object_set_new(json, "max_hands", limit_json(rules->max_hands));
    json_object_set_new(json, "max_minutes", limit_json(rules->max_minutes));
    json_object_set_new(json, "blind_partner", json_boolean(rules->blind_partner));
    json_object_set_new(json, "turn_seconds", json_integer(rules->turn_seconds));
    /* These appear only when chosen, so the same rules have the same text in every stored table. */
    if (rules->carrego)
        json_object_set_new(json, "carrego", json_true());
    if (rules->target == NO_TARGET)
        json_object_set_new(json, "fixed_hands", json_integer(rules->max_hands));
    if (rules->extra_hands)
        json_object_set_new(json, "extra_hands", json_integer(rules->extra_hands));
    return json;
}

int actions_in_order(action_set actions, action_t ordered[ACTION_COUNT])
{
    int count = 0;
    for (int position = 0; position < ACTION_COUNT; position++) {
        action_t action = (action_t)position;
        if (action_is_card(action))
            action = card_make(card_suit(action), RANKS - 1 - card_rank(action));
        if (set_has(actions, action))
            ordered[count++] = action;
    }
    return count;
}

json_t *actions_json(action_set actions)
{
    action_t ordered[ACTION_COUNT];
    json_t *json = json_array();
    for (int i = 0, count = actions_in_order(actions, ordered); i < count; i++)
        json_array_append_new(json, json_string_nocheck(action_name(ordered[i])));
    return json;
}

json_t *seat_number_json(uint8_t seat)
{
    return seat == NO_SEAT ? json_null() : json_integer(seat);
}

json_t *trick_json(const struct trick *trick)
{
    if (!trick)
        return json_null();
    json_t *json = json_array();
    for (int i = 0; i < trick->count; i++)
        json_array_append_new(json, json_pack("{si ss}", "seat", trick_seat(trick, i), "card",
                                              action_name(trick->cards[i])));
    return json;
}

json_t *calls_json(const struct hand_public *hand)
{
    json_t *json = json_array();
    for (int i = 0; i < hand->call_count; i++)
        json_array_append_new(json, json_pack("{si ss}", "seat", hand->calls[i].seat, "action",
                                              action_name(hand->calls[i].action)));
    return json;
}

json_t *cuts_json(const struct cuts *cuts)
{
    json_t *json = json_array();
    for (int seat = 0; seat < SEATS; seat++) {
        const char *cut = cuts->text[seat];
        json_array_append_new(json, *cut ? json_string(cut) : json_null());
    }
    return json;
}

json_t *score_json(const struct game *game)
{
    return json_pack("[ii]", game->score[0], game->score[1]);
}

json_t *winner_json(const struct game *game)
{
    return game->over && game_winner(game) != DRAW ? json_integer(game_winner(game)) : json_null();
}

/* Seeds and commitments are both 32 bytes. */
static json_t *hex_json(const uint8_t bytes[SEED_BYTES])
{
    char hex[2 * SEED_BYTES + 1];
    return json_string_nocheck(sodium_bin2hex(hex, sizeof hex, bytes, SEED_BYTES));
}

json_t *commitment_json(const uint8_t commitment[COMMITMENT_BYTES])
{
    return hex_json(commitment);
}

json_t *contract_json(const struct hand_public *hand)
{
    const char *trump =
        hand->declarer == NO_SEAT ? NULL : action_name(action_declaring(hand->trump));
    return json_pack("{so ss? si}", "declarer", seat_number_json(hand->declarer), "trump", trump,
                     "multiplier", hand_multiplier(hand));
}

json_t *hand_result_json(const struct hand_public *hand, const struct deal_proof *proof)
{
    json_t *json = json_pack("{s[ii] s[ii]}", "points", hand->points[0], hand->points[1], "scored",
                             hand_scored(hand, 0), hand_scored(hand, 1));
    if (proof) {
        json_object_set_new(json, "seed", hex_json(proof->sealed.seed));
        json_object_set_new(json, "cuts", cuts_json(&proof->cuts));
    }
    return json;
}

/* Once a hand is over, each seat was dealt exactly what it played. */
static void write_deal(struct buffer *text, const struct hand_public *hand)
{
    card_set dealt[SEATS] = {0};
    for (int t = 0; t < hand->trick_count; t++) {
        for (int i = 0; i < SEATS; i++)
            dealt[trick_seat(&hand->tricks[t], i)] |= set_of(hand->tricks[t].cards[i]);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        action_t cards[ACTION_COUNT];
        buffer_text(text, seat ? ",[" : "[");
        for (int i = 0, count = actions_in_order(dealt[seat], cards); i < count; i++) {
            buffer_text(text, i ? ",\"" : "\"");
            buffer_text(text, action_name(cards[i]));
            buffer_text(text, "\"");
        }
        buffer_text(text, "]");
    }
}

static void write_tricks(struct buffer *text, const struct hand_public *hand)
{
    for (int t = 0; t < hand->trick_count; t++) {
        buffer_text(text, t ? ",[" : "[");
        for (int i = 0; i < SEATS; i++) {
            buffer_text(text, i ? ",{\"seat\":" : "{\"seat\":");
            buffer_number(text, (uint64_t)trick_seat(&hand->tricks[t], i));
            buffer_text(text, ",\"card\":\"");
            buffer_text(text, action_name(hand->tricks[t].cards[i]));
            buffer_text(text, "\"}");
        }
        buffer_text(text, "]");
    }
}

void write_json_fields(struct buffer *text, json_t *object)
{
    struct arena arena = {0};
    const char *whole = arena_dump(&arena, arena_json(&arena, object));
    buffer_append(text, whole + 1, strlen(whole) - 2);
    arena_clear(&arena);
}

/* The cards are nearly all of it, and are written as text: jansson takes many times as long. */
void write_hand_record(struct buffer *text, int number, const struct hand_public *hand,
                       const struct deal_proof *proof)
{
    buffer_printf(text, "\"number\":%d,\"dealer\":%d,\"deal\":[", number, hand->dealer);
    write_deal(text, hand);
    buffer_text(text, "],");
    write_json_fields(text, json_pack("{so}", "calls", calls_json(hand)));
    buffer_text(text, ",\"tricks\":[");
    write_tricks(text, hand);
    buffer_text(text, "],");
    json_t *rest =
        json_pack("{so*}", "commitment", proof ? commitment_json(proof->sealed.commitment) : NULL);
    json_object_update_new(rest, contract_json(hand));
    json_object_update_new(rest, hand_result_json(hand, proof));
    write_json_fields(text, rest);
}

json_t *hand_record_json(int number, const struct hand_public *hand, const struct deal_proof *proof)
{
    struct buffer text = {0};
    buffer_text(&text, "{");
    write_hand_record(&text, number, hand, proof);
    buffer_text(&text, "}");
    json_t *json = json_loads(text.data, 0, NULL);
    buffer_clear(&text);
    return json;
}
