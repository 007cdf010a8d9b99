// One pair: its matches and penalties, and all that an organiser can do about it.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.pairs';
import { api, Button, Dialog, Loaded } from '../../shared';
import { useChampionship, useMatches } from '../context';
import { countOf, nameOf, playersOf, scoreText } from '../names';
import type { Match, Pair } from '../types';
import { useRevision } from '../use-revision';
import { Attendance } from './attendance';
import { PairForm } from './pair-form';
import { AddPenalty, Penalties } from './penalties';

interface PairDialogProps {
  pair: Pair;
  onClose: () => void;
  children?: ComponentChildren;
}

function Meeting({ match, of }: { match: Match; of: Pair }): JSX.Element {
  const { pairs } = useChampionship();
  const said = commonWords.value;
  const isFirst = match.pairs[0] === of.id;
  const rival = match.pairs[isFirst ? 1 : 0];
  const count = countOf(match);
  return (
    <li>
      <span class="champ-number">{match.round}</span>
      <span class="champ-entry">
        <bdi>{rival ? nameOf(pairs.get(rival)) : said.outcomes.bye}</bdi>
        {match.outcome === 'forfeit' && <small class="muted">{said.outcomes.forfeit}</small>}
      </span>
      <span class="champ-count" data-won={match.winner === of.id}>
        {count && scoreText(isFirst ? count : [...count].reverse())}
        {match.outcome === 'pending' && said.table({ number: match.table_number ?? 0 })}
      </span>
    </li>
  );
}

function ChangePair({ pair, onClose }: PairDialogProps): JSX.Element {
  const { path } = useChampionship();
  const guarded = useRevision(pair.revision);
  return (
    <Dialog title={nameOf(pair)} onClose={onClose}>
      <PairForm
        pair={pair}
        submit={commonWords.value.save}
        send={(choice) =>
          guarded((revision) =>
            api.patch('/v1/tournaments/{id}/pairs/{pair}', {
              path: { ...path, pair: pair.id },
              body: { ...choice, revision },
            }),
          ).then(onClose)
        }
      />
    </Dialog>
  );
}

export function PairDialog({ pair, onClose, children }: PairDialogProps): JSX.Element {
  const { tournament } = useChampionship();
  const matches = useMatches({ pair: pair.id });
  const [opened, open] = useState<'change' | 'penalty'>();
  const said = words.value;
  const close = (): void => open(undefined);
  return (
    <Dialog title={nameOf(pair)} onClose={onClose}>
      {pair.name && <p class="muted">{playersOf(pair)}</p>}
      {children}
      <Loaded of={matches}>
        {(all) => (
          <>
            {all.length > 0 && (
              <ul class="list" aria-label={said.matches}>
                {all.map((match) => (
                  <Meeting key={match.id} match={match} of={pair} />
                ))}
              </ul>
            )}
            <Penalties of={pair} />
            {tournament.you.organiser && (
              <div class="button-spread">
                <Button onClick={() => open('change')}>{said.change}</Button>
                {all.length > 0 && <Button onClick={() => open('penalty')}>{said.penalise}</Button>}
                <Attendance pair={pair} hasPlayed={all.length > 0} />
              </div>
            )}
          </>
        )}
      </Loaded>
      {opened === 'change' && <ChangePair pair={pair} onClose={close} />}
      {opened === 'penalty' && <AddPenalty pair={pair} onClose={close} />}
    </Dialog>
  );
}
