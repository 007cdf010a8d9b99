import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const WAITERS = 'SELECT count(*) FROM pg_locks WHERE NOT granted';

describe('the journal never deadlocks with', () => {
  const server = useServer();
  let checked = 0;
  afterEach(() => {
    const news = readFileSync(join(server.folder, 'postgres.log'), 'utf8').slice(checked);
    checked += news.length;
    assert.doesNotMatch(news, /deadlock/);
  });

  const whileHeld = ({ id }, during) =>
    server.database.whileLocked(`SELECT FROM tables WHERE id = '${id}' FOR UPDATE`, during);
  const untilWaiting = (count) =>
    until(async () => (await server.database.query(WAITERS)) === `${count}`);

  const removals = {
    'a deletion': (guest) => () => guest.post('/v1/me/deletion'),
    'a ban': async ({ id }) => {
      const moderator = await server.staff('moderator');
      return () => moderator.post(`/v1/admin/users/${id}/sanctions`, { kind: 'ban', reason: 'No' });
    },
    'a merge': async (guest) => {
      const { credentials } = await server.member();
      return () => guest.post('/v1/auth/login', credentials);
    },
  };

  for (const [name, prepare] of Object.entries(removals)) {
    it(`${name} of somebody whom it is seating`, async () => {
      const [host, guest] = await server.guests(2);
      const table = await host.post('/v1/tables');
      await guest.join(table, 1);
      const remove = await prepare(guest);
      const requests = await whileHeld(table, async () => {
        const moving = guest.join(table, 3);
        await untilWaiting(1);
        const removing = remove();
        await untilWaiting(2);
        return [moving, removing];
      });
      await Promise.all(requests);
      await until(async () => (await host.view(table)).seats[3].user?.id !== guest.id);
    });
  }

  for (const order of ['in order', 'reversed']) {
    it(`a ban of somebody at two tables of one batch, ${order}`, async () => {
      const [culprit, other] = await server.guests(2);
      const tables = await times(4, () => other.post('/v1/tables'));
      tables.sort((a, b) => (a.id < b.id === (order === 'reversed') ? 1 : -1));
      const [gate, first, middle, last] = tables;
      for (const table of [first, last]) await culprit.join(table);
      const ban = await removals['a ban'](culprit);
      const socket = await other.connect();
      const cut = ({ id }) => socket.ask({ type: 'cut', table: id, cut: 'tall' });

      const requests = await whileHeld(middle, async () => {
        // Those that queue while the journal is held at the gate make one batch.
        const cuts = await whileHeld(gate, async () => {
          const opening = cut(gate);
          await untilWaiting(1);
          const batch = [first, middle, last].map(cut);
          await socket.ping();
          return [opening, ...batch];
        });
        await cuts[0];
        await untilWaiting(1);
        const banning = ban();
        await untilWaiting(2);
        return [...cuts, banning];
      });
      await Promise.all(requests);
    });
  }
});
