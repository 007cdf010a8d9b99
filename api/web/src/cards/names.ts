import { words } from '#words/cards';
import { numberOf, suitOf, type CardCode, type Trump } from './deck';

const RANKS: Partial<Record<number, keyof typeof words.value.rank>> = {
  1: 'as',
  9: 'manilla',
  10: 'sota',
  11: 'cavall',
  12: 'rei',
};

export const suitName = (trump: Trump): string =>
  trump === 'botifarra' ? words.value.call.botifarra : words.value.suit[trump];

/** In lower case, with no article: "manilla d'oros", "7 of cups". */
export function cardName(code: CardCode): string {
  const say = words.value;
  const [rank, suit] = [RANKS[numberOf(code)], suitOf(code)];
  return say.card({
    rank: rank ? say.rank[rank] : numberOf(code),
    of_suit: say.of_suit[suit]({ suit: say.suit[suit] }),
  });
}

/** A trump or a double, as it stands alone: "Cups", "Contro". */
export function bidName(bid: Trump | keyof typeof words.value.call): string {
  const name = { ...words.value.suit, ...words.value.call }[bid];
  return name.charAt(0).toUpperCase() + name.slice(1);
}
