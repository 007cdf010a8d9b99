import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { head, Wire } from './support/wire.mjs';

const KIB = 1024;
const bytes = (text) => Buffer.from(text, 'latin1');

const NOT_JSON = {
  'a syntax error': ['{hints: true}', /syntax/],
  'an early end': ['{"hints": tr', /early end|syntax/],
  'text after the end': ['{} {}', /after/],
  'a duplicate key': ['{"hints": true, "hints": false}', /duplicate/],
  'bad UTF-8': [bytes('{"visibility": "\xc3\x28"}'), /UTF-8/],
  'an escaped U+0000': ['{"visibility": "a\\u0000"}', /U\+0000/],
  'a bare U+0000': ['{"visibility": "a\0"}', /./],
  'half a surrogate pair': ['{"visibility": "\\ud800"}', /./],
  'a huge number': ['{"hints": 1e999}', /too large/],
  'deep nesting': ['['.repeat(10 * KIB), /deep/],
};

describe('bad requests', () => {
  const server = useServer();

  async function assertRefusedTable(body, code, detail) {
    const guest = await server.guest();
    await refused(guest.post('/v1/tables', body), code, detail);
    assert.deepEqual((await guest.get('/v1/me/tables')).items, []);
  }

  for (const [name, [text, cause]] of Object.entries(NOT_JSON)) {
    it(`are refused for ${name}`, () => assertRefusedTable(text, 'invalid_json', cause));
  }

  for (const [body, detail] of [
    [[], /^the body.*object/],
    [null, /^the body.*object/],
    [{ hints: 'yes' }, /^hints.*boolean/],
    [{ visibility: 'secret' }, /^visibility.*public or private/],
    [{ rules: 'lliure' }, /^rules.*object/],
    [{ rules: { target: '51' } }, /^rules\.target.*integer/],
    [{ rules: { target: 51.5 } }, /^rules\.target.*integer/],
    [{ rules: { target: 30 } }, /^rules\.target.*31/],
    [{ rules: { target: 2 ** 32 + 51 } }, /^rules\.target.*301/],
    [{ rules: { target: 1e300 } }, /^rules\.target.*301/],
    [{ rules: { turn_seconds: -1 } }, /^rules\.turn_seconds/],
    [{ rules: { taget: 51 } }, /^rules\.taget.*not a known field/],
  ]) {
    it(`name the field and the cause in ${JSON.stringify(body)}`, () =>
      assertRefusedTable(body, 'invalid_request', detail));
  }

  it('name a field that is missing, and one whose name is cut in mid-character', async () => {
    await refused(server.logIn({ username: 'Pep' }), 'invalid_request', /^password.*required/);
    await assertRefusedTable({ [`x${'ç'.repeat(500)}`]: 1 }, 'invalid_request', /^xç/);
  });

  it('never meet a server fault, whatever is put in any field of any operation', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    const oddities = [null, true, -1, 0.5, 1e18, '', ' ', "'; --", '%s%n', '𝄞'.repeat(99), [], {}];
    for (const { method, path, requestBody } of server.contract.operations) {
      const { schema, example } = requestBody?.content?.['application/json'] ?? {};
      for (const field of Object.keys(schema?.properties ?? {})) {
        for (const oddity of oddities) {
          const body = { ...example, [field]: oddity };
          const { status } = await guest.request(method, path.replace('{id}', table.id), { body });
          assert.ok(status < 500, `${path} gave ${status} for ${JSON.stringify(body)}`);
        }
      }
    }
  });

  it('are refused for an unknown route or method, or a malformed id', async () => {
    const guest = await server.guest();
    for (const path of ['/v2/me', '/v1/tables/7', '/v1%2Fme', '/v1/../openapi.json']) {
      await refused(guest.get(path), 'not_found');
    }
    const { body, headers } = await guest.request('DELETE', '/v1/tables');
    assert.equal(body.code, 'method_not_allowed');
    assert.match(headers.allow, /GET.*POST/);
  });

  it('are refused for U+0000, bad UTF-8 or a broken escape in the address', async () => {
    const guest = await server.guest();
    for (const path of ['/v1/me%00x', '/v1/me?a=%00', '/v1/me?a=%ff', '/v1/me%', '/v1/me?a=%g1']) {
      await refused(guest.get(path), 'invalid_request', /U\+0000/);
    }
    await refused(guest.get(`/v1/me?a=${'x'.repeat(2 * KIB)}`), 'uri_too_long', /2048/);
  });

  it('may have a body of 64 KiB and no more, whether or not its length is told', async () => {
    const guest = await server.guest();
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
      await guest.post('/v1/tables', '{}'.padEnd(64 * KIB), headers);
    }
    const chunked = guest.post('/v1/tables', '{}'.padEnd(64 * KIB + 1), {
      'transfer-encoding': 'chunked',
    });
    await refused(chunked, 'too_large', /65536/);

    for (const length of [64 * KIB + 1, 2 ** 40]) {
      const wire = await Wire.open(server);
      const { body } = await wire.request('POST', '/v1/auth/guest', { 'Content-Length': length });
      assert.equal(body.code, 'too_large');
    }
  });

  it('are refused when a proxy could disagree on where they end', async () => {
    const headers = { 'Content-Length': 5, 'Transfer-Encoding': 'chunked' };
    const wire = await Wire.open(server);
    const reply = await wire.request('POST', '/v1/auth/guest', headers, '0\r\n\r\n');
    assert.deepEqual([reply.status, reply.headers.connection], [400, 'close']);
  });

  it('are turned away when they are not HTTP, or their headers have no end', async () => {
    for (const text of [
      '\x16\x03\x01 botifarra\r\n\r\n',
      head('GET', '/healthz', { X: 'x'.repeat(256 * KIB) }),
    ]) {
      const wire = await Wire.open(server);
      wire.write(text);
      await wire.dripUntilClosed('');
      assert.doesNotMatch(wire.unread, /^HTTP\/1.1 200/);
    }
  });
});

