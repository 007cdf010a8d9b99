/** A card's number and its suit's initial, as the API writes it: "9o", "12e". */
export type CardCode = string;
export type Suit = 'oros' | 'copes' | 'espases' | 'bastos';
export type Trump = Suit | 'botifarra';

export const SUITS: readonly Suit[] = ['oros', 'copes', 'espases', 'bastos'];
export const TRUMPS: readonly Trump[] = [...SUITS, 'botifarra'];
export const HAND_SIZE = 12;

const WEAKEST_FIRST = [2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 1, 9];
const STRONGEST_WITHOUT_POINTS = WEAKEST_FIRST.indexOf(8);

export function suitOf(code: CardCode): Suit {
  const suit = SUITS.find((name) => name[0] === code.at(-1));
  if (!suit) throw new RangeError(`"${code}" is not a card`);
  return suit;
}

export function numberOf(code: CardCode): number {
  return Number.parseInt(code, 10);
}

/** From 0, the 2, to 11, the manilla. */
export function cardStrength(code: CardCode): number {
  return WEAKEST_FIRST.indexOf(numberOf(code));
}

export function cardPoints(code: CardCode): number {
  return Math.max(0, cardStrength(code) - STRONGEST_WITHOUT_POINTS);
}

/** A copy in the order of a hand: by suit, trumps first, and from high to low. */
export function sortCards<Code extends CardCode>(
  codes: readonly Code[],
  trump?: Trump | null,
): Code[] {
  const place = (code: CardCode): number =>
    suitOf(code) === trump ? -1 : SUITS.indexOf(suitOf(code));
  return [...codes].sort((a, b) => place(a) - place(b) || cardStrength(b) - cardStrength(a));
}

export const DECK: readonly CardCode[] = sortCards(
  SUITS.flatMap((suit) => WEAKEST_FIRST.map((number) => `${number}${suit[0]}`)),
);
