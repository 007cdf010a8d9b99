import type { JSX } from 'preact';
import { BLUE, GOLD, GREEN, LIME, RED, WHITE, WINE } from './inks';
import { Beads, Inked, Line, Mirrored, moveTo, type Place } from './pen';

const LEAVES: Place[] = [
  [15, -3, 0.9, 75],
  [29, -12, 1, 58],
  [40, -25, 1, 42],
  [47, -41, 0.95, 25],
  [50, -57, 0.85, 8],
];

/** A laurel branch that rises to the right from the origin. */
export function Laurel(): JSX.Element {
  return (
    <Inked id="card-laurel" width={1}>
      <path d="M-8 2Q46-4 50-60" stroke-width="1.6" />
      {LEAVES.map((place) => (
        <g key={place[0]} transform={moveTo(place)}>
          <path d="M0 0C1-9 7-14 14-15 13-7 9-1 0 0" fill={GREEN} />
          <path d="M0 0C-8-3-11-10-10-17-3-14 1-8 0 0" fill={LIME} />
          <circle cx="1.5" cy="-9" r="2.2" fill={RED} />
        </g>
      ))}
    </Inked>
  );
}

/** A crown that stands on the origin. */
export function Crown(): JSX.Element {
  return (
    <Inked id="card-crown" width={1.2}>
      <path d="M-15-6C-19-26 19-26 15-6Z" fill={WINE} />
      <path
        d="M-15-4-21-21Q-14-11-11-14L-9-21Q-5-8 0-26 5-8 9-21L11-14Q14-11 21-21L15-4Z"
        fill={GOLD}
      />
      <g fill={WHITE} stroke-width=".9">
        <circle cy="-27" r="2.4" />
        <Mirrored>
          <circle cx="21" cy="-22" r="2" />
          <circle cx="9.3" cy="-22" r="1.7" />
        </Mirrored>
      </g>
      <path d="M-16-6Q0-9 16-6L15 1Q0-2-15 1Z" fill={GOLD} />
      <Beads d="M-11-3.3Q0-5.3 12-3.3" colour={RED} width={3.2} gap={11} />
      <Beads d="M-5.5-4H6" colour={BLUE} width={2.4} gap={11} />
    </Inked>
  );
}

/** The four red bars on gold, on a lozenge. */
export function Arms(): JSX.Element {
  return (
    <Inked id="card-arms" width={1.2}>
      <path d="M0-18 18 0 0 18-18 0Z" fill={GOLD} />
      <Mirrored>
        <path d="M2-16 6-12V12L2 16ZM10-8 14-4V4L10 8Z" fill={RED} stroke="none" />
      </Mirrored>
      <path d="M0-18 18 0 0 18-18 0Z" />
    </Inked>
  );
}

/** A ribbon tied at the origin. */
export function Bow(): JSX.Element {
  return (
    <Inked id="card-bow" width={1.1}>
      <Mirrored>
        <path d="M1 1C12 4 12 16 26 17L22 21 25 26C8 24 8 10 0 5Z" fill={RED} />
        <path d="M2-2C10-14 25-13 23-3 22 5 10 4 2 2Z" fill={RED} />
        <Line d="M6-1Q13-5 18-4" colour={WINE} width={2} />
      </Mirrored>
      <circle r="4.5" fill={GOLD} />
    </Inked>
  );
}
