// Each ace is drawn round the middle of the card.
import type { JSX } from 'preact';
import type { Suit } from '../deck';
import { AMBER, BLUE, GOLD, GREEN, LIME, PALE_GOLD, RED, WINE } from './inks';
import { Around, Band, Line, Mirrored, Stamp, moveTo, type Place } from './pen';

function Wreath({ at }: { at: Place }): JSX.Element {
  return (
    <Mirrored>
      <Stamp name="card-laurel" at={at} />
    </Mirrored>
  );
}

function AceOfCoins(): JSX.Element {
  return (
    <>
      <Wreath at={[0, 96, 1.25]} />
      <Stamp name="card-bow" at={[0, 97]} />
      <Stamp name="card-crown" at={[0, -62, 1.8]} />
      <g transform="translate(0 6)">
        <Around times={20}>
          <path d="M-9-54Q-7-62 0-66 7-62 9-54" fill={AMBER} />
        </Around>
        <Stamp name="pip-oros" at={[0, 0, 1.16]} />
        <circle r="27" fill={BLUE} />
        <circle r="24" stroke={PALE_GOLD} stroke-width="1" />
        <Stamp name="card-arms" at={[0, 0, 1.25]} />
      </g>
    </>
  );
}

function AceOfCups(): JSX.Element {
  return (
    <>
      <Wreath at={[6, 108, 1.1]} />
      <Mirrored>
        <Band
          d="M44-18C66-42 84-14 66 6 56 17 36 22 38 36 40 45 52 42 49 35"
          colour={GOLD}
          width={5}
        />
        <path d="M0-70C4-92 22-104 32-92 22-94 14-84 0-70" fill={GREEN} />
        <path d="M0-68C12-82 30-86 36-74 26-78 14-74 0-68" fill={LIME} />
      </Mirrored>
      <path d="M0-70C-12-90-8-104 0-118 8-104 12-90 0-70" fill={RED} />
      <Line d="M0-80V-104" colour={GOLD} width={2} />
      <Stamp name="pip-copes" at={[0, 12, 1.55]} />
      <Stamp name="card-bow" at={[0, 109, 0.8]} />
    </>
  );
}

/** A ribbon that winds round its children. */
function Ribboned({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <>
      <path d="M34-46-36-12V2L34-32ZM36 4-32 34V46L36 18Z" fill={WINE} />
      {children}
      <path d="M-36-12C-22 0 20-6 36 4V18C20 8-22 14-36 2Z" fill={RED} />
      <path d="M34-46C44-58 40-72 58-84L56-74 66-72C50-62 54-44 34-32Z" fill={RED} />
      <path d="M-32 34C-46 30-50 16-68 20L-61 26-67 33C-52 30-48 44-32 46Z" fill={RED} />
      <Line d="M-32-3C-18 6 18 1 32 9" colour={GOLD} width={1.6} />
    </>
  );
}

function AceOfSwords(): JSX.Element {
  return (
    <>
      <Wreath at={[4, 100, 1.2]} />
      <g transform="translate(0-14)">
        <Ribboned>
          <Stamp name="pip-espases" at={[0, 14, 1.28]} />
        </Ribboned>
      </g>
      <Stamp name="card-crown" at={[0, -64, 1.35]} />
    </>
  );
}

const SHOOTS: Place[] = [
  [30, -76, 1, 25],
  [-25, -60, 0.8, -12],
];

function AceOfClubs(): JSX.Element {
  return (
    <>
      <Wreath at={[4, 108, 1.15]} />
      {SHOOTS.map((place) => (
        <g key={place[0]} transform={moveTo(place)}>
          <path
            d="M0 0C-14-8-6-14-12-20-4-22-9-30 0-40 9-30 4-22 12-20 6-14 14-8 0 0"
            fill={LIME}
          />
          <path d="M0 0V-30M0-9-5-15M0-16 5-22" stroke-width=".9" />
        </g>
      ))}
      <g transform="translate(0 8)">
        <Ribboned>
          <use href="#pip-bastos" transform="translate(0-8)scale(1.4 1.25)" />
        </Ribboned>
      </g>
    </>
  );
}

const ACES = { oros: AceOfCoins, copes: AceOfCups, espases: AceOfSwords, bastos: AceOfClubs };

export function Ace({ suit }: { suit: Suit }): JSX.Element {
  const Drawing = ACES[suit];
  return (
    <g transform="translate(100 150)">
      <Drawing />
    </g>
  );
}
