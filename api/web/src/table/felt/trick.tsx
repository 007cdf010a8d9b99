import type { JSX } from 'preact';
import { words } from '#words/table.felt';
import { Card, cardName, type Trump } from '../../cards';
import { placeOf } from '../model/seats';
import type { Trick as Plays } from '../model/types';
import './trick.css';
import { winningSeat } from './winning';

interface TrickProps {
  plays: Plays;
  trump: Trump | null;
  /** The seat that is drawn nearest. */
  bottom: number;
  /** By seat. */
  names: string[];
  /** The trick's points, once it is won: after a pause its cards slide to the winner. */
  collected?: number;
}

/** The cards in the middle of the table, each before its player, with the best one marked. */
export function Trick({ plays, trump, bottom, names, collected }: TrickProps): JSX.Element {
  const winner = winningSeat(plays, trump);
  const goesTo = collected && winner !== undefined ? placeOf(winner, bottom) : undefined;
  return (
    <ol class="trick" aria-label={words.value.trick} data-goes-to={goesTo}>
      {plays.map(({ seat, card }) => (
        <li
          key={card}
          class="trick-play"
          data-place={placeOf(seat, bottom)}
          data-winning={seat === winner || undefined}
        >
          <Card code={card} label={`${names[seat]}: ${cardName(card)}`} />
          {seat === winner && (
            <span class="trick-mark">{collected ? `+${collected}` : words.value.winning}</span>
          )}
        </li>
      ))}
    </ol>
  );
}
