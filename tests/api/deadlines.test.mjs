import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';
import { HANDSHAKE, Wire } from './support/wire.mjs';

const PING = '\x89\x01\0';

/** Each test says only that nothing happens early, and that it does happen, so load cannot fail it. */
function stopwatch() {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

// Each waits out one of the server's longest deadlines, so they wait together.
describe('quiet clients', { concurrency: true }, () => {
  const server = useServer();

  it('are pinged after 20 s, and dropped after 50 s if they never answer', async () => {
    const Authorization = `Bearer ${(await server.guest()).token}`;
    const seconds = stopwatch();
    const wire = await Wire.open(server);
    await wire.request('GET', '/v1/ws', { ...HANDSHAKE, Authorization });
    await until(() => wire.unread.endsWith(PING));
    assert.ok(seconds() >= 20);
    await until(() => wire.isClosed);
    assert.ok(seconds() >= 50);
    await until(() => server.log.some(({ detail }) => detail === 'it does not answer pings'));
  });

  it('keep their socket past that by answering pings alone', async () => {
    const socket = await (await server.guest()).connect();
    let pings = 0;
    socket.ws.on('ping', () => pings++);
    for (const count of [1, 2, 3]) await socket.until(() => pings >= count);
    await socket.ping();
  });

  it("keep an idle connection for longer than a proxy's minute, and then lose it", async () => {
    const seconds = stopwatch();
    const wire = await Wire.open(server);
    await wire.request('GET', '/healthz');
    await until(() => wire.isClosed || seconds() > 50);
    await until(() => wire.isClosed);
    assert.ok(seconds() >= 75);
    assert.equal(wire.unread, '');
  });
});
