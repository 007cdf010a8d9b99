import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { Wire } from './support/wire.mjs';

// Each test comes from a loopback address of its own, so none spends another's allowance.
const PROXY = '127.0.1.1';

describe('rate limits', () => {
  const server = useServer({
    RATE_LIMITS: 'on',
    TRUSTED_PROXIES: '127.0.1.0/24',
    CORS_ORIGINS: '*',
  });
  const signUp = (localAddress, headers) =>
    server.anonymous.request('POST', '/v1/auth/guest', { localAddress, headers });

  /** Repeats a request until it is limited. */
  async function exhaust(request, batch = 1) {
    for (let served = 0; served < 20000; served += batch) {
      const reply = (await times(batch, () => request(served))).find(
        ({ status }) => status === 429,
      );
      if (reply) return { served, ...reply };
    }
    assert.fail('there is no limit');
  }

  it('refuse a burst of sign-ups from one address, and say when to come back', async () => {
    const { served, body, headers } = await exhaust(() =>
      signUp('127.0.0.2', { origin: 'https://club.example' }),
    );
    assert.ok(served >= 100);
    assert.equal(body.code, 'rate_limited');
    assert.match(headers['retry-after'], /^([1-9]|10)$/);
    assert.equal(headers['access-control-allow-origin'], '*');
    assert.equal((await signUp('127.0.0.3')).status, 201);
  });

  it('slow the guessing of passwords, and relent after Retry-After', async () => {
    const { credentials } = await server.member();
    const logIn = (body) =>
      server.anonymous.request('POST', '/v1/auth/login', { body, localAddress: '127.0.0.4' });
    const { served, headers } = await exhaust(() => logIn({}));
    assert.ok(served >= 60);
    const retryAt = Date.now() + headers['retry-after'] * 1000;
    await until(() => Date.now() > retryAt);
    assert.equal((await logIn(credentials)).status, 200);
  });

  it('cover every request', async () => {
    const { served } = await exhaust(
      () => server.anonymous.request('GET', '/nowhere', { localAddress: '127.0.0.5' }),
      100,
    );
    assert.ok(served >= 1000);
  });

  it('ignore X-Forwarded-For from anyone but a configured proxy', async () => {
    const limited = await exhaust((n) =>
      signUp('127.0.0.6', { 'x-forwarded-for': `192.0.2.${n % 250}` }),
    );
    assert.ok(limited.served < 250);
    assert.equal((await server.logLineOf(limited)).address, '127.0.0.6');
  });

  it("count a proxy's clients apart, by the address that the proxy itself added", async () => {
    const forwarded = (chain) => signUp(PROXY, { 'x-forwarded-for': chain });
    const limited = await exhaust((n) => forwarded(`192.0.2.${n % 250}, 198.51.100.7, 127.0.1.9`));
    assert.equal((await server.logLineOf(limited)).address, '198.51.100.7');
    assert.equal((await forwarded('198.51.100.8')).status, 201);
    assert.equal((await server.logLineOf(await forwarded('not an address'))).address, PROXY);
  });

  it('refuse a flood of frames, with the time to wait', async () => {
    const socket = await (await server.guest()).connect();
    const flood = () =>
      times(200, () => socket.ping()).then(
        () => undefined,
        (error) => error,
      );
    const { problem } = await until(flood);
    assert.equal(problem.code, 'rate_limited');
    assert.ok(problem.retry_after >= 1);
  });

  it('count a frame by its size, and close a socket that keeps flooding', async () => {
    const socket = await (await server.guest()).connect();
    const large = `{"type": "ping"${' '.repeat(16_000)}}`;
    for (let sent = 0; sent < 1500; sent++) socket.ws.send(large);
    assert.equal(await socket.closed(), 1013);
    // Small ones would have had a thousand answers from the burst alone.
    assert.ok(socket.frames.filter(({ type }) => type === 'pong').length < 500);
  });

  it("cap an account's sockets", async () => {
    const guest = await server.guest();
    const sockets = await times(16, () => guest.connect());
    const authenticate = async (socket) => socket.ask({ type: 'auth', token: guest.token });
    const extra = await guest.open();
    await refused(authenticate(extra), 'too_many_sockets', /16/);
    assert.equal(await extra.closed(), 1013);

    sockets[0].drop();
    await until(() =>
      guest
        .open()
        .then(authenticate)
        .catch(() => false),
    );
  });

  it("cap an account's open tables", async () => {
    const guest = await server.guest();
    const [first] = await times(50, () => guest.post('/v1/tables'));
    await refused(guest.post('/v1/tables'), 'too_many_tables', /50/);
    await refused(guest.post('/v1/tables/quick'), 'too_many_tables');
    await guest.at(first, 'leave');
    await guest.post('/v1/tables');
  });

  it("cap an address's connections", async () => {
    const wires = await times(520, () => Wire.open(server, { localAddress: '127.0.0.7' }));
    const answers = await Promise.allSettled(wires.map((wire) => wire.request('GET', '/healthz')));
    assert.equal(answers.filter(({ value }) => value?.status === 200).length, 512);
    assert.equal(answers.filter(({ value }) => value?.status === 429).length, 8);
  });
});

describe('with rate limits off', () => {
  const server = useServer({ RATE_LIMITS: 'off' });

  it('nothing is limited', async () => {
    const [guest] = await server.guests(150);
    await times(60, () => guest.post('/v1/tables'));
    assert.equal((await guest.pages('/v1/me/tables', 100)).flat().length, 60);
  });
});
