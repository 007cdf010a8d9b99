import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { afterEach, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { playOut, progressOf, untilFolded, watchStart } from './support/history.mjs';
import { startNodes } from './support/nodes.mjs';
import { SEEK, seekers, seekTogether, startSoughtGame, tableFoundFor } from './support/seeks.mjs';
import { newServer, useCluster, useServer } from './support/server.mjs';
import { befriend, block, framesOf } from './support/social.mjs';
import { times, until } from './support/wait.mjs';

const queueSeenBy = (client) => client.get('/v1/seeks');
const untilOver = (client) => until(async () => (await queueSeenBy(client)).you === null);
const idsOf = (clients) => clients.map(({ id }) => id).sort();

async function seekAlone(clients, wishes) {
  for (const client of clients) await client.put(SEEK, wishes);
}

async function assertStillWaiting(clients) {
  for (const client of clients) assert.equal((await client.get(SEEK)).table, null);
}

describe('a seek', () => {
  const server = useServer();
  afterEach(() => server.database.query('DELETE FROM seeks WHERE table_id IS NULL'));

  const rate = (clients, rating) =>
    server.database.query(
      `INSERT INTO ratings VALUES ${clients.map(({ id }) => `('${id}', 25, 8, ${rating}, 1, 0)`)}`,
    );

  it('shows how many wait, and seats four for a rated game that their histories explain', async () => {
    const clients = await seekers(server);
    const [first, second, third, last] = clients;
    const seek = await first.put(SEEK, { variant: 'obligada' });
    assert.deepEqual([seek.table, seek.status, seek.variant], [null, 'waiting', 'obligada']);
    assert.deepEqual(await first.put(SEEK, { variant: 'obligada' }), seek);
    await seekAlone([second, third]);
    assert.deepEqual(await queueSeenBy(server.anonymous), {
      waiting: 3,
      variants: { lliure: 2, obligada: 3 },
      you: null,
      asked_by: [],
    });

    await last.call('PUT', SEEK);
    const table = await tableFoundFor(clients);
    const found = await first.put(SEEK, { variant: 'lliure' });
    assert.deepEqual([found.table, found.status, found.until], [table.id, 'found', table.until]);
    assert.equal((await queueSeenBy(first)).waiting, 0);
    await refused(
      (await server.member()).post('/v1/tables/join', { table: table.id }),
      'table_full',
    );

    const players = await watchStart(table, clients);
    const { rated, rules, hints, chat } = players[0].view;
    assert.deepEqual(
      [rated, rules.variant, hints, chat],
      [true, 'obligada', false, 'between_hands'],
    );
    assert.equal((await first.get(SEEK)).status, 'playing');
    await playOut(players);
    await refused(first.get(SEEK), 'seek_not_found');
    await untilFolded(server.database);
    for (const client of clients) {
      const [game] = (await client.get('/v1/me/games')).items;
      const { standing, pairs } = await progressOf(client);
      assert.deepEqual([game.id, 1000 + game.rating_change], [table.id, standing.rating]);
      assert.deepEqual([game.pair_rating_change, pairs], [null, []]);
    }
    assert.equal((await first.put(SEEK)).table, null);
  });

  it('lets its owner play the bots meanwhile', async () => {
    const clients = await seekers(server);
    await clients[0].put(SEEK);
    await clients[0].at(await clients[0].post('/v1/tables'), 'start');
    await seekAlone(clients.slice(1));
    const [player] = await watchStart(await tableFoundFor(clients), clients);
    assert.equal(player.view.rated, true);
  });

  it('seats two who name each other as partners, and not before both have', async () => {
    const [one, other, ...strangers] = await seekers(server, 6);
    await befriend(one, other);
    const seek = await one.put(SEEK, { partner: other.id, variant: 'obligada' });
    assert.deepEqual([seek.status, seek.partner.id], ['awaiting_partner', other.id]);
    await other.socket.next('seek_changed');
    const { waiting, asked_by } = await queueSeenBy(other);
    const user = { id: one.id, username: one.credentials.username };
    assert.deepEqual([waiting, asked_by], [0, [{ user, variant: 'obligada' }]]);
    await startSoughtGame(strangers);
    await assertStillWaiting([one]);

    await refused(
      other.put(SEEK, { partner: one.id, variant: 'lliure' }),
      'variants_differ',
      /obligada/,
    );
    assert.equal((await other.put(SEEK, { partner: one.id })).status, 'waiting');
    assert.equal((await queueSeenBy(other)).waiting, 2);
    const rivals = await seekers(server, 2);
    await seekAlone(rivals);
    const clients = [one, other, ...rivals];
    const players = await watchStart(await tableFoundFor(clients), clients);
    const [a, b] = [one, other].map((who) => players.findIndex(({ client }) => client === who));
    assert.deepEqual([Math.abs(a - b), players[0].view.rules.variant], [2, 'obligada']);
  });

  it('does not trouble a stranger whom it names, who can still name it back', async () => {
    const [one, other] = await seekers(server, 2);
    await one.put(SEEK, { partner: other.id });
    assert.deepEqual((await queueSeenBy(other)).asked_by, []);
    assert.deepEqual(await framesOf(other.socket, 'seek_changed'), []);
    await other.put(SEEK, { partner: one.id });
    assert.equal((await one.get(SEEK)).status, 'waiting');
    await other.delete(SEEK);
    assert.equal((await one.get(SEEK)).status, 'awaiting_partner');
  });

  it('is refused with the cause', async () => {
    const [me, blocked, blocker] = await seekers(server, 3);
    const guest = await server.guest();
    await block(me, blocked);
    await block(blocker, me);
    await refused(guest.put(SEEK), 'not_registered');
    for (const [partner, code] of [
      [guest.id, 'not_registered'],
      [me.id, 'invalid_request'],
      [blocked.id, 'user_blocked'],
      [blocker.id, 'user_not_found'],
      [randomUUID(), 'user_not_found'],
    ]) {
      await refused(me.put(SEEK, { partner }), code, /^partner: /);
    }
    await refused(me.get(SEEK), 'seek_not_found');
    await me.delete(SEEK);
  });

  it('keeps the variants apart', async () => {
    const clients = await seekers(server, 7);
    const [lliure, obligada] = [clients.slice(0, 3), clients.slice(3)];
    await seekAlone(lliure, { variant: 'lliure' });
    await seekAlone(obligada, { variant: 'obligada' });
    await tableFoundFor(obligada);
    await assertStillWaiting(lliure);
  });

  it('seats those who are near in rating together, in whatever order they came', async () => {
    const clients = await seekers(server, 8);
    const [strong, weak] = [0, 1].map((odd) => clients.filter((_, at) => at % 2 === odd));
    await rate(strong, 1900);
    await times(8, (at) => clients[at].put(SEEK));
    for (const group of [strong, weak]) await tableFoundFor(group);
  });

  it('seats those who are far apart, once they have waited', async () => {
    const clients = await seekers(server);
    await rate(clients.slice(2), 1900);
    await seekAlone(clients);
    await server.database.query(`UPDATE seeks SET since = since - interval '15 s'`);
    const players = await watchStart(await tableFoundFor(clients), clients);
    const strong = players.filter(({ client }) => clients.indexOf(client) >= 2);
    assert.notEqual(strong[0].view.you % 2, strong[1].view.you % 2);
  });

  it('never seats anybody across a block, and ends if partners make one', async () => {
    const [blocker, second, third, blocked, late] = await seekers(server, 5);
    await block(blocked, blocker);
    await seekAlone([blocker, second, third, blocked, late]);
    await tableFoundFor([blocker, second, third, late]);
    await assertStillWaiting([blocked]);

    const partners = await seekers(server, 2);
    await seekTogether(partners);
    await block(...partners);
    for (const partner of partners) await untilOver(partner);
  });

  it('is not seated while its owner has no socket', async () => {
    const absent = await server.member();
    await absent.put(SEEK);
    const [gone, ...present] = await seekers(server, 5);
    await gone.put(SEEK);
    gone.socket.drop();
    await until(async () => (await queueSeenBy(absent)).waiting === 0);
    await seekAlone(present);
    await tableFoundFor(present);

    absent.socket = await absent.connect();
    const others = await seekers(server, 3);
    await seekAlone(others);
    await tableFoundFor([absent, ...others]);
    await server.database.query(`UPDATE seeks SET absent_since = absent_since - interval '20 s'`);
    await untilOver(gone);
  });

  it('goes back to the head of the queue when somebody does not turn up', async () => {
    const clients = await seekers(server);
    const [noShow, ...keen] = clients;
    await seekAlone(clients, { variant: 'lliure' });
    const table = await tableFoundFor(clients);
    const [watch] = await Promise.all(keen.map((client) => client.watch(table)));
    // These have waited longer, and would otherwise take the next to come.
    const others = await seekers(server, 4);
    await seekAlone(others.slice(1), { variant: 'obligada' });
    await server.database.query(
      `UPDATE seeks SET since = since - interval '1 hour' WHERE table_id IS NULL`,
    );

    await watch.until(({ phase }) => phase === 'abandoned');
    await untilOver(noShow);
    await until(async () => (await queueSeenBy(noShow)).waiting === 6);
    await others[0].put(SEEK);
    await tableFoundFor([...keen, others[0]]);
    for (const client of clients) {
      assert.equal((await progressOf(client)).standing, null);
      assert.deepEqual((await client.get('/v1/me/games')).items, []);
    }
  });

  for (const [how, decline] of Object.entries({
    'gives up their seek': (client) => client.delete(SEEK),
    'leaves the table': (client, table) => client.at(table, 'leave'),
    'deletes their account': (client) =>
      client.post('/v1/me/deletion', { password: client.credentials.password }),
  })) {
    it(`goes back at once, even for those not yet there, when somebody ${how}`, async () => {
      const [one, other, third, quitter, late] = await seekers(server, 5);
      await seekTogether([one, other]);
      await seekAlone([third, quitter]);
      const table = await tableFoundFor([one, other, third, quitter]);
      await decline(quitter, table);
      await late.put(SEEK);
      const again = await tableFoundFor([one, other, third, late]);
      const early = `SELECT ended_at < starts_at FROM tables WHERE id = '${table.id}'`;
      assert.equal(await server.database.query(early), 't');
      const pairs = `SELECT table_id FROM pair_games WHERE '${one.id}' IN (low_id, high_id)`;
      assert.equal(await server.database.query(pairs), again.id);
    });
  }

  it('is not held up by somebody who declines and asks again', async () => {
    const [picky, ...others] = await seekers(server, 5);
    const [three, fifth] = [others.slice(1), others[0]];
    await rate([fifth], 1100);
    await seekAlone([picky, ...three]);
    await picky.at(await tableFoundFor([picky, ...three]), 'leave');
    await seekAlone([picky, fifth]);
    await tableFoundFor(others);
    await assertStillWaiting([picky]);
  });

  it('has its table opened even if nobody comes, so that it is called off in time', async () => {
    const clients = await seekers(server);
    await seekAlone(clients);
    const { id } = await tableFoundFor(clients);
    const isEarly = `SELECT now() < starts_at FROM tables WHERE id = '${id}' AND owner IS NOT NULL`;
    assert.equal(await until(() => server.database.query(isEarly)), 't');
  });

  it('does not walk out of its game by being given up', async () => {
    const [{ client, table }] = await startSoughtGame(await seekers(server));
    await client.delete(SEEK);
    assert.equal((await client.view(table)).you, 0);
  });

  it('waits through maintenance, during which no new one is taken', async () => {
    const admin = await server.staff();
    const [absent, ...present] = [await server.member(), ...(await seekers(server, 3))];
    await seekAlone([absent, ...present]);
    await admin.call('PUT', '/v1/admin/maintenance');
    await refused(admin.put(SEEK), 'new_games_stopped');
    absent.socket = await absent.connect();
    await until(async () => (await queueSeenBy(admin)).waiting === 4);
    await assertStillWaiting(present);
    await admin.delete('/v1/admin/maintenance');
    await tableFoundFor([absent, ...present]);
  });

  it('seats each of a crowd exactly once', async () => {
    const crowd = await seekers(server, 40);
    await times(crowd.length, (at) => crowd[at].put(SEEK));
    const frames = await Promise.all(crowd.map(({ socket }) => socket.next('seek_found')));
    const tables = new Set(frames.map(({ game }) => game));
    assert.equal(tables.size, 10);
    for (const id of tables) {
      const clients = crowd.filter((_, at) => frames[at].game === id);
      const { seats } = await clients[0].view({ id });
      assert.deepEqual(idsOf(seats.map(({ user }) => user)), idsOf(clients));
    }
  });
});

describe('seeks', () => {
  const postgres = useCluster();

  it('outlast kill -9, and so does the table that was found', async (t) => {
    const { url } = await postgres.newDatabase();
    const server = await newServer(t, { DATABASE_URL: url }).start();
    const clients = await seekers(server);
    await seekAlone(clients.slice(1));
    await server.stop('SIGKILL');
    await server.start();
    for (const client of clients) client.socket = await client.connect();
    await clients[0].put(SEEK);
    const table = await tableFoundFor(clients);
    await server.stop('SIGKILL');
    await server.start();
    assert.equal((await clients[1].get(SEEK)).table, table.id);
    assert.equal((await watchStart(table, clients))[0].view.rated, true);
  });

  it('meet across nodes', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const [[a, b], [c, d]] = await Promise.all(nodes.all.map((node) => seekers(node, 2)));
    const { view } = await playOut(await startSoughtGame([[a, c], b, d]));
    assert.equal(view.rated, true);
  });
});
