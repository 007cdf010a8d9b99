import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';
import { head, Wire } from './support/wire.mjs';

// Each test comes from a loopback address of its own, so none spends another's allowance.
const PROXY = '127.0.1.1';

describe('rate limits', () => {
  const server = useServer({
    RATE_LIMITS: 'on',
    TRUSTED_PROXIES: '127.0.1.0/24',
    CORS_ORIGINS: '*',
    METRICS_TOKEN,
  });
  const signUp = (localAddress, headers) =>
    server.anonymous.request('POST', '/v1/auth/guest', { localAddress, headers });

  /** It spends a sign-up, and makes no account. */
  const failToSignUp = (localAddress, headers) =>
    server.anonymous.request('POST', '/v1/auth/guest', { localAddress, headers, body: '[]' });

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
    const { served, body, headers } = await exhaust(
      () => signUp('127.0.0.2', { origin: 'https://club.example' }),
      50,
    );
    assert.ok(served >= 1000);
    assert.equal(body.code, 'rate_limited');
    assert.match(headers['retry-after'], /^([1-9]|10)$/);
    assert.equal(headers['access-control-allow-origin'], '*');
    assert.equal((await signUp('127.0.0.3')).status, 201);
  });

  it('bound the checks of passwords, and relent after Retry-After', async () => {
    const { credentials } = await server.member();
    const logIn = (body) =>
      server.anonymous.request('POST', '/v1/auth/login', { body, localAddress: '127.0.0.4' });
    const { served, headers } = await exhaust(() => logIn({}), 50);
    assert.ok(served >= 1000);
    const retryAt = Date.now() + headers['retry-after'] * 1000;
    await until(() => Date.now() > retryAt);
    assert.equal((await logIn(credentials)).status, 200);
  });

  it('ignore X-Forwarded-For from anyone but a configured proxy', async () => {
    const limited = await exhaust(
      (n) => failToSignUp('127.0.0.6', { 'x-forwarded-for': `192.0.2.${(n / 50) % 250}` }),
      50,
    );
    assert.ok(limited.served < 1100);
    assert.equal((await server.logLineOf(limited)).address, '127.0.0.6');
  });

  it("count a proxy's clients apart, by the address that the proxy itself added", async () => {
    const forwarded = (chain) => signUp(PROXY, { 'x-forwarded-for': chain });
    const limited = await exhaust(
      (n) =>
        failToSignUp(PROXY, {
          'x-forwarded-for': `192.0.2.${(n / 50) % 250}, 198.51.100.7, 127.0.1.9`,
        }),
      50,
    );
    assert.ok(limited.served < 1100);
    assert.equal((await server.logLineOf(limited)).address, '198.51.100.7');
    assert.equal((await forwarded('198.51.100.8')).status, 201);
    assert.equal((await server.logLineOf(await forwarded('not an address'))).address, PROXY);
  });

  it('do not count a request that waited too long to be run', async () => {
    const [reporter, { id: user }] = await server.guests(2);
    const body = { kind: 'user', user, reason: 'abuse' };
    const report = async () => (await reporter.request('POST', '/v1/reports', { body })).body.code;
    const codes = await server.database.whileLocked('LOCK sessions', () => times(20, report));
    const unrun = codes.filter((code) => code === 'busy').length;
    assert.ok(unrun >= 8, `${codes}`);
    assert.deepEqual(await times(unrun, report), Array(unrun).fill(undefined));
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

  it("cap an address's connections, and keep only half of them idle", async () => {
    const cap = Math.min(2500, Math.ceil((await scrape(server)).http_connections_max / 4));
    const wires = await times(cap + 8, () => Wire.open(server, { localAddress: '127.0.0.7' }));
    await until(
      async () => (await scrape(server))['limit_refusals_total{limit="connections"}'] === 8,
    );
    const answers = [];
    for (let first = 0; first < wires.length; first += 100) {
      const some = wires.slice(first, first + 100);
      answers.push(...(await Promise.all(some.map((wire) => wire.request('GET', '/healthz')))));
    }
    assert.equal(answers.filter(({ status }) => status === 200).length, cap);
    assert.equal(answers.filter(({ status }) => status === 429).length, 8);
    const kept = answers.filter(({ headers }) => headers.connection !== 'close').length;
    assert.ok(kept > cap / 4 && kept <= cap / 2, `${kept} of ${cap}`);
  });

  it('cover every request', async () => {
    const wire = await Wire.open(server, { localAddress: '127.0.0.5' });
    let served = 0;
    for (let limited = false; !limited;) {
      assert.ok(served < 100_000, 'there is no limit');
      wire.write(head('GET', '/healthz').repeat(1000));
      for (let read = 0; read < 1000 && !limited; read++) {
        const { status } = await wire.reply();
        limited = status === 429;
        if (!limited) assert.equal(status, 200);
        if (!limited) served++;
      }
    }
    assert.ok(served >= 16_000);
  });
});

describe('with rate limits off', () => {
  const server = useServer({ RATE_LIMITS: 'off' });

  it('nothing is limited', async () => {
    await times(1100, () =>
      refused(server.anonymous.post('/v1/auth/guest', '[]'), 'invalid_request'),
    );
    const guest = await server.guest();
    await times(60, () => guest.post('/v1/tables'));
    assert.equal((await guest.pages('/v1/me/tables', 100)).flat().length, 60);
  });
});
