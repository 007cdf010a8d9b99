// Stand-ins for Web Push, APNs and FCM on loopback. Each checks a request's signature and form as
// its service's documentation describes them, and Web Push's decrypts the payload as a browser does.
import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http2 from 'node:http2';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, afterEach, before } from 'node:test';
import { makeCertificate } from './certificates.mjs';
import { makeFolder, removeFolder } from './program.mjs';
import { failTestFile, Server } from './server.mjs';
import { until, wakeWaiters } from './wait.mjs';

export const PUSH = '/v1/me/push';
export const PUSH_SETTINGS = `${PUSH}/settings`;
export const HANG = Symbol('no answer');

const APPLE = { team: 'A1B2C3D4E5', bundle: 'cat.club.botifarra', keyId: '2X9R4HXF34' };
const GOOGLE = { project: 'club-de-vic', email: 'push@club-de-vic.example' };
const MOST_BYTES = 4096;

const seconds = () => Date.now() / 1000;
const fromBase64 = (text) => Buffer.from(text, 'base64url');
const pemOf = ({ privateKey }) => privateKey.export({ type: 'pkcs8', format: 'pem' });

function verifiedJwt(token, key, algorithm) {
  const [head, body, signature] = token.split('.');
  const [header, claims] = [head, body].map((part) => JSON.parse(fromBase64(part)));
  const signer = { key, dsaEncoding: 'ieee-p1363' };
  assert.equal(header.alg, algorithm);
  assert.ok(crypto.verify('sha256', Buffer.from(`${head}.${body}`), signer, fromBase64(signature)));
  return { header, claims };
}

function publicKeyAt(point) {
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  return crypto.createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
}

function decrypt(body, { ecdh, auth }) {
  const derive = (secret, salt, label, length) =>
    Buffer.from(crypto.hkdfSync('sha256', secret, salt, label, length));
  const salt = body.subarray(0, 16);
  const sender = body.subarray(21, 21 + body[20]);
  const record = body.subarray(21 + body[20]);
  assert.ok(record.length <= body.readUInt32BE(16), 'it is one record');
  const label = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, label, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12);
  const cipher = crypto.createDecipheriv('aes-128-gcm', key, nonce);
  cipher.setAuthTag(record.subarray(-16));
  const plain = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  assert.equal(plain.at(-1), 2, 'the record says that it is the last');
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(plain.subarray(0, -1)));
}

