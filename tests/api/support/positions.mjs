// Positions of a trick that follow from a seed, as `POST /v1/rules/legal` takes them.
import { Random } from './random.mjs';
import { DECK, objectionTo } from './rules.mjs';

const TRUMPS = ['oros', 'copes', 'espases', 'bastos', 'botifarra'];

/** The partner's rei is winning, so 4e is refused though 9e and 1e, which would win, are not. */
export const PARTNER_IS_WINNING = {
  variant: 'obligada',
  trump: 'espases',
  trick: ['8e', '12e', '2e'],
  hand: ['9e', '1e', '4e', '3e'],
};

/** Half are dealt from three suits, where following, beating and trumping meet more often. */
export function seededPositions(seed, count) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const deck = random.shuffled(random.oneIn(2) ? DECK : DECK.slice(0, 36));
    return {
      variant: random.oneIn(3) ? 'lliure' : 'obligada',
      trump: random.pick(TRUMPS),
      trick: deck.splice(0, random.between(0, 3)),
      hand: deck.splice(0, random.between(2, 9)),
    };
  });
}

/** Why this card may not be played; undefined if it may. */
export const objectionAt = ({ variant, trump, trick, hand }, card) =>
  objectionTo(card, { cards: hand, trump, trick: trick.map((it) => ({ card: it })) }, variant);

export const forbiddenAt = (position) => position.hand.filter((it) => objectionAt(position, it));
