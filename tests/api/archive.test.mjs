import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { progressOf, untilFolded } from './support/history.mjs';
import { FINISHED } from './support/offline.mjs';
import { finishGame, isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { botifarra } from './support/program.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';
import { timeless } from './support/watch.mjs';

const verify = (record) => botifarra(['verify', '-']).finish(JSON.stringify(record));

describe('a folded table', () => {
  const server = useServer();
  const holdingFolds = (during) =>
    server.database.whileLocked('LOCK archives IN SHARE MODE', during);
  const entriesOf = ({ id }) =>
    server.database.query(`SELECT count(*) FROM journal WHERE table_id = '${id}'`);

  /** Afterwards nothing of the table is in memory, and nothing in the journal. */
  async function restartFolded(table) {
    await untilFolded(server.database);
    await server.stop();
    await server.start();
    assert.equal(await entriesOf(table), '0');
  }

  /** But for who is connected, which a restart changes. */
  function assertSameView(after, before) {
    const settled = (view) => ({
      ...timeless(view),
      seq: undefined,
      seats: view.seats.map((seat) => ({ ...seat, connected: undefined })),
    });
    assert.deepEqual(settled(after), settled(before));
    assert.ok(after.seq >= before.seq, 'seq went back');
  }

  it('or one not folded yet, leaves no entry behind when its row is deleted', async () => {
    const table = await (await server.guest()).post('/v1/tables');
    assert.notEqual(await entriesOf(table), '0');
    await server.database.query(`DELETE FROM tables WHERE id = '${table.id}'`);
    assert.equal(await entriesOf(table), '0');
  });

  it('has the same record and views, takes a resent action, and can have a rematch', async () => {
    const rules = { max_hands: 2, target: 301 };
    const { table, host, clients, players, spectator } = await startGame(server, {
      people: 2,
      rules,
    });
    await host.at(table, 'cuts', { cut: '00ff5c' });
    await clients[1].at(table, 'cuts', { cut: 'Talla 0F!' });
    const first = await playUntil(players, isMidTrick);
    const resent = { turn: first.view.turn.number, action: first.view.turn.legal[0] };
    await first.act(resent.action);
    await playUntil(players, ({ hand }) => hand.number === 2 && hand.tricks_won.some(Boolean));
    await host.at(table, 'cuts', { cut: 'never dealt' });
    const record = await holdingFolds(async () => {
      await playUntil(players, isFinished);
      return host.get(`/v1/games/${table.id}`);
    });
    await spectator.until(isFinished);
    await restartFolded(table);

    assert.deepEqual(await host.get(`/v1/games/${table.id}`), record);
    assert.equal((await verify(record)).status, 0);
    const byBot = record.hands.flatMap(({ calls, tricks, by_bot }) =>
      [...calls, ...tricks.flat()].map((_, at) => by_bot.includes(at)),
    );
    assert.deepEqual(
      byBot,
      spectator.events('acted').map(({ by_bot }) => by_bot),
    );
    for (const { client, view } of players) assertSameView(await client.view(table), view);
    await first.client.at(table, 'actions', resent);
    await refused(first.client.at(table, 'actions', { ...resent, action: 'pass' }), 'stale_turn');

    await players[1].reconnect();
    const rematch = await host.at(table, 'rematch');
    await players[1].until((view) => view.rematch === rematch.id);
    await players[1].assertEqualsFreshView();
    await restartFolded(table);
    assertSameView(await clients[1].view(table), players[1].view);
    assert.equal((await clients[1].at(table, 'rematch')).id, rematch.id);
  });

  it('goes on in a room that had it in memory all along', async () => {
    const { table, host, players, spectator } = await finishGame(server, { people: 2 });
    await until(async () => (await entriesOf(table)) === '0');
    const rematch = await host.at(table, 'rematch');
    players[1].socket.drop();
    await spectator.until((view) => view.rematch === rematch.id && !view.seats[1].connected);
    await spectator.assertEqualsFreshView();
    assert.equal(spectator.socket.frames.filter(({ type }) => type === 'snapshot').length, 1);
    await until(async () => (await entriesOf(table)) === '0');
  });

  it('holds no user id, and forgets a player who deletes their account', async () => {
    const { table, host, clients, spectator } = await finishGame(server, { people: 2 });
    await untilFolded(server.database);
    const folded = await server.database.query(
      `SELECT encode(folded, 'hex') FROM archives WHERE table_id = '${table.id}'`,
    );
    assert.match(folded, /^01/);
    for (const { id } of clients) assert.ok(!folded.includes(id.replaceAll('-', '')));

    await clients[1].post('/v1/me/deletion');
    await spectator.until(({ seats }) => seats[1].user === null);
    await spectator.assertEqualsFreshView();
    const { players } = await host.get(`/v1/games/${table.id}`);
    assert.deepEqual(
      players.map((user) => user?.id),
      [host.id, undefined, undefined, undefined],
    );
  });

  it('can be deleted without a search of every table for its rematches', async () => {
    const plan = await server.database.query(
      `SET enable_seqscan = off; EXPLAIN SELECT FROM tables WHERE previous_id = '${randomUUID()}'`,
    );
    assert.match(plan, /Index Cond: \(previous_id =/);
  });

  it('that was abandoned keeps its unfinished hand secret', async () => {
    const settings = { people: 1, visibility: 'public', rules: { target: 301 } };
    const { table, host, players, spectator } = await startGame(server, settings);
    await playUntil(players, (view) => view.hand.number === 2 && isMidTrick(view));
    await host.at(table, 'leave');
    const before = await spectator.until(({ phase }) => phase === 'abandoned');
    const unstarted = await host.post('/v1/tables', { visibility: 'public' });
    await host.at(unstarted, 'leave');
    const empty = await host.view(unstarted);
    await restartFolded(table);

    assertSameView(await host.view(table), before);
    assertSameView(await host.view(unstarted), empty);
    const record = await host.get(`/v1/games/${table.id}`);
    assert.deepEqual([record.phase, record.hands.length], ['abandoned', 1]);
  });

  it('waits for no table whose journal is damaged', async () => {
    server.expectedErrors.add('journal_unreadable');
    const damaged = await startGame(server, { people: 1 });
    await server.database.query(
      `UPDATE journal SET entry = '\\xff' WHERE table_id = '${damaged.table.id}' AND seq = 2`,
    );
    await damaged.host.at(damaged.table, 'leave');
    const { table } = await finishGame(server, { people: 1 });
    await until(async () => (await entriesOf(table)) === '0');
    assert.notEqual(await entriesOf(damaged.table), '0');
    const putOff = 'DELETE FROM pending_folds WHERE due_at > now() RETURNING table_id';
    assert.equal(await server.database.query(putOff), damaged.table.id);
    await server.stop();
    await server.start();
    server.expectedErrors.add('request');
    await refused(damaged.host.view(damaged.table), 'internal', /journal is damaged/);
  });

  it('that was uploaded is viewed, counted and played again like any other', async () => {
    const client = await server.guest();
    const game = await client.post('/v1/me/offline-games', { data: FINISHED.toString('base64') });
    const watch = await client.watch(game);
    const { phase, score, you, next_commitment, hand } = watch.view;
    assert.deepEqual([phase, score, you], ['finished', game.score, 0]);
    assert.deepEqual([next_commitment, hand.commitment, hand.result.seed], [null, null, undefined]);
    const rematch = await client.at(game, 'rematch');
    assert.notEqual(rematch.next_commitment, null);
    await restartFolded(game);

    assert.equal((await client.view(game)).rematch, rematch.id);
    const { hands } = await client.get(`/v1/games/${game.id}`);
    const { total, standing } = await progressOf(client);
    assert.deepEqual(
      [total.games, total.hands, total.scored, standing],
      [1, hands.length, score[0], null],
    );
    const { items } = await client.get('/v1/me/games?offline=true&result=lost');
    assert.deepEqual(
      items.map(({ id }) => id),
      [game.id],
    );
  });

  it('is verified without its seeds only if it says that it was played offline', async () => {
    const { table, host } = await finishGame(server, { people: 1 });
    const record = await host.get(`/v1/games/${table.id}`);
    const [hand] = record.hands;
    for (const field of ['seed', 'commitment', 'cuts']) delete hand[field];
    assert.match((await verify(record)).stderr, /hand 1: seed: it is required/);

    record.offline = true;
    const { status, stdout } = await verify(record);
    assert.equal(status, 0);
    assert.match(stdout, /played offline: the play and the score were checked, but not the deals/);
    assert.match((await verify({ ...record, score: [999, 0] })).stderr, /score does not hold/);
    hand.deal[0][0] = hand.deal[1][0];
    assert.match((await verify(record)).stderr, /hand 1: deal: it must hold each card once/);
  });
});