/** Each reader gives the `payload` as an app would see it, the `ttl` and the key that collapses. */
const READERS = {
  web({ headers, body }, device) {
    const [, token, key] = /^vapid t=(\S+), k=(\S+)$/.exec(headers.authorization);
    assert.equal(key, device.serverKey);
    const { claims } = verifiedJwt(token, publicKeyAt(fromBase64(key)), 'ES256');
    assert.equal(claims.aud, new URL(device.subscription.endpoint).origin);
    assert.ok(claims.exp > seconds() && claims.exp < seconds() + 24 * 3600);
    assert.match(claims.sub, /^(mailto:|https:\/\/)\S+$/);
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert.match(headers.ttl, /^\d+$/);
    assert.match(headers.topic, /^[\w-]{32}$/);
    assert.match(headers.urgency, /^(very-low|low|normal|high)$/);
    const payload = decrypt(body, device);
    return { payload, ttl: Number(headers.ttl), collapse: headers.topic, token, claims };
  },

  apns({ headers, body }, device, { appleKey }) {
    const [, token] = /^bearer (\S+)$/.exec(headers.authorization);
    const { header, claims } = verifiedJwt(token, appleKey.publicKey, 'ES256');
    assert.deepEqual([header.kid, claims.iss], [APPLE.keyId, APPLE.team]);
    assert.ok(Math.abs(claims.iat - seconds()) < 3600);
    assert.deepEqual([headers['apns-topic'], headers['apns-push-type']], [APPLE.bundle, 'alert']);
    assert.match(headers['apns-id'], /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
    assert.match(headers['apns-priority'], /^(5|10)$/);
    const collapse = headers['apns-collapse-id'];
    assert.ok(Buffer.byteLength(collapse) <= 64);
    const { aps, ...data } = JSON.parse(body);
    const ttl = headers['apns-expiration'] - Math.floor(seconds());
    return { payload: { ...aps.alert, ...data }, ttl, collapse, token };
  },

  fcm({ headers, body }, device, { grants }) {
    const [, token] = /^Bearer (\S+)$/.exec(headers.authorization);
    assert.ok(grants.includes(token));
    const { notification, data, android, apns } = JSON.parse(body).message;
    for (const [name, value] of Object.entries(data)) {
      assert.equal(typeof value, 'string');
      assert.doesNotMatch(name, /^(from$|notification$|message_type$|google|gcm)/);
    }
    assert.match(android.priority, /^(NORMAL|HIGH)$/);
    assert.equal(apns.headers['apns-collapse-id'], android.notification.tag);
    const ttl = Number(/^(\d+)s$/.exec(android.ttl)[1]);
    return { payload: { ...notification, ...data }, ttl, collapse: android.collapse_key, token };
  },
};

/** A phone or a browser. */
class Device {
  /** Each request for it, as its reader gave it. */
  requests = [];
  /** How its service answers the next requests: `{status, headers, body}` or HANG. Then it takes them. */
  answers = [];
  #taken = 0;

  constructor(kind, name, origin) {
    this.ecdh = crypto.createECDH('prime256v1');
    this.auth = crypto.randomBytes(16);
    const keys = {
      p256dh: this.ecdh.generateKeys('base64url'),
      auth: this.auth.toString('base64url'),
    };
    this.subscription =
      kind === 'web'
        ? { kind, endpoint: `${origin}/web/${name}`, expirationTime: null, keys }
        : { kind, token: name };
  }

  get payloads() {
    return this.requests.map(({ payload }) => payload);
  }

  async next() {
    await until(() => this.requests.length > this.#taken);
    return this.requests[this.#taken++];
  }
}

export class PushServices {
  /** The access tokens that Google has given out, and how it answers the next requests for one. */
  grants = [];
  grantAnswers = [];
  connections = 0;
  faults = [];
  appleKey = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
  #googleKey = crypto.generateKeyPairSync('rsa', { modulusLength: 2048 });
  #devices = new Map();
  #listeners = [];
  #sockets = new Set();

  async start() {
    this.folder = makeFolder();
    const names = 'DNS:localhost,IP:127.0.0.1';
    const { cert, key } = await makeCertificate(this.folder, 'push', { names });
    this.tls = { cert: readFileSync(cert), key: readFileSync(key) };
    this.url = await this.listen();
    const account = {
      type: 'service_account',
      project_id: GOOGLE.project,
      client_email: GOOGLE.email,
      private_key: pemOf(this.#googleKey),
      token_uri: `${this.url}/token`,
    };
    this.webSettings = { PUSH_CA_FILE: cert, PUSH_PRIVATE_NETWORKS: '127.0.0.1' };
    this.settings = {
      ...this.webSettings,
      APPLE_APP_ID: `${APPLE.team}.${APPLE.bundle}`,
      APNS_KEY_FILE: this.write('apns.p8', pemOf(this.appleKey)),
      APNS_KEY_ID: APPLE.keyId,
      APNS_URL: this.url,
      FCM_KEY_FILE: this.write('fcm.json', JSON.stringify(account)),
      FCM_URL: this.url,
    };
    return this;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /** Another port, which speaks only HTTP/2 as APNs does, or only HTTP/1.1. Gives its origin. */
  listen({ old = false } = {}) {
    const serve = (request, response) =>
      this.#serve(request, response).catch((error) => {
        this.faults.push(error);
        response.writeHead(400).end();
      });
    return this.#open((old ? https.createServer : http2.createSecureServer)(this.tls, serve));
  }

  /** A port that takes connections, and never answers a handshake. Gives its origin. */
  listenInSilence() {
    return this.#open(net.createServer({ pauseOnConnect: true }));
  }

  async #open(listener) {
    listener.on('connection', (socket) => {
      this.connections++;
      this.#sockets.add(socket);
    });
    this.#listeners.push(listener);
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    return `https://127.0.0.1:${listener.address().port}`;
  }

  #grant(body) {
    const form = new URLSearchParams(`${body}`);
    assert.equal(form.get('grant_type'), 'urn:ietf:params:oauth:grant-type:jwt-bearer');
    const { claims } = verifiedJwt(form.get('assertion'), this.#googleKey.publicKey, 'RS256');
    const scope = 'https://www.googleapis.com/auth/firebase.messaging';
    assert.deepEqual(
      [claims.iss, claims.aud, claims.scope],
      [GOOGLE.email, `${this.url}/token`, scope],
    );
    assert.ok(claims.exp > seconds() && claims.exp - claims.iat <= 3600);
    if (this.grantAnswers.length > 0) return this.grantAnswers.shift();
    this.grants.push(`grant-${this.grants.length}`);
    return { status: 200, body: { access_token: this.grants.at(-1), expires_in: 3599 } };
  }

  #take({ url, headers, socket }, body) {
    const isFcm = url === `/v1/projects/${GOOGLE.project}/messages:send`;
    const [, place, name] = /^\/(web|3\/device)\/(\w+)$/.exec(url) ?? [];
    const kind = isFcm ? 'fcm' : { web: 'web', '3/device': 'apns' }[place];
    const device = this.#devices.get(isFcm ? JSON.parse(body).message.token : name);
    assert.equal(device.subscription.kind, kind);
    assert.ok(body.length <= MOST_BYTES, `a body of ${body.length} bytes`);
    const read = READERS[kind]({ headers, body }, device, this);
    assert.doesNotMatch(JSON.stringify(read.payload), /["\s]([1-9]|1[0-2])[oceb]["\s,]/, 'a card');
    device.requests.push({ ...read, headers, connection: socket.remotePort });
    wakeWaiters();
    return device.answers.shift() ?? { status: kind === 'web' ? 201 : 200 };
  }

  async #serve(request, response) {
    const body = await buffer(request);
    assert.equal(request.method, 'POST');
    const answer = await (request.url === '/token' ? this.#grant(body) : this.#take(request, body));
    if (answer !== HANG)
      response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.body));
  }

  /** One that has not been registered with the server. */
  device(kind = 'web', origin = this.url) {
    const name = this.#devices.size.toString(16).padStart(8, '0').padStart(64, 'a');
    this.#devices.set(name, new Device(kind, name, origin));
    return this.#devices.get(name);
  }

  async subscribe(client, kind, origin) {
    const device = this.device(kind, origin);
    device.serverKey = (await client.get('/v1/push')).public_key;
    await client.put(PUSH, device.subscription);
    return device;
  }

  /** A new guest, or `client`, with a `device`. */
  async reachable(server, kind, client) {
    client ??= await server.guest();
    return Object.assign(client, { device: await this.subscribe(client, kind) });
  }

  check() {
    assert.deepEqual(this.faults.splice(0), []);
  }

  async stop() {
    for (const socket of this.#sockets) socket.destroy();
    await Promise.all(
      this.#listeners.map((listener) => new Promise((done) => listener.close(done))),
    );
    removeFolder(this.folder);
  }
}

