// The purges of docs/security.md, which all run when the server starts.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useServer } from './support/server.mjs';
import { befriend, listed } from './support/social.mjs';
import { until } from './support/wait.mjs';

const ago = (span) => `now() - interval '${span}'`;

describe('a purge', () => {
  const server = useServer({ IDLE_GUEST_DAYS: 30 });
  const query = (sql) => server.database.query(sql);

  async function restart() {
    await server.stop();
    await server.start();
  }

  it('takes what has had its time, and nothing younger', async () => {
    const { id } = await server.member();
    const row = (...values) => `(gen_random_uuid(), '${id}', ${values.map(String)})`;
    const months = (count) => ago(`${count} months`);
    const soon = ago('-1 hour');
    await query(`
      INSERT INTO password_guesses VALUES ('old', now()), ('guess', ${soon});
      INSERT INTO mail_recipients VALUES ('old', ARRAY[${ago('61 minutes')}]), ('letters', ARRAY[now()]);
      INSERT INTO password_reset_requests VALUES ('old', ${ago('61 minutes')}), ('reset', now());
      INSERT INTO account_codes (hash, user_id, purpose, expires_at) VALUES
        ('old', '${id}', 'verify_email', now()), ('code', '${id}', 'verify_email', ${soon});
      INSERT INTO mail_outbox (id, user_id, kind, recipient, subject, expires_at) VALUES
        ${row("'', '', 'old', now()")}, ${row("'', '', 'mail'", soon)};
      INSERT INTO sessions (id, user_id, device_name, refreshed_at) VALUES
        ${row("'old'", ago('401 days'))}, ${row("'login'", ago('399 days'))};
      INSERT INTO idempotency_keys (created_id, user_id, fingerprint, key, created_at) VALUES
        ${row("'', 'old'", ago('25 hours'))}, ${row("'', 'key'", ago('23 hours'))};
      INSERT INTO sanctions (id, user_id, kind, reason, ends_at, lifted_at) VALUES
        ${row("'mute', 'old'", months(25), null)}, ${row("'mute', 'old'", null, months(25))},
        ${row("'mute', 'ended'", months(23), null)}, ${row("'mute', 'for good'", null, null)};
      INSERT INTO reports (id, user_id, kind, reason, evidence, created_at, closed_at) VALUES
        ${row("'user', '', 'old'", months(14), months(13))},
        ${row("'user', '', 'old'", months(25), null)},
        ${row("'user', '', 'closed'", months(14), months(11))},
        ${row("'user', '', 'open'", months(23), null)};
      INSERT INTO audit_log (id, actor_id, input, action, created_at) VALUES
        ${row("'{}', 'old'", months(25))}, ${row("'{}', 'audit'", months(23))}`);
    await restart();
    const left = () =>
      query(`SELECT encode(subject, 'escape') FROM password_guesses
        UNION SELECT email COLLATE "default" FROM password_reset_requests
        UNION SELECT CASE purpose WHEN 'recovery' THEN purpose ELSE encode(hash, 'escape') END
          FROM account_codes
        UNION SELECT encode(hash, 'escape') FROM mail_recipients
        UNION SELECT subject FROM mail_outbox
        UNION SELECT device_name FROM sessions WHERE device_name IS NOT NULL
        UNION SELECT key FROM idempotency_keys
        UNION SELECT reason FROM sanctions
        UNION SELECT evidence FROM reports
        UNION SELECT action FROM audit_log ORDER BY 1`);
    await until(async () => !(await left()).includes('old'));
    assert.equal(
      (await left()).replaceAll('\n', ', '),
      'audit, closed, code, ended, for good, guess, key, letters, login, mail, open, recovery, reset',
    );
  });

  it('takes idle guests, and nobody else', async () => {
    const users = [...(await server.guests(4)), await server.member()];
    const [idle, loggedOut, recent, active, member] = users;
    await befriend(idle, active);
    await loggedOut.post('/v1/auth/logout');
    const among = (...some) => `(${some.map(({ id }) => `'${id}'`)})`;
    await query(`
      UPDATE users SET created_at = ${ago('90 days')}
      WHERE id IN ${among(idle, loggedOut, recent, member)};
      UPDATE sessions SET refreshed_at = ${ago('31 days')} WHERE user_id IN ${among(idle, member)};
      UPDATE sessions SET refreshed_at = ${ago('29 days')} WHERE user_id IN ${among(recent)}`);
    const exists = async ({ id }) => Boolean(await query(`SELECT 1 FROM users WHERE id = '${id}'`));
    await restart();
    await until(async () => !(await exists(idle)) && !(await exists(loggedOut)));
    assert.deepEqual(await Promise.all(users.map(exists)), [false, false, true, true, true]);
    assert.deepEqual(await listed(active, '/v1/friends'), []);
  });
});
