// The limits on tables and watchers, by the paths that go round the obvious check.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { BEHIND_PROXY, Visitor } from './support/visitor.mjs';
import { times } from './support/wait.mjs';

const codesOf = (results) => results.map(({ reason }) => reason?.problem.code ?? 'ok');
const countOf = (items, wanted) => items.filter((item) => item === wanted).length;

describe('limits hold', () => {
  const server = useServer({ ...BEHIND_PROXY, RATE_LIMITS: 'on' });
  let addresses = 0;
  const newcomer = () => Visitor.signUp(server, ++addresses);
  const open = (client, count, settings) => times(count, () => client.post('/v1/tables', settings));
  const tablesOf = async (client) => (await client.pages('/v1/me/tables', 100)).flat();

  it('on unfinished tables, when a guest is merged', async () => {
    const [member, guest] = [await newcomer(), await newcomer()];
    const credentials = { username: 'Cinquanta', password: randomUUID() };
    member.login = await member.post('/v1/auth/register', credentials);
    const [shared] = await open(member, 30);
    const [extra] = await open(guest, 21);
    await guest.join(shared);

    await refused(guest.post('/v1/auth/login', credentials), 'too_many_tables', /over 50/);
    assert.equal((await tablesOf(guest)).length, 22);
    await guest.at(extra, 'leave');
    await guest.post('/v1/auth/login', credentials);
    assert.equal((await tablesOf(member)).length, 50);
  });

  it('on unfinished tables, when they are asked for together', async () => {
    const [host, player] = [await newcomer(), await newcomer()];
    const theirs = await open(host, 20);
    await open(player, 45);
    const codes = codesOf(
      await Promise.allSettled([
        ...theirs.map((table) => player.join(table)),
        ...theirs.map(() => player.post('/v1/tables')),
      ]),
    );
    assert.deepEqual([countOf(codes, 'ok'), countOf(codes, 'too_many_tables')], [5, 35]);

    const tables = await tablesOf(player);
    assert.equal(tables.length, 50);
    await player.at(tables[0], 'leave');
    await player.post('/v1/tables/quick');
    await refused(player.post('/v1/tables'), 'too_many_tables');
  });

  it('and count no seat that was refused, or taken and left', async () => {
    const [host, player] = [await newcomer(), await newcomer()];
    const [first, second] = await open(host, 2);
    await open(player, 49);
    await refused(player.post('/v1/tables/join', { code: first.code, seat: 0 }), 'seat_taken');
    await player.join(second);
    await player.at(second, 'leave');
    await player.post('/v1/tables');
  });

  it('on spectators, when a player gets up and goes on watching', async () => {
    const address = ++addresses;
    const [host, player, ...fans] = await times(7, () => Visitor.signUp(server, address));
    const table = await host.post('/v1/tables');
    const watch = (client) => client.watch(table, { code: table.code });
    await player.join(table);
    const seats = await times(3, () => watch(player));
    await times(63, (n) => watch(fans[n % 5]));

    await player.at(table, 'leave');
    const { seq } = await host.at(table, 'start');
    await Promise.all(seats.map(({ socket }) => socket.ping()));
    const dismissed = seats.filter(({ view }) => view.seq < seq);
    assert.equal(dismissed.length, 2);
    for (const { socket, view } of dismissed) {
      const { code, unwatched } = await socket.next('error');
      assert.deepEqual([code, unwatched, view.you], ['too_many_spectators', table.id, null]);
    }
    await refused(watch(fans[0]), 'too_many_spectators');
  });

  it('on the tables of a socket, when none of them is in memory yet', async () => {
    const host = await newcomer();
    const tables = await open(host, 48, { visibility: 'public' });
    await server.stop();
    await server.start();

    const socket = await (await newcomer()).connect();
    const codes = codesOf(await Promise.allSettled(tables.map((table) => socket.watch(table))));
    assert.deepEqual([countOf(codes, 'ok'), countOf(codes, 'too_many_tables')], [32, 16]);
    assert.equal(socket.frames.filter(({ type }) => type === 'snapshot').length, 32);
    await socket.watch(tables[0]);
    await socket.ask({ type: 'unwatch', table: tables[0].id });
    await refused(socket.watch({ id: randomUUID() }), 'table_not_found');
    await socket.watch(tables.at(-1));
  });
});
