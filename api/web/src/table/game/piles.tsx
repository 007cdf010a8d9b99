// Each team's latest trick: small on the felt, and large on request.
import type { JSX } from 'preact';
import { words } from '#words/table.game';
import { Card, cardName } from '../../cards';
import { bottomOf, ofSide, SIDES, teamOn, type Side } from '../model/seats';
import type { Trick, View } from '../model/types';
import './piles.css';
import { namesAt, teamName } from './players';

const lastTrick = (view: View, side: Side): Trick =>
  view.hand?.last_tricks[teamOn(side, bottomOf(view))] ?? [];

const tricksOf = (view: View, side: Side): string =>
  words.value.tricksOf({
    team: teamName(side, view),
    count: ofSide(view.hand?.tricks_won ?? [], side, view),
  });

export function Piles({ view, onOpen }: { view: View; onOpen: () => void }): JSX.Element {
  return (
    <>
      {SIDES.filter((side) => lastTrick(view, side).length > 0).map((side) => (
        <button
          key={side}
          type="button"
          class="pile"
          data-side={side}
          aria-label={`${tricksOf(view, side)}. ${words.value.lastTricks}`}
          onClick={onOpen}
        >
          {lastTrick(view, side).map(({ card }) => (
            <Card key={card} code={card} />
          ))}
          <span class="pile-count">{ofSide(view.hand?.tricks_won ?? [], side, view)}</span>
        </button>
      ))}
    </>
  );
}

export function LastTricks({ view }: { view: View }): JSX.Element {
  return (
    <div class="last-tricks">
      {SIDES.map((side) => (
        <section key={side}>
          <h3>{tricksOf(view, side)}</h3>
          <ol>
            {lastTrick(view, side).map(({ seat, card }) => (
              <li key={card}>
                <bdi>{namesAt(view)[seat]}</bdi>
                <Card code={card} label={cardName(card)} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