/** The stand-ins, and a server that uses all three, for the tests of a `describe`. */
export function usePush(settings) {
  const [push, server] = [new PushServices(), new Server(settings)];
  before(async () => {
    Object.assign(server.settings, (await push.start()).settings);
    await server.start();
  });
  afterEach(() => [push, server].forEach((it) => it.check()));
  after(() =>
    server
      .remove()
      .finally(() => push.stop())
      .catch(failTestFile),
  );
  return { push, server };
}

const itemsOf = ({ id }) => `outbox WHERE user_id = '${id}' AND kind <> 'mail'`;

export const waitingFor = async ({ database }, client) =>
  Number(await database.query(`SELECT count(*) FROM ${itemsOf(client)}`));

/** Once all that was queued for them has been sent or dropped, gives what their device was sent. */
export async function allSentTo(server, client) {
  await until(async () => (await waitingFor(server, client)) === 0);
  return client.device.payloads;
}

/** Has whatever `action` queues wait until `release` is called, as if its service were behind. */
export async function held({ database }, action) {
  await database.query("ALTER TABLE outbox ALTER next_attempt_at SET DEFAULT now() + '59 minutes'");
  await action();
  await database.query('ALTER TABLE outbox ALTER next_attempt_at SET DEFAULT now()');
}

/** Ends every wait of theirs. */
export const release = ({ database }, client) =>
  database.query(`UPDATE push_subscriptions SET paused_until = NULL WHERE user_id = '${client.id}';
    UPDATE outbox SET next_attempt_at = now() WHERE id IN (SELECT id FROM ${itemsOf(client)})`);

export const isSubscribed = async (client) =>
  (await client.get('/v1/me/export')).push.subscriptions.length > 0;
