#include "tests/sim/invariants.h"

#include "tests/unit/table_fixture.h"

static void gather(card_set *seen, card_set cards)
{
    assert_int_equal(*seen & cards, 0);
    *seen |= cards;
}

static card_set cards_in(const struct trick *trick)
{
    card_set cards = 0;
    for (int i = 0; i < trick->count; i++)
        gather(&cards, set_of(trick->cards[i]));
    return cards;
}

static void assert_48_cards_and_72_points(const struct hand *hand)
{
    const struct hand_public *open = &hand->open;
    card_set seen = cards_in(&open->trick);
    for (int i = 0; i < SEATS; i++) {
        card_set held = hand->held[trick_seat(&open->trick, i)];
        assert_int_equal(set_count(held), HAND_SIZE - open->trick_count - (i < open->trick.count));
        gather(&seen, held);
    }
    int to_be_won = HAND_SIZE - open->trick_count;
    for (card_set rest = seen; rest; rest &= rest - 1)
        to_be_won += card_points(set_lowest(rest));
    assert_int_equal(open->points[0] + open->points[1] + to_be_won, 72);
    assert_int_equal(open->tricks_won[0] + open->tricks_won[1], open->trick_count);
    for (int i = 0; i < open->trick_count; i++)
        gather(&seen, cards_in(&open->tricks[i]));
    assert_int_equal(seen, ALL_CARDS);
}

static void assert_seats_make_sense(const struct table *table)
{
    unsigned people = table_people(table);
    if (table->arrangement.by_server)
        assert_int_equal(table->host, NO_SEAT);
    else
        assert_true(table_arrived(table) ? table->host < SEATS && set_has(people, table->host)
                                         : table->host == NO_SEAT &&
                                               (table_has_ended(table) || table->hand_number == 0));
    assert_int_equal(table_connected(table) & ~people, 0);
    for (int index = 0; index < SEATS; index++) {
        const struct seat *seat = &table->seats[index];
        if (seat_has_person(seat))
            assert_int_equal(table_seat_of(table, &seat->player), index);
        assert_true(table->hand_number ? seat->occupant != SEAT_EMPTY : !seat_has_bot(seat));
        if (seat->occupant == SEAT_JOINING)
            assert_int_not_equal(table->hand.open.phase, HAND_OVER);
        if (seat->occupant == SEAT_AWAY && table_in_progress(table))
            assert_false(seat->connected);
    }
}

void assert_sound(const struct table *table)
{
    assert_seats_make_sense(table);
    if (table->hand_number > 0)
        assert_48_cards_and_72_points(&table->hand);
    const struct game *game = &table->game;
    if (game->score[0] >= table->settings.rules.target ||
        game->score[1] >= table->settings.rules.target)
        assert_true(game->over);
    /* Only a person who is there may hold a table up for ever. */
    if (table_agenda(table, PACE).duty == DUTY_NONE)
        assert_true(table_has_ended(table) || table_connected(table));
}

void assert_follows(const struct table *before, const struct table *after)
{
    assert_int_equal(after->seq, before->seq + 1);
    assert_in_range(after->turn_number - before->turn_number, 0, 1);
    assert_in_range(after->played_ms - before->played_ms, 0,
                    after->times.changed_at - before->times.changed_at);
    assert_true(table_has_ended(after) || !table_has_ended(before));
    bool scored = after->game.hands_scored != before->game.hands_scored;
    for (int team = 0; team < TEAMS; team++)
        assert_int_equal(after->game.score[team] - before->game.score[team],
                         scored ? hand_scored(&after->hand.open, team) : 0);
}
