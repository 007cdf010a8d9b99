import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { quadrants } from './support/images.mjs';
import { finishGame, isFinished, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { HANDSHAKE, head, Wire } from './support/wire.mjs';

// Most of these wait out one of the server's deadlines, so they wait together.
describe('slow clients', { concurrency: true }, () => {
  const server = useServer();

  for (const [name, beginning, drip] of [
    ['say nothing', '', ''],
    ['drip a request line', 'GET /', 'x'],
    ['drip headers', 'GET /healthz HTTP/1.1\r\n', 'X-Drip: x\r\n'],
    ['drip a body', head('POST', '/v1/auth/guest', { 'Content-Length': 60000 }), ' '],
  ]) {
    it(`are dropped when they ${name}`, async () => {
      const wire = await Wire.open(server);
      wire.write(beginning);
      await wire.dripUntilClosed(drip);
      assert.equal(wire.unread, '');
    });
  }

  it('are dropped when they drip the second request of a connection', async () => {
    const wire = await Wire.open(server);
    await wire.request('GET', '/healthz');
    wire.write('GET /');
    await wire.dripUntilClosed('x');
    assert.equal(wire.unread, '');
  });

  async function beginUpload(length) {
    const Authorization = `Bearer ${(await server.guest()).token}`;
    const wire = await Wire.open(server);
    wire.write(head('PUT', '/v1/me/avatar', { Authorization, 'Content-Length': length }));
    return wire;
  }

  it('have longer for an upload than for any other request', async () => {
    const file = await quadrants().jpeg().toBuffer();
    const upload = await beginUpload(file.length);
    upload.write(file.subarray(0, 100));
    const later = await Wire.open(server);
    later.write(head('POST', '/v1/auth/guest', { 'Content-Length': 2 }));
    await until(() => later.isClosed);
    upload.write(file.subarray(100));
    assert.equal((await upload.reply()).status, 200);
  });

  it('are dropped when their upload stalls', async () => {
    const upload = await beginUpload(1000);
    upload.write('x');
    await until(() => upload.isClosed);
    assert.equal(upload.unread, '');
  });

  it('are dropped when they drip a frame', async () => {
    const { token } = await server.guest();
    const wire = await Wire.open(server);
    const { status } = await wire.request('GET', '/v1/ws', {
      ...HANDSHAKE,
      Authorization: `Bearer ${token}`,
    });
    assert.equal(status, 101);
    // The header of a masked text frame of 4096 bytes.
    wire.write(Buffer.from([0x81, 0xfe, 0x10, 0, 0, 0, 0, 0]));
    await wire.dripUntilClosed(' ');
  });

  it('are closed with 4401 when they never give a token', async () => {
    const socket = await server.anonymous.open();
    assert.equal(await socket.closed(), 4401);
    assert.equal(socket.frames[0].code, 'missing_token');
  });

  it('are dropped when they never read their replies', async () => {
    const wire = await Wire.open(server);
    wire.tcp.pause();
    wire.write(head('GET', '/openapi.json').repeat(1000));
    await wire.dripUntilClosed('\r\n');
  });

  it('are dropped when they never read their frames, and the table plays on', async () => {
    const { table, players, spectator } = await startGame(server, { rules: { max_hands: 1 } });
    const { socket } = spectator;
    socket.ws.pause();
    // Each asks for a snapshot. The kernel's buffers must fill before the server's does.
    const isUnread = ({ event, detail }) => event === 'socket_dropped' && /not read/.test(detail);
    await until(() => {
      for (let sent = 0; sent < 50; sent++)
        socket.send({ type: 'watch', table: table.id, code: table.code });
      return server.log.some(isUnread);
    });
    await playUntil(players, isFinished);
    socket.ws.resume();
    assert.equal(await socket.closed(), 1006);
  });

  it('hold up nobody else', async () => {
    const wires = await times(200, () => Wire.open(server));
    for (const wire of wires) wire.write(head('POST', '/v1/auth/guest', { 'Content-Length': 2 }));
    const { spectator } = await finishGame(server, { people: 1 });
    assert.equal(spectator.view.phase, 'finished');
    await until(() => wires.every(({ isClosed }) => isClosed));
  });
});
