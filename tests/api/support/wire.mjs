// A bare TCP connection, for what a well-behaved HTTP or WebSocket library will not send.
import { once } from 'node:events';
import { connect } from 'node:net';
import { until, wakeWaiters } from './wait.mjs';

export const HANDSHAKE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};

/** A request's line and headers. */
export function head(method, path, headers = {}) {
  const fields = Object.entries({ Host: 'localhost', ...headers }).map((it) => it.join(': '));
  return [`${method} ${path} HTTP/1.1`, ...fields, '', ''].join('\r\n');
}

/** A text frame of under 126 bytes. Its mask is all zeros, so the payload goes as it is. */
export function textFrame(frame) {
  const payload = Buffer.from(JSON.stringify(frame));
  return Buffer.concat([Buffer.from([0x81, 0x80 | payload.length, 0, 0, 0, 0]), payload]);
}

export class Wire {
  /** What has arrived and has not been taken as a reply, one character for each byte. */
  unread = '';
  isClosed = false;

  static async open(server, options) {
    const wire = new Wire();
    const { hostname: host, port } = new URL(server.url);
    wire.server = server;
    wire.tcp = connect({ host, port, noDelay: true, ...options }).setEncoding('latin1');
    wire.tcp.on('data', (text) => {
      wire.unread += text;
      wakeWaiters();
    });
    // Being reset is one of the ways of being closed.
    wire.tcp.on('error', () => {}).on('close', () => (wire.isClosed = true));
    server.connections.add(wire);
    await once(wire.tcp, 'connect');
    return wire;
  }

  write(bytes) {
    this.tcp.write(bytes);
  }

  /** Sends a request, and resolves to its reply, checked against the contract. */
  async request(method, path, headers, body = '') {
    this.write(head(method, path, headers) + body);
    const reply = await this.reply();
    this.server.contract.checkReply(method, path, reply);
    return reply;
  }

  /** The next reply, unchecked. */
  async reply() {
    const { content, ...reply } = await until(() => this.#takeReply());
    const isJson = /json/.test(reply.headers['content-type']);
    return { ...reply, body: isJson ? JSON.parse(Buffer.from(content, 'latin1')) : undefined };
  }

  #takeReply() {
    const start = this.unread.indexOf('\r\n\r\n') + 4;
    const [statusLine, ...lines] = this.unread.slice(0, start).trim().split('\r\n');
    const fields = lines.map((line) => /^(.*?): *(.*)$/.exec(line) ?? [line, line]);
    const headers = Object.fromEntries(fields.map(([, name, text]) => [name.toLowerCase(), text]));
    const end = start + Number(headers['content-length'] ?? 0);
    if (start < 4 || this.unread.length < end) {
      if (this.isClosed) throw new Error(`closed with no whole reply: ${this.unread}`);
      return undefined;
    }
    const content = this.unread.slice(start, end);
    this.unread = this.unread.slice(end);
    return { status: Number(statusLine.split(' ')[1]), headers, content };
  }

  /** Sends `bytes` again and again, never idle and never done, until the server hangs up. */
  async dripUntilClosed(bytes) {
    const timer = setInterval(() => this.write(bytes), 250);
    await until(() => this.isClosed).finally(() => clearInterval(timer));
  }

  drop() {
    this.tcp.destroy();
  }
}
