import assert from 'node:assert/strict';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';

const SECRET = randomBytes(32).toString('hex');

const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
const decode = (part) => JSON.parse(Buffer.from(part, 'base64url'));
const now = () => Math.floor(Date.now() / 1000);

/** A token like `original`, with the given changes. */
function forge(original, { header, claims, secret = SECRET, hash = 'sha256' } = {}) {
  const [oldHeader, oldClaims] = original.split('.', 2).map(decode);
  const text = `${encode({ ...oldHeader, ...header })}.${encode({ ...oldClaims, ...claims })}`;
  return `${text}.${createHmac(hash, secret).update(text).digest('base64url')}`;
}

const withSignature = (token, signature) => token.replace(/[^.]*$/, signature);

describe('access tokens', () => {
  const server = useServer({ JWT_SECRET: SECRET });
  const getMe = (authorization) => server.anonymous.get('/v1/me', { authorization });

  it('are short-lived HS256 JWTs, signed with the configured secret', async () => {
    const guest = await server.guest();
    const [header, claims] = guest.token.split('.', 2).map(decode);
    assert.equal(header.alg, 'HS256');
    assert.ok(header.kid);
    assert.deepEqual([claims.iss, claims.sub], ['botifarra', guest.id]);
    assert.equal(guest.login.expires_in, 900);
    assert.ok([900, 901].includes(claims.exp - claims.iat));
    // So each forgery below fails for its one change, and not for the way it was made.
    assert.equal((await getMe(`Bearer ${forge(guest.token)}`)).id, guest.id);
  });

  const forgeries = {
    'signed with another key': (token) => forge(token, { secret: 'x'.repeat(64) }),
    'signed with an empty key': (token) => forge(token, { secret: '' }),
    unsigned: (token) => withSignature(forge(token, { header: { alg: 'none' } }), ''),
    'signed, but claiming not to be': (token) => forge(token, { header: { alg: 'none' } }),
    'stripped of its signature': (token) => withSignature(token, ''),
    'signed with HS512': (token) => forge(token, { header: { alg: 'HS512' }, hash: 'sha512' }),
    'changed after signing': (token) =>
      withSignature(forge(token, { claims: { exp: now() + 9999 } }), token.split('.')[2]),
    'of an unknown kid': (token) => forge(token, { header: { kid: 'other' } }),
    'of another issuer': (token) => forge(token, { claims: { iss: 'other' } }),
    'without an expiry': (token) => forge(token, { claims: { exp: undefined } }),
    'with a subject that is no id': (token) => forge(token, { claims: { sub: 7 } }),
    'not a JWT': () => 'botifarra',
    'only dots': () => '..',
  };

  async function assertRefusedEverywhere(token, code) {
    const authorization = `Bearer ${token}`;
    await refused(getMe(authorization), code);

    const byHeader = await server.anonymous.open({ authorization });
    assert.equal((await byHeader.next('error')).code, code);
    assert.equal(await byHeader.closed(), 4401);

    const byFrame = await server.anonymous.open();
    await refused(byFrame.ask({ type: 'auth', token }), code);
    assert.equal(await byFrame.closed(), 4401);
  }

  for (const [name, change] of Object.entries(forgeries)) {
    it(`are refused when ${name}`, async () => {
      await assertRefusedEverywhere(change((await server.guest()).token), 'invalid_token');
    });
  }

  it('are refused when expired', async () => {
    const { token } = await server.guest();
    await assertRefusedEverywhere(forge(token, { claims: { exp: now() - 1 } }), 'token_expired');
  });

  it("are refused when the login is unknown, or another account's", async () => {
    const [{ token }, other] = await server.guests(2);
    await assertRefusedEverywhere(forge(token, { claims: { sid: randomUUID() } }), 'session_ended');
    await assertRefusedEverywhere(forge(token, { claims: { sub: other.id } }), 'session_ended');
  });

  it('are needed by every operation that says so', async () => {
    const guarded = server.contract.operations.filter(({ security }) => security[0]?.bearer);
    assert.ok(guarded.length > 0);
    for (const { method, path } of guarded) {
      const reply = await server.anonymous.request(method, path.replace(/{\w+}/g, randomUUID()));
      assert.equal(reply.body.code, 'missing_token', `${method} ${path}`);
      assert.match(reply.headers['www-authenticate'], /^Bearer/);
    }
  });

  it('are not taken from the URL, or under another scheme', async () => {
    const { token } = await server.guest();
    await refused(server.anonymous.get(`/v1/me?access_token=${token}`), 'missing_token');
    await refused(getMe(`Basic ${token}`), 'invalid_token', /Bearer/);
  });

  it('are checked even where they are optional', async () => {
    const body = { username: 'Pep', password: 'vuit lletres' };
    const headers = { authorization: 'Bearer a.b.c' };
    await refused(server.anonymous.post('/v1/auth/register', body, headers), 'invalid_token');
  });
});
