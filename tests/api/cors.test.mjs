import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newServer, useServer } from './support/server.mjs';

const CLUB = 'https://club.example';
const ALLOW_ORIGIN = 'access-control-allow-origin';

describe('CORS', () => {
  const server = useServer({ CORS_ORIGINS: `https://other.example, ${CLUB}` });
  const from = (origin, method, path, { body, headers, to = server } = {}) =>
    to.anonymous.request(method, path, { body, headers: { origin, ...headers } });

  it('answers a preflight, which has no token', async () => {
    const headers = { 'access-control-request-method': 'POST' };
    const reply = await from(CLUB, 'OPTIONS', '/v1/tables', { headers });
    assert.deepEqual([reply.status, reply.headers[ALLOW_ORIGIN]], [204, CLUB]);
    assert.match(reply.headers['access-control-allow-methods'], /POST/);
    for (const name of [/authorization/i, /content-type/i, /idempotency-key/i]) {
      assert.match(reply.headers['access-control-allow-headers'], name);
    }
  });

  it('lets a configured origin read successes and errors alike', async () => {
    const tooLong = { 'transfer-encoding': 'chunked' };
    const replies = [
      await from(CLUB, 'POST', '/v1/auth/guest'),
      await from(CLUB, 'POST', '/v1/auth/guest', { body: '{' }),
      await from(CLUB, 'GET', '/v1/me'),
      await from(CLUB, 'GET', '/nowhere'),
      await from(CLUB, 'PUT', '/healthz'),
      await from(CLUB, 'POST', '/v1/auth/guest', { body: ' '.repeat(70000), headers: tooLong }),
    ];
    assert.deepEqual(
      replies.map(({ status }) => status),
      [201, 400, 401, 404, 405, 413],
    );
    for (const { headers } of replies) {
      assert.deepEqual([headers[ALLOW_ORIGIN], headers.vary], [CLUB, 'Origin']);
      assert.match(headers['access-control-expose-headers'], /Retry-After/);
      assert.match(headers['access-control-expose-headers'], /\bDate\b/);
    }
  });

  it('allows no other origin', async () => {
    for (const origin of ['http://club.example', `${CLUB}.example`, `${CLUB}:8443`, 'null']) {
      for (const method of ['GET', 'OPTIONS']) {
        assert.equal((await from(origin, method, '/healthz')).headers[ALLOW_ORIGIN], undefined);
      }
    }
  });

  for (const [name, settings, allowed] of [
    ['none by default', {}, undefined],
    ['all with *', { CORS_ORIGINS: '*' }, '*'],
  ]) {
    it(`allows ${name}`, async (t) => {
      const to = await newServer(t, settings).start();
      assert.equal((await from(CLUB, 'GET', '/healthz', { to })).headers[ALLOW_ORIGIN], allowed);
    });
  }
});
