// The client package's requests and logins.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BadLine } from './support/bad-line.mjs';
import { SlowStorage, usePackage } from './support/client-package.mjs';
import { quadrants } from './support/images.mjs';
import { freshName } from './support/names.mjs';
import { newServer, useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

/** Answers each request with the next of `replies`, and notes it in `asked`. */
async function scripted(t, replies) {
  const asked = [];
  const listener = createServer((request, response) => {
    asked.push({ url: request.url, headers: request.headers, at: Date.now() });
    const [status, headers, body] = replies.shift() ?? [];
    if (status) response.writeHead(status, headers).end(body);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    listener.close();
    listener.closeAllConnections();
  });
  return { asked, url: `http://127.0.0.1:${listener.address().port}` };
}

const OK = [200, { 'content-type': 'application/json' }, '{"fine":true}'];
const problem = (status, code, seconds = '') => [
  status,
  { 'content-type': 'application/problem+json', 'retry-after': seconds },
  JSON.stringify({ code, detail: 'why', request_id: 'r1' }),
];

describe('the client package', () => {
  const server = useServer();
  const installed = usePackage();
  const folderFor = (name) => join(installed.folder, name);

  async function newGuest(url = server.url, options = {}) {
    const client = installed.createClient(url, options);
    await client.ensureLogin();
    return client;
  }

  it('creates one table, though the reply was lost', async (t) => {
    const line = await BadLine.to(t, server);
    const client = await newGuest(line.url);
    line.lose(/^HTTP\/1.1 201/);
    const table = await client.post('/v1/tables');
    const { items } = await client.get('/v1/me/tables');
    assert.deepEqual([line.losses, items.map(({ id }) => id)], [1, [table.id]]);

    const again = () => client.post('/v1/tables', { idempotencyKey: 'kept by the app' });
    assert.equal((await again()).id, (await again()).id);
  });

  it('does not make a second guest for a lost reply', async (t) => {
    const line = await BadLine.to(t, server);
    line.lose(/^HTTP\/1.1 201/);
    await assert.rejects(newGuest(line.url), { code: 'offline', detail: /127\.0\.0\.1/ });
  });

  it('waits for as long as Retry-After says, and then sends the same key', async (t) => {
    const { url, asked } = await scripted(t, [problem(429, 'rate_limited', '2'), OK]);
    assert.deepEqual(await installed.createClient(url).post('/v1/tables'), { fine: true });
    assert.ok(asked[1].at - asked[0].at >= 1990);
    assert.match(asked[0].headers['idempotency-key'], /^[0-9a-f]{32}$/);
    assert.equal(asked[1].headers['idempotency-key'], asked[0].headers['idempotency-key']);
  });

  it('keeps its key when the token expires between two tries', async (t) => {
    const { login } = await server.guest();
    const renewed = [200, OK[1], JSON.stringify({ ...login, access_token: 'renewed' })];
    const tries = [problem(503, 'busy'), problem(401, 'token_expired'), renewed, OK];
    const { url, asked } = await scripted(t, [[201, OK[1], JSON.stringify(login)], ...tries]);
    await (await newGuest(url)).post('/v1/tables');
    const sent = asked.filter((one) => one.url === '/v1/tables').map(({ headers }) => headers);
    assert.deepEqual([sent.length, sent[2].authorization], [3, 'Bearer renewed']);
    assert.equal(new Set(sent.map((headers) => headers['idempotency-key'])).size, 1);
  });

  it('sends no ID token twice, on any route', async (t) => {
    const proof = { provider: 'apple', id_token: 'once', nonce: 'n' };
    const { url, asked } = await scripted(t, [problem(503, 'busy'), problem(503, 'busy'), OK]);
    const client = installed.createClient(url);
    await assert.rejects(client.post('/v1/me/identities', { body: proof }), { code: 'busy' });
    const body = { identity: proof };
    await assert.rejects(client.post('/v1/me/email/removal', { body }), { code: 'busy' });
    assert.equal(asked.length, 2);
  });

  it('throws at once what it would have to wait too long for, or what waiting cannot mend', async (t) => {
    const replies = [problem(429, 'rate_limited', '600'), problem(418, 'from_a_later_version')];
    const { url, asked } = await scripted(t, replies);
    const status = () => installed.createClient(url).get('/v1/status');
    await assert.rejects(status(), { code: 'rate_limited', retryAfter: 600, requestId: 'r1' });
    await assert.rejects(status(), { code: 'from_a_later_version', detail: 'why' });
    assert.equal(asked.length, 2);
  });

  it("takes a proxy's page for no answer, and stops trying when its time is spent", async (t) => {
    const page = (status) => [status, { 'content-type': 'text/html' }, '<h1>Wi-Fi</h1>'];
    const { url, asked } = await scripted(t, [page(502), page(200), page(502), OK]);
    const client = installed.createClient(url, { retryForMs: 2000 });
    await assert.rejects(client.get('/v1/status'), { code: 'offline' });
    assert.equal(asked.length, 3);
  });

  it('gives a request up when told to', async (t) => {
    const { url, asked } = await scripted(t, []);
    const impatience = new AbortController();
    const asking = installed.createClient(url).get('/v1/status', { signal: impatience.signal });
    await until(() => asked.length);
    impatience.abort();
    await assert.rejects(asking, { name: 'AbortError' });
    assert.equal(asked.length, 1);
  });

  it('gives up a request that is waiting for a new token', async (t) => {
    const login = JSON.stringify((await server.guest()).login);
    const { url, asked } = await scripted(t, [[201, OK[1], login], problem(401, 'token_expired')]);
    const client = await newGuest(url, { retryForMs: 0 });
    const impatience = new AbortController();
    const asking = client.get('/v1/me', { signal: impatience.signal });
    await until(() => asked.at(-1).url === '/v1/auth/refresh');
    impatience.abort();
    await assert.rejects(asking, { name: 'AbortError' });
  });

  it("reads the server's clock from a reply, and keeps users' text out of the address", async (t) => {
    const date = 'Sat, 01 Jan 2050 00:00:00 GMT';
    const { url, asked } = await scripted(t, [[204, { date }]]);
    const client = installed.createClient(url, { language: 'es' });
    const input = { path: { code: 'a/b?c' }, query: { q: 'x&y=é', gone: null, limit: 0 } };
    assert.equal(await client.get('/v1/table-codes/{code}', input), undefined);
    assert.equal(asked[0].url, '/v1/table-codes/a%2Fb%3Fc?q=x%26y%3D%C3%A9&limit=0');
    assert.equal(asked[0].headers['accept-language'], 'es');
    assert.equal(new Date(client.now()).getUTCFullYear(), 2050);
  });

  it('takes an address as people type it', async () => {
    const { host } = new URL(server.url);
    for (const address of [host, ` ${server.url}/ `, `HTTP://${host}//`])
      assert.ok(await installed.createClient(address).get('/v1/status'), address);
    for (const address of [undefined, '', 'ftp://example.org', 'two words', '/v1', 'https://'])
      assert.throws(() => installed.createClient(address), /not the address of a server/, address);
  });

  it('goes through every page of a list', async () => {
    const client = await newGuest();
    const made = await times(5, async () => (await client.post('/v1/tables')).id);
    const listed = [];
    for await (const { id } of client.list('/v1/me/tables', { query: { limit: 2 } }))
      listed.push(id);
    assert.deepEqual(listed.sort(), made.sort());
  });

  it('sends and gets files', async () => {
    const client = await newGuest();
    const bytes = await quadrants().png().toBuffer();
    const form = new FormData();
    form.set('file', new Blob([bytes]));
    for (const body of [bytes, new Blob([bytes]), form])
      await client.put('/v1/me/avatar', { body });
    const { id } = client.account.value;
    assert.equal((await client.get('/v1/users/{id}/avatar', { path: { id } })).type, 'image/webp');

    await client.logIn((await server.member()).credentials);
    const body = { name: 'Festa Major', format: 'swiss', venue: 'cafe' };
    const path = { id: (await client.post('/v1/tournaments', { body })).id };
    await client.post('/v1/tournaments/{id}/pairs/import', { path, body: 'Núria,Pau\nAnna,Pep\n' });
    const query = { format: 'csv' };
    assert.match(await client.get('/v1/tournaments/{id}/pairs', { path, query }), /Núria/);
  });

  it('follows each route that gives or ends a login', async () => {
    const client = await newGuest();
    const { id } = client.account.value;
    const [username, password, new_password] = [freshName(), 'manilla i as', 'sota de bastos'];
    await client.post('/v1/auth/register', { body: { username, password } });
    await client.put('/v1/me/password', { body: { password, new_password } });
    const me = await client.get('/v1/me');
    assert.deepEqual([me.id, me.guest, client.account.value.username], [id, false, username]);
    assert.equal(client.login.departures.value, 0);

    const { refresh_token } = client.login.tokens.value;
    await client.logOut();
    await assert.rejects(client.post('/v1/auth/refresh', { body: { refresh_token } }), /refresh/);
    assert.ok(client.login.deviceToken.value);
    await client.logIn({ username, password: new_password });
    await client.post('/v1/me/deletion', { body: { password: new_password } });
    assert.deepEqual([client.account.value, client.login.departures.value], [null, 2]);
  });

  it('keeps the login from every route that the spec says gives one', async (t) => {
    const isLogin = (response) => JSON.stringify(response).includes('/Login"');
    const routes = server.contract.operations.filter(({ responses }) => isLogin(responses));
    assert.ok(routes.length >= 6);
    const { login } = await server.guest();
    for (const { method, path } of routes) {
      const { url } = await scripted(t, [[200, OK[1], JSON.stringify(login)]]);
      const client = installed.createClient(url);
      await client[method.toLowerCase()](path);
      assert.equal(client.account.value?.id, login.user.id, path);
    }
  });

  it('keeps the account from every change that the spec says gives it', async (t) => {
    const client = await newGuest();
    await client.patch('/v1/me', { body: { bio: 'Contro!' } });
    assert.equal(client.account.value.bio, 'Contro!');

    const changes = server.contract.operations.filter(
      ({ method, responses }) =>
        method !== 'GET' && JSON.stringify(responses).includes('/Account"'),
    );
    assert.ok(changes.length >= 4);
    const { login } = await server.guest();
    for (const { method, path } of changes) {
      const replies = [login, { ...login.user, bio: path }].map((body) => [
        200,
        OK[1],
        JSON.stringify(body),
      ]);
      const changed = await newGuest((await scripted(t, replies)).url);
      await changed[method.toLowerCase()](path);
      assert.equal(changed.account.value.bio, path);
    }
  });

  it("renews a token once for many requests, though the device's clock thinks it good", async (t) => {
    const hasty = await newServer(t, { ACCESS_TOKEN_SECONDS: 3 }).start();
    const storage = new SlowStorage();
    const { login } = await hasty.guest();
    const kept = JSON.stringify({ ...login, renew_at: Date.now() + 1e9 });
    storage.items.set('test.login', kept);
    const headers = { authorization: `Bearer ${login.access_token}` };
    await until(async () => (await fetch(`${hasty.url}/v1/me`, { headers })).status === 401);
    // The next token must outlast the test, however slow that is.
    await hasty.stop();
    delete hasty.settings.ACCESS_TOKEN_SECONDS;
    const { url } = await hasty.start();
    const client = installed.createClient(url, { storage, storagePrefix: 'test.' });
    const before = new Set();
    client.login.tokens.subscribe((held) => before.add(held?.refresh_token));
    const accounts = await times(8, () => client.get('/v1/me'));
    assert.deepEqual([...new Set(accounts.map(({ id }) => id))], [login.user.id]);
    assert.equal([...before].filter(Boolean).length, 2);
  });

  it('keeps one chain of tokens for two clients that share a file and refresh at once', async () => {
    const storage = () => installed.fileStorage(folderFor('shared'));
    const both = [0, 1].map(() => installed.createClient(server.url, { storage: storage() }));
    const member = await server.member();
    await both[0].logIn(member.credentials);
    const seen = new Set();
    for (let round = 0; round < 8; round++) {
      await Promise.all(both.map((client) => client.login.renew()));
      for (const client of both) assert.equal((await client.get('/v1/me')).id, member.id);
      seen.add(both[1].login.tokens.value.refresh_token);
    }
    assert.equal(seen.size, 8);
    for (const name of ['.', ...readdirSync(folderFor('shared'))])
      assert.equal(statSync(join(folderFor('shared'), name)).mode & 0o077, 0);

    await both[1].logOut();
    await assert.rejects(both[0].get('/v1/me'), { code: 'session_ended' });
  });

  it('does not resend a refresh token that another holder has since replaced', async (t) => {
    const { login } = await server.guest();
    const storage = installed.fileStorage(folderFor('overtaken'));
    const holdTokens = (refresh_token) =>
      storage.setItem('test.login', JSON.stringify({ ...login, refresh_token }));
    const { url, asked } = await scripted(t, [problem(503, 'busy'), OK]);
    holdTokens('old');
    // The client asks for the language as it sends, so the other holder is ahead by the next try.
    const language = () => (holdTokens('new'), 'ca');
    const client = installed.createClient(url, { storage, storagePrefix: 'test.', language });
    await client.login.renew();
    assert.deepEqual([asked.length, client.login.tokens.value.refresh_token], [1, 'new']);
  });

  it("shows one server's login to no other", async (t) => {
    const storage = installed.fileStorage(folderFor('two servers'));
    const { account } = await newGuest(server.url, { storage });
    const { url, asked } = await scripted(t, [OK]);
    await installed.createClient(url, { storage }).get('/v1/status');
    assert.equal(asked[0].headers.authorization, undefined);
    assert.equal(
      installed.createClient(server.url, { storage }).account.value.id,
      account.value.id,
    );
  });

  it('keeps a login in a storage with promises, and makes no guest over a locked one', async () => {
    const storage = new SlowStorage();
    const first = await newGuest(server.url, { storage });
    for (const bio of ['one', 'two', 'three'])
      first.login.keepAccount({ ...first.account.value, bio });
    await until(() => [...storage.items.values()].some((text) => text.includes('three')));

    storage.isLocked = true;
    const second = installed.createClient(server.url, { storage });
    await assert.rejects(second.ensureLogin(), /locked/);
    storage.isLocked = false;
    assert.deepEqual(await second.ensureLogin(), first.account.value);
  });

  it('says why the server ended a login', async () => {
    const member = await server.member();
    const client = installed.createClient(server.url);
    await client.logIn(member.credentials);
    await member.delete('/v1/me/devices');
    await assert.rejects(client.get('/v1/me'), { code: 'session_ended' });
    assert.equal(client.account.value, null);
    assert.equal(client.login.ending.value.code, 'invalid_refresh_token');
  });

  it("never sends one person's request with the next one's token", async (t) => {
    const line = await BadLine.to(t, server);
    const [first, next] = [await server.member(), await server.member()];
    const client = installed.createClient(line.url);
    await client.logIn(first.credentials);
    line.lose(/written by the first/);
    const writing = client.patch('/v1/me', { body: { bio: 'written by the first' } });
    const refused = assert.rejects(writing, { code: 'session_ended' });
    await until(() => line.losses);
    client.login.forget();
    await client.logIn(next.credentials);
    await refused;
    assert.equal((await next.get('/v1/me')).bio, '');
  });
});
