// The server and its two baselines, behind one face: start, openTables, cpu, memory and remove.
import assert from 'node:assert/strict';
import { fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exchange } from '../../api/support/client.mjs';
import { Database, postmasterOf, stopStrayCluster } from '../../api/support/postgres.mjs';
import {
  BOTIFARRA,
  environmentWith,
  inProject,
  makeFolder,
  removeFolder,
} from '../../api/support/program.mjs';
import { times } from '../../api/support/wait.mjs';
import { programNamed } from './generators.mjs';
import { cpuSeconds, familyCpuSeconds, residentBytes } from './usage.mjs';

const SEATS = 4;
const REQUESTS_AT_ONCE = 16;
/** So that 16,000 sockets fit a hard limit of 20,000 descriptors. */
const SOCKETS_FIRST = { MAX_SOCKETS: 16500, MAX_CONNECTIONS: 2500 };
/** So that no game ends, and no bot steps in, during a run. */
const LONG_GAME = { target: 301, turn_seconds: 3600 };

/** Like `times`, but a few at once. */
export async function inBatches(count, make) {
  const made = [];
  let begun = 0;
  await times(REQUESTS_AT_ONCE, async () => {
    while (begun++ < count) made.push(await make());
  });
  return made;
}

class Process {
  child;

  /** Seconds so far. */
  cpu() {
    return { server: cpuSeconds(this.child.pid), database: 0 };
  }

  async memory() {
    return residentBytes(this.child.pid);
  }

  async firstLine() {
    const [line] = await Promise.race([once(this.child.stdout, 'data'), once(this.child, 'exit')]);
    assert.ok(Buffer.isBuffer(line), `${this.name} did not start`);
    return String(line).trim();
  }

  async stop() {
    if (this.child?.kill()) await once(this.child, 'exit');
  }

  remove() {
    return this.stop();
  }
}

export class Relay extends Process {
  name = 'the floor';
  dialect = 'relay';
  #opened = 0;

  async start() {
    this.child = spawn(programNamed('relay'), { stdio: ['pipe', 'pipe', 'inherit'] });
    this.port = Number(await this.firstLine());
  }

  async openTables(count) {
    return Array.from({ length: count }, () => ({
      id: randomUUID(),
      seats: Array(SEATS).fill({ path: `/${this.#opened++}` }),
    }));
  }
}

export class Colyseus extends Process {
  name = 'Colyseus';
  dialect = 'colyseus';

  async start() {
    this.child = fork(inProject('tests/bench/colyseus/room.mjs'), {
      env: { ...process.env, NODE_ENV: 'production' },
      execArgv: ['--expose-gc'],
    });
    this.port = await this.#answer();
  }

  /** Colyseus sends its parent messages of its own, too. */
  async #answer() {
    for await (const [message] of on(this.child, 'message')) {
      if (message.done) return message.answer;
    }
  }

  #order(...order) {
    this.child.send(order);
    return this.#answer();
  }

  async openTables(count) {
    const rooms = await this.#order('open', count);
    return rooms.map((paths) => ({ id: randomUUID(), seats: paths.map((path) => ({ path })) }));
  }

  /** Garbage is not held against it. */
  async memory() {
    await this.#order('collect');
    return super.memory();
  }
}

/** With its defaults, private cluster and log, but no limits for each client: all share an address. */
export class Botifarra extends Process {
  name = 'Botifarra';
  dialect = 'botifarra';
  port = 0;
  #folder = makeFolder();
  #log = join(this.#folder, 'log');
  #cluster = join(this.#folder, 'postgres');

  /** `settings` are named without BOTIFARRA_. */
  constructor(settings = {}) {
    super();
    this.settings = { RATE_LIMITS: 'off', ...SOCKETS_FIRST, DATA_DIR: this.#folder, ...settings };
  }

  /** On the same port as before, if it has run before. */
  async start() {
    const log = openSync(this.#log, 'a');
    this.child = spawn(BOTIFARRA, ['serve'], {
      env: environmentWith({ ...this.settings, LISTEN: `127.0.0.1:${this.port}` }),
      stdio: ['ignore', 'pipe', log],
    });
    closeSync(log);
    this.url = (await this.firstLine()).split(' ').at(-1);
    this.port = Number(new URL(this.url).port);
  }

  get database() {
    return new Database(postmasterOf(this.#cluster).socketFolder);
  }

  cpu() {
    return { ...super.cpu(), database: familyCpuSeconds(postmasterOf(this.#cluster).pid) };
  }

  async post(path, token, body = {}) {
    const headers = token && { authorization: `Bearer ${token}` };
    const reply = await exchange(this.url, 'POST', path, {
      payload: JSON.stringify(body),
      headers,
    });
    assert.ok(reply.status < 300, `${path}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  async guest() {
    const { access_token, user } = await this.post('/v1/auth/guest');
    return { id: user.id, token: access_token, path: '/v1/ws' };
  }

  /** Started games, each with guests of its own. */
  openTables(count, { people = SEATS, ...settings } = {}) {
    return inBatches(count, async () => {
      const seats = await times(people, () => this.guest());
      const [host, ...others] = seats.map(({ token }) => token);
      const { id, code } = await this.post('/v1/tables', host, { ...settings, rules: LONG_GAME });
      for (const token of others) await this.post('/v1/tables/join', token, { code });
      await this.post(`/v1/tables/${id}/start`, host);
      return { id, seats };
    });
  }

  async remove() {
    await this.stop();
    await stopStrayCluster(this.#cluster);
    const errors = readFileSync(this.#log, 'utf8').match(/^(botifarra:|.*"level":"error").*/gm);
    removeFolder(this.#folder);
    assert.equal(errors, null);
  }
}

/** Starts them, runs `work`, and leaves none behind. */
export async function withServers(servers, work) {
  try {
    for (const server of servers) await server.start();
    return await work(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
  }
}
