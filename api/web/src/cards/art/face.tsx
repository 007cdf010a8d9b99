import type { JSX } from 'preact';
import { SUITS, numberOf, suitOf, type CardCode, type Suit } from '../deck';
import { Ace } from './aces';
import { Cavall } from './cavall';
import { SUIT_INKS } from './inks';
import { Inked, Line, Stamp } from './pen';
import { LIVERIES } from './person';
import { Pips } from './pips';
import { Rei } from './rei';
import { Sota } from './sota';

/** Drawn, not typed, so that they are the same size on every device. */
const NUMERALS = [
  'M24 27 32 20V54M24 54H39',
  'M22 28C23 17 41 17 41 29 41 38 25 43 22 54H42',
  'M22 25C27 16 41 19 40 28Q39 35 30 36 41 36 41 45C41 56 26 57 21 49',
  'M37 54V20L20 44H43',
  'M40 20H25L23 36C33 30 42 35 41 44 40 56 26 57 21 50',
  'M38 21C26 17 21 29 21 42 21 58 41 58 41 43 41 31 24 30 21 42',
  'M21 20H42Q31 36 28 54',
  'M31 35C19 32 20 20 31 20S43 32 31 35C17 39 19 54 31 54S45 39 31 35',
  'M24 53C36 57 41 45 41 32 41 16 21 16 21 31 21 43 38 44 41 32',
  'M17 25 23 20V54M43 20C31 20 31 54 43 54S55 20 43 20',
  'M19 26 26 20V54M38 26 45 20V54',
  'M17 25 23 20V54M34 27C35 17 51 18 51 29 51 38 37 43 34 54H52',
];

/** La pinta: the frame has no break for coins, one for cups, two for swords and three for clubs. */
function frame(suit: Suit): string {
  const breaks = SUITS.indexOf(suit);
  const gap = 14;
  const dash = (184 - breaks * gap) / (breaks + 1);
  const edge = `h${dash}${`m${gap} 0h${dash}`.repeat(breaks)}`;
  return `M8 8V292M192 8V292M8 8${edge}M8 292${edge}`;
}

function Picture({ suit, number }: { suit: Suit; number: number }): JSX.Element {
  const Figure = [Sota, Cavall, Rei][number - 10];
  if (Figure) return <Figure livery={LIVERIES[suit]} />;
  return number === 1 ? <Ace suit={suit} /> : <Pips suit={suit} number={number} />;
}

export function Face({ code }: { code: CardCode }): JSX.Element {
  const suit = suitOf(code);
  const number = numberOf(code);
  const numeral = <Line d={NUMERALS[number - 1] ?? ''} colour={SUIT_INKS[suit]} width={6.5} />;
  return (
    <Inked width={1.3}>
      <use href="#card-paper" />
      <Line d={frame(suit)} colour={SUIT_INKS[suit]} width={1.6} />
      <Picture suit={suit} number={number} />
      {numeral}
      <Stamp name={`mark-${suit}`} at={[29, 79, 0.9]} />
      {number < 10 && <g transform="translate(156 249)scale(.6)">{numeral}</g>}
    </Inked>
  );
}
