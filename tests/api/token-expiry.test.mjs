import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { untilServerTime } from './support/play.mjs';
import { useServer } from './support/server.mjs';

describe('a token that runs out', { concurrency: true }, () => {
  const server = useServer({ ACCESS_TOKEN_SECONDS: 8 });

  it('is announced, and then closes the socket with 4401', async () => {
    const guest = await server.guest();
    const socket = await guest.connect();
    assert.equal(await socket.closed(), 4401);

    const [ready, warning, error] = socket.frames;
    assert.deepEqual(warning, { type: 'token_expiring', expires_at: ready.expires_at });
    assert.equal(error.code, 'token_expired');
    await refused(guest.get('/v1/me'), 'token_expired');

    await guest.refresh();
    await guest.connect();
  });

  it('can be renewed on the socket, which goes on watching', async () => {
    const guest = await server.guest();
    const table = await guest.post('/v1/tables');
    const watch = await guest.watch(table);
    const { expires_at } = await watch.socket.next('token_expiring');

    await guest.refresh();
    const ready = await watch.socket.ask({ type: 'auth', token: guest.token });
    assert.ok(ready.expires_at > expires_at);

    // A second warning, and not a close, is what follows.
    assert.equal((await watch.socket.next('token_expiring')).expires_at, ready.expires_at);
    await guest.refresh();
    await watch.socket.ask({ type: 'auth', token: guest.token });
    await untilServerTime(watch.socket, ready.expires_at);
    await watch.socket.ask({ type: 'cut', table: table.id, cut: 'encara hi soc' });
    assert.equal(watch.view.next_cuts[0], 'encara hi soc');
  });
});
