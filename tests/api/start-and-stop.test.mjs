import assert from 'node:assert/strict';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { anyAction, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { Database, postmasterOf } from './support/postgres.mjs';
import { assertFailsToStart, newServer, useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';
import { head, Wire } from './support/wire.mjs';

describe('starting', () => {
  const running = useServer();

  it('fails on a port that is taken', async (t) => {
    const { host, port } = new URL(running.url);
    await assertFailsToStart(newServer(t, { LISTEN: host }), new RegExp(`${port}.*in use`));
  });

  it('fails on a data directory that is in use, and leaves its server alone', async (t) => {
    await assertFailsToStart(newServer(t, { DATA_DIR: running.folder }), /locked/);
    await running.guest();
  });

  it('fails on a database that another server is using', async (t) => {
    await assertFailsToStart(newServer(t, { DATABASE_URL: running.database.url }), /another/i);
    await running.guest();
  });

  it('fails on a database that cannot be reached, without showing its password', async (t) => {
    const server = newServer(t);
    server.settings.DATABASE_URL = `${new Database(server.folder).url}&password=contrasenya`;
    await assertFailsToStart(server, /cannot reach the database/);
    assert.doesNotMatch(server.program.stderr, /contrasenya/);
  });

  it('fails on a data directory that is a file', async (t) => {
    const server = newServer(t);
    server.settings.DATA_DIR = join(server.folder, 'file');
    writeFileSync(server.settings.DATA_DIR, '');
    await assertFailsToStart(server, /data directory .*file/);
  });

  it("keeps the private cluster from the network and from the machine's other users", async () => {
    assert.equal(await running.database.query('SHOW listen_addresses'), '');
    assert.equal(statSync(running.clusterFolder).mode & 0o077, 0);
  });

  for (const [kind, name] of [
    ['too long for a socket', 'llarg'.repeat(30)],
    ['full of odd characters', `l'à, "b" $c`],
  ]) {
    it(`makes, adopts and stops a cluster whose path is ${kind}`, async (t) => {
      const server = newServer(t);
      server.settings.DATA_DIR = join(server.folder, name, 'data');
      const guest = await (await server.start()).guest();
      const { pid, socketFolder } = postmasterOf(server.clusterFolder);

      await server.stop('SIGKILL');
      await server.start();
      assert.equal(postmasterOf(server.clusterFolder).pid, pid);
      assert.equal((await guest.get('/v1/me')).id, guest.id);
      await server.stop();
      assert.ok(!existsSync(socketFolder));
    });
  }

  it('takes its port back at once after a kill', async (t) => {
    const server = await newServer(t).start();
    const guest = await server.guest();
    await guest.connect();
    server.settings.LISTEN = new URL(server.url).host;
    await server.stop('SIGKILL');
    await server.start();
    await guest.connect();
  });
});

describe('stopping', () => {
  for (const signal of ['SIGTERM', 'SIGINT']) {
    it(`on ${signal} closes sockets with 1001, stops the cluster and exits with 0`, async (t) => {
      const server = await newServer(t).start();
      const { table, players, spectator } = await startGame(server);
      const player = await playUntil(players, isMidTrick);
      const nameless = await server.anonymous.open();
      const halfSent = await Wire.open(server);
      halfSent.write(head('POST', '/v1/auth/guest', { 'Content-Length': 2 }));
      const { turn } = player.view;
      player.socket.send({
        type: 'act',
        table: table.id,
        turn: turn.number,
        action: anyAction(player.view),
      });

      await server.stop(signal);
      assert.equal(server.program.status, 0);
      assert.equal(postmasterOf(server.clusterFolder), undefined);
      for (const { socket } of [...players, spectator, { socket: nameless }]) {
        assert.equal(await socket.closed(), 1001);
      }
    });
  }

  it('answers a request that it had begun to serve', async (t) => {
    const server = await newServer(t).start();
    let reply, stopped;
    await server.database.whileLocked('LOCK TABLE users', async () => {
      reply = server.anonymous.request('POST', '/v1/auth/guest');
      await server.database.untilBlocked();
      stopped = server.stop();
      await until(() => server.log.some(({ event }) => event === 'stopping'));
    });
    assert.equal((await reply).status, 201);
    await stopped;
  });
});
