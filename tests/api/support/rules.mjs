// A referee written from docs/rules.md, to hold the server's games against.
import assert from 'node:assert/strict';

const WEAKEST_FIRST = [2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 1, 9];

export const DECK = [...'oceb'].flatMap((suit) => WEAKEST_FIRST.map((number) => number + suit));

export const isCard = (text) => DECK.includes(text);
const suitOf = (card) => card.at(-1);
export const sorted = (cards) => [...cards].sort();

const rankOf = (card) => WEAKEST_FIRST.indexOf(parseInt(card));
export const pointsOf = (card) => Math.max(0, rankOf(card) - 6);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function beats(card, best, trump) {
  if (suitOf(card) === suitOf(best)) return rankOf(card) > rankOf(best);
  return trump !== 'botifarra' && suitOf(card) === trump[0];
}

export function winningPlay(trick, trump) {
  return trick.reduce((best, play) => (beats(play.card, best.card, trump) ? play : best));
}

/** Why the seat to play may not play this card; undefined if it may. */
export function objectionTo(card, { cards, trick, trump }, variant, carrego = false) {
  if (!cards.includes(card)) return 'not_in_hand';
  if (trick.length === 0) return undefined;
  const following = cards.filter((it) => suitOf(it) === suitOf(trick[0].card));
  const base = following.length > 0 ? following : cards;
  if (!base.includes(card)) return 'must_follow_suit';

  const best = winningPlay(trick, trump);
  const partnerIsWinning = best === trick.at(-2);
  const winners = partnerIsWinning ? [] : base.filter((it) => beats(it, best.card, trump));
  if (winners.length > 0) return winners.includes(card) ? undefined : 'must_beat';

  const isLowest = !base.some((it) => suitOf(it) === suitOf(card) && rankOf(it) < rankOf(card));
  const isCarrego = trick.length === 1 && following.length === 2 && /^1[01]/.test(card);
  if (carrego && isCarrego) return undefined;
  const allowed = variant === 'lliure' || isLowest || (partnerIsWinning && pointsOf(card) > 0);
  return allowed ? undefined : 'must_play_lowest';
}

function multiplierOf({ calls, trump }, doubling) {
  const doubles = calls.filter(({ action }) => /^(contro|recontro|sant_vicenc)$/.test(action));
  return Number([1, ...doubling.split('-')][doubles.length]) * (trump === 'botifarra' ? 2 : 1);
}

function refereeHand(hand, rules) {
  const { trump } = hand;
  const held = structuredClone(hand.deal);
  const points = [0, 0];
  let leader = (hand.dealer + 1) % 4;
  assert.deepEqual(sorted(held.flat()), sorted(DECK));
  for (const trick of hand.tricks) {
    trick.forEach(({ seat, card }, index) => {
      const position = { cards: held[seat], trick: trick.slice(0, index), trump };
      assert.equal(seat, (leader + index) % 4);
      assert.equal(objectionTo(card, position, rules.variant, rules.carrego), undefined);
      held[seat] = held[seat].filter((it) => it !== card);
    });
    leader = winningPlay(trick, trump).seat;
    points[leader % 2] += 1 + sum(trick.map(({ card }) => pointsOf(card)));
  }
  const multiplier = multiplierOf(hand, rules.doubling);
  const scored = points.map((won) => Math.max(0, won - 36) * multiplier);
  assert.deepEqual(held.flat(), []);
  assert.deepEqual([hand.points, hand.multiplier, hand.scored], [points, multiplier, scored]);
}

function isOutOfHands({ max_hands, extra_hands }, played, total) {
  if (!max_hands || played < max_hands) return false;
  return !extra_hands || ((played - max_hands) % extra_hands === 0 && total[0] !== total[1]);
}

/** Replays a finished game's record, card by card. */
export function refereeGame({ rules, hands, score, winner }) {
  let total = [0, 0];
  hands.forEach((hand, index) => {
    assert.ok(Math.max(...total) < rules.target, 'play went on past the target');
    assert.ok(!isOutOfHands(rules, index, total), 'play went on past the last hand');
    assert.deepEqual([hand.number, hand.dealer], [index + 1, (hands[0].dealer + index) % 4]);
    refereeHand(hand, rules);
    total = total.map((points, team) => points + hand.scored[team]);
  });
  assert.ok(Math.max(...total) >= rules.target || isOutOfHands(rules, hands.length, total));
  assert.deepEqual(score, total);
  assert.equal(winner, total[0] === total[1] ? null : Number(total[1] > total[0]));
}
