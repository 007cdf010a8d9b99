// Real Caddy and real nginx with the shipped configurations, over TLS on loopback.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import { makeCertificate } from './certificates.mjs';
import { Client, exchange } from './client.mjs';
import { inProject, makeFolder, Program, removeFolder } from './program.mjs';
import { times, until } from './wait.mjs';

const HOST = '127.0.0.1';
/** A server that refuses a body ends its own side first, and goes on reading. */
const RELAYING = { noDelay: true, allowHalfOpen: true };
const DEBIANS_EVENTS = 'events {\n\tworker_connections 768;\n\t# multi_accept on;\n}\n';

const tool = (name) =>
  [inProject(`build/tools/${name}`), `/usr/sbin/${name}`].find(existsSync) ?? name;

async function listening(server) {
  await once(server.listen(0, HOST), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = net.createServer();
  const port = await listening(server);
  await once(server.close(), 'close');
  return port;
}

/** Stands between a proxy and its server, and notes what the proxy asks on each connection. */
export class Tap {
  /** The request lines of each connection. */
  connections = [];
  #listener = net.createServer(RELAYING, (proxy) => this.#connect(proxy));

  constructor(server) {
    this.server = server;
  }

  async start() {
    this.url = `http://${HOST}:${await listening(this.#listener.unref())}`;
    return this;
  }

  #connect(proxy) {
    const lines = [];
    this.connections.push(lines);
    const upstream = net.connect({
      host: HOST,
      port: new URL(this.server.url).port,
      ...RELAYING,
    });
    proxy.on('data', (bytes) => {
      const line = /^[A-Z]+ \S+(?= HTTP)/.exec(bytes.toString('latin1', 0, 200));
      if (line) lines.push(line[0]);
    });
    proxy.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => proxy.destroy()).pipe(proxy);
  }
}

/** For a `Client`, `startGame` and the like it is a server. */
class Proxy {
  anonymous = new Client(this);
  folder = makeFolder();

  /** `server` checks what passes through; `upstreams` are where the proxy sends it. */
  async start(server, upstreams) {
    const { contract, faults, connections } = server;
    Object.assign(this, { contract, faults, connections });
    this.noteSecrets = (message) => server.noteSecrets(message);
    this.port = await freePort();
    this.url = `https://localhost:${this.port}`;
    this.program = await this.launch(upstreams.map(({ url }) => new URL(url).host));
    await until(async () => !this.program.running || (await this.#answers()));
    assert.ok(this.program.running, this.program.stderr);
    return this;
  }

  /** Its clients trust the proxy's certificate, and no other. */
  newAgent(options) {
    const ca = readFileSync(this.authority);
    return new https.Agent({ ca, family: 4, keepAlive: true, ...options });
  }

  async #answers() {
    try {
      this.agent = this.newAgent();
      return (await exchange(this.url, 'GET', '/healthz', { agent: this.agent })).status === 200;
    } catch {
      return false;
    }
  }

  async guest() {
    return new Client(this, await this.anonymous.post('/v1/auth/guest'));
  }

  guests(count) {
    return times(count, () => this.guest());
  }

  async remove() {
    for (const connection of this.connections ?? []) connection.drop();
    this.agent?.destroy();
    await this.program?.signal('SIGTERM');
    removeFolder(this.folder);
  }
}

export class Caddy extends Proxy {
  authority = join(this.folder, 'caddy/pki/authorities/local/root.crt');

  /** The options keep it on loopback, and have it issue its own certificate. */
  launch(hosts) {
    const file = join(this.folder, 'Caddyfile');
    const shipped = inProject(`docker/Caddyfile${hosts.length > 1 ? '.cluster' : ''}`);
    const options = [
      'admin off',
      'local_certs',
      'skip_install_trust',
      'auto_https disable_redirects',
      'grace_period 1s',
      `default_bind ${HOST}`,
      `https_port ${this.port}`,
    ];
    writeFileSync(file, `{\n${options.join('\n')}\n}\n${readFileSync(shipped)}`);
    const env = {
      PATH: process.env.PATH,
      HOME: this.folder,
      XDG_DATA_HOME: this.folder,
      DOMAIN: 'localhost',
      UPSTREAM: hosts[0],
      UPSTREAMS: hosts.join(' '),
    };
    return new Program(tool('caddy'), ['run', '--config', file], { env });
  }
}

export class Nginx extends Proxy {
  authority = join(this.folder, 'localhost.pem');

  /** Only the addresses, the name and the certificate's folder differ from the shipped file. */
  async launch(hosts) {
    const { cert, key } = await makeCertificate(this.folder, 'localhost');
    const site = readFileSync(inProject('docker/nginx.conf'), 'utf8')
      .replace('server 127.0.0.1:8080;', hosts.map((host) => `server ${host};`).join('\n'))
      .replaceAll(/listen \[::\].*/g, '')
      .replace('listen 80', `listen unix:${this.folder}/http`)
      .replace('listen 443', `listen ${HOST}:${this.port}`)
      .replace('/etc/letsencrypt/live/club.example/fullchain.pem', cert)
      .replace('/etc/letsencrypt/live/club.example/privkey.pem', key)
      .replaceAll('club.example', 'localhost');
    assert.equal(site.match(/^ *listen /gm).length, 2);
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((name) => `${name}_temp_path ${name};`)
      .join('\n');
    const events = execFileSync('sed', ['-f', inProject('docker/nginx-limits.sed')], {
      input: DEBIANS_EVENTS,
    });
    const main = `daemon off; pid pid;\n${events}http { access_log off; ${spools}\n${site} }`;
    writeFileSync(join(this.folder, 'nginx.conf'), main);
    return new Program(tool('nginx'), ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr']);
  }
}
