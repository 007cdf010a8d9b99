import { render, type JSX } from 'preact';
import { Back } from './back';
import { Club, Coin, Cup, Sword } from './emblems';
import { BROWN, GREEN, LIME, PAPER, PINE } from './inks';
import { Marks } from './marks';
import { Arms, Bow, Crown, Laurel } from './ornaments';

function Symbols(): JSX.Element {
  return (
    <svg class="card-symbols" aria-hidden="true">
      <defs>
        <rect
          id="card-paper"
          x="1"
          y="1"
          width="198"
          height="298"
          rx="13"
          fill={PAPER}
          stroke="#a8977a"
          stroke-width="2"
        />
        <Coin />
        <Cup />
        <Sword />
        <Club id="pip-bastos" bark={[LIME, GREEN, PINE]} />
        <Club id="pip-bastos-dry" bark={['#f0b061', '#c26d26', BROWN]} />
        <Marks />
        <Laurel />
        <Crown />
        <Arms />
        <Bow />
        <Back />
      </defs>
    </svg>
  );
}

let added = false;

/** Puts the drawings that cards share into the document, once. */
export function addSymbols(): void {
  if (added) return;
  added = true;
  const holder = document.body.appendChild(document.createElement('div'));
  // The caller is being rendered, and Preact cannot begin one render inside another.
  queueMicrotask(() => render(<Symbols />, holder));
}
