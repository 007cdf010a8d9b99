// A WebSocket client. Every frame is checked against the contract as it arrives.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import WebSocket from 'ws';
import { PATIENCE_MS, until, wakeWaiters } from './wait.mjs';
import { Watch } from './watch.mjs';

export class Socket {
  frames = [];
  closeCode;
  #watches = new Map();
  #taken = new Set();
  #lastId = 0;

  constructor(client) {
    this.client = client;
    this.server = client.server;
  }

  async open(headers) {
    const url = `${this.server.url.replace('http', 'ws')}/v1/ws`;
    this.ws = new WebSocket(url, {
      headers,
      agent: this.server.agent,
      handshakeTimeout: PATIENCE_MS,
    });
    this.server.connections.add(this);
    this.ws.on('message', (data, isBinary) => this.#receive(data, isBinary));
    this.ws.on('close', (code) => {
      this.closeCode = code;
      wakeWaiters();
    });
    // A broken connection shows as the close code 1006.
    this.ws.on('error', () => {});
    await once(this.ws, 'open');
    this.server.contract.checkReply('GET', '/v1/ws', { status: 101 });
    return this;
  }

  #receive(data, isBinary) {
    try {
      assert.ok(!isBinary, 'a frame is not text');
      const frame = JSON.parse(data);
      this.frames.push(frame);
      this.client.received.push(frame);
      this.server.contract.checkServerFrame(frame);
      this.server.noteSecrets(frame);
      this.#watches.get(frame.table)?.apply(frame);
    } catch (error) {
      this.server.faults.push(error);
    }
    wakeWaiters();
  }

  send(frame) {
    this.server.contract.noteClientFrame(frame);
    this.ws.send(JSON.stringify(frame));
  }

  /** Like `until`, but gives up as soon as the socket has closed or a frame was wrong. */
  until(condition) {
    const check = () => {
      if (this.server.faults.length > 0) throw this.server.faults.shift();
      const value = condition();
      if (value || this.closeCode === undefined) return value;
      assert.fail(`closed with ${this.closeCode} after ${JSON.stringify(this.frames.at(-1))}`);
    };
    return until(Object.assign(check, { toString: () => `${condition}` }));
  }

  /** The first frame of this type that `next` has not yet returned. */
  async next(type) {
    const isNext = (frame) => frame.type === type && !this.#taken.has(frame);
    const frame = await this.until(() => this.frames.find(isNext));
    this.#taken.add(frame);
    return frame;
  }

  /** Sends a frame with an id. Resolves to its answer, or rejects with an error: see `refused`. */
  async ask(frame) {
    const id = `ask-${++this.#lastId}`;
    this.send({ ...frame, id });
    const answer = await this.until(() => this.frames.findLast((it) => it.id === id));
    this.#taken.add(answer);
    if (answer.type !== 'error') return answer;
    throw Object.assign(new Error(`${frame.type}: ${answer.code}: ${answer.detail}`), {
      problem: answer,
    });
  }

  /** The server's time. Whatever it had sent on this socket before has arrived too. */
  async ping() {
    return (await this.ask({ type: 'ping' })).now;
  }

  async watch(table, fields = {}, watch = new Watch(this.client, table)) {
    watch.socket = this;
    this.#watches.set(table.id, watch);
    await this.ask({ type: 'watch', table: table.id, ...fields });
    return watch;
  }

  /** Waits for it to close, and gives the code. */
  closed() {
    return until(() => this.closeCode);
  }

  /** Goes with no goodbye, as a phone does in a tunnel. */
  drop() {
    this.ws.terminate();
  }
}
