// The writes that the server must find its own moment for: see api/gateway/pump.c.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { anyAction, isMyTurn, startGame } from './support/play.mjs';
import { newServer, useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

/** The bytes that the kernel holds at the server's end of a connection. */
function kernelQueues({ ws }) {
  const { localPort, remotePort } = ws._socket;
  const hex = (port) => `0100007F:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const table = readFileSync('/proc/net/tcp', 'utf8');
  const line = new RegExp(`${hex(remotePort)} ${hex(localPort)} 01 (\\w+):(\\w+)`).exec(table);
  return { unsent: parseInt(line[1], 16), unread: parseInt(line[2], 16) };
}

/** Empty frames that RFC 6455 forbids, under a mask of zeros. */
const BREACHES = {
  'an unknown opcode': Buffer.from([0x83, 0x80, 0, 0, 0, 0]),
  'a reserved bit': Buffer.from([0xc1, 0x80, 0, 0, 0, 0]),
  'a continuation of nothing': Buffer.from([0x80, 0x80, 0, 0, 0, 0]),
};

describe('a socket', () => {
  const server = useServer({ METRICS_TOKEN });

  it("answers the protocol's own ping", async () => {
    const { ws } = await (await server.guest()).connect();
    ws.ping('bon dia');
    assert.equal(String((await once(ws, 'pong'))[0]), 'bon dia');
  });

  it('echoes the code of a client that closes', async () => {
    const socket = await (await server.guest()).connect();
    socket.ws.close(4000);
    assert.equal(await socket.closed(), 4000);
  });

  for (const [what, leave] of Object.entries({
    'a close': (ws) => ws.close(),
    'a breach of the protocol': (ws) => ws._socket.write(BREACHES['an unknown opcode']),
    'a frame that is too large': (ws) => ws.send('x'.repeat(20000)),
  })) {
    it(`has its action taken when ${what} follows in the same packet`, async () => {
      const { table, players } = await startGame(server);
      const mover = players.find(({ view }) => isMyTurn(view));
      const { ws } = mover.socket;
      const turn = mover.view.turn.number;
      ws._socket.cork();
      ws.send(
        JSON.stringify({ type: 'act', table: table.id, turn, action: anyAction(mover.view) }),
      );
      leave(ws);
      ws._socket.uncork();
      await players.find((one) => one !== mover).until((view) => view.turn.number > turn);
    });
  }

  it('is freed when its client resets the connection', async (t) => {
    const alone = await newServer(t, { METRICS_TOKEN }).start();
    const { ws } = await (await alone.guest()).connect();
    assert.equal((await scrape(alone)).sockets, 1);
    ws._socket.resetAndDestroy();
    await until(async () => (await scrape(alone)).sockets === 0);
  });

  /** A socket with so many answers unread that the server can write no more. */
  async function chokedSocket() {
    const { table, spectator } = await startGame(server);
    const { socket } = spectator;
    const snapshotBytes = JSON.stringify(spectator.view).length;
    let asked = 0;
    async function askForSnapshots(bytes) {
      for (let left = bytes; left > 0; left -= snapshotBytes)
        socket.send({ type: 'watch', id: `again-${asked++}`, table: table.id, code: table.code });
      await until(() => kernelQueues(socket).unread + socket.ws.bufferedAmount === 0);
    }

    socket.ws.pause();
    while (kernelQueues(socket).unsent < 32_000) await askForSnapshots(8000);
    // More than the 128 KiB that the kernel can hold, and less than the server will.
    await askForSnapshots(140_000);
    // The client's window may have grown meanwhile, and taken some of that.
    await until(async () => (await scrape(server)).sockets_queued_bytes > 0 || askForSnapshots(1));
    return { socket, asked };
  }

  it('sends all that waited, in order, to a client that reads again', async () => {
    const { socket, asked } = await chokedSocket();
    socket.ws.resume();

    const answers = () => socket.frames.filter(({ id }) => /^again/.test(id));
    await socket.until(() => answers().length === asked);
    const expected = Array.from({ length: asked }, (_, at) => ({ type: 'ok', id: `again-${at}` }));
    assert.deepEqual(answers(), expected);
  });

  /** Why the server drops the socket that `leave` stops using. */
  async function causeOfDrop(leave) {
    const drops = () => server.log.filter(({ event }) => event === 'socket_dropped');
    const { length } = drops();
    leave();
    return (await until(() => drops()[length])).detail;
  }

  // In each of these, libwebsockets starts to close with no callback, and waits on its own timer.
  for (const [what, bytes] of Object.entries(BREACHES)) {
    it(`is not kept for a client that sends ${what}, and never answers the close`, async () => {
      const { ws } = await (await server.guest()).connect();
      ws.pause();
      assert.match(await causeOfDrop(() => ws._socket.write(bytes)), /did not finish .* closing/);
    });
  }

  for (const [what, leave] of Object.entries({
    'half-closes': (tcp) => tcp.end(),
    'breaks the protocol': (tcp) => tcp.write(BREACHES['an unknown opcode']),
  })) {
    it(`is dropped at once when its client ${what} with answers unread`, async () => {
      const { socket } = await chokedSocket();
      assert.match(await causeOfDrop(() => leave(socket.ws._socket)), /with frames unread/);
      await until(async () => (await scrape(server)).sockets_queued_bytes === 0);
    });
  }
});
