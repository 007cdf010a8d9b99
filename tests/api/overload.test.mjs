import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { quadrants, upload } from './support/images.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { finishGame, isFinished, playUntil, startGame } from './support/play.mjs';
import { newServer, useServer } from './support/server.mjs';
import { addressed, BEHIND_PROXY, Visitor } from './support/visitor.mjs';
import { times, until } from './support/wait.mjs';
import { HANDSHAKE, head, Wire } from './support/wire.mjs';

const MIB = 2 ** 20;
const LIMITED = { ...BEHIND_PROXY, RATE_LIMITS: 'on', METRICS_TOKEN };

function assertRefusal({ status, headers, body }, expected, detail) {
  assert.equal(`${status} ${body?.code}`, expected);
  assert.match(body.detail, detail);
  assert.ok(headers['retry-after'] >= 1);
}

const untilMetric = (server, series, value) =>
  until(async () => (await scrape(server))[series] === value);

async function handshake(server, address) {
  const wire = await Wire.open(server);
  const reply = await wire.request('GET', '/v1/ws', { ...HANDSHAKE, ...addressed(address) });
  return { wire, ...reply };
}

const shortGame = (server) => startGame(server, { people: 1, rules: { max_hands: 1 } });

describe('one address', () => {
  const server = useServer(LIMITED);

  it('has at most 1,024 sockets, with or without a login', async () => {
    const guests = await times(64, () => Visitor.signUp(server, 1));
    const sockets = [];
    for (const guest of guests) sockets.push(...(await times(16, () => guest.connect())));
    assertRefusal(await handshake(server, 1), '429 too_many_sockets', /1024 sockets/);
    assert.equal((await handshake(server, 2)).status, 101);
    sockets.pop().drop();
    await until(async () => (await handshake(server, 1)).status === 101);
    for (const socket of sockets) socket.drop();
  });

  it("takes at most 64 of a table's places for spectators, and still plays there", async () => {
    const host = await Visitor.signUp(server, 11);
    const table = await host.post('/v1/tables');
    const fans = await times(5, () => Visitor.signUp(server, 11));
    const watch = (fan) => fan.watch(table, { code: table.code });
    const [first] = await times(64, (n) => watch(fans[n % 5]));
    await refused(watch(fans[4]), 'too_many_spectators', /64 spectators from one address/);
    await host.watch(table);
    await watch(await Visitor.signUp(server, 12));
    await first.socket.ask({ type: 'watch', table: table.id, code: table.code });
    await first.socket.ask({ type: 'unwatch', table: table.id });
    await watch(fans[4]);
  });

  it('cannot multiply its frames by its accounts', async () => {
    const guests = await times(40, () => Visitor.signUp(server, 3));
    // Each counts as 32, so that thirty are just within what one account may send.
    const large = `{"type": "ping"${' '.repeat(16_000)}}`;
    const sockets = await Promise.all(guests.map((guest) => guest.connect()));
    for (const socket of sockets) for (let sent = 0; sent < 30; sent++) socket.ws.send(large);
    await until(() => sockets.every(({ frames }) => frames.length === 31));
    const errors = sockets.flatMap(({ frames }) => frames.filter(({ type }) => type === 'error'));
    assert.ok(errors.length > 0);
    for (const { detail } of errors) assert.match(detail, /frames from this address/);
    await (await (await Visitor.signUp(server, 4)).connect()).ping();
  });

  it('holds at most 64 MiB of uploads, whatever its accounts', async () => {
    const jpeg = await quadrants().jpeg().toBuffer();
    const [first, second, stranger] = await Promise.all(
      [5, 5, 6].map((address) => Visitor.signUp(server, address)),
    );
    const wire = await Wire.open(server);
    const headers = { Authorization: `Bearer ${first.token}`, 'Content-Length': 64 * MIB };
    wire.write(head('PUT', '/v1/me/avatar', { ...headers, ...first.headers }));
    wire.write(Buffer.alloc(64 * MIB - 1));
    await untilMetric(server, 'upload_held_bytes', 64 * MIB - 1);
    await refused(upload(second, jpeg), 'rate_limited', /67108864 bytes being uploaded/);
    await upload(stranger, jpeg);

    wire.drop();
    await untilMetric(server, 'upload_held_bytes', 0);
    await upload(second, Buffer.concat([jpeg], 64 * MIB));
  });

  it('cannot fill the queue of reviews with its accounts', async () => {
    const { table, clients } = await finishGame(server);
    // A review that has failed may be asked for again, so one hand stands in for many.
    await server.database.query('ALTER TABLE reviews ALTER attempts_left SET DEFAULT 0');
    const path = `/v1/games/${table.id}/hands/1/review`;
    const ask = (n, address) => clients[n % 4].post(path, {}, addressed(address));
    await times(64, (n) => ask(n, 9));
    await refused(
      times(12, (n) => ask(n, 9)),
      'rate_limited',
      /reviews from this address/,
    );
    await ask(0, 10);
  });

  it('gets half of the queue for hashing, and another goes ahead of it', async () => {
    const { credentials } = await server.member();
    const send = (address, route, body) =>
      new Visitor(server, address).request('POST', `/v1/auth/${route}`, { body, agent: false });
    // Its name is refused before its password is hashed, which keeps the test short.
    const attempt = (n) =>
      send(7, 'register', { username: n < 50 ? `flood-${n}` : '!', password: randomUUID() });

    const [flood, login] = await server.database.whileLocked('LOCK TABLE users', async () => {
      const attempts = times(530, attempt);
      await until(async () => (await scrape(server))['limit_refusals_total{limit="queue_share"}']);
      const stranger = send(8, 'login', credentials);
      await until(async () => (await scrape(server))['queue_depth{queue="passwords"}'] > 512);
      return [attempts, stranger];
    });

    assert.equal((await login).status, 200);
    const refusal = (await flood).find(({ status }) => status === 429);
    assertRefusal(refusal, '429 rate_limited', /512 such requests/);
    await server.logLineOf(await server.anonymous.request('GET', '/healthz'));
    const served = server.log.filter(
      ({ address, status }) => ['192.0.2.7', '192.0.2.8'].includes(address) && status < 429,
    );
    assert.ok(served.findIndex(({ address }) => address === '192.0.2.8') < 20);
  });
});

