import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { after, before, describe, it } from 'node:test';
import { backUp, placeOf, restore } from './support/backups.mjs';
import { refused } from './support/client.mjs';
import { startNodes } from './support/nodes.mjs';
import { isMyTurn, startGame } from './support/play.mjs';
import {
  allSentTo,
  isSubscribed,
  PUSH,
  PUSH_SETTINGS,
  PushServices,
  usePush,
} from './support/push.mjs';
import { assertFailsToStart, newServer, useCluster } from './support/server.mjs';
import { askFriend, befriend, chatWith, say, untilPresence } from './support/social.mjs';
import { until } from './support/wait.mjs';

const ALL_BUT_DAILY = {
  invitation: true,
  message: true,
  friend_request: true,
  seek: true,
  round: true,
  turn: true,
  daily: false,
};

describe('a push subscription', () => {
  const { push, server } = usePush({ TIME_ZONE: 'UTC' });
  const write = async (client) => say(await server.guest(), chatWith(client), 'Hola');

  it('belongs to its login, which has one', async () => {
    const phone = await push.reachable(server, 'apns', await server.member());
    const laptop = await push.reachable(server, 'web', await server.logIn(phone.credentials));
    const replaced = phone.device;
    await push.reachable(server, 'fcm', phone);
    await phone.put(PUSH, phone.device.subscription);
    const counts = async () => {
      await write(phone);
      await allSentTo(server, phone);
      return [replaced, phone.device, laptop.device].map(({ requests }) => requests.length);
    };
    assert.deepEqual(await counts(), [0, 1, 1]);
    const { subscriptions } = (await phone.get('/v1/me/export')).push;
    assert.deepEqual(
      subscriptions.map(({ device_id, kind }) => [device_id, kind]),
      [
        [laptop.login.device_id, 'web'],
        [phone.login.device_id, 'fcm'],
      ],
    );
    await phone.delete(`/v1/me/devices/${laptop.login.device_id}`);
    assert.deepEqual(await counts(), [0, 2, 1]);
    for (let again = 0; again < 2; again++) await phone.delete(PUSH);
    assert.deepEqual(await counts(), [0, 2, 1]);
  });

  it('is stopped by its login’s id with no token, which ends nothing else', async () => {
    const phone = await push.reachable(server, 'apns', await server.member());
    const laptop = await push.reachable(server, 'web', await server.logIn(phone.credentials));
    for (const id of [phone.id, phone.login.device_id, phone.login.device_id])
      await server.anonymous.delete(`/v1/push/devices/${id}`);
    const { subscriptions } = (await phone.get('/v1/me/export')).push;
    assert.deepEqual(
      subscriptions.map(({ device_id }) => device_id),
      [laptop.login.device_id],
    );
  });

  it('is taken as apps and browsers really give it', async () => {
    const [iphone, browser] = await server.guests(2);
    iphone.device = push.device('apns');
    const printed = `<${iphone.device.subscription.token.toUpperCase().replace(/.{8}/g, '$& ').trim()}>`;
    assert.deepEqual(await iphone.put(PUSH, { kind: 'APNs', token: printed }), {
      kind: 'apns',
      deliverable: true,
    });
    const { endpoint, keys } = (await push.reachable(server, 'web', browser)).device.subscription;
    const padded = (text) => Buffer.from(text, 'base64url').toString('base64');
    await browser.put(PUSH, {
      kind: 'web',
      endpoint: ` ${endpoint}\n`,
      expirationTime: 1.8e12,
      keys: { p256dh: padded(keys.p256dh), auth: padded(keys.auth) },
    });
    for (const client of [iphone, browser]) {
      await write(client);
      assert.equal((await allSentTo(server, client)).length, 1);
    }
  });

  it('is refused with its cause, and the old one stays', async () => {
    const me = await push.reachable(server);
    const good = me.device.subscription;
    const withKeys = (keys) => ({ ...good, keys: { ...good.keys, ...keys } });
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    const cases = [
      [{ ...good, endpoint: undefined }, /^endpoint: is required/],
      [{ ...good, keys: undefined }, /^keys: is required/],
      [{ ...good, token: 'abc' }, /^token: is not for/],
      [{ ...good, endpoint: good.endpoint.replace('https', 'http') }, /^endpoint: .*https/],
      [{ ...good, endpoint: `${good.endpoint}\r\nX: y` }, /^endpoint: .*no spaces/],
      [{ ...good, endpoint: good.endpoint.replace('//', '//a:b@') }, /^endpoint: .*no user/],
      [{ ...good, endpoint: good.endpoint.replace('.0.1', '.0.2') }, /^endpoint: .*public/],
      [{ ...good, endpoint: good.endpoint + 'a'.repeat(2048) }, /^endpoint: .*2048/],
      [withKeys({ p256dh: offCurve }), /^keys.p256dh: /],
      [withKeys({ auth: 'AAAA' }), /^keys.auth: .*16 bytes/],
      [withKeys({ auth: `é${'A'.repeat(20)}` }), /^keys.auth: .*base64url/],
      [{ kind: 'apns' }, /^token: is required/],
      [{ kind: 'apns', token: `${'ab'.repeat(32)}/../x` }, /^token: .*hexadecimal/],
      [{ kind: 'fcm', token: 'two words' }, /^token: .*no spaces/],
      [{ ...good, kind: 'fcm', token: 'abc' }, /^endpoint: is only for/],
    ];
    for (const [body, cause] of cases) await refused(me.put(PUSH, body), 'invalid_request', cause);
    await write(me);
    assert.equal((await allSentTo(server, me)).length, 1);
  });

  it('follows the account’s switches, which a guest brings along', async () => {
    const me = await push.reachable(server);
    const settings = { ...ALL_BUT_DAILY, daily_hour: 19, utc_offset: 0 };
    assert.deepEqual(await me.get(PUSH_SETTINGS), settings);
    for (const change of [
      { message: false },
      { daily_hour: 9, utc_offset: -210 },
      { turn: false },
      {},
    ])
      assert.deepEqual(await me.patch(PUSH_SETTINGS, change), Object.assign(settings, change));
    await write(me);
    await askFriend(await server.guest(), me);
    assert.deepEqual(
      (await allSentTo(server, me)).map(({ kind }) => kind),
      ['friend_request'],
    );

    const member = await server.member();
    await me.post('/v1/auth/login', member.credentials);
    assert.deepEqual((await member.get('/v1/me/export')).push, { settings, subscriptions: [] });
  });

  it('has its reminder at the same hour when the clocks change', async () => {
    const next = (moment, hour) =>
      server.database.query(`SELECT rfc3339(next_reminder('${moment}', ${hour}, 'Europe/Madrid'))`);
    assert.equal(await next('2026-03-28T18:00Z', 19), '2026-03-29T17:00:00.000Z');
    assert.equal(await next('2026-10-24T17:00Z', 19), '2026-10-25T18:00:00.000Z');
    assert.equal(await next('2026-03-28T12:00Z', 2), '2026-03-29T01:00:00.000Z');
    assert.equal(await next('2026-06-01T22:30Z', 9), '2026-06-02T07:00:00.000Z');
  });
});

