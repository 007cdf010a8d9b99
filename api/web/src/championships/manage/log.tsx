import type { JSX } from 'preact';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.log';
import { words as settingWords } from '#words/championships.settings';
import { words as tieBreakWords } from '#words/championships.tieBreaks';
import { api, formatDateTime, List, Panel, type Schema, usePaged } from '../../shared';
import { useChampionship, useRefetchAtVersion } from '../context';
import { nameOf, scoreText } from '../names';

type Entry = Schema<'TournamentLogPage'>['items'][number];
type Values = Record<string, unknown>;

interface Details {
  round?: number;
  table_number?: number;
  pairs?: number[];
  user?: Schema<'User'>;
  count?: number;
  before?: Values | null;
  after?: Values | null;
}

function valueText(value: unknown): string {
  const { yes, no } = words.value;
  if (typeof value === 'boolean') return value ? yes : no;
  if (typeof value === 'number') return `${value}`;
  if (typeof value === 'string')
    return /^\d{4}-.*T.*Z$/.test(value) ? formatDateTime(value) : (namedValues()[value] ?? value);
  if (Array.isArray(value))
    return typeof value[0] === 'number'
      ? scoreText(value as number[])
      : value.map(valueText).join(' / ');
  return valueText((value as { name?: string } | null | undefined)?.name ?? '—');
}

function namedValues(): Partial<Record<string, string>> {
  const { formats, venues } = commonWords.value;
  return { ...formats, ...venues, ...tieBreakWords.value.names, ...words.value.forfeits };
}

/** Each field that has a name in the player's language, from what it was to what it is. */
function changesIn({ before, after }: Details): string[] {
  const { numbers, switches, scores, others } = settingWords.value;
  const labels: Partial<Record<string, string>> = {
    ...numbers,
    ...switches,
    ...scores,
    ...others,
    ...words.value.fields,
  };
  return Object.keys({ ...before, ...after }).flatMap((field) => {
    const label = labels[field];
    if (!label || field === 'rules') return label ?? [];
    const values = before ? [before[field], after?.[field]] : [after?.[field]];
    return `${label}: ${values.map(valueText).join(' → ')}`;
  });
}

function LogEntry({ entry: { action, at, by, details } }: { entry: Entry }): JSX.Element {
  const all = [...useChampionship().pairs.values()];
  const { round, table_number, pairs = [], user, count } = details as Details;
  const said = commonWords.value;
  const nameAt = (number: number): string => {
    const pair = all.find((it) => it.number === number);
    return pair ? nameOf(pair) : `#${number}`;
  };
  const facts = [
    round && said.round({ number: round }),
    table_number && said.table({ number: table_number }),
    pairs.map(nameAt).join(' – '),
    user?.username,
    action === 'pairs_imported' && said.pairCount({ count: count ?? 0 }),
    ...changesIn(details),
  ];
  return (
    <li>
      <span class="champ-entry">
        <strong>{words.value.actions[action]}</strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
        <small class="muted">
          {[formatDateTime(at), by?.username].filter(Boolean).join(' · ')}
        </small>
      </span>
    </li>
  );
}

export function Log(): JSX.Element {
  const { tournament, path } = useChampionship();
  const log = usePaged((cursor) =>
    api.get('/v1/tournaments/{id}/log', { path, query: { cursor } }),
  );
  useRefetchAtVersion(log, tournament.version);
  return (
    <Panel title={words.value.title}>
      <List of={log} empty="">
        {(entry) => <LogEntry entry={entry} />}
      </List>
    </Panel>
  );
}
