// The table with all four hands face up.
import type { JSX } from 'preact';
import { Card, cardName, sortCards } from '../../cards';
import { classes } from '../../shared';
import { Contract, Trick } from '../../table/felt';
import { placeOf } from '../../table/model/seats';
import type { Moment } from './moments';

interface BoardProps {
  names: string[];
  moment: Moment;
  bottom: number;
  multiplier: number;
}

export function Board({ names, moment, bottom, multiplier }: BoardProps): JSX.Element {
  const { cards, trump, trick, move } = moment;
  return (
    <div class="replay-board baize">
      {names.map((name, seat) => (
        <div class={`replay-seat replay-${placeOf(seat, bottom)}`} role="group" aria-label={name}>
          <bdi class={classes(seat === move?.seat && 'replay-mover')}>{name}</bdi>
          <div class="replay-cards">
            {sortCards(cards[seat], trump).map((card) => (
              <Card key={card} code={card} label={cardName(card)} />
            ))}
          </div>
        </div>
      ))}
      <div class="replay-middle">
        <Trick plays={trick} trump={trump} bottom={bottom} names={names} />
      </div>
      {trump && <Contract trump={trump} multiplier={multiplier} />}
    </div>
  );
}
