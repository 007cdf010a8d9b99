/* Saving and restoring. */
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"
#include "engine/library/save.h"
#include "tests/unit/library_support.h"

/* A game of three hands in version 1 of the format. It must restore for ever. */
static const char fixture_hex[] = "42544653010101010102001f012c0100000000000000055618895c61f2ee3ee3"
                                  "1a4cd3353236360b200408231f2e182f"
                                  "272b24170c1312292a26252d01142c0a0200191b210e1a280f051d1e07032209"
                                  "0d11061c1615109ad66064f19e0c44ab"
                                  "d4bccf3036362f24252b191a1d2317120c0d2220181f0e1511162600272e1413"
                                  "280f0107080b100329091b02212d050a"
                                  "2a1c042c1e065c59e299ef442f83d932ac4c353436360002050b231b201a181d"
                                  "221f170d13142f242625030a01090819"
                                  "1604211c1e0c12102e15070f2927062a11280e2b2d2c0d480a5a";
static const botifarra_options fixture_options = {1, 31, 1, 1, 300, 1, BOTIFARRA_BOT_EXPERT,
                                                  0, 0,  0};

enum {
    FIXTURE_BYTES = sizeof fixture_hex / 2,
    FIRST_ACTION = SAVE_HEADER_BYTES + MATCH_DEAL_BYTES
};

static uint8_t bytes[SAVE_MAX_BYTES + 1];

static void load_fixture(void)
{
    assert_true(text_from_hex(fixture_hex, bytes, FIXTURE_BYTES));
}

/* From a block of exactly that size, so that a read past its end is caught. */
static botifarra_status restore(botifarra_game *game, size_t length)
{
    uint8_t *exact = malloc(length ? length : 1);
    memcpy(exact, bytes, length);
    botifarra_status status = botifarra_restore(game, exact, length);
    free(exact);
    return status;
}

static botifarra_status restore_resealed(botifarra_game *game, size_t content_length)
{
    save_seal(bytes, content_length);
    return restore(game, content_length + SAVE_CHECKSUM_BYTES);
}

TEST(the_first_format_is_read_and_written)
{
    botifarra_options options;
    uint8_t written[FIXTURE_BYTES];
    botifarra_game *game = library_started(&fixture_options, 5);
    load_fixture();
    assert_int_equal(botifarra_save(game, written, sizeof written), FIRST_ACTION + 4);
    assert_memory_equal(written, bytes, FIRST_ACTION);

    botifarra_start(game, NULL, 0, 0);
    assert_int_equal(restore(game, FIXTURE_BYTES), BOTIFARRA_OK);
    botifarra_view view = library_view(game);
    botifarra_get_options(game, &options, sizeof options);
    assert_memory_equal(&options, &fixture_options, sizeof options);
    assert_int_equal(view.phase, BOTIFARRA_PHASE_FINISHED);
    assert_int_equal(view.hand_number, 3);
    assert_int_equal(view.score[0], 2);
    assert_int_equal(view.score[1], 39);
    assert_int_equal(botifarra_save(game, written, sizeof written), FIXTURE_BYTES);
    assert_memory_equal(written, bytes, FIXTURE_BYTES);
    free(game);
}

TEST(a_save_that_does_not_fit_is_only_measured)
{
    botifarra_game *game = library_started(NULL, 1);
    size_t length = botifarra_save(game, NULL, 0);
    bytes[0] = 0;
    assert_int_equal(botifarra_save(game, bytes, length - 1), length);
    assert_int_equal(bytes[0], 0);
    free(game);
}

static void assert_look_alike(const botifarra_game *game, const botifarra_game *other)
{
    botifarra_view views[] = {library_view(game), library_view(other)};
    assert_memory_equal(&views[0], &views[1], sizeof *views);
    for (int i = 0; i <= MATCH_MAX_EVENTS; i++) {
        botifarra_event events[2] = {0};
        botifarra_get_event(game, i, &events[0], sizeof *events);
        botifarra_get_event(other, i, &events[1], sizeof *events);
        assert_memory_equal(&events[0], &events[1], sizeof *events);
    }
}

