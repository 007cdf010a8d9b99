import type { ComponentChildren, JSX } from 'preact';
import { words } from '#words/table.felt';
import { Avatar, type Schema } from '../../shared';
import { placeOf, sideOf } from '../model/seats';
import { HeldCards } from './held-cards';
import './seat.css';

interface SeatProps {
  seat: number;
  /** The seat that is drawn nearest. */
  bottom: number;
  name: string;
  /** Null for a bot. */
  user: Schema<'User'> | null;
  /** A word or two under the name. */
  note?: string;
  /** How many cards to show face down. */
  holds?: number;
  dealer?: boolean;
  /** Whether it is this seat's turn. */
  active?: boolean;
  away?: boolean;
  /** What the player has just said. */
  says?: string;
  /** Drawn over the portrait, as the clock is. */
  children?: ComponentChildren;
}

function BotPortrait(): JSX.Element {
  return (
    <svg class="seat-bot" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="20" class="seat-bot-ground" />
      <rect x="9" y="15" width="22" height="17" rx="6" class="seat-bot-face" />
      <path d="M9 17c-1-8 6-11 14-10 7 1 12 5 11 10-1 2-4 1-4-1z" class="seat-bot-cap" />
      <path d="M15.5 21.5v2M24.5 21.5v2M16.5 27q3.5 3 7 0" class="seat-bot-lines" />
    </svg>
  );
}

/** A player at the edge of the felt. */
export function Seat(props: SeatProps): JSX.Element {
  const { seat, bottom, name, user, note, holds, dealer, active, away, says, children } = props;
  const place = placeOf(seat, bottom);
  return (
    <div
      class="seat"
      role="group"
      aria-label={words.value.places[place]}
      data-place={place}
      data-side={sideOf(seat, bottom)}
      data-active={active || undefined}
      data-away={away || undefined}
    >
      <span class="seat-portrait">
        {user ? <Avatar user={user} /> : <BotPortrait />}
        {holds ? <HeldCards count={holds} /> : null}
        {children}
      </span>
      <span class="seat-label">
        <bdi class="seat-name">{name}</bdi>
        {note && <span class="seat-note">{note}</span>}
      </span>
      {dealer && <span class="seat-dealer">{words.value.dealer}</span>}
      {active && <span class="sr-only">{words.value.toAct}</span>}
      {says && (
        <span key={says} class="seat-says">
          {says}
        </span>
      )}
    </div>
  );
}
