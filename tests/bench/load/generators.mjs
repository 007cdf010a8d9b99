// The C programs that make the load.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inProject, makeFolder, removeFolder } from '../../api/support/program.mjs';
import { PATIENCE_MS } from '../../api/support/wait.mjs';

const POLL_MS = 100;
const LOWEST_PRIORITY = 19;

export const programNamed = (name) => inProject(`build/release/tests/bench/load/${name}`);

/** Clients on sockets; players.c lists the commands, and crowd.c the fields of a report. */
export class Players {
  /** As of the last report: those that have reached their whole table, and the sockets lost. */
  moves = 0;
  lostSockets = 0;
  #seats;
  #child;
  #lines;

  /** `tables` is a list of `{id, seats}`, and each seat has a `path` and perhaps a `token`. */
  static async seat({ dialect, port }, tables) {
    const folder = makeFolder();
    try {
      const file = join(folder, 'seats');
      const lines = tables.flatMap(({ id, seats }) =>
        seats.map(({ path, token = '' }) => `${id} ${path} ${token}\n`),
      );
      writeFileSync(file, lines.join(''));
      const players = new Players([dialect, port, file], tables);
      await players.until(({ unseatedTables }) => unseatedTables === 0);
      return players;
    } finally {
      removeFolder(folder);
    }
  }

  constructor(args, tables) {
    this.tables = tables.length;
    this.#seats = tables.flatMap(({ seats }) => seats).length;
    this.#child = spawn(programNamed('players'), args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  get pid() {
    return this.#child.pid;
  }

  /** Each table moves once a period; with 0, as fast as it can. */
  play(periodMs) {
    this.#child.stdin.write(`play ${periodMs}\n`);
  }

  async rest() {
    this.#child.stdin.write('rest\n');
    await this.until(({ movesUnderWay }) => movesUnderWay === 0);
  }

  /** What has happened since the last report. */
  async report() {
    this.#child.stdin.write('report\n');
    const report = JSON.parse((await this.#lines.next()).value);
    assert.equal(report.refusals, 0, 'the server refused a frame');
    this.moves += report.moves;
    this.lostSockets += report.lostSockets;
    return report;
  }

  async until(isDone) {
    const giveUpAt = Date.now() + PATIENCE_MS;
    for (let report; !(await isDone((report = await this.report()))); await sleep(POLL_MS)) {
      assert.ok(Date.now() < giveUpAt, `gave up waiting: ${JSON.stringify(report)}`);
    }
  }

  /** From SIGTERM, which also stops PostgreSQL, until a move has gone round every table again. */
  async throughRestart(server) {
    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    const allLost = this.lostSockets + this.#seats;
    await server.stop();
    await server.start();
    const readyAfter = seconds();
    await this.until((report) => this.lostSockets >= allLost && report.interruptedTables === 0);
    return { readyAfter, playingAfter: seconds() };
  }

  /** For clients that are not timed: they stand for other machines, so they take spare time. */
  giveWay() {
    setPriority(this.pid, LOWEST_PRIORITY);
    return this;
  }

  async leave() {
    this.#child.stdin.end();
    await once(this.#child, 'exit');
  }
}

/** The bytes of an HTTP request. A `body` that is not a Buffer is sent as JSON. */
export function rawRequest(method, path, { token, body } = {}) {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? '');
  const head = [
    `${method} ${path} HTTP/1.1`,
    'Host: 127.0.0.1',
    token && `Authorization: Bearer ${token}`,
    body && `Content-Length: ${bytes.length}`,
  ];
  return Buffer.concat([Buffer.from(`${head.filter(Boolean).join('\r\n')}\r\n\r\n`), bytes]);
}

/** Repeats each request on a connection of its own. Gives how many `succeeded` or were `refused`. */
export async function repeatRequests({ port }, requests, seconds, { givesWay = false } = {}) {
  const folder = makeFolder();
  try {
    const files = requests.map((_, index) => join(folder, String(index)));
    files.forEach((file, index) => writeFileSync(file, requests[index]));
    const run = promisify(execFile)(programNamed('requests'), [port, seconds * 1000, ...files]);
    if (givesWay) setPriority(run.child.pid, LOWEST_PRIORITY);
    return JSON.parse((await run).stdout);
  } finally {
    removeFolder(folder);
  }
}
