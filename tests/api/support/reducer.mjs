// What a client does with each event. It needs none of the rules of the game.
import assert from 'node:assert/strict';
import { isCard } from './rules.mjs';

const reducers = {
  seat_changed(view, { seat, user, bot, connected, host, joining, kept }, me) {
    view.seats[seat] = { user, bot, connected, host, joining, ...(kept && { kept }) };
    const mine = view.seats.findIndex((it) => it.user?.id === me);
    view.you = mine < 0 ? null : mine;
    if (view.you === null && view.hand) view.hand.cards = [];
  },
  cut(view, { seat, cut }) {
    view.next_cuts[seat] = cut;
  },
  dealt(view, { number, dealer, cards, commitment, next_commitment, rated }) {
    const unsaid = { calls: [], declarer: null, trump: null, multiplier: 1 };
    const unplayed = { trick: [], last_tricks: [null, null], tricks_won: [0, 0], result: null };
    view.hand = { number, dealer, cards, commitment, ...unsaid, ...unplayed };
    view.rated = rated;
    view.next_commitment = next_commitment;
    view.next_cuts = [null, null, null, null];
  },
  cards_shown({ hand }, { cards }) {
    hand.cards = cards;
  },
  acted({ hand }, { seat, action, declarer, trump, multiplier }) {
    if (isCard(action)) {
      hand.trick.push({ seat, card: action });
      hand.cards = hand.cards.filter((card) => card !== action);
    } else {
      hand.calls.push({ seat, action });
      Object.assign(hand, { declarer, trump, multiplier });
    }
  },
  trick_won({ hand }, { seat }) {
    hand.last_tricks[seat % 2] = hand.trick;
    hand.tricks_won[seat % 2]++;
    hand.trick = [];
  },
  hand_scored(view, { points, scored, score, seed, cuts }) {
    view.hand.result = { points, scored, seed, cuts };
    view.score = score;
  },
  game_over(view, { winner, score }) {
    Object.assign(view, { winner, score });
  },
  rematch(view, { table }) {
    view.rematch = table;
  },
  reseeded(view, { next_commitment, rated }) {
    Object.assign(view, { next_commitment, rated, next_cuts: [null, null, null, null] });
  },
  resumed() {},
  abandoned() {},
};

/** The view after an update, for the account whose id is `me`. */
export function reduce(before, { seq, phase, turn, events }, me) {
  const view = { ...structuredClone(before), seq, phase, turn };
  for (const event of structuredClone(events)) {
    assert.ok(event.event in reducers, `the reducer does not know ${event.event}`);
    reducers[event.event](view, event, me);
  }
  return view;
}
