// An online championship calls its players to their tables, from whatever page they are on.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { words } from '#words/championships.call';
import {
  accountId,
  api,
  Button,
  Dialog,
  formatTime,
  route,
  useConnected,
  useFrame,
} from '../shared';
import { ownTables } from '../shared/own-tables';
import { usePolling } from '../shared/use-polling';
import { offer } from './offers';

interface Call {
  table: string;
  until?: string;
}

/** No frame tells that the wait is over. */
const REFRESH_MS = 5000;
const MOST_MATCHES = 2048;

const isAt = (table?: string): boolean => route.value.path.join('/') === `t/${table}`;

/** Asks for the list, since fetching the table itself would count as sitting down. */
async function hasSeatAt(table: string): Promise<boolean> {
  return (await ownTables()).some(({ id }) => id === table);
}

/** For a player who was not connected when the call came, or has wandered from the table. */
async function openGame(): Promise<Call | undefined> {
  const { items } = await api.get('/v1/me/tournaments', { query: { status: 'running' } });
  for (const { id, venue, open_matches, you } of items) {
    if (venue !== 'online' || !you.pair || !open_matches) continue;
    const query = { pair: you.pair, limit: MOST_MATCHES };
    const matches = await api.get('/v1/tournaments/{id}/matches', { path: { id }, query });
    const table = matches.items.find((it) => it.outcome === 'pending' && it.table)?.table;
    if (table) return { table };
  }
}

function Calls(): JSX.Element | null {
  const [call, setCall] = useState<Call>();
  const [lastTable, setLastTable] = useState<string>();
  const [postponed, postpone] = useState('');
  const said = words.value;
  async function catchUp(): Promise<void> {
    const game = await openGame();
    if (!game) return;
    setLastTable(game.table);
    if (await hasSeatAt(game.table)) setCall((old) => (old?.table === game.table ? old : game));
  }
  async function recheck({ table }: Call): Promise<void> {
    if (!(await hasSeatAt(table))) setCall((old) => (old?.table === table ? undefined : old));
  }
  // After a failure, each waits for its next occasion.
  useConnected(() => void catchUp().catch(() => {}), [isAt(lastTable)]);
  useFrame('missed', () => void catchUp().catch(() => {}));
  usePolling(() => void (call && recheck(call).catch(() => {})), REFRESH_MS, Boolean(call));
  useEffect(() => {
    if (!call || !isAt(call.table)) return;
    postpone(call.table);
    setCall(undefined);
  });
  useFrame('tournament_invitation', ({ tournament }) =>
    offer(said.invited, `/championships/${tournament}`),
  );
  useFrame('tournament_game', ({ game: table, until }) => {
    setLastTable(table);
    setCall({ table, until });
  });
  if (!call || isAt(call.table)) return null;
  const sit = (
    <Button kind="primary" href={`/t/${call.table}`}>
      {said.sit}
    </Button>
  );
  if (postponed === call.table) {
    return (
      <div class="shell-notes shell-notes-over">
        <div class="shell-note">
          <p>{said.title}</p>
          {sit}
        </div>
      </div>
    );
  }
  return (
    <Dialog title={said.title} onClose={() => postpone(call.table)}>
      <p>{call.until ? said.comeBy({ time: formatTime(call.until) }) : said.come}</p>
      <div class="row row-end">
        {sit}
        <Button onClick={() => postpone(call.table)}>{said.later}</Button>
      </div>
    </Dialog>
  );
}

export function ChampionshipCalls(): JSX.Element | null {
  return accountId.value ? <Calls /> : null;
}
