import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { exchange, refused } from './support/client.mjs';
import { assertQuadrants, avatarOf, quadrants, upload } from './support/images.mjs';
import { startNodes } from './support/nodes.mjs';
import { finishGame, isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { Caddy, Nginx, Tap } from './support/proxies.mjs';
import { failTestFile, useCluster, useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const BEHIND_A_PROXY = { TRUSTED_PROXIES: '127.0.0.1,::1' };
const LARGEST_AVATAR = 64 * 2 ** 20;

describe('behind a proxy', () => {
  const server = useServer(BEHIND_A_PROXY);

  for (const Proxy of [Caddy, Nginx]) {
    describe(Proxy.name, () => {
      const proxy = new Proxy();
      const tap = new Tap(server);
      before(async () => proxy.start(server, [await tap.start()]));
      after(() => proxy.remove().catch(failTestFile));

      it('opens a socket on a connection that has served a request', async () => {
        const guest = await proxy.guest();
        const kept = await until(() => Object.values(proxy.agent.freeSockets).flat().at(-1));
        const { bytesWritten } = kept;
        await guest.connect();
        assert.ok(kept.bytesWritten > bytesWritten);
        // Only nginx also reuses its own connection to the server.
        const lines = tap.connections.find((asked) => asked.includes('GET /v1/ws'));
        if (Proxy === Nginx) assert.ok(lines.indexOf('GET /v1/ws') > 0, `${lines}`);
      });

      it('plays a game over TLS', async () => {
        const { host, table } = await finishGame(proxy, { people: 2 });
        assert.ok(isFinished(await host.view(table)));
      });

      it("holds more sockets than fit in a worker of Debian's nginx", async () => {
        const sockets = [];
        while (sockets.length < 450) {
          const guest = await proxy.guest();
          sockets.push(...(await times(10, () => guest.connect())));
        }
        for (const socket of sockets) await socket.ping();
        for (const socket of sockets) socket.drop();
      });

      it('tells browsers to keep to HTTPS', async () => {
        const { headers } = await proxy.anonymous.request('GET', '/healthz');
        assert.equal(headers['strict-transport-security'], 'max-age=31536000');
      });

      it("passes on the client's address, whatever the client claims", async () => {
        for (const localAddress of ['127.0.0.1', '127.0.0.7']) {
          const agent = proxy.newAgent({ localAddress, keepAlive: false });
          for (const headers of [{}, { 'x-forwarded-for': ['203.0.113.9', '127.0.0.1'] }]) {
            const reply = await proxy.anonymous.request('GET', '/v1/policy', { agent, headers });
            assert.equal((await server.logLineOf(reply)).address, localAddress);
          }
        }
      });

      it('takes the largest avatar', async () => {
        const user = await proxy.guest();
        await upload(user, Buffer.concat([await quadrants().jpeg().toBuffer()], LARGEST_AVATAR));
        assertQuadrants(await avatarOf(user));
      });

      it("leaves a body that is too large to the server's own refusal", async () => {
        // A reset would show as a 502, but only when it overtakes the reply.
        const body = { username: 'x'.repeat(200_000), password: 'manilla de copes' };
        for (let attempt = 0; attempt < 8; attempt++)
          await refused(proxy.anonymous.post('/v1/auth/login', body), 'too_large');
      });
    });
  }
});

describe('two nodes behind a proxy', () => {
  const postgres = useCluster();

  for (const Proxy of [Caddy, Nginx]) {
    it(`${Proxy.name} uses both, and a game goes on when one stops`, async (t) => {
      const proxy = new Proxy();
      t.after(() => proxy.remove());
      const nodes = await startNodes(t, postgres, 2, BEHIND_A_PROXY);
      const [staying, leaving] = nodes.all;
      for (const node of nodes.all) await node.untilReadiness(200);
      await proxy.start(staying, nodes.all);

      const { players, spectator } = await startGame(proxy, { rules: { max_hands: 1 } });
      await playUntil(players, isMidTrick);
      for (const node of nodes.all)
        await until(() => node.log.some(({ route }) => route === '/v1/auth/guest'));

      await leaving.stop();
      for (const watch of [...players, spectator]) {
        watch.socket.drop();
        await watch.socket.closed();
        await watch.reconnect();
      }
      await playUntil(players, isFinished);
      const metrics = await exchange(proxy.url, 'GET', '/metrics', { agent: proxy.agent });
      assert.equal(metrics.status, Proxy === Caddy ? 404 : 401);
    });
  }
});