describe('a server’s set-up for push', () => {
  const push = new PushServices();
  const postgres = useCluster();
  before(() => push.start());
  after(() => push.stop());
  const start = async (t, settings, environment) =>
    Object.assign(newServer(t, settings), environment && { environment }).start();

  it('is none for Web Push, which then reaches no private address', async (t) => {
    const server = await start(t, { PUSH_CA_FILE: push.settings.PUSH_CA_FILE });
    const me = await server.guest();
    assert.deepEqual((await server.anonymous.get('/v1/push')).kinds, ['web']);
    assert.deepEqual(await me.put(PUSH, { kind: 'fcm', token: 'kept' }), {
      kind: 'fcm',
      deliverable: false,
    });
    const { subscription } = (me.device = push.device());
    const hosts = [
      '127.0.0.1',
      'localhost',
      'a.LOCALHOST',
      '127.1',
      '2130706433',
      '0x7f.0.0.1',
      '[::1]',
      '[::ffff:127.0.0.1]',
    ];
    const { connections } = push;
    for (const host of hosts) {
      const endpoint = subscription.endpoint.replace('127.0.0.1', host);
      await refused(
        me.put(PUSH, { ...subscription, endpoint }),
        'invalid_request',
        /public address/,
      );
      // As if it had been a name that led elsewhere when it was given.
      await me.put(PUSH, { kind: 'fcm', token: 'kept' });
      const keys = Buffer.concat([me.device.ecdh.getPublicKey(), me.device.auth]).toString('hex');
      await server.database.query(`UPDATE push_subscriptions
        SET service = 'web', address = '${endpoint}', origin = '${push.url}', keys = '\\x${keys}'`);
      await say(await server.guest(), chatWith(me), 'Hola');
      assert.deepEqual([await allSentTo(server, me), await isSubscribed(me)], [[], false], host);
    }
    assert.equal(push.connections, connections);
  });

  it('takes no proxy from the environment, and names its operator', async (t) => {
    let proxied = 0;
    const proxy = net.createServer((socket) => socket.destroy(void proxied++));
    t.after(() => proxy.close());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${proxy.address().port}`;
    const environment = {
      https_proxy: url,
      HTTPS_PROXY: url,
      all_proxy: url,
      no_proxy: '',
      NO_PROXY: '',
    };
    const server = await start(
      t,
      { ...push.webSettings, SUPPORT_EMAIL: 'ajuda@club.example' },
      environment,
    );
    const me = await push.reachable(server);
    await say(await server.guest(), chatWith(me), 'Hola');
    assert.equal((await me.device.next()).claims.sub, 'mailto:ajuda@club.example');
    assert.equal(proxied, 0);
  });

  it('trusts only a certificate that it can check', async (t) => {
    const server = await start(t, { PUSH_PRIVATE_NETWORKS: '127.0.0.1' });
    const me = await push.reachable(server);
    await say(await server.guest(), chatWith(me), 'Hola');
    const { detail } = await until(() =>
      server.log.find(({ event }) => event === 'push_web_deferred'),
    );
    assert.match(detail, /certificate/);
    assert.deepEqual(me.device.requests, []);
  });

  it('keeps its key and its subscriptions in a backup', async (t) => {
    const old = await start(t, push.webSettings);
    const me = await push.reachable(old);
    const restored = newServer(t, push.webSettings);
    await restore(placeOf(restored), await backUp(placeOf(old)));
    await restored.start();
    await say(await restored.guest(), chatWith(me), 'Hola');
    assert.equal((await me.device.next()).payload.body, 'Hola');
    const other = await start(t);
    assert.notEqual((await other.anonymous.get('/v1/push')).public_key, me.device.serverKey);
  });

  it('is the same on each node, which all know who is looking', async (t) => {
    const nodes = await startNodes(t, postgres, 2, push.webSettings);
    const { players } = await startGame(nodes, { rules: { turn_seconds: 600 } });
    for (const { client } of players) await push.reachable(client.server, 'web', client);
    const [one, other] = players;
    assert.notEqual(one.client.server, other.client.server);
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      await befriend(from.client, to.client);
      await untilPresence(from.socket, to.client, 'playing');
    }
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      await say(from.client, chatWith(to.client), 'Hola');
      assert.deepEqual(await allSentTo(nodes, to.client), []);
    }
    for (const { socket } of players) await socket.ask({ type: 'visibility', visible: false });
    const { client } = players.find(({ view }) => isMyTurn(view));
    assert.equal((await client.device.next()).payload.kind, 'turn');
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      await until(async () => {
        await say(from.client, chatWith(to.client), 'Hola');
        return (await allSentTo(nodes, to.client)).some(({ kind }) => kind === 'message');
      });
    }
    push.check();
  });

  it('stops the start if a key or its id is wrong', async (t) => {
    const { APNS_KEY_FILE, FCM_KEY_FILE } = push.settings;
    const der = push.appleKey.privateKey.export({ type: 'pkcs8', format: 'der' });
    der[40] ^= 1; // within the secret
    const damaged = `-----BEGIN PRIVATE KEY-----\n${der.toString('base64')}\n-----END PRIVATE KEY-----\n`;
    const cases = [
      [{ APNS_KEY_FILE: push.write('damaged.p8', damaged) }, /APNS_KEY_FILE.*unchanged/],
      [{ PUSH_CA_FILE: APNS_KEY_FILE }, /PUSH_CA_FILE.* in PEM/],
      [{ APNS_KEY_FILE: FCM_KEY_FILE }, /APNS_KEY_FILE.*\.p8/],
      [{ APNS_KEY_FILE: `${APNS_KEY_FILE}.gone` }, /APNS_KEY_FILE.*can be read.*No such file/],
      [{ APNS_KEY_ID: '' }, /APNS_KEY_ID.*ten/],
      [{ APPLE_APP_ID: '' }, /APNS_KEY_FILE.*Apple app id/],
      [
        { FCM_KEY_FILE: push.write('app.json', '{"project_info": {}}') },
        /FCM_KEY_FILE.*service account/,
      ],
      [{ APNS_URL: push.url.replace('https', 'http') }, /APNS_URL.*https/],
      [{ PUSH_PRIVATE_NETWORKS: 'all' }, /PUSH_PRIVATE_NETWORKS.*ranges/],
    ];
    for (const [change, cause] of cases) {
      const server = newServer(t, { ...push.settings, ...change, DATA_DIR: push.folder });
      await assertFailsToStart(server, cause, { status: 2 });
    }
  });
});
