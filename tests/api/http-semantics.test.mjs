// What RFC 9110 and RFC 9112 ask of a server, as it is on the wire.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Calls } from './support/calls.mjs';
import { exchange } from './support/client.mjs';
import { quadrants, upload } from './support/images.mjs';
import { useServer } from './support/server.mjs';
import { befriend, chatWith, say } from './support/social.mjs';
import { times, until } from './support/wait.mjs';
import { head, Wire } from './support/wire.mjs';

describe('HTTP', () => {
  const server = useServer();
  const send = (method, path, headers) => exchange(server.url, method, path, { headers });

  /** The head of a reply, which the next reply on its connection must follow with no gap. */
  async function bodilessReply(method, path, headers) {
    const wire = await Wire.open(server);
    wire.write(head(method, path, headers) + head('GET', '/healthz', { Connection: 'close' }));
    await until(() => wire.isClosed);
    const [first, next] = wire.unread.split('\r\n\r\n');
    assert.match(next, /^HTTP\/1.1 200 /, `${method} ${path} is followed by ${next}`);
    return first;
  }

  it('gives a 304 the length and the cache headers of the 200, and no content', async () => {
    const [drawn, photographed] = await server.guests(2);
    await upload(photographed, await quadrants().jpeg().toBuffer());
    const script = /\/assets\/[^"]+\.js/.exec((await send('GET', '/')).body)[0];
    const avatars = [drawn, photographed].flatMap(({ id }) =>
      ['webp', 'png'].map((format) => [`/v1/users/${id}/avatar?format=${format}`]),
    );
    const files = [['/'], ['/docs'], ['/docs/docs.css'], [script], [script, 'gzip']];
    for (const [path, encoding = 'identity'] of [...files, ...avatars]) {
      const whole = await send('GET', path, { 'accept-encoding': encoding });
      const asked = { 'accept-encoding': encoding, 'if-none-match': whole.headers.etag };
      for (let time = 0; time < 2; time++) {
        const { status, headers } = await send('GET', path, asked);
        assert.deepEqual([status, headers['content-type']], [304, undefined], path);
        for (const name of ['content-length', 'etag', 'cache-control', 'vary'])
          assert.equal(headers[name], whole.headers[name], `${name} of ${path}`);
      }
      assert.match(await bodilessReply('GET', path, asked), /^HTTP\/1.1 304 /);
    }
  });

  it('answers HEAD with the status of GET, and nothing after the headers', async () => {
    const admin = await server.staff();
    const authorization = `Bearer ${admin.token}`;
    const calls = new Calls(server.contract);
    for (const operation of calls.operations.filter(({ method }) => method === 'GET')) {
      const [{ path }] = calls.requests(operation, { otherId: admin.id });
      const { status } = await send('GET', path, { authorization });
      const reply = await bodilessReply('HEAD', path, { authorization });
      assert.ok(reply.startsWith(`HTTP/1.1 ${status} `), `${path}: ${reply}`);
    }
  });

  it('sends no last chunk after the headers of a streamed reply to HEAD', async () => {
    const [me, other] = [await server.member(), await server.member()];
    await befriend(me, other);
    await times(80, () => say(me, chatWith(other), '🃏'.repeat(1000)));
    const authorization = `Bearer ${me.token}`;
    const { headers } = await send('GET', '/v1/me/export', { authorization });
    assert.equal(headers['transfer-encoding'], 'chunked');

    const wire = await Wire.open(server);
    wire.write(head('HEAD', '/v1/me/export', { authorization, Connection: 'close' }));
    await until(() => wire.isClosed);
    assert.match(wire.unread, /^HTTP\/1.1 200 OK\r\n(.+\r\n)+\r\n$/);
  });

  it('lists in Allow every method that a path answers', async () => {
    for (const [path, allow] of [
      ['/v1/tables', 'GET, HEAD, POST, OPTIONS'],
      ['/v1/auth/guest', 'POST, OPTIONS'],
    ]) {
      const [refusal, options] = [await send('PATCH', path), await send('OPTIONS', path)];
      assert.deepEqual([refusal.status, refusal.headers.allow], [405, allow]);
      assert.deepEqual([options.status, options.headers.allow], [204, allow]);
      assert.equal(options.headers['content-length'], undefined);
    }
  });

  it('takes a whole URL as a target', async () => {
    const { token } = await server.guest();
    const headers = { authorization: `Bearer ${token}` };
    for (const origin of [server.url, 'HTTPS://club.example']) {
      assert.deepEqual((await send('GET', `${origin}/v1/me/tables`, headers)).body.items, []);
      assert.match((await send('GET', `${origin}/v1/tables?limit=0`, headers)).body.detail, /^lim/);
      for (const rest of ['', '?to=/v1/me'])
        assert.match((await send('GET', origin + rest)).headers['content-type'], /^text\/html/);
    }
  });

  it('names Upgrade in Connection when it asks for one', async () => {
    const { status, headers } = await send('GET', '/v1/ws');
    assert.deepEqual([status, headers.upgrade], [426, 'websocket']);
    assert.match(headers.connection, /upgrade/i);
  });
});
