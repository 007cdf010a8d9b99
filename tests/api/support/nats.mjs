// A real NATS server, and a proxy in front of it that loses messages.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import net from 'node:net';
import { Program } from './program.mjs';
import { until } from './wait.mjs';

const HOST = '127.0.0.1';
const NATS_SERVER = existsSync('/usr/sbin/nats-server') ? '/usr/sbin/nats-server' : 'nats-server';

/** A packet with no messages in it: see api/mesh/packet.h. */
const PULSE_BYTES = 55;

export const isPulse = ({ payload }) => payload.length === PULSE_BYTES;

export class Nats {
  /** Any free one at first, and the same after that. */
  port = -1;
  program;

  /** `flags` are nats-server's own. */
  constructor(flags = []) {
    this.flags = flags;
  }

  get url() {
    return `nats://${HOST}:${this.port}`;
  }

  async start() {
    if (this.program?.running) return this;
    const program = new Program(NATS_SERVER, ['-a', HOST, '-p', `${this.port}`, ...this.flags]);
    this.program = program;
    await until(() => program.stderr.includes('Server is ready') || !program.running);
    assert.ok(program.running, program.stderr);
    this.port = Number(/client connections on [\d.]+:(\d+)/.exec(program.stderr)[1]);
    return this;
  }

  async stop(signal = 'SIGKILL') {
    await this.program?.signal(signal);
  }

  async whileStopped(during) {
    await this.stop();
    try {
      return await during();
    } finally {
      await this.start();
    }
  }
}

/** Splits off the first whole operation that a NATS server has sent, if there is one. */
function firstOperation(bytes) {
  const lineEnd = bytes.indexOf('\r\n') + 2;
  if (lineEnd < 2) return undefined;
  const words = bytes.toString('latin1', 0, lineEnd - 2).split(' ');
  if (words[0] !== 'MSG') return { length: lineEnd };
  const length = lineEnd + Number(words.at(-1)) + 2;
  if (length > bytes.length) return undefined;
  return { length, message: { subject: words[1], payload: bytes.subarray(lineEnd, length - 2) } };
}

/** Stands between one node and NATS, and decides which messages the node receives. */
export class LossyProxy {
  /** Given each `{subject, payload}`; true loses it. */
  loses = () => false;
  lost = 0;
  #isCut = false;
  #sockets = new Set();
  #server = net.createServer({ noDelay: true }, (node) => this.#connect(node));

  constructor(nats) {
    this.nats = nats;
  }

  get url() {
    return `nats://${HOST}:${this.#server.address().port}`;
  }

  async start() {
    await once(this.#server.listen(0, HOST), 'listening');
    return this;
  }

  #connect(node) {
    if (this.#isCut) return node.destroy();
    const upstream = net.connect({ host: HOST, port: this.nats.port, noDelay: true });
    for (const socket of [node, upstream]) {
      this.#sockets.add(socket);
      socket.on('error', () => {});
      socket.on('close', () => {
        this.#sockets.delete(socket);
        node.destroy();
        upstream.destroy();
      });
    }
    let pending = Buffer.alloc(0);
    upstream.on('data', (bytes) => (pending = this.#pass(Buffer.concat([pending, bytes]), node)));
    return node.pipe(upstream);
  }

  /** Returns what is left over. */
  #pass(bytes, node) {
    let rest = bytes;
    for (let next; (next = firstOperation(rest)); rest = rest.subarray(next.length)) {
      if (next.message && this.loses(next.message)) this.lost++;
      else node.write(rest.subarray(0, next.length));
    }
    return rest;
  }

  async whileLosing(loses, during) {
    this.loses = loses;
    try {
      return await during();
    } finally {
      this.loses = () => false;
    }
  }

  /** Runs `during` while the node cannot connect at all. */
  async whileCut(during) {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
    try {
      return await during();
    } finally {
      this.#isCut = false;
    }
  }

  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

/** Publishes on a subject as any client of that NATS could. */
export async function publish(nats, subject, payload) {
  const socket = net.connect(nats.port, HOST);
  let heard = '';
  socket.on('data', (bytes) => (heard += bytes));
  socket.write(`CONNECT {"verbose":false}\r\nPUB ${subject} ${payload.length}\r\n`);
  socket.write(Buffer.concat([payload, Buffer.from('\r\nPING\r\n')]));
  await until(() => heard.includes('PONG'));
  socket.destroy();
}
