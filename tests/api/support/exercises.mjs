// The right answer to each kind of exercise, worked out from docs/rules.md.
import { winnerOf } from './daily.mjs';
import { objectionTo } from './rules.mjs';

export const POINTS = { 9: 5, 1: 4, 12: 3, 11: 2, 10: 1 };

export function objections({ variant, trump, trick, hand }) {
  const position = { cards: hand, trump, trick: trick.map((card) => ({ card })) };
  return hand.map((card) => [card, objectionTo(card, position, variant)]);
}

export const SOLVERS = {
  seats: ({ you, dealer }) => ({ partner: (you + 2) % 4, leader: (dealer + 1) % 4 }),
  winner: ({ trump, trick }) => ({ winner: winnerOf(trump, trick) }),
  legal: (position) => ({
    legal: objections(position).flatMap(([card, objection]) => (objection ? [] : card)),
  }),
  count: ({ tricks }) => ({
    points: tricks.flat().reduce((sum, card) => sum + (POINTS[parseInt(card)] ?? 0), tricks.length),
  }),
};
