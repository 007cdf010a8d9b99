import type { JSX } from 'preact';
import { words } from '#words/clubs.tables';
import { words as lobbyWords } from '#words/table.lobby';
import { api, Button, List, Panel, type Schema, usePaged } from '../shared';
import { usePolling } from '../shared/use-polling';
import { openTable, tableAddress } from '../table/addresses';
import { RuleBadges } from '../table/rule-badges';
import type { ClubProps } from './model';

const REFRESH_MS = 5000;

function TableRow({ table }: { table: Schema<'TableSummary'> }): JSX.Element {
  const say = lobbyWords.value;
  const names = table.players.flatMap((user) => user?.username ?? []);
  const sit = (): Promise<void> =>
    api.post('/v1/tables/join', { body: { table: table.id } }).then(openTable);
  return (
    <li class="club-table">
      <div>
        <strong>{names.join(', ') || say.nobodyYet}</strong>
        <small class="muted">
          {table.phase === 'waiting'
            ? say.freeSeats({ count: 4 - names.length })
            : table.score.join('–')}
        </small>
      </div>
      <span class="row">
        {table.you === null && names.length < 4 && (
          <Button small kind="primary" onClick={sit}>
            {say.sit}
          </Button>
        )}
        <Button small href={tableAddress(table)}>
          {table.you === null ? say.watch : say.goBack}
        </Button>
      </span>
    </li>
  );
}

export function Tables({ club }: ClubProps): JSX.Element {
  const say = words.value;
  const path = { id: club.id };
  const tables = usePaged((cursor) =>
    api.get('/v1/clubs/{id}/tables', { path, query: { cursor } }),
  );
  usePolling(tables.reload, REFRESH_MS);
  const create = (): Promise<void> =>
    api.post('/v1/clubs/{id}/tables', { path, body: {} }).then(openTable);
  return (
    <Panel title={say.title}>
      <RuleBadges table={club} />
      <List of={tables} empty={say.none}>
        {(table) => <TableRow key={table.id} table={table} />}
      </List>
      <Button kind="primary" icon="cards" onClick={create}>
        {say.create}
      </Button>
    </Panel>
  );
}
