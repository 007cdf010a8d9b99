import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.pairs';
import { api, Button, Dialog, Empty, Panel, toast } from '../../shared';
import { About } from '../about';
import { useChampionship } from '../context';
import { useFinder } from '../find';
import { nameOf, playersOf } from '../names';
import { isLeague, type Pair, takesEntries } from '../types';
import { Import } from './import';
import { PairDialog } from './pair-dialog';
import { PairForm } from './pair-form';

/** A list that fits on a phone needs no search. */
const FEW = 8;

function notesOn(pair: Pair): string {
  const said = words.value;
  const notes = [
    pair.name && playersOf(pair),
    pair.status === 'awaiting' && said.awaiting,
    pair.status === 'withdrawn' && commonWords.value.withdrawn,
    pair.status === 'entered' && pair.sitting_out && said.sittingOut,
    (pair.joins_at ?? 0) > 1 && said.joinsAt({ round: pair.joins_at ?? 0 }),
    pair.seed > 0 && said.seeded({ seed: pair.seed }),
    pair.group > 0 && commonWords.value.group({ number: pair.group }),
  ];
  return notes.filter(Boolean).join(' · ');
}

/** Stays open, and empties itself, for a queue of pairs at the desk. */
function AddPair({ title, onClose }: { title: string; onClose: () => void }): JSX.Element {
  const { path } = useChampionship();
  const [added, setAdded] = useState(0);
  return (
    <Dialog title={title} onClose={onClose}>
      <PairForm
        key={added}
        submit={words.value.add}
        send={async (body) => {
          const pair = await api.post('/v1/tournaments/{id}/pairs', { path, body });
          toast(words.value.added({ name: nameOf(pair), number: pair.number }));
          setAdded(added + 1);
        }}
      />
    </Dialog>
  );
}

function Adding(): JSX.Element {
  const { tournament } = useChampionship();
  const [isTyping, setTyping] = useState(false);
  const said = words.value;
  const title = isLeague(tournament) ? said.addTeam : said.addPair;
  return (
    <div class="button-spread">
      {tournament.venue === 'cafe' && <Import />}
      <Button icon="plus" onClick={() => setTyping(true)}>
        {title}
      </Button>
      {isTyping && <AddPair title={title} onClose={() => setTyping(false)} />}
    </div>
  );
}

export function Pairs(): JSX.Element {
  const { tournament, pairs } = useChampionship();
  const { organiser } = tournament.you;
  const [opened, open] = useState('');
  const { field, finds } = useFinder(commonWords.value.findPair);
  const isLong = pairs.size > FEW;
  const shown = [...pairs.values()].filter((pair) => !isLong || finds(pair.number, pair));
  const pair = pairs.get(opened);
  return (
    <div class="champ-columns">
      <Panel>
        {organiser &&
          tournament.status !== 'finished' &&
          (takesEntries(tournament) ? (
            <Adding />
          ) : (
            !tournament.late_entries && <p class="muted">{words.value.closed}</p>
          ))}
        {isLong && field}
        {!shown.length && <Empty>{isLong ? commonWords.value.nobody : words.value.none}</Empty>}
        <ul class="champ-rows">
          {shown.map((it) => (
            <li key={it.id} data-out={it.status !== 'entered'}>
              <button type="button" class="champ-row" onClick={() => open(it.id)}>
                <span class="champ-number">{it.number}</span>
                <span class="champ-entry">
                  <bdi>{nameOf(it)}</bdi>
                  <small class="muted">{notesOn(it)}</small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </Panel>
      <About />
      {pair && <PairDialog pair={pair} onClose={() => open('')} />}
    </div>
  );
}