TEST(a_game_restored_at_any_moment_goes_on_the_same)
{
    struct rng rng = {1};
    botifarra_game *game = library_started(&(botifarra_options){.blind_partner = 1}, 1);
    botifarra_game *copy = library_started(NULL, 2);
    for (bool going = true; going;) {
        memset(copy, 0xa5, botifarra_game_size());
        assert_int_equal(restore(copy, botifarra_save(game, bytes, sizeof bytes)), BOTIFARRA_OK);
        assert_look_alike(game, copy);
        library_advance(copy, &(struct rng){rng.state});
        going = library_advance(game, &rng);
        assert_int_equal(botifarra_compare(game, copy), BOTIFARRA_SAME);
    }
    free(game);
    free(copy);
}

TEST(every_cut_and_every_changed_bit_is_noticed)
{
    botifarra_game *game = library_started(NULL, 1);
    botifarra_game *before = library_started(NULL, 1);
    load_fixture();
    for (size_t at = 0; at < FIXTURE_BYTES; at++) {
        botifarra_status expected = at < 4 ? BOTIFARRA_NOT_A_SAVE : BOTIFARRA_SAVE_DAMAGED;
        assert_int_equal(restore(game, at), expected);
        for (int bit = 0; bit < 8; bit++) {
            bytes[at] ^= (uint8_t)(1 << bit);
            assert_int_equal(restore(game, FIXTURE_BYTES), expected);
            bytes[at] ^= (uint8_t)(1 << bit);
        }
    }
    assert_int_equal(restore(game, FIXTURE_BYTES + 1), BOTIFARRA_SAVE_DAMAGED);
    assert_int_equal(botifarra_compare(game, before), BOTIFARRA_SAME);
    assert_look_alike(game, before);
    free(game);
    free(before);
}

TEST(a_good_checksum_does_not_excuse_the_content)
{
    static const struct {
        size_t at;
        uint8_t value;
        botifarra_status status;
    } changes[] = {
        {4, 3, BOTIFARRA_SAVE_TOO_NEW},
        {4, 2, BOTIFARRA_SAVE_ILLEGAL},
        {4, 0, BOTIFARRA_SAVE_DAMAGED},
        {5, 2, BOTIFARRA_SAVE_ILLEGAL},
        {8, 2, BOTIFARRA_SAVE_ILLEGAL},
        {11, 30, BOTIFARRA_SAVE_ILLEGAL},
        {14, 5, BOTIFARRA_SAVE_ILLEGAL},
        {SAVE_HEADER_BYTES, 0, BOTIFARRA_SAVE_ILLEGAL},
        {FIRST_ACTION, ACTION_CONTRO, BOTIFARRA_SAVE_ILLEGAL},
        {FIRST_ACTION + 4, 255, BOTIFARRA_SAVE_ILLEGAL},
    };
    botifarra_game *game = library_started(NULL, 1);
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        load_fixture();
        bytes[changes[i].at] = changes[i].value;
        assert_int_equal(restore_resealed(game, FIXTURE_BYTES - 4), changes[i].status);
    }
    load_fixture();
    memcpy(bytes + FIXTURE_BYTES - 4, bytes + SAVE_HEADER_BYTES, MATCH_DEAL_BYTES);
    assert_int_equal(restore_resealed(game, FIXTURE_BYTES - 4 + MATCH_DEAL_BYTES),
                     BOTIFARRA_SAVE_ILLEGAL);
    free(game);
}

TEST(whatever_is_restored_can_be_played_to_the_end)
{
    struct rng rng = {1};
    int accepted = 0;
    botifarra_game *game = library_started(NULL, 1);
    for (int round = 0; round < 20000; round++) {
        load_fixture();
        bytes[9] = BOT_CLUB; /* hundreds of games against experts would take minutes */
        int length = 1 + rng_below(&rng, FIXTURE_BYTES);
        for (int changes = rng_below(&rng, 4); changes > 0; changes--)
            bytes[rng_below(&rng, length)] = (uint8_t)rng_below(&rng, round % 2 ? 256 : 58);
        if (restore_resealed(game, (size_t)length) != BOTIFARRA_OK || accepted++ % 10)
            continue;
        while (library_advance(game, &rng))
            continue;
        assert_int_equal(restore(game, botifarra_save(game, bytes, sizeof bytes)), BOTIFARRA_OK);
    }
    assert_in_range(accepted, 2000, 10000);
    free(game);
}

