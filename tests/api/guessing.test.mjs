import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useServer } from './support/server.mjs';
import { BEHIND_PROXY } from './support/visitor.mjs';
import { times } from './support/wait.mjs';

describe('guessing passwords', () => {
  const server = useServer({ ...BEHIND_PROXY, RATE_LIMITS: 'on' });
  let addresses = 0;
  const newAddress = () => `10.0.${++addresses >> 8}.${addresses & 255}`;
  const send = (client, path, body, address = newAddress()) =>
    client.request('POST', path, { body, headers: { 'x-forwarded-for': address } });
  const logIn = (body, address) => send(server.anonymous, '/v1/auth/login', body, address);
  const statusOf = async (body, address) => (await logIn(body, address)).status;
  const count = (replies, status) => replies.filter((each) => each.status === status).length;
  const wrongAndRefused = (replies) => [count(replies, 401), count(replies, 429)];
  const letPass = (time) =>
    server.database.query(
      `UPDATE password_guesses SET forgotten_at = forgotten_at - interval '${time}'`,
    );

  it('is slowed for each name, whether or not anybody has it, and not for long', async () => {
    const member = await server.member('Mercè');
    const stranger = newAddress();
    for (const spellings of [
      ['Ningú', 'ningu\u0301'],
      ['Mercè', ' MERCÈ'],
    ]) {
      const replies = await times(12, (n) =>
        logIn({ username: spellings[n % 2], password: 'no' }, stranger),
      );
      assert.deepEqual(wrongAndRefused(replies), [10, 2]);
      const { headers, body } = replies.find(({ status }) => status === 429);
      assert.match(body.detail, /^too many wrong passwords/);
      assert.ok(headers['retry-after'] > 0 && headers['retry-after'] <= 60);
    }
    assert.equal(await statusOf(member.credentials, stranger), 429);
    const deletion = await send(
      server.anonymous,
      '/v1/account/deletion',
      member.credentials,
      stranger,
    );
    assert.equal(deletion.status, 429);

    const { device_token } = member.login;
    assert.equal(await statusOf({ ...member.credentials, device_token }, stranger), 200);
    const others = (await server.member()).login.device_token;
    assert.equal(await statusOf({ ...member.credentials, device_token: others }, stranger), 429);
    await member.post('/v1/me/recovery-code', { password: member.credentials.password });

    await letPass('1 minute');
    assert.equal(await statusOf(member.credentials, stranger), 200);
  });

  it("lets the owner in from another address, after a slip or two, during a stranger's guessing", async () => {
    const { credentials } = await server.member();
    const wrong = { ...credentials, password: 'no' };
    const strangers = [newAddress(), newAddress(), newAddress()];
    for (let minute = 0; minute < 3; minute++) {
      await letPass('1 minute');
      const replies = await times(21, (n) => logIn(wrong, strangers[n % 3]));
      assert.ok(count(replies, 429) > 0);
      const home = newAddress();
      for (const body of [wrong, wrong]) assert.equal(await statusOf(body, home), 401);
      assert.equal(await statusOf(credentials, home), 200);
    }
  });

  it('is slow from many addresses too', async () => {
    const wrong = { username: 'Molt Buscada', password: 'no' };
    assert.deepEqual(wrongAndRefused(await times(50, () => logIn(wrong))), [30, 20]);
    await letPass('1 minute');
    assert.deepEqual(wrongAndRefused(await times(10, () => logIn(wrong))), [2, 8]);
  });

  it("takes an IPv6 /48 for one stranger, who cannot use up the owner's turns", async () => {
    const { credentials } = await server.member();
    const replies = await times(40, (n) =>
      logIn({ ...credentials, password: 'no' }, `2001:db8:7:${n}::1`),
    );
    assert.deepEqual(wrongAndRefused(replies), [10, 30]);
    assert.equal(await statusOf(credentials, '2001:db8:8::1'), 200);
  });

  it('is slowed for an address that tries many names, but not for a device that it knows', async () => {
    const { credentials, login } = await server.member();
    const address = newAddress();
    let wrong = 0;
    let reply;
    while (
      (reply = await logIn({ username: `nom-${wrong}`, password: 'no' }, address)).status === 401
    )
      assert.ok(++wrong < 200, 'there is no limit');
    assert.ok(wrong >= 120);
    assert.match(reply.body.detail, /wrong passwords from this address/);
    assert.equal(
      await statusOf({ ...credentials, device_token: login.device_token }, address),
      200,
    );
  });

  it('is slowed for somebody who holds a login, or a device token', async () => {
    const member = await server.member();
    const { device_token } = member.login;
    const confirmations = await times(11, () =>
      send(member, '/v1/me/deletion', { password: 'no' }),
    );
    assert.deepEqual([count(confirmations, 403), count(confirmations, 429)], [10, 1]);
    const logins = await times(11, () =>
      logIn({ ...member.credentials, password: 'no', device_token }),
    );
    assert.deepEqual(wrongAndRefused(logins), [10, 1]);
  });

  it('locks nobody out for a count that was made while the clock was ahead', async () => {
    const { credentials } = await server.member();
    const address = newAddress();
    await times(3, () => logIn({ ...credentials, password: 'no' }, address));
    await letPass('-13 months');
    assert.equal(await statusOf(credentials, address), 200);
  });
});
