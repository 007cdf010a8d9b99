import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { after, before, describe, it } from 'node:test';
import { makeCertificate } from './support/certificates.mjs';
import { Nats } from './support/nats.mjs';
import { finishAndReferee, startNodes } from './support/nodes.mjs';
import { startGame } from './support/play.mjs';
import { makeFolder, removeFolder } from './support/program.mjs';
import { assertFailsToStart, useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const PASSWORD = 'manilla-de-copes';
const LOGIN = ['--user', 'club', '--pass', PASSWORD];

/** Stands in front of a NATS server, and keeps all that the nodes send. */
class Wiretap {
  sent = '';
  writes = 0;
  connections = 0;
  /** Rewrites what comes before TLS. */
  greeting = (text) => text;
  /** While set, a new connection gets the greeting and then nothing. */
  freezes = false;
  #sockets = new Set();
  #latest;
  #listener = net.createServer((node) => this.#connect(node));

  static async start(t, nats) {
    const tap = Object.assign(new Wiretap(), { nats });
    await once(tap.#listener.listen(0, '127.0.0.1'), 'listening');
    t.after(() => tap.#listener.close() && tap.cut());
    return tap;
  }

  get port() {
    return this.#listener.address().port;
  }

  url(scheme = 'tls', host = 'localhost') {
    return `${scheme}://club:${PASSWORD}@${host}:${this.port}`;
  }

  cut() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** The latest connection gets these bytes, and then nothing. */
  freezeAfter(bytes) {
    const { node, upstream } = this.#latest;
    upstream.unpipe(node);
    node.write(bytes);
  }

  #connect(node) {
    const { freezes } = this;
    const upstream = net.connect(this.nats.port, '127.0.0.1');
    this.connections++;
    this.#latest = { node, upstream };
    node.on('data', () => this.writes++);
    this.#sockets.add(node).add(upstream);
    node.on('data', (bytes) => (this.sent += bytes.toString('latin1')));
    node.on('error', () => {}).on('close', () => upstream.destroy());
    upstream.on('error', () => node.destroy());
    upstream.once('data', (bytes) => {
      node.write(this.greeting(`${bytes}`));
      if (!freezes) upstream.pipe(node);
    });
    if (!freezes) node.pipe(upstream);
  }
}

describe('NATS over TLS', { concurrency: 2 }, () => {
  const postgres = useCluster();
  const folder = makeFolder();
  const servers = {};
  let authority;

  async function startNats(name, certificate) {
    const { cert, key } = await makeCertificate(folder, name, certificate);
    return new Nats([...LOGIN, '--tls', '--tlscert', cert, '--tlskey', key]).start();
  }

  before(async () => {
    authority = await makeCertificate(folder, 'authority');
    const ours = (names) => ({ names, issuer: authority });
    servers.good = await startNats('good', ours('DNS:localhost'));
    servers.byAddress = await startNats('by-address', ours('IP:127.0.0.1'));
    servers.misnamed = await startNats('misnamed', ours('DNS:nats.example'));
    servers.selfSigned = await startNats('self-signed');
    servers.plain = await new Nats(LOGIN).start();
  });

  after(async () => {
    for (const nats of Object.values(servers)) await nats.stop();
    removeFolder(folder);
  });

  const nodesAt = (t, NATS_URL, count, settings = { NATS_CA_FILE: authority.cert }) =>
    startNodes(t, postgres, count, { nats: servers.good, NATS_URL, ...settings });

  async function assertRefuses(t, url, cause, settings) {
    const node = await (await nodesAt(t, url, 0, settings)).add();
    await assertFailsToStart(node, cause);
    assert.ok(!node.program.stderr.includes(PASSWORD));
  }

  function assertToldNothing(...taps) {
    for (const { sent } of taps) assert.doesNotMatch(sent, new RegExp(`${PASSWORD}|CONNECT`));
  }

  it('carries a game between two nodes, under a private authority', async (t) => {
    const tap = await Wiretap.start(t, servers.good);
    const nodes = await nodesAt(t, tap.url(), 2);
    for (const node of nodes.all) await node.untilReadiness(200);
    await finishAndReferee(await startGame(nodes, { rules: { max_hands: 1 } }));
    assert.ok(tap.sent.length > 10_000);
    assertToldNothing(tap);
  });

  it('takes a certificate for an address', async (t) => {
    const tap = await Wiretap.start(t, servers.byAddress);
    const nodes = await nodesAt(t, tap.url('tls', '127.0.0.1'), 1);
    await nodes.all[0].untilReadiness(200);
  });

  it('tells nothing to a server without it, whichever URL or setting asks for it', async (t) => {
    const [tap, other] = [
      await Wiretap.start(t, servers.plain),
      await Wiretap.start(t, servers.plain),
    ];
    const cause = /cannot reach NATS: the server does not offer TLS/;
    await assertRefuses(t, tap.url(), cause, {});
    await assertRefuses(t, `${tap.url('nats')}, ${other.url('TLS')}`, cause, {});
    await assertRefuses(t, tap.url('nats'), cause);
    assert.deepEqual([tap.connections, other.connections], [3, 1]);
    assertToldNothing(tap, other);
  });

  it('refuses a certificate for another name, or from an unknown authority', async (t) => {
    const at = (host, { port }) => `tls://club:${PASSWORD}@${host}:${port}`;
    await assertRefuses(t, at('localhost', servers.misnamed), /hostname mismatch/);
    await assertRefuses(t, at('127.0.0.1', servers.good), /mismatch/);
    await assertRefuses(t, at('localhost', servers.selfSigned), /self.signed/);
    await assertRefuses(t, at('localhost', servers.good), /local issuer/, {});
    for (const NATS_CA_FILE of [`${folder}/missing.pem`, authority.key]) {
      const cause = /BOTIFARRA_NATS_CA_FILE: cannot read/;
      await assertRefuses(t, at('localhost', servers.good), cause, { NATS_CA_FILE });
    }
  });

  it('goes to no server that only a greeting names', async (t) => {
    const named = await Wiretap.start(t, servers.good);
    const tap = await Wiretap.start(t, servers.plain);
    tap.greeting = (text) => text.replace('{', `{"connect_urls":["localhost:${named.port}"],`);
    await assertRefuses(t, tap.url('tls', '127.0.0.1'), /does not offer TLS/);
    assert.equal(named.connections, 0);
  });

  it('is kept to in a list and on each reconnection, and the log says what is wrong', async (t) => {
    const [tap, plain] = [
      await Wiretap.start(t, servers.good),
      await Wiretap.start(t, servers.plain),
    ];
    const [node] = (await nodesAt(t, `${plain.url('nats')},${tap.url()}`, 1)).all;
    await node.untilReadiness(200);
    for (const [impostor, cause] of [
      [servers.plain, /does not offer TLS/],
      [servers.misnamed, /hostname mismatch/],
    ]) {
      tap.nats = impostor;
      tap.cut();
      await until(() =>
        node.log.some(({ event, detail }) => event === 'nats_unreachable' && cause.test(detail)),
      );
    }
    await node.untilReadiness(503);
    tap.nats = servers.good;
    await node.untilReadiness(200);
    assertToldNothing(tap, plain);
  });

  it('tries again when a server freezes in mid-handshake', async (t) => {
    const tap = await Wiretap.start(t, servers.good);
    const [node] = (await nodesAt(t, tap.url(), 1)).all;
    tap.freezes = true;
    tap.cut();
    await until(() => tap.connections === 2);
    tap.freezes = false;
    await until(() => tap.connections > 2);
    await node.untilReadiness(200);
  });

  for (const [when, lastBytes] of Object.entries({
    'between records': [],
    'in mid-record': [0x17, 0x03, 0x03, 0x40, 0x00, 0x01],
  })) {
    it(`connects again when a server freezes ${when}`, async (t) => {
      const tap = await Wiretap.start(t, servers.good);
      const [node] = (await nodesAt(t, tap.url(), 1)).all;
      await node.untilReadiness(200);
      tap.freezeAfter(Buffer.from(lastBytes));
      await until(() => tap.connections > 1);
      await node.untilReadiness(200);
    });
  }

  it('keeps a connection on which no other node speaks', async (t) => {
    const tap = await Wiretap.start(t, servers.good);
    await nodesAt(t, tap.url(), 1);
    const { writes, connections } = tap;
    // A pulse each 400 ms: these take longer than the silence that ends a connection.
    await until(() => tap.writes >= writes + 20);
    assert.equal(tap.connections, connections);
  });
});