describe('bad frames', () => {
  const server = useServer();
  const connect = async () => (await server.guest()).connect();

  it('get an error that names the cause, and leave the socket open', async () => {
    const socket = await connect();
    for (const [text, cause] of Object.values(NOT_JSON).filter(
      ([body]) => typeof body === 'string',
    )) {
      socket.ws.send(text);
      const { code, detail } = await socket.next('error');
      assert.equal(code, 'invalid_json');
      assert.match(detail, cause);
    }
    for (const text of ['', '[]', 'null', '7', '{"type": 7}', '{"type": "ping", "id": {}}']) {
      socket.ws.send(text);
      assert.equal((await socket.next('error')).code, 'invalid_request', text);
    }
    socket.ws.send(Buffer.from('{"type": "ping"}'));
    assert.match((await socket.next('error')).detail, /binary/);
    await socket.ping();
  });

  it('have their id repeated, and the field named', async () => {
    const socket = await connect();
    const { id: table } = await socket.client.post('/v1/tables');
    for (const [frame, detail] of [
      [{ type: 'shuffle' }, /^type/],
      [{ type: 'snapshot' }, /^type/],
      [{ type: 'watch' }, /^table.*required/],
      [{ type: 'watch', table: 7 }, /^table/],
      [{ type: 'watch', table, since: -1 }, /^since/],
      [{ type: 'act', table, turn: '1', action: 'oros' }, /^turn/],
      [{ type: 'act', table, turn: 1, action: '13o' }, /^action/],
      [{ type: 'ping', extra: 1 }, /^extra/],
    ]) {
      await refused(socket.ask(frame), 'invalid_request', detail);
    }
  });

  it('do not have an id repeated that is itself too long', async () => {
    const socket = await connect();
    socket.send({ type: 'ping', id: 'x'.repeat(65) });
    const error = await socket.next('error');
    assert.match(error.detail, /^id/);
    assert.equal(error.id, undefined);

    socket.send({ type: 'shuffle', id: 'ç'.repeat(64) });
    assert.equal((await socket.next('error')).id, 'ç'.repeat(64));
  });

  it('close the socket with 1007 when they are not UTF-8', async () => {
    const socket = await connect();
    socket.ws.send(bytes('{"type": "\xc3\x28"}'), { binary: false });
    assert.equal(await socket.closed(), 1007);
  });

  it('close the socket with 1009 over 16 KiB, whole or in pieces', async () => {
    for (const pieces of [[16 * KIB + 1], [8 * KIB, 8 * KIB, 1]]) {
      const socket = await connect();
      socket.ws.send('{"type": "ping"}'.padEnd(16 * KIB));
      await socket.next('pong');
      pieces.forEach((size, at) =>
        socket.ws.send(' '.repeat(size), { fin: at === pieces.length - 1 }),
      );
      assert.equal((await socket.next('error')).code, 'too_large');
      assert.equal(await socket.closed(), 1009);
    }
  });
});
