export { Card, CardBack, SuitIcon } from './card';
export {
  DECK,
  HAND_SIZE,
  SUITS,
  TRUMPS,
  cardPoints,
  cardStrength,
  numberOf,
  sortCards,
  suitOf,
} from './deck';
export type { CardCode, Trump } from './deck';
export { bidName, cardName, suitName } from './names';
