import type { JSX } from 'preact';
import { CardBack } from '../../cards';

/** The backs of the cards that a player still holds, fanned behind their portrait. */
export function HeldCards({ count }: { count: number }): JSX.Element {
  return (
    <span class="seat-held">
      {Array.from({ length: count }, (_, at) => (
        <span key={at} style={{ '--turn': at - (count - 1) / 2 }}>
          <CardBack />
        </span>
      ))}
    </span>
  );
}
