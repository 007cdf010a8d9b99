#include "tests/sim/secrecy.h"

#include "engine/bot/bot.h"
#include "tests/unit/engine_support.h"

static const uint8_t WATCHERS[] = {0, 1, 2, 3, NO_SEAT};

/* Worked out afresh here, so that a mistake in the engine's own rule would show. */
static bool sees_own_cards(const struct table *table, int seat)
{
    if (seat >= SEATS)
        return false;
    const struct hand_public *open = &table->hand.open;
    bool blind = table->settings.rules.blind_partner && open->phase == HAND_DECLARING &&
                 open->turn == open->dealer && seat == (open->dealer + 2) % SEATS;
    int occupant = table->seats[seat].occupant;
    return !blind && (occupant == SEAT_PERSON || occupant == SEAT_AWAY);
}

static card_set known_to(const struct table *table, int seat)
{
    return sees_own_cards(table, seat) ? table->hand.held[seat] : 0;
}

/* The same table with other seeds, and with every card that is not `fixed` dealt again. */
static struct table twin_of(const struct table *table, card_set fixed, struct rng *rng)
{
    struct table twin = *table;
    card_set *held = twin.hand.held;
    card_set pool = (held[0] | held[1] | held[2] | held[3]) & ~fixed;
    for (int seat = 0; seat < SEATS; seat++) {
        int owed = set_count(held[seat] & ~fixed);
        for (held[seat] &= fixed; owed > 0; owed--) {
            card_set drawn = set_of(rng_pick(rng, pool));
            held[seat] |= drawn;
            pool &= ~drawn;
        }
    }
    for (int i = 0; i < SEED_BYTES; i++) {
        twin.next_deal.sealed.seed[i] = rng_byte(rng);
        if (table->hand.open.phase != HAND_OVER)
            twin.deal.sealed.seed[i] = rng_byte(rng);
    }
    return twin;
}

static void assert_look_alike(const struct table *table, const struct table *twin, uint8_t watcher)
{
    struct view seen;
    struct view seen_in_twin;
    table_view(table, watcher, &seen);
    table_view(twin, watcher, &seen_in_twin);
    assert_memory_equal(&seen, &seen_in_twin, sizeof seen);
    assert_int_equal(seen.cards, known_to(table, watcher));
}

/* Its search is slow under the sanitizers. */
enum { EXPERT_ONE_IN = 1000 };

static void assert_bot_is_honest(const struct table *table, uint8_t seat, struct rng *rng)
{
    struct table twin = twin_of(table, table->hand.held[seat], rng);
    struct view seen;
    struct view seen_in_twin;
    table_bot_view(table, seat, &seen);
    table_bot_view(&twin, seat, &seen_in_twin);
    assert_memory_equal(&seen, &seen_in_twin, sizeof seen);
    enum bot_level level = rng_below(rng, EXPERT_ONE_IN) ? rng_below(rng, BOT_EXPERT) : BOT_EXPERT;
    struct rng same = *rng;
    struct outlook outlook = outlook_of(&seen);
    struct outlook twins = outlook_of(&seen_in_twin);
    assert_int_equal(bot_choose(&outlook, level, rng), bot_choose(&twins, level, &same));
}

void assert_views_keep_secrets(const struct table *table, struct rng *rng)
{
    for (size_t i = 0; i < sizeof WATCHERS; i++) {
        struct table twin = twin_of(table, known_to(table, WATCHERS[i]), rng);
        assert_look_alike(table, &twin, WATCHERS[i]);
    }
    if (table_turn(table) != NO_SEAT)
        assert_bot_is_honest(table, table_turn(table), rng);
}

static void assert_same_answer(const struct table *table, const struct command *command,
                               enum step_result result, struct rng *rng)
{
    struct table twin = twin_of(table, known_to(table, command->seat), rng);
    struct events events;
    assert_int_equal(table_step(&twin, command, &events), result);
}

/* A card that is played becomes public, and the twin's player must be free to play it too. */
static struct table twin_for_step(const struct table *table, const struct command *command,
                                  card_set fixed, struct rng *rng)
{
    if (command->type != COMMAND_ACT || !action_is_card(command->action))
        return twin_of(table, fixed, rng);
    for (int attempt = 0; attempt < 8; attempt++) {
        struct table twin = twin_of(table, fixed | set_of(command->action), rng);
        if (set_has(hand_legal_now(&twin.hand), command->action))
            return twin;
    }
    return twin_of(table, fixed | table->hand.held[command->seat], rng);
}

void assert_step_keeps_secrets(const struct table *table, const struct command *command,
                               struct rng *rng)
{
    struct table after = *table;
    struct events events;
    enum step_result result = table_step(&after, command, &events);
    if (!command->by_server)
        assert_same_answer(table, command, result, rng);
    if (result != STEP_CHANGED)
        return;
    for (size_t i = 0; i < sizeof WATCHERS; i++) {
        struct table twin = twin_for_step(table, command, known_to(&after, WATCHERS[i]), rng);
        struct events twins_events;
        assert_int_equal(table_step(&twin, command, &twins_events), STEP_CHANGED);
        assert_memory_equal(&twins_events, &events, sizeof events);
        /* The last card of a hand reveals its seed. */
        if (after.hand.open.phase == HAND_OVER)
            twin.deal = after.deal;
        assert_look_alike(&after, &twin, WATCHERS[i]);
    }
}
