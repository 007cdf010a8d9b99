import type { JSX } from 'preact';
import { words } from '#words/table.game';
import { words as tableWords } from '#words/table.common';
import { api, Button, ErrorNote, useAction } from '../../shared';
import { openTable } from '../addresses';
import { bottomOf, ofSide, sideOf, SIDES } from '../model/seats';
import type { View } from '../model/types';
import { verdict } from './narration';
import { Notice } from './notice';
import { namesAt, teamName } from './players';

function FinalScore({ view }: { view: View }): JSX.Element {
  return (
    <dl class="final-score">
      {SIDES.map((side) => (
        <div key={side} data-side={side}>
          <dt>{teamName(side, view)}</dt>
          <dd class="final-points">{ofSide(view.score, side, view)}</dd>
          {namesAt(view)
            .filter((_, seat) => sideOf(seat, bottomOf(view)) === side)
            .map((name) => (
              <dd key={name}>{name}</dd>
            ))}
        </div>
      ))}
    </dl>
  );
}

export function GameOver({ view }: { view: View }): JSX.Element {
  const { id, you, phase } = view;
  const said = words.value;
  const played = phase === 'finished' && you !== null;
  const rematch = useAction(async () => {
    openTable(await api.post('/v1/tables/{id}/rematch', { path: { id } }));
  });
  const actions = (
    <>
      {played && (
        <Button kind="primary" busy={rematch.busy} onClick={() => rematch.run()}>
          {view.rematch ? said.acceptRematch : said.rematch}
        </Button>
      )}
      {played && <Button href={`/you/games/${id}`}>{said.review}</Button>}
      <Button href="/">{tableWords.value.toLobby}</Button>
    </>
  );
  return (
    <Notice title={verdict(view)} actions={actions}>
      {view.hand && <FinalScore view={view} />}
      {played && view.rematch && <p>{said.rematchOffered}</p>}
      <ErrorNote error={rematch.error} />
    </Notice>
  );
}
