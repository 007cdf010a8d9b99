// A request that waits for a table holds no thread.
import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import { describe, it } from 'node:test';
import { whileClusterFrozen } from './support/freezing.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { anyAction, isMyTurn, seatPeople, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

describe('while the database is frozen', () => {
  const server = useServer({ METRICS_TOKEN });

  /** The player to act is on four more sockets, since each may have only 64 frames unanswered. */
  async function gameWithSockets() {
    const { table, players } = await startGame(server);
    const { client, view } = players.find((player) => isMyTurn(player.view));
    const action = anyAction(view);
    const frame = { type: 'act', table: table.id, turn: view.turn.number, action };
    return { table, view, frame, sockets: await times(4, () => client.connect()) };
  }

  it('1,000 waiting actions delay no read of a table in memory', async () => {
    const games = await times(5, gameWithSockets);
    const reader = await (await server.guest()).connect();
    const sockets = games.flatMap((game) => game.sockets);
    const answers = () => sockets.flatMap(({ frames }) => frames.filter(({ id }) => id === 'act'));

    await whileClusterFrozen(server.clusterFolder, async () => {
      for (const game of games)
        for (let i = 0; i < 200; i++) game.sockets[i % 4].send({ ...game.frame, id: 'act' });
      await Promise.all(sockets.map((socket) => socket.ping()));
      for (const { table, view } of games)
        assert.equal((await reader.watch(table, { code: table.code })).view.seq, view.seq);
      assert.equal((await scrape(server))['queue_depth{queue="table_requests"}'], 1000);
      assert.deepEqual(answers(), []);
    });

    await until(() => answers().length === 1000);
    assert.ok(answers().every(({ type }) => type === 'ok'));
  });
});

describe('while no commit gets through', () => {
  const server = useServer({ METRICS_TOKEN });

  it('1,000 actions wait at their tables, and every table can still be read', async () => {
    const games = await times(5, () => seatPeople(server, { people: 1 }));
    const agent = new Agent({ maxSockets: Infinity });
    const cut = ({ host, table }) =>
      host.request('POST', `/v1/tables/${table.id}/cuts`, { body: { cut: 'tall' }, agent });
    const unavailable = 'http_requests_total{operation="cut",status="503"}';

    const sent = await server.database.whileLocked('LOCK journal IN EXCLUSIVE MODE', async () => {
      const replies = games.flatMap((game) => Array.from({ length: 200 }, () => cut(game)));
      // On a slow machine the first may be given up before the last has arrived.
      const metrics = await until(async () => {
        const now = await scrape(server);
        return now['queue_depth{queue="table_requests"}'] + (now[unavailable] ?? 0) >= 1000 && now;
      });
      assert.ok(metrics['queue_depth{queue="table_requests"}'] > 100);
      assert.equal(metrics['queue_depth{queue="tables"}'], 0);
      for (const { host, table } of games) {
        assert.deepEqual((await host.view(table)).next_cuts, [null, null, null, null]);
        assert.equal((await host.watch(table)).view.seq, table.seq);
      }
      return replies;
    });

    for (const { status, body } of await Promise.all(sent))
      assert.ok(status === 200 || body.code === 'database_unavailable', body.code);
    for (const game of games) assert.equal((await cut(game)).body.next_cuts[0], 'tall');
  });

  it('the server stops cleanly, and answers those that wait', async () => {
    const { host, table } = await seatPeople(server, { people: 1 });
    const lock = `SELECT FROM tables WHERE id = '${table.id}' FOR UPDATE`;
    const [reply, stopped] = await server.database.whileLocked(lock, async () => {
      const starting = host.request('POST', `/v1/tables/${table.id}/start`);
      await server.database.untilBlocked();
      const stopping = server.stop();
      await until(() => server.log.some(({ event }) => event === 'stopping'));
      return [starting, stopping];
    });
    assert.equal((await reply).status, 200);
    await stopped;
  });
});
