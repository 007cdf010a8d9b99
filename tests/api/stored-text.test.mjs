// Passwords, names, filtered words and letters, as 1.0.0 stored them.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { restore, rewritten } from './support/backups.mjs';
import { refused } from './support/client.mjs';
import { MailServer } from './support/mail.mjs';
import { inProject } from './support/program.mjs';
import { failTestFile, Server, useCluster } from './support/server.mjs';

const STRAIGHT = `l'as de "copes" -- i prou`;
const CURLED = 'l’as de “copes” — i prou';
const HASHES = {
  [STRAIGHT]: 'vjqMCnasiWuyv65ZRsCiyw$JxP5E8LU6BjfCKgJAPwynEOIVjaQmbSjN3QJhXjWcro',
  [CURLED]: '8iJghVYIjbCJwZRQwxiX7A$J4r2ltZPxqSwz2RZn+iPChd9eJq9AI7TGrg4OxSSkps',
};
const USERS = [
  ['Paula', 'paula', STRAIGHT],
  ['PauIa', 'pauia', CURLED],
  ['Administrador', 'administrador', STRAIGHT],
  ['Łukasz Ferrer', 'łukasz ferrer', STRAIGHT],
];
const WORDS = [
  ['COÑO', 'cono', 'f'],
  ['can\u0303onc*', 'canonc', 't'],
  ['Cançó', 'canco', 'f'],
  ['ćana', 'cana', 'f'],
];

/** Adds a copy of the table's first row, with some fields changed. */
function addRow({ columns, rows }, fields) {
  const changed = { id: randomUUID(), ...fields };
  rows.push(columns.map((column, index) => changed[column] ?? rows[0][index]));
}

function addRows({ tables }) {
  for (const [username, key, password] of USERS) {
    const password_hash = `$argon2id$v=19$m=19456,t=2,p=1$${HASHES[password]}`;
    const keys = {
      username_key: key,
      username_skeleton: key === 'łukasz ferrer' ? 'Łukasz ferrer' : key,
    };
    addRow(tables.users, { username, ...keys, password_hash, email: '\\N', role: 'player' });
  }
  for (const [word, key, is_prefix] of WORDS)
    addRow(tables.filtered_words, { word, key, is_prefix });
  const due = { next_attempt_at: '2020-01-01', sent_at: '\\N' };
  addRow(tables.mail_outbox, { recipient: 'waiting@example.org', body: 'Encara hi soc', ...due });
}

describe('what 1.0.0 stored', () => {
  const postgres = useCluster();
  const smtp = new MailServer();
  const server = new Server({ SMTP_TLS: 'off', MAIL_FROM: 'club@example.org' });
  const logIn = (username, password = STRAIGHT) => server.logIn({ username, password });

  before(async () => {
    const backup = readFileSync(
      inProject('tests/compatibility/releases/1.0.0/database.backup'),
      'utf8',
    );
    await restore({ DATABASE_URL: postgres.database.url }, rewritten(backup, addRows));
    server.settings.DATABASE_URL = postgres.database.url;
    server.settings.SMTP_URL = `smtp://${await smtp.listen()}`;
    await server.start();
  });
  after(() => Promise.all([server.remove(), smtp.close()]).catch(failTestFile));

  it('has passwords that work from any keyboard, whichever they were chosen on', async () => {
    for (const username of ['Paula', 'PauIa']) {
      for (const password of [STRAIGHT, CURLED]) await logIn(username, password);
      await refused(logIn(username, 'las de copes i prou'), 'invalid_credentials');
    }
  });

  it("has twins, and names like staff's, that keep working", async () => {
    for (const name of ['Paula', 'PauIa', 'Administrador']) {
      const client = await logIn(name);
      for (const username of [name, name[0].toLowerCase() + name.slice(1), name])
        assert.equal((await client.patch('/v1/me', { username, bio: 'Hola' })).username, username);
    }
    await refused(server.member('Pau1a'), 'username_too_similar');
  });

  it('has names that are found by any word', async () => {
    const guest = await server.guest();
    for (const typed of ['lukasz', 'ferrer']) {
      const { items } = await guest.get(`/v1/users?name=${typed}`);
      assert.deepEqual(
        items.map(({ username }) => username),
        ['Łukasz Ferrer'],
      );
    }
  });

  it('has filtered words whose ñ and ç count', async () => {
    const guest = await server.guest();
    const masked = async (bio) => (await guest.patch('/v1/me', { bio })).bio;
    assert.equal(await masked('coño cañoncito cançó cana'), '**** ********* ***** ****');
    assert.equal(await masked('cono canoncito canco caña'), 'cono canoncito canco caña');
  });

  it('has letters that are still sent', async () => {
    assert.equal((await smtp.next('waiting@example.org')).text.trim(), 'Encara hi soc');
  });

  it('shares the outbox with a node of that version, which sees only letters', async () => {
    const { id } = await server.guest();
    const seen = await postgres.database.query(`
      INSERT INTO outbox (kind, topic, user_id, recipient, subject, body, expires_at)
      VALUES ('push', 'turn', '${id}', 'device', 'Et toca', 'Juga', now() + '1 hour');
      INSERT INTO mail_outbox (user_id, recipient, kind, subject, body, expires_at)
      VALUES ('${id}', 'beside@example.org', 'verify_email', 'Hola', 'Del vell', now() + '1 hour');
      SELECT recipient, kind FROM mail_outbox WHERE user_id = '${id}' FOR UPDATE`);
    assert.equal(seen, 'beside@example.org|verify_email');
    await smtp.next('beside@example.org');
    assert.equal(
      await postgres.database.query("SELECT attempts FROM outbox WHERE kind = 'push'"),
      '0',
    );
  });
});
