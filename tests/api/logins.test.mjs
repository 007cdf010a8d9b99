import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

describe('refreshing and logging out', () => {
  const server = useServer();
  const refresh = async ({ login: { refresh_token } }) =>
    new Client(server, await server.anonymous.post('/v1/auth/refresh', { refresh_token }));

  it('rotates the refresh token', async () => {
    const first = await server.guest();
    const second = await refresh(first);
    assert.notEqual(second.login.refresh_token, first.login.refresh_token);
    assert.deepEqual(await second.get('/v1/me'), first.login.user);
  });

  it('lets a guest whose reply was lost try again', async () => {
    const guest = await server.guest();
    await refresh(guest);
    const retried = await refresh(guest);
    assert.equal((await refresh(retried)).id, guest.id);
  });

  it('honours every one of several racing refreshes', async () => {
    const guest = await server.guest();
    const racers = await times(8, () => refresh(guest));
    for (const racer of await Promise.all(racers.map(refresh))) {
      assert.equal((await racer.get('/v1/me')).id, guest.id);
    }
  });

  it('keeps a bounded number of successors for a token that is sent again and again', async () => {
    const { login } = await server.guest();
    const exchange = ({ refresh_token }) =>
      server.anonymous.post('/v1/auth/refresh', { refresh_token });
    let newest;
    for (let count = 0; count < 60; count++) newest = await exchange(login);
    const kept = `SELECT count(*) FROM refresh_tokens WHERE session_id = '${login.device_id}'`;
    assert.equal(await server.database.query(kept), '51');
    await exchange(newest);
  });

  it('ends the login when a token is replayed after its successor was used', async () => {
    const first = await server.guest();
    const third = await refresh(await refresh(first));
    const socket = await third.connect();

    await refused(refresh(first), 'refresh_token_reused');
    await refused(third.get('/v1/me'), 'session_ended');
    await refused(refresh(third), 'invalid_refresh_token');
    assert.equal(await socket.closed(), 4401);
  });

  it('refuses a refresh token that it never gave', async () => {
    for (const refresh_token of ['', 'x'.repeat(43), (await server.guest()).token]) {
      await refused(refresh({ login: { refresh_token } }), 'invalid_refresh_token');
    }
  });

  it('logs out at once, on sockets too, and leaves other devices in', async () => {
    const phone = await server.member();
    const laptop = await server.logIn(phone.credentials);
    const [phoneSocket, laptopSocket] = [await phone.connect(), await laptop.connect()];

    await phone.post('/v1/auth/logout');
    await refused(phone.get('/v1/me'), 'session_ended');
    await refused(refresh(phone), 'invalid_refresh_token');
    assert.equal((await phoneSocket.next('error')).code, 'session_ended');
    assert.equal(await phoneSocket.closed(), 4401);
    await refused((await phone.open()).ask({ type: 'auth', token: phone.token }), 'session_ended');

    await laptopSocket.ping();
    assert.equal((await laptop.get('/v1/me')).id, phone.id);
  });

  it('closes a socket whose opening races the logout', async () => {
    await times(10, async () => {
      const guest = await server.guest();
      const opening = guest.open({ authorization: `Bearer ${guest.token}` });
      await guest.post('/v1/auth/logout');
      assert.equal(await (await opening).closed(), 4401);
    });
  });
});
