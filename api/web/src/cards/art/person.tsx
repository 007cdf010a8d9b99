// What the sota, the cavall and the rei have in common.
import type { JSX } from 'preact';
import type { Suit } from '../deck';
import { AMBER, BLUE, BROWN, GOLD, GREEN, INK, PINE, RED, SKIN, WHITE, WINE } from './inks';
import { Beads, Line, Shade, Stamp, Tint, moveTo, type Place } from './pen';

export interface Livery {
  suit: Suit;
  coat: string;
  cloak: string;
  trim: string;
  hair: string;
  beard: string;
  horse: string;
  mane: string;
}

export const LIVERIES: Record<Suit, Livery> = {
  oros: {
    suit: 'oros',
    coat: GOLD,
    cloak: WINE,
    trim: BLUE,
    hair: BROWN,
    beard: '#ece7dc',
    horse: WHITE,
    mane: '#c9b48c',
  },
  copes: {
    suit: 'copes',
    coat: RED,
    cloak: PINE,
    trim: GOLD,
    hair: '#e0a23c',
    beard: '#a85f26',
    horse: '#e3b273',
    mane: BROWN,
  },
  espases: {
    suit: 'espases',
    coat: BLUE,
    cloak: RED,
    trim: GOLD,
    hair: '#4a3228',
    beard: '#5a4034',
    horse: '#d9dde2',
    mane: '#5d626e',
  },
  bastos: {
    suit: 'bastos',
    coat: GREEN,
    cloak: AMBER,
    trim: RED,
    hair: '#a8501e',
    beard: '#c4bfb6',
    horse: '#b9763f',
    mane: '#45291b',
  },
};

/** A head round the origin, turned a little to the right. */
export function Head({ hair }: { hair: string }): JSX.Element {
  return (
    <>
      <path
        d="M-14-11C-21-2-17 6-21 14-20 22-8 22-4 19H10C19 22 21 14 18 9 17 2 19-4 14-11Z"
        fill={hair}
      />
      <path d="M-6 12V24Q1 28 7 24V12Z" fill={SKIN} />
      <path d="M-12-11C-14 4-10 16 2 18 11 16 15 4 13-11Z" fill={SKIN} />
      <Beads d="M-6 7H10" colour="#f2a68c" width={5.5} gap={15} />
      <path
        d="M-8-4Q-5-6-1-4.5M5-4.5Q8-6 11-4M3-1 5 6.5 2 7.5M-7.5 0Q-4.5-2.4-1.5 0M5.5 0Q8-2.4 10.5 0"
        stroke-width=".9"
      />
      <Beads d="M-3.8 .2H9" colour={INK} width={2.7} gap={12.2} />
      <Line d="M-1 11.3Q2.5 13 5.5 11" colour={RED} width={1.5} />
      <path d="M-14-12H14L14-6Q6-6 2-10-4-6-10-6L-13 3Z" fill={hair} stroke-width="1" />
    </>
  );
}

/** A feathered cap for a head at the origin. */
export function Cap({ colour, band }: { colour: string; band: string }): JSX.Element {
  return (
    <>
      <path
        d="M4-20C2-38-16-44-32-32-26-32-25-30-27-27-21-29-19-27-20-23-12-27-6-24 4-20"
        fill={WHITE}
      />
      <path d="M0-22Q-8-37-24-34" stroke-width=".7" />
      <path d="M-15-12C-28-16-18-27 0-28 18-29 27-17 15-12Z" fill={colour} />
      <path d="M-16-15Q0-19 16-15L15-9Q0-13-15-9Z" fill={band} />
      <circle cx="7" cy="-18" r="3" fill={WHITE} stroke-width="1" />
    </>
  );
}

/** A slashed, puffed shoulder. */
export function Puff({ at, livery }: { at: Place; livery: Livery }): JSX.Element {
  return (
    <g transform={moveTo(at)}>
      <ellipse rx="11.5" ry="14" fill={livery.coat} />
      <Tint
        d="M0-12Q-4 0 0 12 4 0 0-12M-5-10Q-13 0-5 10-7 0-5-10M5-10Q13 0 5 10 7 0 5-10"
        fill={livery.trim}
      />
    </g>
  );
}

/** A doublet from the collar, at the origin, to the belt. */
export function Doublet({ livery }: { livery: Livery }): JSX.Element {
  return (
    <>
      <path d="M-21 5Q0-4 21 5C22 24 18 40 16 54H-16C-18 40-22 24-21 5Z" fill={livery.coat} />
      <Shade d="M-21 5C-22 24-18 40-16 54H-10C-13 38-14 20-12 2Z" />
      <path d="M-9 1-3 54H5L11 1Z" fill={livery.trim} stroke-width="1" />
      <Beads d="M1 15V50" colour={WHITE} width={3} gap={7.5} />
      <path
        d="M-10-3Q1 4 12-3 18 2 12 5 11 10 5 8 1 12-3 8-9 10-10 5-16 2-10-3Z"
        fill={WHITE}
        stroke-width="1"
      />
      <path d="M-17 50Q0 53 17 50V57Q0 60-17 57Z" fill={BROWN} />
      <rect x="-3" y="50" width="8" height="9" rx="2" fill={GOLD} stroke-width="1" />
    </>
  );
}

export function Fist({ at }: { at: Place }): JSX.Element {
  return (
    <g transform={moveTo(at)} stroke-width="1.1">
      <path d="M-7-2C-7-8 4-8 6-5Q8 0 6 5C2 9-7 6-7-2Z" fill={SKIN} />
      <path d="M1-2.5H6.5M1 .5H7M1 3.5H6" stroke-width=".7" />
    </g>
  );
}

const GRIPS: Record<Suit, Place> = {
  oros: [0, -30, 0.54],
  copes: [0, -19, 0.62],
  espases: [3, -42, 0.6, 4],
  bastos: [2, -38, 0.62, 4],
};

/** A hand that holds up the suit's emblem. */
export function Holding({ suit, at }: { suit: Suit; at: Place }): JSX.Element {
  return (
    <g transform={moveTo(at)}>
      <Stamp name={`pip-${suit}`} at={GRIPS[suit]} />
      <Fist at={[0, 0]} />
    </g>
  );
}

export function Ground(): JSX.Element {
  return (
    <>
      <Tint d="M24 274C40 260 150 258 168 272 150 286 44 286 24 274" fill="#d9dfa4" />
      <Line d="M28 275 25 268M31 275V266M34 275 37 269" colour={GREEN} width={1.2} />
    </>
  );
}
