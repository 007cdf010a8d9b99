import assert from 'node:assert/strict';
import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { before, describe, it } from 'node:test';
import sharp from 'sharp';
import { Client, refused } from './support/client.mjs';
import { untilFolded } from './support/history.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { longGame, savedAfter } from './support/offline.mjs';
import { useServer } from './support/server.mjs';
import { askFriend, block, chatWith, GENERAL, say } from './support/social.mjs';
import { times } from './support/wait.mjs';

const MIB = 1 << 20;
const LONG_GAME = longGame(500);

/** Emoji at random, which PostgreSQL cannot pack. */
const noise = (length) =>
  String.fromCodePoint(...Array.from({ length }, () => randomInt(0x1f300, 0x1f5ff)));

const save = (client, id = randomUUID(), body = { data: LONG_GAME }) =>
  client.put(`/v1/me/saves/${id}`, body);

async function countedBytes(server) {
  const series = Object.entries(await scrape(server));
  return series.reduce((sum, [name, n]) => sum + (name.startsWith('stored_bytes') ? n : 0), 0);
}

describe('the limits on storing', () => {
  const server = useServer({ RATE_LIMITS: 'on', METRICS_TOKEN });

  async function guestAt(localAddress) {
    const agent = new Agent({ keepAlive: true, localAddress });
    const place = Object.assign(Object.create(server), { agent, noteSecrets() {} });
    server.connections.add({ drop: () => agent.destroy() });
    return new Client(place, await new Client(place).post('/v1/auth/guest'));
  }

  /** Stores and deletes saves of 32 kB until it is refused, and resolves to how many and why. */
  async function fill(client) {
    for (let count = 0; count < 1000; count++) {
      const path = `/v1/me/saves/${randomUUID()}`;
      const { status, body } = await client.request('PUT', path, { body: { data: LONG_GAME } });
      if (status === 429) return { count, detail: body.detail };
      if (count % 100 === 99)
        await server.database.query(`DELETE FROM saves WHERE user_id = '${client.id}'`);
    }
    assert.fail('there is no limit');
  }

  it('stop one account after a full set of saves, and leave its neighbours alone', async () => {
    const [greedy, neighbour] = await times(2, () => guestAt('127.0.0.2'));
    const { count, detail } = await fill(greedy);
    assert.ok(count > 100 && count < 250, `${count}`);
    assert.match(detail, /bytes stored by this account/);
    await save(neighbour);
    await greedy.post('/v1/tables');
  });

  it('stop ten guests at one address, on every route but those for playing', async () => {
    const guests = await times(10, () => guestAt('127.0.0.3'));
    const [one, other] = guests;
    const key = randomUUID();
    const sent = await say(one, GENERAL, 'Abans', key);
    const kept = await save(one);
    const startedAt = Date.now();
    const results = await Promise.all(guests.map(fill));
    const bytes = results.reduce((sum, { count }) => sum + count * LONG_GAME.length, 0);
    assert.ok(bytes > 18 * MIB && bytes < 21 * MIB + 16.4 * (Date.now() - startedAt), `${bytes}`);
    for (const { detail } of results) assert.match(detail, /bytes stored from this address/);

    // Accounts and tables draw on the reserve, and so keep the rest refused for over half a minute.
    await times(110, (n) => guests[n % 10].post('/v1/tables'));
    await times(80, () => one.post('/v1/auth/guest'));
    for (const attempt of [
      () => save(one),
      () => one.post('/v1/me/offline-games', { data: LONG_GAME }),
      () => one.put('/v1/me/avatar', Buffer.from('never looked at')),
      () => one.patch('/v1/me', { settings: { deck: 'catalana' } }),
      () => say(one, GENERAL, 'Després'),
      () => say(one, chatWith(other), 'Després'),
      () => askFriend(one, other),
      () => one.post('/v1/reports', { kind: 'user', user: other.id, reason: 'abuse' }),
      () => one.post(`/v1/games/${randomUUID()}/hands/1/review`),
    ]) {
      await refused(attempt(), 'rate_limited', /bytes stored from this address: try again in/);
    }

    assert.deepEqual(await say(one, GENERAL, 'Abans', key), sent);
    await one.refresh();
    const table = await one.post('/v1/tables');
    await other.join(table);
    await one.at(table, 'start');
    await block(one, other);
    await one.delete(`/v1/me/saves/${kept.id}?revision=${kept.revision}`);
    await other.post('/v1/me/deletion');
    await save(await guestAt('127.0.0.4'));
  });
});

