import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { finishGame, isFinished, playUntil, seatPeople, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';

const ids = (items) => items.map(({ id }) => id);

describe('lists', () => {
  const server = useServer();

  async function makeTables(host, count, settings) {
    const newestFirst = [];
    for (let made = 0; made < count; made++)
      newestFirst.unshift(await host.post('/v1/tables', settings));
    return newestFirst;
  }

  it('show the public tables that have a free seat, and those to watch', async () => {
    const visibility = 'public';
    const open = await seatPeople(server, { people: 2, visibility });
    const started = await startGame(server, { people: 1, visibility });
    const hidden = [
      await seatPeople(server, { people: 1 }),
      await startGame(server, { people: 1 }),
      await seatPeople(server, { people: 4, visibility }),
      await finishGame(server, { people: 1, visibility }),
    ];
    const ours = [open, started, ...hidden].map(({ table }) => table.id);
    const list = async (path) =>
      (await open.host.pages(path, 100)).flat().filter(({ id }) => ours.includes(id));

    const waiting = await list('/v1/tables');
    assert.deepEqual(ids(waiting), [open.table.id]);
    assert.deepEqual(
      waiting[0].players.map((user) => user?.id),
      [...ids(open.clients), undefined, undefined],
    );
    assert.equal(waiting[0].you, 0);
    assert.deepEqual(ids(await list('/v1/tables?status=started')), [started.table.id]);
  });

  it('page newest first, undisturbed by tables made meanwhile', async () => {
    const host = await server.guest();
    const made = await makeTables(host, 5, { visibility: 'public' });
    const first = await host.get('/v1/tables?limit=3');
    await makeTables(host, 1, { visibility: 'public' });
    const second = await host.get(`/v1/tables?limit=2&cursor=${first.next}`);
    assert.deepEqual(ids([...first.items, ...second.items]), ids(made));
  });

  it('neither repeat nor skip tables of the same instant', async () => {
    const host = await server.guest();
    const made = ids(await makeTables(host, 6));
    await server.database.query(`UPDATE tables SET created_at = now() WHERE id = ANY('{${made}}')`);
    const pages = await host.pages('/v1/me/tables', 2);
    assert.equal(pages.length, 3);
    assert.deepEqual(ids(pages.flat()).sort(), made.sort());
  });

  it('lead a player back to their unfinished tables', async () => {
    const { host, table: finished } = await finishGame(server, { people: 1 });
    const [left, started] = await makeTables(host, 2);
    const { table: joined } = await seatPeople(server, { people: 1 });
    await host.at(started, 'start');
    await host.at(left, 'leave');
    await host.join(joined, 3);

    const { items, next } = await host.get('/v1/me/tables');
    assert.deepEqual(
      [ids(items), items.map(({ you }) => you), next],
      [[joined.id, started.id], [3, 0], null],
    );
    assert.deepEqual(ids((await host.get('/v1/me/games')).items), [finished.id]);
  });

  it('give finished games newest first, by when they finished', async () => {
    const host = await server.guest();
    const tables = await makeTables(host, 3, { rules: { max_hands: 1 } });
    for (const table of tables) {
      await host.at(table, 'start');
      await playUntil([await host.watch(table)], isFinished);
    }
    const [a, b, c] = ids(tables);
    assert.deepEqual((await host.pages('/v1/me/games', 2)).map(ids), [[c, b], [a]]);
  });

  it('refuse a bad limit, cursor or status by name', async () => {
    const guest = await server.guest();
    const queries = ['limit=0', 'limit=101', 'limit=ten', 'limit=1.5', 'cursor=x', 'status=any'];
    for (const query of [...queries, 'limit=1&limit=2']) {
      const name = new RegExp(`^${query.split('=')[0]}`);
      await refused(guest.get(`/v1/tables?${query}`), 'invalid_request', name);
    }
  });

  it('take the furthest cursors that have the right form', async () => {
    const { host } = await seatPeople(server, { people: 1 });
    const after = async (time) =>
      (await host.get(`/v1/me/tables?cursor=${time}_${'f'.repeat(32)}`)).items;
    assert.equal((await after('0')).length, 0);
    assert.equal((await after('9'.repeat(16))).length, 1);
  });
});
