import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  anyAction,
  isFinished,
  isMidTrick,
  playUntil,
  startGame,
  untilServerTime,
} from './support/play.mjs';
import { DURABLE, postmasterOf } from './support/postgres.mjs';
import { refereeGame } from './support/rules.mjs';
import { newServer, useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const untilReadiness = (server, status) =>
  until(async () => (await server.anonymous.request('GET', '/readyz')).status === status);

describe('while the database is away', () => {
  const cluster = useCluster(DURABLE);
  const startServer = async (t) =>
    newServer(t, { DATABASE_URL: (await cluster.newDatabase()).url }).start();

  for (const [cause, signal] of [
    ['a stop', 'SIGINT'],
    ['a crash', 'SIGQUIT'],
  ]) {
    it(`after ${cause}, a move waits and the game then goes on`, async (t) => {
      const server = await startServer(t);
      const { table, host, players, spectator } = await startGame(server, {
        rules: { max_hands: 1 },
      });
      const player = await playUntil(players, isMidTrick);
      const { seq, turn } = player.view;
      const action = anyAction(player.view);

      await cluster.whileStopped(async () => {
        player.socket.send({ type: 'act', id: 'held', table: table.id, turn: turn.number, action });
        await untilReadiness(server, 503);
        for (const watch of [...players, spectator]) {
          await watch.socket.ping();
          assert.equal(watch.view.seq, seq);
        }
      }, signal);

      const answer = await player.socket.until(() =>
        player.socket.frames.find(({ id }) => id === 'held'),
      );
      assert.equal(answer.type, 'ok');
      await playUntil(players, isFinished);
      await spectator.until(isFinished);
      assert.equal(spectator.events('acted')[turn.number - 1].action, action);
      assert.ok(spectator.events('acted').every(({ by_bot }) => !by_bot));
      refereeGame(await host.get(`/v1/games/${table.id}`));
    });
  }

  it('the clock stops, and the turn starts afresh', async (t) => {
    const server = await startServer(t);
    const { spectator } = await startGame(server, { rules: { turn_seconds: 3 } });
    const [paused, backAt] = await cluster.whileStopped(async () => {
      await untilReadiness(server, 503);
      await untilServerTime(spectator.socket, spectator.view.turn.deadline);
      return [spectator.view, Date.now()];
    });
    await spectator.until(({ seq }) => seq > paused.seq);
    const { events, turn } = spectator.updates.find(({ seq }) => seq === paused.seq + 1);
    assert.deepEqual([events, turn.number], [[{ event: 'resumed' }], paused.turn.number]);
    assert.ok(Date.parse(turn.deadline) >= backAt + 3000);
  });

  it('requests and new sockets are told to try again, and then succeed', async (t) => {
    const server = await startServer(t);
    const guest = await server.guest();
    await cluster.whileStopped(async () => {
      await untilReadiness(server, 503);
      assert.deepEqual(await guest.get('/healthz'), { status: 'ok' });
      const { body, headers } = await guest.request('GET', '/v1/me');
      assert.equal(body.code, 'database_unavailable');
      assert.ok(headers['retry-after'] >= 1);

      const socket = await guest.open();
      await refused(socket.ask({ type: 'auth', token: guest.token }), 'database_unavailable');
      assert.equal(await socket.closed(), 1013);
    });
    await untilReadiness(server, 200);
    // More than there are workers, so that each one's dead connection is met.
    for (let made = 0; made < 10; made++) await guest.view(await guest.post('/v1/tables'));
    await guest.connect();
  });

  it('SIGTERM still stops the server cleanly', async (t) => {
    const server = await startServer(t);
    const { table, players } = await startGame(server);
    await cluster.whileStopped(async () => {
      players[0].socket.send({ type: 'cut', table: table.id, cut: 'mai' });
      await players[0].socket.ping();
      await server.stop();
      assert.equal(await players[0].socket.closed(), 1001);
    });
  });

  it('a private cluster is started again by the server', async (t) => {
    const server = await newServer(t).start();
    const { players } = await startGame(server, { rules: { max_hands: 1 } });
    await playUntil(players, isMidTrick);
    const { pid } = postmasterOf(server.clusterFolder);
    process.kill(pid, 'SIGKILL');
    await playUntil(players, isFinished);
    await until(
      () =>
        postmasterOf(server.clusterFolder)?.ready && postmasterOf(server.clusterFolder).pid !== pid,
    );
    await untilReadiness(server, 200);
  });
});