/* Appends a hand with every call that one can have, played at random until it ends 36 to 36. */
static size_t append_longest_tie(struct match *match, size_t length, struct rng *rng)
{
    for (struct match before = *match;; before.setup.seed++) {
        const char *calls = "delegate oros pass contro pass recontro pass sant_vicenc";
        uint8_t *next = bytes + length;
        *match = before;
        match_draw_deal(match, next);
        match_deal(match, next);
        for (next += MATCH_DEAL_BYTES; match->hand.open.phase != HAND_OVER; next++) {
            if (!actions_next(&calls, next))
                *next = rng_pick(rng, hand_legal_now(&match->hand));
            match_apply(match, *next);
        }
        if (match->hand.open.points[0] == 36)
            return (size_t)(next - bytes);
    }
}

TEST(the_longest_game_fits)
{
    struct rng rng = {1};
    struct match match = {.setup = {.rules = rules_default()}};
    size_t length = SAVE_HEADER_BYTES;
    save_write_header(&match.setup, bytes);
    while (!match.game.over)
        length = append_longest_tie(&match, length, &rng);
    botifarra_game *game = library_started(NULL, 1);
    assert_int_equal(restore_resealed(game, length), BOTIFARRA_OK);
    assert_int_equal(botifarra_save(game, NULL, 0), SAVE_MAX_BYTES);
    assert_true(SAVE_MAX_BYTES <= botifarra_game_size());
    assert_int_equal(library_view(game).hand_number, BOTIFARRA_MAX_HANDS);
    assert_int_equal(library_view(game).winner, BOTIFARRA_NONE);
    assert_int_equal(restore_resealed(game, length + 1), BOTIFARRA_SAVE_ILLEGAL);
    free(game);
}

TEST(games_are_compared_by_their_history)
{
    botifarra_game *game = library_started(NULL, 3);
    botifarra_game *other = library_started(NULL, 3);
    struct rng rng = {1};
    do
        assert_true(library_advance(game, &rng));
    while (library_view(game).legal_count < 2);
    assert_int_equal(botifarra_compare(game, other), BOTIFARRA_AHEAD);
    assert_int_equal(botifarra_compare(other, game), BOTIFARRA_BEHIND);
    memcpy(other, game, botifarra_game_size());
    assert_int_equal(botifarra_act(game, library_view(game).legal[0]), BOTIFARRA_OK);
    assert_int_equal(botifarra_act(other, library_view(other).legal[1]), BOTIFARRA_OK);
    assert_int_equal(botifarra_compare(game, other), BOTIFARRA_DIVERGED);
    free(game);
    free(other);
}

TEST(the_later_rules_are_saved_in_the_second_version)
{
    const botifarra_options girona = {.variant = BOTIFARRA_OBLIGADA,
                                      .blind_partner = 1,
                                      .bot_level = BOTIFARRA_BOT_CLUB,
                                      .carrego = 1,
                                      .fixed_hands = 8,
                                      .extra_hands = 2};
    struct rng rng = {1};
    botifarra_game *game = library_started(&girona, 1);
    botifarra_game *copy = library_started(NULL, 2);
    while (library_advance(game, &rng))
        continue;
    assert_int_equal(library_view(game).hand_number, 8);
    size_t length = botifarra_save(game, bytes, sizeof bytes);
    assert_memory_equal(bytes + 4, ((uint8_t[]){2, 1, 0, 0, 11, 1, 255, 255, 0, 8}), 10);
    assert_int_equal(restore(copy, length), BOTIFARRA_OK);
    assert_look_alike(game, copy);
    botifarra_options options;
    botifarra_get_options(copy, &options, sizeof options);
    assert_memory_equal(&options, &girona, sizeof options);
    bytes[4] = 1;
    assert_int_equal(restore_resealed(copy, length - 4), BOTIFARRA_SAVE_ILLEGAL);
    free(game);
    free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_format_is_read_and_written),
        cmocka_unit_test(a_save_that_does_not_fit_is_only_measured),
        cmocka_unit_test(a_game_restored_at_any_moment_goes_on_the_same),
        cmocka_unit_test(every_cut_and_every_changed_bit_is_noticed),
        cmocka_unit_test(a_good_checksum_does_not_excuse_the_content),
        cmocka_unit_test(whatever_is_restored_can_be_played_to_the_end),
        cmocka_unit_test(the_longest_game_fits),
        cmocka_unit_test(games_are_compared_by_their_history),
        cmocka_unit_test(the_later_rules_are_saved_in_the_second_version),
    };
    return cmocka_run_group_tests_name("library_save", tests, NULL, NULL);
}
