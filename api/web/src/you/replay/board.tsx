// The table with all four hands face up.
import type { JSX } from 'preact';
import { Card, cardName, sortCards, SuitIcon, suitName } from '../../cards';
import { classes, language, type Schema } from '../../shared';
import type { Moment } from './moments';
import { seatNames } from './naming';

/** Play runs anticlockwise from the seat at the bottom. */
const SIDES = ['bottom', 'right', 'top', 'left'];

interface BoardProps {
  game: Schema<'GameRecord'>;
  moment: Moment;
  seat: number;
}

export function Board({ game, moment, seat: bottom }: BoardProps): JSX.Element {
  const { cards, trump, trick, winner, move } = moment;
  const sideOf = (seat: number): string => `replay-${SIDES[(seat + 4 - bottom) % 4]}`;
  return (
    <div class="replay-board baize">
      {seatNames(game).map((name, seat) => (
        <div class={`replay-seat ${sideOf(seat)}`} role="group" aria-label={name}>
          <bdi class={classes(seat === move?.seat && 'replay-mover')}>{name}</bdi>
          <div class="replay-cards">
            {sortCards(cards[seat], trump).map((card) => (
              <Card key={card} code={card} label={cardName(card, language.value)} />
            ))}
          </div>
        </div>
      ))}
      <div class="replay-trick">
        {trick.map(({ seat, card }) => (
          <Card
            key={card}
            code={card}
            class={classes(sideOf(seat), seat === winner && 'replay-winner')}
            label={cardName(card, language.value)}
          />
        ))}
      </div>
      {trump && (
        <SuitIcon class="replay-trump" suit={trump} label={suitName(trump, language.value)} />
      )}
    </div>
  );
}
