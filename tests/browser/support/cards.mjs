// Cards as a screen reader names them in English.
const RANKS = { 1: 'ace', 9: 'manilla', 10: 'jack', 11: 'knight', 12: 'king' };
const SUITS = { o: 'coins', c: 'cups', e: 'swords', b: 'clubs' };

export const nameOf = (card) =>
  `${RANKS[parseInt(card)] ?? parseInt(card)} of ${SUITS[card.at(-1)]}`;
