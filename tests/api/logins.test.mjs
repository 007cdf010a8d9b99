import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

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

  it("ends a member's login when a token is replayed after its successor was used", async () => {
    const first = await server.member();
    const third = await refresh(await refresh(first));
    const socket = await third.connect();

    await refused(refresh(first), 'refresh_token_reused');
    await refused(third.get('/v1/me'), 'session_ended');
    await refused(refresh(third), 'invalid_refresh_token');
    assert.equal(await socket.closed(), 4401);
  });

  it("refuses a guest's replayed token, and leaves the guest their account", async () => {
    const first = await server.guest();
    const third = await refresh(await refresh(first));
    const socket = await third.connect();
    const { refresh_token } = first.login;

    await refused(refresh(first), 'refresh_token_reused');
    await server.anonymous.post('/v1/auth/revocation', { refresh_token });
    const deletion = server.anonymous.post('/v1/account/deletion', { refresh_token });
    await refused(deletion, 'invalid_refresh_token');
    await socket.ping();
    assert.equal((await refresh(third)).id, first.id);
    const noted = await until(() =>
      server.log.find((line) => line.user === first.id && !line.status),
    );
    assert.deepEqual([noted.event, noted.login_ended], ['refresh_token_reused', false]);
  });

  it('notices the second of two holders, however their refreshes interleave', async () => {
    // Each bit of `order` says who goes next, after both have exchanged the token that they share.
    for (let order = 0; order < 16; order++) {
      const guest = await server.guest();
      const holders = [await refresh(guest), await refresh(guest)];
      const steps = [0, 0];
      const noticed = new Set();
      for (const who of [...[0, 1, 2, 3].map((bit) => (order >> bit) & 1), 0, 1, 0, 1]) {
        const other = 1 - who;
        if (steps[other] >= 2 && !noticed.has(other)) {
          await refused(refresh(holders[who]), 'refresh_token_reused');
          noticed.add(who);
        } else {
          holders[who] = await refresh(holders[who]);
          steps[who]++;
        }
      }
      assert.equal(noticed.size, 1, `order ${order}`);
    }
  });

  it("ends a member's login for both holders once there are two chains", async () => {
    const member = await server.member();
    const [one, other] = await times(2, () => refresh(member));
    const [next, behind] = [await refresh(one), await refresh(other)];
    const ahead = await refresh(next);
    await refused(refresh(behind), 'refresh_token_reused');
    await refused(refresh(ahead), 'invalid_refresh_token');
    await refused(ahead.get('/v1/me'), 'session_ended');
  });

  it('never refuses one holder, whatever replies are lost or race', async () => {
    let seed = 7;
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    let held = await server.member();
    for (let round = 0; round < 40; round++) {
      const replies = await times(1 + below(3), () => refresh(held));
      // The last choice is that every reply was lost.
      held = replies[below(replies.length + 1)] ?? held;
    }
    await refresh(await refresh(await refresh(held)));
    const kept = `SELECT count(*) FROM refresh_tokens WHERE session_id = '${held.login.device_id}'`;
    assert.equal(await server.database.query(kept), '2');
  });

  it('lets a guest keep either reply of a registration that races a refresh', async () => {
    for (const kept of [0, 1]) {
      const guest = await refresh(await server.guest());
      const body = { username: `Cursa ${kept}`, password: 'vuit lletres' };
      const registered = new Client(server, await guest.post('/v1/auth/register', body));
      const replies = [registered, await refresh(guest)];
      assert.equal((await refresh(await refresh(replies[kept]))).id, guest.id);
    }
  });

  it('ends a login by its refresh token, any number of times', async () => {
    const guest = await server.guest();
    const socket = await guest.connect();
    const { refresh_token } = guest.login;
    await times(2, () => server.anonymous.post('/v1/auth/revocation', { refresh_token }));
    assert.equal(await socket.closed(), 4401);
    await refused(refresh(guest), 'invalid_refresh_token');
  });

  it('refuses a refresh token that it never gave', async () => {
    const guest = await server.guest();
    const { root } = JSON.parse(Buffer.from(guest.token.split('.')[1], 'base64url'));
    const altered = guest.login.refresh_token.replace(/^./, (first) => (first === 'A' ? 'B' : 'A'));
    for (const refresh_token of ['', 'x'.repeat(43), guest.token, root, altered]) {
      await refused(refresh({ login: { refresh_token } }), 'invalid_refresh_token');
    }
    await refresh(guest);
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
