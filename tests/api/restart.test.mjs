import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  anyAction,
  inStep,
  isFinished,
  isMidTrick,
  isMyTurn,
  playUntil,
  startGame,
} from './support/play.mjs';
import { postmasterOf } from './support/postgres.mjs';
import { refereeGame } from './support/rules.mjs';
import { assertKeptSecrets } from './support/secrecy.mjs';
import { newServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

async function restart(server, signal, watches) {
  await server.stop(signal);
  await Promise.all(watches.map(({ socket }) => socket.closed()));
  await server.start();
  for (const watch of watches) await watch.reconnect();
}

/** Every action that was ever announced is in the record, once and in order. */
async function assertWholeGame({ table, host, clients, players, spectator }) {
  await inStep([...players, spectator]);
  const record = await host.get(`/v1/games/${table.id}`);
  const moves = record.hands.flatMap(({ calls, tricks }) => [...calls, ...tricks.flat()]);
  refereeGame(record);
  assert.deepEqual(
    spectator.events('acted').map(({ seat, action, by_bot }) => [seat, action, by_bot]),
    moves.map(({ seat, action, card }) => [seat, action ?? card, seat >= players.length]),
  );
  for (const client of clients) {
    const [game] = (await client.get('/v1/me/games')).items;
    assert.deepEqual([game.id, game.score], [table.id, record.score]);
    assertKeptSecrets(client, record, spectator);
  }
}

describe('a restart', () => {
  for (const [company, people] of [
    ['four people', 4],
    ['one person and three bots', 1],
  ]) {
    it(`after kill -9 in mid-trick lets ${company} finish the same game`, async (t) => {
      const server = await newServer(t).start();
      const game = await startGame(server, { people });
      const player = await playUntil(game.players, isMidTrick);
      const before = player.view;
      const { pid } = postmasterOf(server.clusterFolder);

      await restart(server, 'SIGKILL', [...game.players, game.spectator]);
      assert.equal(postmasterOf(server.clusterFolder).pid, pid, 'the cluster was not adopted');
      const after = await player.client.view(game.table);
      for (const name of ['hand', 'score', 'next_commitment'])
        assert.deepEqual(after[name], before[name]);
      assert.deepEqual(
        [after.turn.number, after.turn.legal],
        [before.turn.number, before.turn.legal],
      );

      await playUntil(game.players, isFinished);
      await assertWholeGame(game);
      await server.stop();
      assert.equal(postmasterOf(server.clusterFolder), undefined, 'the adopted cluster was left');
    });
  }

  it('loses nothing when the kill lands among moves that are being stored', async (t) => {
    const server = await newServer(t).start();
    const game = await startGame(server, {
      people: 2,
      rules: { max_hands: 2, target: 301, doubling: '2-3-4' },
    });
    let moves = 0;
    await playUntil(game.players, isFinished, async (player) => {
      const [action, turn] = [anyAction(player.view), player.view.turn.number];
      if (++moves % 10 === 0) {
        player.socket.send({ type: 'act', table: game.table.id, turn, action });
        await restart(server, 'SIGKILL', [...game.players, game.spectator]);
      }
      await player.act(action, turn);
    });
    await assertWholeGame(game);
  });

  it('costs nobody a turn, however long the server was away', async (t) => {
    const server = await newServer(t).start();
    const { spectator } = await startGame(server, { rules: { turn_seconds: 3 } });
    await server.stop('SIGKILL');
    await spectator.socket.closed();
    const { turn } = spectator.view;
    await until(() => Date.now() > Date.parse(turn.deadline));

    const restartedAt = Date.now();
    await server.start();
    await spectator.reconnect();
    const resumed = await spectator.updateWith('resumed');
    assert.deepEqual([resumed.turn.number, resumed.turn.seat], [turn.number, turn.seat]);
    assert.ok(Date.parse(resumed.turn.deadline) >= restartedAt + 3000);
  });

  it('sets the clocks going again before anybody comes back', async (t) => {
    const server = await newServer(t).start();
    const { table } = await startGame(server, { rules: { turn_seconds: 1 } });
    await server.stop();
    await server.start();
    const storedSeq = async () =>
      Number(await server.database.query(`SELECT last_seq('${table.id}')`));
    const seq = await storedSeq();
    await until(async () => (await storedSeq()) > seq + 2);
  });

  it("gives a node of 1.0.0 the last entry's seq in the table's row", async (t) => {
    const server = await newServer(t).start();
    const { table, players } = await startGame(server);
    const query = (sql) => server.database.query(sql);
    const lag = async () =>
      Number(await query(`SELECT last_seq(id) - seq FROM tables WHERE id = '${table.id}'`));
    await playUntil(players, isMidTrick);
    assert.ok((await lag()) > 0);

    await query(`SELECT join_nodes(name, run, clustered) FROM nodes`);
    assert.equal(await lag(), 0);
    await playUntil(players, ({ hand }) => hand.tricks_won[0] + hand.tricks_won[1] === 2);
    assert.ok((await lag()) > 0);

    await query('UPDATE nodes SET protocol = 1');
    await query(`SELECT claim_table('${table.id}', gen_random_uuid())`);
    assert.equal(await lag(), 0);
    await playUntil(players, ({ hand }) => hand.tricks_won[0] + hand.tricks_won[1] === 3);
    assert.equal(await lag(), 0);
  });

  it('keeps logins, codes, cuts, idempotency keys and a game put down for later', async (t) => {
    const server = await newServer(t).start();
    const { table, host, players } = await startGame(server, { people: 1 });
    const { view } = await playUntil(players, isMyTurn);
    const key = { 'idempotency-key': 'una sola' };
    const waiting = await host.post('/v1/tables', {}, key);
    await host.at(waiting, 'cuts', { cut: 'abans' });

    await restart(server, 'SIGTERM', []);
    const { items } = await host.get('/v1/me/tables');
    assert.deepEqual(
      items.map(({ id }) => id),
      [waiting.id, table.id],
    );
    const resumed = await host.view(table);
    assert.deepEqual([resumed.hand, resumed.turn], [view.hand, view.turn]);
    await host.refresh();
    assert.equal((await host.post('/v1/tables', {}, key)).id, waiting.id);
    const joined = await (await server.guest()).join(waiting);
    assert.deepEqual(
      [joined.next_commitment, joined.next_cuts[0]],
      [waiting.next_commitment, 'abans'],
    );
  });
});
