// The back is a café's floor of cement tiles, with the four suits in a medallion.
import type { JSX } from 'preact';
import { SUITS } from '../deck';
import { GOLD, PALE_GOLD, PAPER, WINE } from './inks';
import { Around, Stamp } from './pen';

const DEEP_WINE = '#5e1018';

function Tile(): JSX.Element {
  return (
    <pattern id="card-tile" x="16" y="10" width="28" height="28" patternUnits="userSpaceOnUse">
      <path d="M0 0H28V28H0Z" fill={DEEP_WINE} />
      <g transform="translate(14 14)">
        <circle r="14" fill={WINE} stroke="#c9873a" stroke-width=".8" />
        <Around times={4}>
          <path d="M0-2C-5-6-3-9 0-12 3-9 5-6 0-2" fill="#e2ae58" />
          <circle cx="14" cy="14" r="2" fill={PAPER} />
        </Around>
      </g>
    </pattern>
  );
}

export function Back(): JSX.Element {
  return (
    <g id="card-back">
      <Tile />
      <use href="#card-paper" />
      <rect x="9" y="9" width="182" height="282" rx="7" fill={DEEP_WINE} />
      <rect
        x="16"
        y="16"
        width="168"
        height="268"
        rx="3"
        fill="url(#card-tile)"
        stroke={GOLD}
        stroke-width="1.6"
      />
      <g transform="translate(100 150)">
        <path d="M0-84 66 0 0 84-66 0Z" fill={DEEP_WINE} stroke={GOLD} stroke-width="1.6" />
        <Around times={4}>
          <path d="M-22-22C-30-60 30-60 22-22L0 1Z" fill={PAPER} />
          <path d="M-22-22C-30-60 30-60 22-22" fill="none" stroke={GOLD} stroke-width="3" />
        </Around>
        <circle r="15" fill={PALE_GOLD} />
        <Stamp name="card-arms" at={[0, 0, 0.72]} />
        {SUITS.map((suit, turn) => (
          <Stamp
            key={suit}
            name={`mark-${suit}`}
            at={[[0, 31, 0, -31][turn] ?? 0, [-31, 0, 31, 0][turn] ?? 0, 0.74]}
          />
        ))}
      </g>
    </g>
  );
}
