// Whether a reply's time tells that an account exists: each ratio should be close to 1.
import { randomUUID } from 'node:crypto';
import { exchange } from '../api/support/client.mjs';
import { MailServer } from '../api/support/mail.mjs';
import { Server } from '../api/support/server.mjs';

const ROUNDS = Number(process.argv[2] ?? 101);

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function millisecondsOf(server, path, body) {
  const start = performance.now();
  await exchange(server.url, 'POST', path, { payload: JSON.stringify(body) });
  return performance.now() - start;
}

async function compare(server, title, path, bodyFor, registered) {
  const [known, unknown] = [[], []];
  const stranger = `${randomUUID()}@example.org`;
  for (let round = 0; round < ROUNDS; round++) {
    known.push(await millisecondsOf(server, path, bodyFor(registered)));
    unknown.push(await millisecondsOf(server, path, bodyFor(stranger)));
  }
  const [time, baseline] = [median(known), median(unknown)];
  console.log(
    `${title}: ${time.toFixed(2)} ms for a registered address, ` +
      `${(time / baseline).toFixed(2)} times an unknown one (${baseline.toFixed(2)} ms)`,
  );
}

const smtp = new MailServer();
const server = new Server({
  SMTP_URL: `smtp://${await smtp.listen()}`,
  SMTP_TLS: 'off',
  MAIL_FROM: 'club@example.org',
});
try {
  const member = await (await server.start()).member();
  const email = 'nuria@example.org';
  await member.put('/v1/me/email', { email, password: member.credentials.password });
  const { code } = await smtp.next(email);
  await server.anonymous.post('/v1/auth/email-verification', { code });

  console.log(`Replies that must not tell who has an account (median of ${ROUNDS})`);
  const guess = (username) => ({ username, password: 'no' });
  await compare(server, 'a wrong password', '/v1/auth/login', guess, email);
  const request = (address) => ({ email: address });
  await compare(server, 'a reset', '/v1/auth/password-reset-request', request, email);
} finally {
  await server.remove();
  await smtp.close();
}
