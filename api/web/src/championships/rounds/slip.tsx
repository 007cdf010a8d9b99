// Where a slip's QR code leads. Its secret is in the fragment, which no request carries.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.slip';
import { api, Button, Loaded, Panel, route, useTitle } from '../../shared';
import { addressOf } from '../addresses';
import { useChampionship, usePart } from '../context';
import { scoreText, sidesOf } from '../names';
import type { Match } from '../types';
import { MatchLines } from './match-lines';
import { type Result, resultIn, ScoreForm } from './score-form';

function Report({ match, onSent }: { match: Match; onSent: (match: Match) => void }): JSX.Element {
  const { path, pairs } = useChampionship();
  const [isChanging, setChanging] = useState(false);
  const said = words.value;
  const { reported } = match;
  async function send(result: Result): Promise<void> {
    const body = { ...result, secret: route.peek().hash };
    onSent(
      await api.put('/v1/tournaments/{id}/matches/{match}/report', {
        path: { ...path, match: match.id },
        body,
      }),
    );
    setChanging(false);
  }
  if (match.outcome !== 'pending') {
    return (
      <>
        <p role="status" class="champ-note">
          {said.confirmed}
        </p>
        <MatchLines match={match} />
      </>
    );
  }
  if (!reported || isChanging)
    return (
      <ScoreForm
        match={match}
        given={reported && resultIn(reported)}
        submit={said.send}
        send={send}
      />
    );
  return (
    <>
      <p>{sidesOf(match, pairs).join(' – ')}</p>
      <p role="status" class="champ-note">
        {said.sent({ score: scoreText(reported.games ?? reported.score) })}
      </p>
      <Button onClick={() => setChanging(true)}>{said.change}</Button>
    </>
  );
}

export function Slip(): JSX.Element {
  const { tournament } = useChampionship();
  const match = route.value.query.get('match') ?? '';
  const load = usePart(
    ({ id }) => api.get('/v1/tournaments/{id}/matches/{match}', { path: { id, match } }),
    [match],
  );
  useTitle(tournament.name);
  return (
    <div class="page narrow">
      <h1>
        <bdi>{tournament.name}</bdi>
      </h1>
      <Loaded of={load}>
        {(it) => (
          <Panel
            title={commonWords.value.roundAndTable({
              round: it.round,
              table: it.table_number ?? 0,
            })}
          >
            <Report match={it} onSent={load.set} />
          </Panel>
        )}
      </Loaded>
      <Button href={addressOf(tournament)}>{words.value.toChampionship}</Button>
    </div>
  );
}