describe('what a request is counted for', () => {
  const server = useServer({ METRICS_TOKEN });
  let crowd, picture;

  before(async () => {
    crowd = await server.guests(60);
    const raw = { width: 256, height: 256, channels: 3 };
    picture = await sharp(randomBytes(256 * 256 * 3), { raw })
      .png()
      .toBuffer();
  });

  /** Less what vacuum may add or take at any time: the maps of free space and of visibility. */
  async function diskBytes() {
    await untilFolded(server.database);
    return Number(
      await server.database.query(`SELECT sum(pg_relation_size(oid)) FROM pg_class
        WHERE oid >= 16384 AND relkind IN ('r', 'i', 't')`),
    );
  }

  /** Has everybody do it `rounds` times, and resolves to what was counted and what was taken. */
  async function measure(rounds, action) {
    const next = (index, round) => crowd[(index + round + 1) % crowd.length];
    // One at a time: when writers contend, PostgreSQL extends a table by many pages in advance.
    async function all(round) {
      for (const [index, client] of crowd.entries())
        await action(client, next(index, round), round);
    }
    // The first rows of a table also pay for its first pages.
    await all(0);
    const [counted, taken] = [await countedBytes(server), await diskBytes()];
    for (let round = 1; round <= rounds; round++) await all(round);
    return { counted: (await countedBytes(server)) - counted, taken: (await diskBytes()) - taken };
  }

  const games = [1, 2, 3].map((seed) => longGame(100, seed));
  for (const [what, rounds, action] of [
    ['guests', 3, () => server.guest()],
    ['registered accounts', 1, () => server.member()],
    ['saves', 2, (client) => save(client)],
    ['uploaded games', 2, (me, _, n) => me.post('/v1/me/offline-games', { data: games[n] })],
    ['avatars', 1, (me) => crowd.indexOf(me) < 16 && newcomerWithAvatar()],
    ['settings', 1, async () => (await server.guest()).patch('/v1/me', { settings: settings() })],
    ['short messages', 4, (me, other) => say(me, chatWith(other), 'Hola')],
    [
      'long messages',
      2,
      (me, other) => say(me, chatWith(other), noise(1000), 'k'.repeat(200) + randomUUID()),
    ],
    ['friend requests', 3, (me, other) => askFriend(me, other)],
    ['tables', 3, (me) => me.post('/v1/tables')],
    ['reports', 2, report],
    ['reports of avatars', 1, (me) => crowd.indexOf(me) < 4 && reportsOfAvatar()],
  ]) {
    it(`is no less than the disk that it takes, for ${what}`, async () => {
      const { counted, taken } = await measure(rounds, action);
      assert.ok(taken > 0 && taken <= counted, `${taken} taken, ${counted} counted`);
    });
  }

  async function newcomerWithAvatar() {
    const guest = await server.guest();
    await guest.put('/v1/me/avatar', picture);
    return guest;
  }

  async function reportsOfAvatar() {
    const { id: user } = await newcomerWithAvatar();
    for (const reporter of crowd.slice(0, 8))
      await reporter.post('/v1/reports', { kind: 'avatar', user, reason: 'inappropriate' });
  }

  function settings() {
    return { noise: noise(4000) };
  }

  async function report(me, other) {
    const { id: message } = await say(other, chatWith(me), noise(1000));
    await me.post('/v1/reports', {
      kind: 'message',
      message,
      reason: 'abuse',
      comment: noise(2000),
    });
  }

  it('is nothing for refreshes, which leave no more rows however many they are', async () => {
    const rows = () => server.database.query('SELECT count(*) FROM refresh_tokens');
    const guest = await server.guest();
    await guest.refresh();
    await guest.refresh();
    const [rowsBefore, counted] = [await rows(), await countedBytes(server)];
    for (let count = 0; count < 20; count++) await guest.refresh();
    assert.deepEqual([await rows(), await countedBytes(server)], [rowsBefore, counted]);
  });

  it('is little or nothing for repeats, refusals, read marks and a save that is synced', async () => {
    const [me, other] = await server.guests(2);
    const [id, key] = [randomUUID(), randomUUID()];
    const synced = (actions, revision) =>
      save(me, id, { data: savedAfter(actions).toString('base64'), revision });
    const upload = () => me.post('/v1/me/offline-games', { data: games[0] });
    const mark = (seq) => me.put(`${chatWith(other)}/read-mark`, { seq });
    await Promise.all([upload(), say(me, chatWith(other), 'Hola', key)]);
    await say(other, chatWith(me), 'Bon dia');
    await mark(1);
    let { revision } = await synced(1);

    const counted = await countedBytes(server);
    await Promise.all([upload(), say(me, chatWith(other), 'Hola', key), synced(1), mark(2)]);
    await refused(save(me, id), 'save_conflict');
    assert.equal(await countedBytes(server), counted);
    for (let actions = 2; actions < 22; actions++) ({ revision } = await synced(actions, revision));
    assert.ok((await countedBytes(server)) - counted < 200);
  });
});
