import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isMyTurn, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { head, Wire } from './support/wire.mjs';

describe('what honest clients send', () => {
  const server = useServer();
  const TO_51 = '{"rules": {"target": 51}}';

  for (const [name, body, headers] of [
    ['a byte-order mark', `\ufeff${TO_51}`],
    ['a charset', TO_51, { 'content-type': 'application/json; charset=utf-8' }],
    ["curl's default type", TO_51, { 'content-type': 'application/x-www-form-urlencoded' }],
    ['a chunked body', TO_51, { 'transfer-encoding': 'chunked' }],
    ['51.0 for 51', '{"rules": {"target": 51.0}}'],
    ['null for what is optional', '{"hints": null, "rules": {"target": 51, "variant": null}}'],
  ]) {
    it(`is accepted: ${name}`, async () => {
      const table = await (await server.guest()).post('/v1/tables', body, headers);
      assert.deepEqual([table.rules.target, table.rules.variant], [51, 'lliure']);
    });
  }

  it('is accepted: an empty body for {}', async () => {
    const guest = await server.guest();
    for (const body of [undefined, '', '\r\n']) {
      assert.equal((await guest.request('POST', '/v1/tables', { body })).status, 201);
    }
  });

  it('is accepted: bearer in lower case', async () => {
    const guest = await server.guest();
    const headers = { authorization: `bearer ${guest.token}` };
    assert.equal((await guest.get('/v1/me', headers)).id, guest.id);
    assert.equal((await (await guest.open(headers)).next('ready')).user.id, guest.id);
  });

  it('is accepted: 9O for 9o, and 1.0 for a turn', async () => {
    const { table, players, spectator } = await startGame(server);
    const dealer = await playUntil(players, isMyTurn);
    dealer.socket.ws.send(`\ufeff{"type":"act","table":"${table.id}","turn":1.0,"action":"Oros"}`);
    await dealer.until(({ hand }) => hand.trump === 'oros');

    const { client, view } = await playUntil(
      players,
      ({ phase, turn }) => phase === 'playing' && turn.legal,
    );
    const [card] = view.turn.legal;
    await client.at(table, 'actions', { turn: view.turn.number, action: card.toUpperCase() });
    await spectator.updateWith('acted', ({ action }) => action === card);
  });

  it('is accepted: a frame in pieces, split in mid-character', async () => {
    const socket = await (await server.guest()).connect();
    const frame = Buffer.from('{"type": "ping", "id": "ç"}');
    socket.ws.send(frame.subarray(0, -3), { binary: false, fin: false });
    socket.ws.ping();
    socket.ws.send(frame.subarray(-3), { binary: false });
    assert.equal((await socket.next('pong')).id, 'ç');
  });

  it('is accepted: Expect: 100-continue, and pipelined requests', async () => {
    const wire = await Wire.open(server);
    wire.write(head('POST', '/v1/auth/guest', { Expect: '100-continue', 'Content-Length': 2 }));
    assert.equal((await wire.reply()).status, 100);
    wire.write(`{}${head('GET', '/healthz')}`);
    assert.deepEqual([(await wire.reply()).status, (await wire.reply()).status], [201, 200]);
  });
});
