import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { commitWhenAwaited } from './support/locks.mjs';
import { freshName } from './support/names.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const new_password = 'contro i recontro';

describe('devices and passwords', () => {
  const server = useServer();
  const devicesOf = async (client) => (await client.pages('/v1/me/devices', 7)).flat();
  const makeCode = async ({ credentials: { password } }, client) =>
    (await client.post('/v1/me/recovery-code', { password })).recovery_code;
  const reset = (code) => server.anonymous.post('/v1/auth/password-reset', { code, new_password });

  it('takes a password from a laptop or a phone, whichever it was chosen on', async () => {
    const forms = [`l'as de "copes" -- i prou`, 'l’as de “copes” — i prou'];
    for (const [index, password] of forms.entries()) {
      const username = `Teclat ${index}`;
      await server.anonymous.post('/v1/auth/register', { username, password });
      await server.logIn({ username, password: forms[1 - index] });
      await refused(
        server.logIn({ username, password: 'las de copes i prou' }),
        'invalid_credentials',
      );
    }
  });

  it('lists devices by the name given, or else by their User-Agent', async () => {
    const member = await server.member();
    const webkit = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36';
    const cases = [
      [`Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webkit} Edg/120.0`, 'Edge, Windows'],
      [`Mozilla/5.0 (Linux; Android 10; K) ${webkit}`, 'Chrome, Android'],
      ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) Safari/604.1', 'Safari, iPhone'],
      ['Botifarra/2.1 (Android 14)', 'Botifarra, Android'],
      [`${'x'.repeat(39)}${'ç'.repeat(1000)}`, `${'x'.repeat(39)}\ufffd`],
      ['curl/8.0', 'El mòbil de la Núria', ' El mòbil\nde la Núria '],
    ];
    for (const [agent, , device_name] of cases) {
      const body = { ...member.credentials, device_name };
      await server.anonymous.post('/v1/auth/login', body, { 'user-agent': agent });
    }
    const devices = (await devicesOf(member)).reverse();
    assert.deepEqual(
      devices.map(({ name, current }) => [name, current]),
      [[null, true], ...cases.map(([, name]) => [name, false])],
    );
    assert.equal(devices[0].id, member.login.device_id);
  });

  it("ends one device or all the others, and nobody else's", async () => {
    const phone = await server.member();
    const [tablet, laptop] = await times(2, () => server.logIn(phone.credentials));
    const sockets = [await tablet.connect(), await laptop.connect()];
    const path = `/v1/me/devices/${tablet.login.device_id}`;
    await (await server.guest()).delete(path);
    await tablet.get('/v1/me');
    await sockets[0].ping();

    await phone.delete(path);
    await phone.delete(path);
    assert.equal(await sockets[0].closed(), 4401);
    await refused(tablet.refresh(), 'invalid_refresh_token');
    await sockets[1].ping();

    await phone.delete('/v1/me/devices');
    assert.equal(await sockets[1].closed(), 4401);
    assert.equal((await devicesOf(phone)).length, 1);
  });

  it('keeps 50 devices, paged among ties, and ends the least used for one more', async () => {
    const oldest = await server.member();
    await server.database.query(
      `INSERT INTO sessions (user_id) SELECT '${oldest.id}' FROM generate_series(1, 49)`,
    );
    const socket = await oldest.connect();
    const ids = (await devicesOf(await server.logIn(oldest.credentials))).map(({ id }) => id);
    assert.deepEqual([ids.length, new Set(ids).size], [50, 50]);
    assert.equal(await socket.closed(), 4401);
  });

  it('changes the password, and ends every login and socket, its own included', async () => {
    const member = await server.member();
    const { password } = member.credentials;
    const others = await times(10, () => server.logIn(member.credentials));
    const sockets = await Promise.all([member, ...others].map((each) => each.connect()));
    const change = (body) => member.put('/v1/me/password', body);
    await refused(change({ password: 'no ho és', new_password }), 'wrong_password', /^password/);
    await refused(change({ password, new_password: 'curta' }), 'invalid_request', /^new_password/);

    const renewed = new Client(server, await change({ password, new_password }));
    for (const socket of sockets) assert.equal(await socket.closed(), 4401);
    for (const old of [member, ...others]) await refused(old.get('/v1/me'), 'session_ended');
    await refused(member.refresh(), 'invalid_refresh_token');
    await (await renewed.connect()).ping();
    await renewed.refresh();
    await refused(server.logIn(member.credentials), 'invalid_credentials');
    await server.logIn({ ...member.credentials, password: new_password });

    const guest = await server.guest();
    await refused(guest.put('/v1/me/password', { password, new_password }), 'not_registered');
  });

  it('lets in no login that checked the password just before it changed', async () => {
    const member = await server.member();
    const change = `UPDATE users SET password_hash = 'x' WHERE id = '${member.id}'`;
    await commitWhenAwaited(server, change, () =>
      refused(server.logIn(member.credentials), 'invalid_credentials'),
    );
  });

  it('resets the password with a recovery code, once, and gives the next', async () => {
    const member = await server.member();
    await refused(member.post('/v1/me/recovery-code', { password: 'no' }), 'wrong_password');
    const [replaced, code] = [await makeCode(member, member), await makeCode(member, member)];
    assert.equal((await member.get('/v1/me')).has_recovery_code, true);
    assert.ok(!(await server.database.dump()).includes(code));
    for (const wrong of [replaced, '']) await refused(reset(wrong), 'invalid_code');

    const typed = code.toLowerCase().replaceAll('-', '–').replaceAll('1', 'l');
    const results = await Promise.allSettled([reset(typed), reset(typed)]);
    assert.deepEqual(results.map((each) => each.reason?.problem.code).sort(), [
      'invalid_code',
      undefined,
    ]);
    const login = results.find((each) => each.value).value;
    assert.equal(login.user.id, member.id);
    await refused(member.get('/v1/me'), 'session_ended');
    await server.logIn({ ...member.credentials, password: new_password });
    await reset(login.recovery_code);
  });

  it('ends the very login that resets the password, and keeps its name', async () => {
    const { credentials, login: first } = await server.member();
    const member = await server.logIn({ ...credentials, device_name: 'La tauleta' });
    const socket = await member.connect();
    const body = { code: first.recovery_code, new_password };
    const renewed = new Client(server, await member.post('/v1/auth/password-reset', body));
    assert.equal(await socket.closed(), 4401);
    await refused(member.get('/v1/me'), 'session_ended');
    await refused(member.refresh(), 'invalid_refresh_token');
    await renewed.refresh();
    assert.deepEqual(
      (await devicesOf(renewed)).map(({ name }) => name),
      ['La tauleta'],
    );
  });

  it('gives a recovery code to everybody who registers, guest or not', async () => {
    for (const client of [server.anonymous, await server.guest()]) {
      const credentials = { username: freshName(), password: randomUUID() };
      const { user, recovery_code } = await client.post('/v1/auth/register', credentials);
      assert.equal(user.has_recovery_code, true);
      assert.equal((await reset(recovery_code)).user.id, user.id);
    }
  });

  it('lets a registration whose reply was lost end with a recovery code', async () => {
    const guest = await server.guest();
    const credentials = { username: 'Resposta Perduda', password: randomUUID() };
    const lost = await guest.post('/v1/auth/register', credentials);
    await guest.refresh();
    await refused(guest.post('/v1/auth/register', credentials), 'already_registered');
    const code = await makeCode({ credentials }, guest);
    await refused(reset(lost.recovery_code), 'invalid_code');
    assert.equal((await reset(code)).user.id, guest.id);
  });

  it('replaces a recovery code made by somebody who knew the old password', async () => {
    const member = await server.member();
    const planted = await makeCode(member, await server.logIn(member.credentials));
    await member.put('/v1/me/password', { password: member.credentials.password, new_password });
    await refused(reset(planted), 'invalid_code');
  });
});
