// What the organiser does now: pair a round, or wait for its results.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/championships.rounds';
import { api, Button, confirmFirst, Dialog, hasCode, navigate } from '../shared';
import { addressOf } from './addresses';
import { ClockControls } from './clock';
import { useChampionship } from './context';

export function NextStep(): JSX.Element | null {
  const { tournament, pairs, path } = useChampionship();
  const { status, rounds, rounds_paired, open_matches, pair_count, venue } = tournament;
  const [isTooSmall, setTooSmall] = useState(false);
  const said = words.value;
  const number = rounds_paired + 1;
  const mostRounds = pair_count % 2 ? pair_count : pair_count - 1;

  async function pair(allow_repeats?: true): Promise<void> {
    try {
      await api.put('/v1/tournaments/{id}/rounds/{number}', {
        path: { ...path, number },
        body: { allow_repeats },
      });
      setTooSmall(false);
      navigate(addressOf(tournament, 'rounds'));
    } catch (error) {
      if (!hasCode(error, 'field_too_small')) throw error;
      setTooSmall(true);
    }
  }
  async function shorten(): Promise<void> {
    await api.patch('/v1/tournaments/{id}', { path, body: { rounds: mostRounds } });
    await pair();
  }
  async function pairIfReady(): Promise<void> {
    const count = [...pairs.values()].filter((it) => it.status === 'awaiting').length;
    const action = said.pair({ number });
    const question = { title: said.awaiting({ count }), text: said.awaitingLeftOut, action };
    if (number > 1 || count === 0 || (await confirmFirst(question))) await pair();
  }

  if (status === 'finished' || (status === 'open' && pair_count < 2)) return null;
  // A round robin's rounds do not depend on results, so a postponed match holds none up.
  const mayPair = number <= rounds && (!open_matches || tournament.format === 'round_robin');
  return (
    <div class="champ-next row">
      {open_matches > 0 && <p role="status">{said.missing({ count: open_matches })}</p>}
      {open_matches > 0 && venue === 'cafe' && <ClockControls />}
      {mayPair && (
        <Button kind={open_matches ? 'plain' : 'primary'} onClick={pairIfReady}>
          {said.pair({ number })}
        </Button>
      )}
      {isTooSmall && (
        <Dialog title={said.tooSmall} onClose={() => setTooSmall(false)}>
          <p>{said.tooSmallExplained({ pairs: pair_count, rounds })}</p>
          <Button kind="primary" onClick={shorten}>
            {said.playFewer({ count: mostRounds })}
          </Button>
          <Button onClick={() => pair(true)}>{said.allowRepeats}</Button>
        </Dialog>
      )}
    </div>
  );
}
