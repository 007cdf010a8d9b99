import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isMyTurn, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { HANDSHAKE, textFrame, Wire } from './support/wire.mjs';

describe('the WebSocket', () => {
  const server = useServer();

  it('takes the token from a header or from the first frame', async () => {
    const guest = await server.guest();
    const user = { id: guest.id, username: guest.login.user.username };
    assert.deepEqual((await guest.connect()).frames[0].user, user);
    const ready = await (await guest.open()).ask({ type: 'auth', token: guest.token });
    assert.deepEqual([ready.type, ready.user], ['ready', user]);
  });

  it('serves in order the frames that were sent without waiting for ready', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables', { visibility: 'public' });
    const spectator = await server.guest();
    const socket = await spectator.open();
    socket.send({ type: 'auth', token: spectator.token });
    socket.send({ type: 'ping' });
    socket.send({ type: 'watch', table: table.id, id: 7 });
    assert.equal((await socket.next('ok')).id, 7);
    assert.deepEqual(
      socket.frames.map(({ type }) => type),
      ['ready', 'pong', 'snapshot', 'ok'],
    );
  });

  it('shows no table before the token', async () => {
    const table = await (await server.guest()).post('/v1/tables', { visibility: 'public' });
    await refused((await server.anonymous.open()).watch(table), 'missing_token');
  });

  it("will not be renewed with another account's token", async () => {
    const [one, other] = await server.guests(2);
    const socket = await one.connect();
    await refused(socket.ask({ type: 'auth', token: other.token }), 'invalid_token');
    assert.equal(await socket.closed(), 4401);
  });

  it('carries several tables, and stops with one on unwatch', async () => {
    const guest = await server.guest();
    const tables = await times(2, () => guest.post('/v1/tables'));
    const socket = await guest.connect();
    const [kept, dropped] = await Promise.all(tables.map((table) => socket.watch(table)));
    await socket.ask({ type: 'unwatch', table: dropped.table.id });

    await guest.at(dropped.table, 'cuts', { cut: 'a' });
    await guest.at(kept.table, 'cuts', { cut: 'b' });
    await kept.updateWith('cut');
    assert.deepEqual(dropped.events('cut'), []);
  });

  it('sends each update once to a socket that watches twice', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    const socket = await guest.connect();
    const watch = await socket.watch(table);
    await socket.ask({ type: 'watch', table: table.id });
    await socket.ask({ type: 'cut', table: table.id, cut: 'a' });
    assert.equal(watch.events('cut').length, 1);
  });

  it('answers an act with the update, and then with ok only if it had an id', async () => {
    const { table, players } = await startGame(server);
    const dealer = await playUntil(players, isMyTurn);
    const seen = dealer.socket.frames.length;
    dealer.socket.send({ type: 'act', table: table.id, turn: 1, action: 'oros' });
    await dealer.act('oros', 1);
    const types = dealer.socket.frames.slice(seen).map(({ type }) => type);
    assert.deepEqual(types, ['update', 'ok']);
  });

  it('refuses a table that does not exist, and stays open', async () => {
    const socket = await (await server.guest()).connect();
    await refused(socket.watch({ id: randomUUID() }), 'table_not_found');
    await socket.ping();
  });

  it('watches at most 32 tables', async () => {
    const guest = await server.guest();
    const [extra, ...tables] = await times(33, () => guest.post('/v1/tables'));
    const socket = await guest.connect();
    await Promise.all(tables.map((table) => socket.watch(table)));
    await refused(socket.watch(extra), 'too_many_tables', /32/);
    await socket.ask({ type: 'unwatch', table: tables[0].id });
    await socket.watch(extra);
  });

  it('takes over a kept-alive connection, as a proxy would have it', async () => {
    const wire = await Wire.open(server);
    const { body: login } = await wire.request('POST', '/v1/auth/guest');
    const Authorization = `Bearer ${login.access_token}`;
    assert.equal((await wire.request('GET', '/v1/me', { Authorization })).status, 200);

    assert.equal(
      (await wire.request('GET', '/v1/ws', { ...HANDSHAKE, Authorization })).status,
      101,
    );
    wire.write(textFrame({ type: 'ping' }));
    await until(() => wire.unread.includes('"ready"') && wire.unread.includes('"pong"'));
  });

  it('tells a plain request, or an older handshake, to upgrade', async () => {
    await refused(server.anonymous.get('/v1/ws'), 'upgrade_required');
    for (const fault of [{ 'Sec-WebSocket-Version': '8' }, { 'Sec-WebSocket-Key': 'short' }]) {
      const reply = await (
        await Wire.open(server)
      ).request('GET', '/v1/ws', { ...HANDSHAKE, ...fault });
      assert.deepEqual([reply.status, reply.headers['sec-websocket-version']], [426, '13']);
    }
  });

  it('opens and loses many sockets at once', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    await times(100, async (index) => {
      const socket = await guest.open({ authorization: `Bearer ${guest.token}` });
      socket.send({ type: 'watch', table: table.id });
      if (index % 2) await socket.next('snapshot');
      socket.drop();
    });
    await until(async () => !(await guest.view(table)).seats[0].connected);
  });
});
