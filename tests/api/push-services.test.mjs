import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { allSentTo, HANG, held, isSubscribed, PUSH, release, usePush } from './support/push.mjs';
import { chatWith, say } from './support/social.mjs';
import { times, until } from './support/wait.mjs';

const apple = (status, reason, more) => ({ status, body: { reason, ...more } });
const google = (status, errorCode, field) => ({
  status,
  body: {
    error: {
      details: [errorCode && { errorCode }, field && { fieldViolations: [{ field }] }].filter(
        Boolean,
      ),
    },
  },
});
const after = (answer, seconds) => ({ ...answer, headers: { 'retry-after': seconds } });

describe('the push services', () => {
  const { push, server } = usePush({ METRICS_TOKEN });
  const write = async (client, text = 'Hola') => say(await server.guest(), chatWith(client), text);

  async function withDevice(kind, origin) {
    const client = await server.guest();
    return Object.assign(client, { device: await push.subscribe(client, kind, origin) });
  }

  async function answeredWith(kind, ...answers) {
    const me = await push.reachable(server, kind);
    me.device.answers.push(...answers);
    await write(me);
    await me.device.next();
    return me;
  }

  it('drop a dead subscription, and keep one whose push is refused for another cause', async () => {
    const cases = [
      ['web', { status: 404 }, false],
      ['web', { status: 410 }, false],
      ['web', { status: 413 }, true],
      ['web', apple(403, 'BadJwtToken'), true],
      ['apns', apple(410, 'Unregistered', { timestamp: Date.now() + 3_600_000 }), false],
      ['apns', apple(410, 'ExpiredToken'), false],
      ['apns', apple(400, 'BadDeviceToken'), false],
      // It has been registered again since Apple found it dead.
      ['apns', apple(410, 'Unregistered', { timestamp: Date.now() - 3_600_000 }), true],
      ['apns', apple(400, 'DeviceTokenNotForTopic'), true],
      ['apns', apple(403, 'InvalidProviderToken'), true],
      ['fcm', google(404, 'UNREGISTERED'), false],
      ['fcm', google(400, 'INVALID_ARGUMENT', 'message.token'), false],
      ['fcm', google(400, 'INVALID_ARGUMENT', 'message.android.ttl'), true],
      ['fcm', google(404), true],
      ['fcm', google(403, 'SENDER_ID_MISMATCH'), true],
      ['fcm', google(401, 'THIRD_PARTY_AUTH_ERROR'), true],
    ];
    await Promise.all(
      cases.map(async ([kind, answer, isKept]) => {
        const me = await answeredWith(kind, answer);
        const seen = [(await allSentTo(server, me)).length, await isSubscribed(me)];
        assert.deepEqual(seen, [1, isKept], `${kind} ${JSON.stringify(answer)}`);
      }),
    );
    const metrics = await scrape(server);
    assert.equal(metrics['pushes_total{service="web",outcome="gone"}'], 2);
    assert.equal(metrics['pushes_total{service="fcm",outcome="refused"}'], 4);
    await until(() =>
      server.log.some(({ detail }) => detail === 'the service answered 403 InvalidProviderToken'),
    );
  });

  it('are tried again, no sooner than each asks', async () => {
    // The outbox keeps each wait that it sets, since a short one may be over before it is read.
    await server.database.query(`
      CREATE TABLE waits (user_id uuid, seconds float8);
      CREATE FUNCTION keep_wait() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO waits VALUES (NEW.user_id, extract(epoch FROM NEW.next_attempt_at - now())); RETURN NULL; END $$;
      CREATE TRIGGER keep_wait AFTER UPDATE ON outbox FOR EACH ROW
        WHEN (NEW.attempts = 1 AND OLD.attempts = 1) EXECUTE FUNCTION keep_wait()`);
    const cases = [
      ['web', { status: 503 }, 5],
      ['web', after({ status: 429 }, 120), 120],
      ['apns', apple(429, 'TooManyRequests'), 5],
      ['apns', apple(503, 'Shutdown'), 900],
      ['fcm', google(500, 'INTERNAL'), 10],
      ['fcm', google(429, 'QUOTA_EXCEEDED'), 60],
      ['fcm', after(google(503, 'UNAVAILABLE'), 300), 300],
    ];
    await Promise.all(
      cases.map(async ([kind, answer, least]) => {
        const me = await answeredWith(kind, answer);
        const wait = await until(async () =>
          Number(
            await server.database.query(
              `SELECT max(seconds) FROM waits WHERE user_id = '${me.id}'`,
            ),
          ),
        );
        assert.ok(wait >= least && wait <= 1.25 * least, `${kind} ${answer.status}: ${wait} s`);
        await release(server, me);
        const [first, second] = await allSentTo(server, me);
        assert.deepEqual([second.body, second.tag], [first.body, first.tag]);
      }),
    );
    await server.database.query('DROP FUNCTION keep_wait CASCADE; DROP TABLE waits');
  });

  it('are sent nothing else for a device while they have asked for a rest', async () => {
    const me = await answeredWith('web', after({ status: 429 }, 1200));
    await write(me, 'Another');
    const putOff = `SELECT count(*) FROM outbox WHERE user_id = '${me.id}' AND next_attempt_at > now() + '15 min'`;
    await until(async () => (await server.database.query(putOff)) === '2');
    assert.equal(me.device.requests.length, 1);
    await release(server, me);
    assert.equal((await allSentTo(server, me)).length, 3);
  });

  it('get a new token when the old one has expired, and keep it', async () => {
    const expired = { apns: apple(403, 'ExpiredProviderToken'), fcm: google(401) };
    await Promise.all(
      Object.entries(expired).map(async ([kind, answer]) => {
        const me = await answeredWith(kind, answer);
        await allSentTo(server, me);
        await write(me);
        await allSentTo(server, me);
        const [first, second, third] = me.device.requests.map(({ token }) => token);
        assert.notEqual(second, first);
        assert.equal(third, second);
      }),
    );
  });

  it('are never followed to another address', async () => {
    const elsewhere = push.device();
    const location = elsewhere.subscription.endpoint;
    const me = await answeredWith('web', { status: 307, headers: { location } });
    assert.equal((await allSentTo(server, me)).length, 1);
    assert.deepEqual(elsewhere.requests, []);
  });

  it('have nothing of an endpoint, a token or their own words logged', async () => {
    const me = await answeredWith('web', apple(400, 'a "secret"\nline'), {
      status: 201,
      body: 'x'.repeat(100_000),
    });
    await allSentTo(server, me);
    await write(me);
    assert.equal((await allSentTo(server, me)).length, 2, 'a reply that is too long still counts');
    await until(() => server.log.some(({ detail }) => detail === 'the service answered 400'));
    assert.doesNotMatch(server.program.stderr, /secret|aaaaaaaa|grant-/);
  });

  for (const old of [false, true]) {
    it(`hold up nobody else by not answering, over HTTP/${old ? '1.1' : 2}`, async () => {
      const origin = await push.listen({ old });
      const stuck = [
        ...(await times(20, () => withDevice('web', origin))),
        await withDevice('apns'),
      ];
      const quick = [
        await withDevice('web', origin),
        await withDevice('web'),
        await withDevice('apns'),
        await withDevice('fcm'),
      ];
      const friend = await server.guest();
      // They never answer, so one after another they would take far longer than a test may.
      for (const client of stuck) client.device.answers = Array(100).fill(HANG);
      for (const client of [...stuck, ...quick]) await say(friend, chatWith(client), 'Hola');
      for (const client of quick) assert.equal((await allSentTo(server, client)).length, 1);
      for (const client of stuck) {
        await client.device.next();
        await client.delete(PUSH);
      }
    });
  }

  it('hold up nobody else by never completing a handshake', async () => {
    const [silent, origin] = [await push.listenInSilence(), await push.listen()];
    const stuck = await times(30, () => withDevice('web', silent));
    const quick = await times(5, () => withDevice('web', origin));
    const friend = await server.guest();
    const ids = (people) => people.map(({ id }) => `'${id}'`);
    await held(server, async () => {
      for (const client of [...stuck, ...quick]) await say(friend, chatWith(client), 'Hola');
    });
    await server.database.query(`UPDATE outbox SET next_attempt_at = created_at
      WHERE user_id IN (${ids([...stuck, ...quick])})`);
    for (const { device } of quick) await device.next();
    const failed = `SELECT count(*) FROM push_subscriptions
      WHERE failures > 0 AND user_id IN (${ids(stuck)})`;
    assert.equal(await server.database.query(failed), '0', 'they waited for the others to fail');
    for (const client of stuck) await client.delete(PUSH);
  });

  it('get each of a burst once, and under 1,000 on any connection', async () => {
    const copies = 300;
    const people = await times(5, () => push.reachable(server, 'apns'));
    const columns = 'kind, topic, user_id, recipient, subject, body, expires_at';
    const theirs = `user_id IN (${people.map(({ id }) => `'${id}'`)})`;
    await held(server, () => Promise.all(people.map((client) => write(client))));
    await server.database.query(`
      INSERT INTO outbox (${columns}) SELECT ${columns} FROM outbox, generate_series(2, ${copies})
      WHERE ${theirs};
      UPDATE outbox SET next_attempt_at = now() WHERE ${theirs}`);
    for (const client of people) assert.equal((await allSentTo(server, client)).length, copies);

    // libcurl 7.88 resets every stream, and nghttp2 hangs up after 1,000 resets.
    const carried = new Map();
    for (const { connection } of people.flatMap(({ device }) => device.requests))
      carried.set(connection, (carried.get(connection) ?? 0) + 1);
    assert.ok(Math.max(...carried.values()) < 1000 && carried.size <= 3, `${[...carried]}`);
  });

  it('get a push that was under way when the server stopped, after it starts again', async () => {
    const me = await answeredWith('web', HANG);
    await server.stop();
    await server.start();
    await release(server, me);
    assert.equal((await allSentTo(server, me)).length, 2);
  });

  it('wait for Google to grant a token', async () => {
    push.grantAnswers.push({ status: 400, body: { error: 'invalid_grant' } });
    const me = await push.reachable(server, 'fcm');
    await write(me);
    await until(() =>
      server.log.some(({ detail }) => detail === 'no access token: Google answered 400'),
    );
    assert.equal((await allSentTo(server, me)).length, 1);
  });
});
