import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.standings';
import { Button, Empty, Loaded, Panel } from '../../shared';
import { addressOf } from '../addresses';
import { useChampionship, useMatches } from '../context';
import { nameOf } from '../names';
import { MatchLines } from '../rounds/match-lines';
import { ResultDialog } from '../rounds/result-dialog';
import type { Match } from '../types';

/** The final is at depth 0. */
const depthOf = ({ slot }: Match): number => Math.floor(Math.log2(slot ?? 1));

/** A match that is yet to be paired, with those who have already won their way to it. */
function Awaited({ feeders }: { feeders: (Match | undefined)[] }): JSX.Element {
  const { pairs } = useChampionship();
  return (
    <span class="champ-lines">
      {feeders.map((match, side) => (
        <span key={side}>
          <bdi>{match?.winner ? nameOf(pairs.get(match.winner)) : '…'}</bdi>
        </span>
      ))}
    </span>
  );
}

interface TreeProps {
  matches: Match[];
  /** Only this many of the last rounds. */
  mostRounds?: number;
  onOpen?: (match: string) => void;
}

export function BracketTree({ matches, mostRounds = Infinity, onOpen }: TreeProps): JSX.Element {
  const said = words.value;
  if (!matches.length) return <Empty>{said.noBracket}</Empty>;
  const bySlot = new Map(matches.map((match) => [match.slot, match]));
  const rounds = Math.min(Math.max(...matches.map(depthOf)) + 1, mostRounds);
  function slotOf(slot: number): JSX.Element {
    const match = bySlot.get(slot);
    if (match && onOpen && match.outcome !== 'bye') {
      return (
        <button type="button" class="champ-slot" onClick={() => onOpen(match.id)}>
          <MatchLines match={match} />
        </button>
      );
    }
    return (
      <div class="champ-slot">
        {match ? (
          <MatchLines match={match} />
        ) : (
          <Awaited feeders={[bySlot.get(2 * slot), bySlot.get(2 * slot + 1)]} />
        )}
      </div>
    );
  }
  return (
    <div
      class="champ-scroll champ-bracket"
      role="region"
      aria-label={commonWords.value.sections.bracket}
      tabIndex={0}
    >
      {Array.from({ length: rounds }, (_, column) => rounds - 1 - column).map((depth) => (
        <div key={depth}>
          <h2>{said.lastRounds[depth] ?? said.roundOfMany({ count: 2 ** (depth + 1) })}</h2>
          <ol>
            {Array.from({ length: 2 ** depth }, (_, place) => (
              <li key={place}>{slotOf(2 ** depth + place)}</li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

export function Bracket(): JSX.Element {
  const { tournament } = useChampionship();
  const load = useMatches({ bracket: true });
  const [opened, open] = useState('');
  const match = load.data?.find(({ id }) => id === opened);
  return (
    <Panel>
      <Loaded of={load}>
        {(matches) => (
          <BracketTree matches={matches} onOpen={tournament.you.organiser ? open : undefined} />
        )}
      </Loaded>
      <Button small href={addressOf(tournament, 'print', { sheet: 'bracket' })}>
        {commonWords.value.print}
      </Button>
      {match && <ResultDialog match={match} onClose={() => open('')} />}
    </Panel>
  );
}
