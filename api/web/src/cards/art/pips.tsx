// The 2 to the 9, laid out round the middle of the card and clear of the corner numbers.
import type { JSX } from 'preact';
import type { Suit } from '../deck';
import { Mirrored, Stamp, type Place } from './pen';

/** Rows of pips, each as its height and then where its pips stand. */
function rows(scale: number, ...list: [y: number, ...xs: number[]][]): Place[] {
  return list.flatMap(([y, ...xs]) => xs.map((x): Place => [x, y, scale]));
}

/** The same, with the lower half of the card upside down. */
function opposed(places: Place[]): Place[] {
  return places.map(([x, y, scale]) => [x, y, scale, y > 0 ? 180 : 0]);
}

const ROUND: Partial<Record<number, Place[]>> = {
  2: rows(0.92, [-62, 0], [62, 0]),
  3: rows(0.74, [-84, 0], [0, 0], [84, 0]),
  4: rows(0.54, [-62, -29, 29], [62, -29, 29]),
  5: rows(0.54, [-72, -29, 29], [0, 0], [72, -29, 29]),
  6: rows(0.54, [-76, -29, 29], [0, -29, 29], [76, -29, 29]),
  7: rows(0.51, [-94, -27, 27], [-42, 0], [14, -27, 27], [90, -27, 27]),
  8: rows(0.51, [-96, -27, 27], [-32, -27, 27], [32, -27, 27], [96, -27, 27]),
  9: rows(0.48, [-102, -27, 27], [-48, -27, 27], [0, 0], [48, -27, 27], [102, -27, 27]),
};

const LONG: Partial<Record<number, Place[]>> = {
  2: [
    [-27, 0, 1.04],
    [27, 0, 1.04, 180],
  ],
  3: [
    [0, 22, 0.98, 35],
    [0, 22, 0.98, -35],
    [0, 0, 1.2],
  ],
  4: opposed(rows(0.62, [-65, -26, 26], [65, -26, 26])),
  5: [...opposed(rows(0.6, [-67, -32, 32], [67, -32, 32])), [0, 0, 0.6]],
  6: opposed(rows(0.58, [-65, -35, 0, 35], [65, -35, 0, 35])),
  7: [...opposed(rows(0.54, [-74, -34, 0, 34], [74, -34, 0, 34])), [0, 0, 0.58, 90]],
  8: [
    ...opposed(rows(0.48, [-80, -33, 0, 33], [80, -33, 0, 33])),
    [0, -15, 0.5, 90],
    [0, 15, 0.5, -90],
  ],
  9: rows(0.44, [-90, -34, 0, 34], [0, -34, 0, 34], [90, -34, 0, 34]),
};

/** The clubs down the middle are of dry wood, so that neighbours are told apart and counted. */
function pipAt(suit: Suit, [x, , , degrees = 0]: Place): string {
  const isDry = suit === 'bastos' && x === 0 && degrees % 90 === 0;
  return isDry ? 'pip-bastos-dry' : `pip-${suit}`;
}

export function Pips({ suit, number }: { suit: Suit; number: number }): JSX.Element {
  const long = suit === 'espases' || suit === 'bastos';
  return (
    <g transform="translate(103 150)">
      {(long ? LONG : ROUND)[number]?.map((place) => (
        <Stamp key={place.join()} name={pipAt(suit, place)} at={place} />
      ))}
      {long && number === 3 && <Stamp name="card-bow" at={[0, 24, 1.1]} />}
      {suit === 'oros' && number === 4 && <Stamp name="card-arms" at={[0, 0, 1.1]} />}
      {suit === 'oros' && number === 4 && (
        <Mirrored>
          <Stamp name="card-laurel" at={[4, 26, 0.62, 14]} />
        </Mirrored>
      )}
    </g>
  );
}