describe('a table', () => {
  const server = useServer();

  it('has at most 256 spectators, and always room for its players', async () => {
    const { table, host, spectator } = await shortGame(server);
    const fan = await server.guest();
    const watch = () => fan.watch(table, { code: table.code });
    const crowd = await times(255, watch);
    await refused(watch(), 'too_many_spectators', /256/);
    await host.watch(table);
    await spectator.socket.ask({ type: 'watch', table: table.id, code: table.code });
    await crowd[0].socket.ask({ type: 'unwatch', table: table.id });
    await watch();
  });
});

describe('a full server plays on, and refuses', () => {
  it('sockets, of which one address gets a quarter', async (t) => {
    const server = await newServer(t, { ...LIMITED, MAX_SOCKETS: 8 }).start();
    const { players } = await shortGame(server);
    const connect = async (address) => (await Visitor.signUp(server, address)).connect();
    const [first] = await Promise.all([1, 1, 2, 2].map(connect));
    assertRefusal(await handshake(server, 1), '429 too_many_sockets', /2 sockets/);
    await Promise.all([3, 3].map(connect));
    assertRefusal(await handshake(server, 4), '503 busy', /sockets/);
    await playUntil(players, isFinished);
    first.drop();
    await until(async () => (await handshake(server, 4)).status === 101);
  });

  it('to keep more for slow readers than 8 KiB for each socket that it may hold', async (t) => {
    const server = await newServer(t, { METRICS_TOKEN, MAX_SOCKETS: 16 }).start();
    const { table, players } = await shortGame(server);
    const readers = await times(4, async () => (await server.guest()).connect());
    const drops = () => server.log.filter(({ event }) => event === 'socket_dropped');
    const queued = async () => (await scrape(server)).sockets_queued_bytes;
    for (const { ws } of readers) ws.pause();
    // Each asks for a snapshot. The kernel's buffers must fill before the server's do.
    await until(async () => {
      for (const socket of readers) {
        for (let sent = 0; sent < 20; sent++)
          socket.send({ type: 'watch', table: table.id, code: table.code });
      }
      await players[0].socket.ping();
      return drops().length > 0;
    });
    assert.match(drops()[0].detail, /all sockets together/);
    await until(async () => (await queued()) <= 16 * 8192);
    await playUntil(players, isFinished);
    for (const socket of readers) socket.drop();
    await untilMetric(server, 'sockets', 2);
    await untilMetric(server, 'sockets_queued_bytes', 0);
  });

  it('tables, of which one address gets a quarter, however it opens them', async (t) => {
    const server = await newServer(t, { ...LIMITED, MAX_TABLES: 8 }).start();
    const { table, players } = await shortGame(server);
    const guests = await times(4, (n) => Visitor.signUp(server, n + 1));
    const create = (guest) => guest.request('POST', '/v1/tables', { body: {} });
    // Watched, so that they stay in memory for as long as the test takes.
    const keep = async (guest) => guest.watch((await create(guest)).body);
    const [greedy, latecomer] = [guests[0], guests[3]];

    // A table that is not there is given back at once.
    for (let n = 0; n < 3; n++) await refused(greedy.view({ id: randomUUID() }), 'table_not_found');
    const [{ socket }] = await times(2, () => keep(greedy));
    assertRefusal(await create(greedy), '429 rate_limited', /2 tables/);
    await refused(greedy.view({ id: randomUUID() }), 'rate_limited', /2 tables/);
    await refused(socket.ask({ type: 'watch', table: randomUUID() }), 'rate_limited', /2 tables/);
    await socket.watch(table, { code: table.code });

    await Promise.all([1, 1, 2, 2, 3].map((n) => keep(guests[n])));
    assertRefusal(await create(latecomer), '503 busy', /tables/);
    await refused(latecomer.view({ id: randomUUID() }), 'busy', /tables/);
    assert.equal(await server.database.query('SELECT count(*) FROM tables'), '8');
    await playUntil(players, isFinished);
  });

  it('connections, though not sockets, health or metrics', async (t) => {
    const server = await newServer(t, { ...LIMITED, MAX_CONNECTIONS: 16 }).start();
    const { players, host } = await shortGame(server);
    const Authorization = `Bearer ${host.token}`;
    const open = (address) => Wire.open(server, { localAddress: `127.0.0.${address}` });
    async function call(address, path = '/v1/me', headers = { Authorization }) {
      const wire = await open(address);
      return { wire, ...(await wire.request('GET', path, headers)) };
    }

    // An address keeps only half of its share idle, so the other two are in mid-request.
    const held = await times(2, () => call(2));
    assert.ok(held.every(({ status }) => status === 200));
    const sending = await times(2, () => open(2));
    for (const wire of sending) {
      wire.write(head('POST', '/v1/auth/guest', { 'Content-Length': 2, Expect: '100-continue' }));
      assert.equal((await wire.reply()).status, 100);
    }
    const surplus = await call(2);
    assertRefusal(surplus, '429 rate_limited', /4 connections/);
    await until(() => surplus.wire.isClosed);
    for (const wire of sending) {
      wire.write('{}');
      assert.equal((await wire.reply()).status, 201);
      await until(() => wire.isClosed);
    }

    let reply;
    for (let address = 3; address < 20 && reply?.status !== 503; address++) {
      reply = await call(address);
    }
    assertRefusal(reply, '503 busy', /connections/);
    assert.equal((await call(20, '/healthz')).status, 200);
    assert.equal((await call(20, '/v1/ws', { ...HANDSHAKE, Authorization })).status, 101);
    assert.equal((await scrape(server)).http_connections, 16);
    await playUntil(players, isFinished);

    held[0].wire.drop();
    await until(async () => (await call(20)).status === 200);
  });

  it('the open requests of one client of a proxy, as if they were connections', async (t) => {
    const server = await newServer(t, { ...LIMITED, MAX_CONNECTIONS: 16 }).start();
    const health = (address) => new Visitor(server, address).request('GET', '/healthz');
    const headers = { ...addressed(1), 'Content-Length': 2, Expect: '100-continue' };
    const wires = await times(4, () => Wire.open(server));
    for (const wire of wires) wire.write(head('POST', '/v1/auth/guest', headers));
    for (const wire of wires) assert.equal((await wire.reply()).status, 100);
    assertRefusal(await health(1), '429 rate_limited', /4 connections/);
    assert.equal((await health(2)).status, 200);
    wires[0].write('{}');
    await until(async () => (await health(1)).status === 200);
  });
});
