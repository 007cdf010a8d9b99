// A real SMTP server on loopback, and what it has been sent.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { until, wakeWaiters } from './wait.mjs';

/** A certificate for 127.0.0.1 that nobody trusts unless given its `file`. */
export function makeCertificate(folder) {
  const [file, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  const subject = '-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  const args = [...`${request} ${subject}`.split(' '), '-out', file, '-keyout', keyFile];
  execFileSync('openssl', args, { stdio: 'pipe' });
  return { file, cert: readFileSync(file), key: readFileSync(keyFile) };
}

/** A letter's parts, with its `raw` text and the `code` in it. */
export async function parseMail(bytes) {
  const raw = bytes.toString('latin1');
  const mail = await PostalMime.parse(raw);
  return { ...mail, raw, code: /^ +(\w{5}(?:-\w{5}){3})$/m.exec(mail.text)?.[1] };
}

/** A relay for the test `t` that takes anything, and hangs at the line `silence` or at 'greeting'. */
export async function silentRelay(t, silence) {
  const relay = { heard: [], fellSilent: false };
  const listener = createServer({ allowHalfOpen: true }, (socket) => {
    t.after(() => socket.destroy());
    let inData = false;
    const answer = (line, reply) => {
      relay.fellSilent ||= line === silence;
      if (!relay.fellSilent) socket.write(`${reply}\r\n`);
    };
    answer('greeting', '220 ready');
    const lines = createInterface(socket).on('error', () => {});
    lines.on('line', (line) => {
      relay.heard.push(line);
      if (inData && line !== '.') return;
      inData = line === 'DATA';
      answer(line, inData ? '354 go on' : '250 fine');
    });
  });
  t.after(() => listener.close());
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(relay, { address: `127.0.0.1:${listener.address().port}` });
}

const refusal = (responseCode) => Object.assign(new Error('refused'), { responseCode });

export class MailServer {
  mails = [];
  /** For an address, the SMTP code to refuse it with. */
  refusals = new Map();
  #taken = new Set();
  #server;

  /** `login` is the `{username, password}` to insist on; the rest is for SMTPServer. */
  constructor({ login, ...options } = {}) {
    this.#server = new SMTPServer({
      authOptional: !login,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }, session, done) =>
        username === login.username && password === login.password
          ? done(null, { user: username })
          : done(refusal(535)),
      onRcptTo: ({ address }, session, done) =>
        done(this.refusals.has(address) ? refusal(this.refusals.get(address)) : null),
      onData: (stream, session, done) => this.#receive(stream, session).then(done, done),
      ...options,
    });
    // A client that distrusts the certificate hangs up.
    this.#server.on('error', () => {});
  }

  async #receive(stream, { envelope, secure, user }) {
    const recipients = envelope.rcptTo.map(({ address }) => address);
    this.mails.push({ ...(await parseMail(await buffer(stream))), recipients, secure, user });
    wakeWaiters();
  }

  /** Resolves to its `host:port`. */
  async listen() {
    const listener = this.#server.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    return `127.0.0.1:${listener.address().port}`;
  }

  to(address) {
    return this.mails.filter(({ recipients }) => recipients.includes(address));
  }

  /** The first mail to this address that `next` has not yet returned. */
  async next(address) {
    const mail = await until(() => this.to(address).find((it) => !this.#taken.has(it)));
    this.#taken.add(mail);
    return mail;
  }

  close() {
    return new Promise((resolve) => this.#server.close(resolve));
  }
}
