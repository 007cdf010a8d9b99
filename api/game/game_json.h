/* The engine's values as the protocol spells them. Each *_json() returns a new reference. */
#ifndef API_GAME_GAME_JSON_H
#define API_GAME_GAME_JSON_H

#include <jansson.h>

#include "api/base/buffer.h"
#include "engine/table/table.h"

const char *phase_name(enum table_phase phase);
const char *visibility_name(const struct table_settings *settings);
const char *chat_name(const struct table_settings *settings);
const char *variant_name(enum variant variant);
const char *bot_level_name(enum bot_level level);
const char *legality_name(enum legality legality);

/* The readers take what has been validated, or was stored by us. */
enum bot_level bot_level_from(const char *name);
struct rules rules_from_json(const json_t *json);
action_t action_from(const char *name);

json_t *rules_json(const struct rules *rules);

/* Cards suit by suit, each from its strongest down, and then calls. */
int actions_in_order(action_set actions, action_t ordered[ACTION_COUNT]);
json_t *actions_json(action_set actions);

/* Null for NO_SEAT. */
json_t *seat_number_json(uint8_t seat);

/* Null for a NULL trick. */
json_t *trick_json(const struct trick *trick);

json_t *calls_json(const struct hand_public *hand);
json_t *cuts_json(const struct cuts *cuts);
json_t *score_json(const struct game *game);
json_t *winner_json(const struct game *game);
json_t *commitment_json(const uint8_t commitment[COMMITMENT_BYTES]);

/* {declarer, trump, multiplier} */
json_t *contract_json(const struct hand_public *hand);

/* {points, scored, seed, cuts}, for a hand that is over. A NULL proof leaves out the last two. */
json_t *hand_result_json(const struct hand_public *hand, const struct deal_proof *proof);

/* Appends an object's fields without its braces, and takes over the caller's reference. */
void write_json_fields(struct buffer *text, json_t *object);

/* The fields of one of a game record's `hands`, for a hand that is over. The proof may be NULL. */
void write_hand_record(struct buffer *text, int number, const struct hand_public *hand,
                       const struct deal_proof *proof);

/* The same as an object. */
json_t *hand_record_json(int number, const struct hand_public *hand,
                         const struct deal_proof *proof);

#endif
