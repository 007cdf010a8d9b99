// Mail through a real Postfix, set up in the ways that relays are.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { domainToASCII } from 'node:url';
import { Postfix, withoutPostfix } from './support/postfix.mjs';
import { failTestFile, newServer, useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const ACCENTED = `soci@${domainToASCII('penyaçúria.example')}`;
const MAILBOXES = [
  ACCENTED,
  ...["d'ors", 'club', 'screened', 'slow', 'kept0', 'kept1'].map((name) => `${name}@example.org`),
];

const DOORS = {
  strict: 'smtpd -o smtpd_helo_restrictions=reject_non_fqdn_helo_hostname',
  senders: [
    'smtpd -o smtpd_reject_unlisted_sender=yes',
    '-o { smtpd_sender_restrictions = check_sender_access',
    'inline:{{other@other.example = 553 5.7.1 not yours}} }',
  ].join(' '),
  // It holds its greeting back for 6 s.
  screened: 'postscreen',
  slow: 'smtpd -o { smtpd_end_of_data_restrictions = sleep 17 }',
};

describe('mail through Postfix', { concurrency: true, skip: withoutPostfix }, () => {
  const cluster = useCluster();
  const postfix = new Postfix(MAILBOXES, DOORS);
  before(() => postfix.start());
  after(() => postfix.remove().catch(failTestFile));

  async function serve(t, door, MAIL_FROM = 'club@example.org') {
    const database = await cluster.newDatabase();
    const settings = { DATABASE_URL: database.url, SMTP_URL: postfix.urls[door], SMTP_TLS: 'off' };
    return { server: await newServer(t, { ...settings, MAIL_FROM }).start(), database };
  }

  async function propose(server, email) {
    const member = await server.member();
    await member.put('/v1/me/email', { email, password: member.credentials.password });
  }

  const failures = (server) => server.log.filter(({ mail }) => mail);
  const firstFailure = async (server) => {
    const { event, detail } = await until(() => failures(server)[0]);
    return [event, detail];
  };

  it('greets with a full domain, and reaches addresses as people type them', async (t) => {
    const { server } = await serve(t, 'strict');
    for (const [typed, mailbox] of [
      ['soci@penyaçúria.example', ACCENTED],
      ['d’ors@example.org', "d'ors@example.org"],
    ]) {
      await propose(server, typed);
      const [{ raw, code }] = await postfix.delivered(mailbox);
      assert.match(raw, /^Received: from example\.org /m);
      await server.anonymous.post('/v1/auth/email-verification', { code });
    }
    await propose(server, 'nobody@example.org');
    assert.deepEqual(await firstFailure(server), [
      'mail_rejected',
      'the SMTP server answered 550 5.1.1',
    ]);
    assert.doesNotMatch(server.program.stderr, /nobody@/);
  });

  it('is kept while its sender is refused, and goes once that is mended', async (t) => {
    const { server, database } = await serve(t, 'senders', 'other@other.example');
    for (const [n, [answer, nextSender]] of [
      ['553 5.7.1', 'unlisted@example.org'],
      ['550 5.1.0', 'club@example.org'],
    ].entries()) {
      await propose(server, `kept${n}@example.org`);
      assert.deepEqual(await firstFailure(server), [
        'mail_deferred',
        `the SMTP server answered ${answer}`,
      ]);
      await server.stop();
      await database.query('UPDATE mail_outbox SET next_attempt_at = now()');
      server.settings.MAIL_FROM = nextSender;
      await server.start();
    }
    for (const n of [0, 1])
      assert.equal((await postfix.delivered(`kept${n}@example.org`)).length, 1);
  });

  it('waits for a greeting that is held back', async (t) => {
    const { server } = await serve(t, 'screened');
    await propose(server, 'screened@example.org');
    await until(() => failures(server)[0] || /to=<screened@.*status=sent/.test(postfix.log));
    assert.deepEqual(failures(server), []);
    assert.equal((await postfix.delivered('screened@example.org')).length, 1);
  });

  it('is sent once to a relay that is slow to take it, and stays claimed meanwhile', async (t) => {
    const { server, database } = await serve(t, 'slow');
    const letter = (columns, where) =>
      database.query(`SELECT ${columns} FROM mail_outbox WHERE ${where}`);
    await propose(server, 'slow@example.org');
    const claimedUntil = await until(() => letter('next_attempt_at', 'attempts = 1'));
    await until(() => failures(server)[0] || /to=<slow@.*status=sent/.test(postfix.log));
    assert.deepEqual(failures(server), []);
    const settled = await until(() =>
      letter(`attempts, next_attempt_at > '${claimedUntil}'`, 'sent_at IS NOT NULL'),
    );
    assert.equal(settled, '1|t');
    assert.equal((await postfix.delivered('slow@example.org')).length, 1);
  });
});
