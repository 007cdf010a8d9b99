import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after, before, describe, it } from 'node:test';
import { domainToASCII } from 'node:url';
import { Client, refused } from './support/client.mjs';
import { MailServer, makeCertificate, silentRelay } from './support/mail.mjs';
import { botifarra, makeFolder, removeFolder } from './support/program.mjs';
import { newServer, useCluster, useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const new_password = 'contro i recontro';
const newAddress = () => `${randomUUID()}@example.org`;
const propose = (member, email) =>
  member.put('/v1/me/email', { email, password: member.credentials.password });

const folder = makeFolder();
const { file, ...certificate } = makeCertificate(folder);
after(() => removeFolder(folder));

// Side by side, since each waits for the outbox's next round.
describe('e-mail', { concurrency: true }, () => {
  const login = { username: 'club@example.org', password: 'p@ss w:rd' };
  const smtp = new MailServer({ login, ...certificate });
  before(async () => (server.settings.SMTP_URL = `smtp://${await smtp.listen()}`));
  const server = useServer({
    SMTP_USER: login.username,
    SMTP_PASSWORD: login.password,
    SMTP_CA_FILE: file,
    MAIL_FROM: '"Penya de la Botifarra d\'Òdena, secció de competició" <No-Reply@example.org>',
    MAIL_LINK_URL: 'https://example.org/compte?a=b',
    SUPPORT_EMAIL: 'ajuda@example.org',
  });
  after(() => smtp.close());

  const verify = (code) => server.anonymous.post('/v1/auth/email-verification', { code });
  const askReset = (email) =>
    server.anonymous.request('POST', '/v1/auth/password-reset-request', { body: { email } });
  const reset = (code) => server.anonymous.post('/v1/auth/password-reset', { code, new_password });
  const outbox = (columns, email) =>
    server.database.query(`SELECT ${columns} FROM mail_outbox WHERE recipient = '${email}'`);

  async function verifiedMember() {
    const [member, email] = [await server.member(), newAddress()];
    await propose(member, email);
    await verify((await smtp.next(email)).code);
    return Object.assign(member, { email });
  }

  it('confirms an address, over STARTTLS with a login, and keeps no code', async () => {
    assert.equal((await server.anonymous.get('/v1/policy')).email_available, true);
    const [member, email] = [await server.member("Gal·la d'Ors"), newAddress()];
    const pending = await propose(member, email);
    assert.deepEqual([pending.email, pending.pending_email], [null, email]);
    await refused(server.logIn({ ...member.credentials, username: email }), 'invalid_credentials');

    const mail = await smtp.next(email);
    assert.deepEqual([mail.secure, mail.user, mail.recipients], [true, login.username, [email]]);
    assert.deepEqual(mail.from, {
      name: "Penya de la Botifarra d'Òdena, secció de competició",
      address: 'no-reply@example.org',
    });
    assert.equal(mail.subject, 'Confirma la teva adreça a Botifarra');
    assert.match(mail.text, /^Hola, Gal·la d'Ors\n[^]*ajuda@example.org/);
    assert.ok(mail.text.includes(`\nhttps://example.org/compte?a=b#verify_email=${mail.code}\n`));
    assert.ok(mail.date && mail.messageId);
    for (const line of mail.raw.split('\r\n')) assert.match(line, /^[ -~]{0,78}$/);

    await until(() => outbox('sent_at', email));
    const dump = await server.database.dump();
    assert.ok(dump.includes(email));
    assert.ok(!dump.includes(mail.code) && !dump.includes(mail.code.replaceAll('-', '')));

    await refused(reset(mail.code), 'invalid_code');
    await verify(` ${mail.code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}\n`);
    await verify(mail.code);
    const account = await member.get('/v1/me');
    assert.deepEqual([account.email, account.pending_email], [email, null]);
    const username = ` ${email.toUpperCase()}`;
    assert.equal((await server.logIn({ ...member.credentials, username })).id, member.id);
    assert.ok(!server.program.stderr.includes(email));
  });

  it("writes in the account's language, from registration on", async () => {
    const subjects = { 'es-AR': /^Confirma tu dirección/, de: /^Confirm your address/ };
    for (const [language, subject] of Object.entries(subjects)) {
      const body = { username: `Nou ${language}`, password: new_password, email: newAddress() };
      await server.anonymous.post('/v1/auth/register', body, { 'accept-language': language });
      assert.match((await smtp.next(body.email)).subject, subject);
    }
  });

  it('does not encode a subject that is plain words', async () => {
    const body = { username: 'Plain', password: new_password, email: newAddress() };
    await server.anonymous.post('/v1/auth/register', body, { 'accept-language': 'en' });
    assert.match(
      (await smtp.next(body.email)).raw,
      /^Subject: Confirm your address for Botifarra$/m,
    );
  });

  it('takes an address as it is pasted, and refuses one that could add a header', async () => {
    const member = await server.member();
    for (const typed of [
      '\u00a0Pep.Puig+b@Example.ORG\n',
      'mailto:pep.puig+b@example.org',
      'Pep Puig <pep.puig+b@example.org>',
      '\u202apep.puig+b@example.org\u202c',
    ]) {
      assert.equal((await propose(member, typed)).pending_email, 'pep.puig+b@example.org');
    }
    for (const [typed, cause] of [
      ['pep', /no @/],
      ['pep@example', /domain/],
      ['pep@example..org', /domain/],
      ['pep puig@example.org', /before the @/],
      ['núria@example.org', /before the @ .*ASCII/],
      ['straße@example.org', /before the @ .*ASCII/],
      ['pep@penyaçúria', /domain/],
      ['pep@penya çúria.example', /domain/],
      ['pep@çúria.example\r\nBcc: b@example.org', /domain/],
      [`${'p'.repeat(65)}@example.org`, /64/],
      ['a@example.org, b@example.org', /one domain/],
      ['a@example.org\r\nBcc: b@example.org', /one domain/],
      ['a\r\nSubject: x@example.org', /before the @/],
    ]) {
      await refused(propose(member, typed), 'invalid_email', cause);
    }
  });

  it('takes an address as a phone types it, and a domain in any letters', async () => {
    for (const [typed, kept] of [
      ['D’Ors@example.org', "d'ors@example.org"],
      ['pep—puig@example.org', 'pep--puig@example.org'],
      ['soci@PENYAC\u0327ÚRIA.example', `soci@${domainToASCII('penyaçúria.example')}`],
      ['soci@col·legi。example', `soci@${domainToASCII('col·legi.example')}`],
      ['soci@straße.example', 'soci@xn--strae-oqa.example'],
    ]) {
      const member = await server.member();
      assert.equal((await propose(member, typed)).pending_email, kept);
      const mail = await until(() => smtp.mails.find(({ to }) => to[0].address === kept));
      await verify(mail.code);
      for (const username of [typed, kept])
        assert.equal((await server.logIn({ ...member.credentials, username })).id, member.id);
    }
  });

  it('resets a password once, ends every login, and warns the owner', async () => {
    const member = await verifiedMember();
    const socket = await member.connect();
    await askReset(member.email.toUpperCase());
    const { code, text } = await smtp.next(member.email);
    assert.ok(text.includes(`#reset_password=${code}`));
    await refused(verify(code), 'invalid_code');

    const again = new Client(server, await reset(code));
    assert.equal((await again.get('/v1/me')).id, member.id);
    assert.equal(await socket.closed(), 4401);
    await refused(member.get('/v1/me'), 'session_ended');
    await refused(server.logIn(member.credentials), 'invalid_credentials');
    await server.logIn({ ...member.credentials, password: new_password });
    await refused(reset(code), 'invalid_code');
    assert.match((await smtp.next(member.email)).subject, /contrasenya de Botifarra ha canviat/);
  });

  it('refuses a code that has expired, or whose address was replaced', async () => {
    const [member, first, second] = [await server.member(), newAddress(), newAddress()];
    await propose(member, first);
    await propose(member, second);
    await refused(verify((await smtp.next(first)).code), 'invalid_code');
    await server.database.query(
      `UPDATE account_codes SET expires_at = now() WHERE email = '${second}'`,
    );
    await refused(verify((await smtp.next(second)).code), 'invalid_code');
    assert.equal((await member.get('/v1/me')).pending_email, null);
  });

  it('answers alike whether or not an address is registered', async () => {
    const [owner, other, unknown] = [await verifiedMember(), await server.member(), newAddress()];
    const shape = ({ status, body, headers }) => [status, body, Object.keys(headers)];
    assert.deepEqual(shape(await askReset(unknown)), shape(await askReset(owner.email)));
    await smtp.next(owner.email);
    assert.equal(await outbox('id', unknown), '');

    const free = await propose(other, newAddress());
    assert.deepEqual(await propose(other, owner.email), { ...free, pending_email: owner.email });
    // Only somebody who can read that mailbox learns of it.
    await refused(verify((await smtp.next(owner.email)).code), 'email_taken');
  });

  it('warns the old address of a change, and withdraws what was sent to it', async () => {
    const [member, next] = [await verifiedMember(), newAddress()];
    await askReset(member.email);
    const { code } = await smtp.next(member.email);
    assert.equal((await propose(member, next)).email, member.email);
    await verify((await smtp.next(next)).code);
    await refused(reset(code), 'invalid_code');
    assert.match((await smtp.next(member.email)).subject, /adreça a Botifarra ha canviat/);

    await refused(member.post('/v1/me/email/removal', { password: 'no' }), 'wrong_password');
    await refused(member.put('/v1/me/email', { email: next, password: 'no' }), 'wrong_password');
    const { password } = member.credentials;
    assert.equal((await member.post('/v1/me/email/removal', { password })).email, null);
    assert.match((await smtp.next(next)).subject, /ha canviat/);
  });

  it('bounds what an account, and an address, can be sent', async () => {
    const email = newAddress();
    for (let account = 0; account < 4; account++) {
      const member = await server.member();
      for (let count = 0; count < 5; count++) await propose(member, email);
      await refused(propose(member, email), 'rate_limited', /5 such e-mails an hour/);
    }
    await until(async () => (await outbox('count(body)', email)) === '0');
    assert.equal(smtp.to(email).length, 15);

    await server.database.query(`DELETE FROM users
      WHERE id IN (SELECT user_id FROM outbox WHERE recipient = '${email}')`);
    const newcomer = await server.member();
    await propose(newcomer, email);
    assert.equal(await outbox('count(body), count(sent_at)', email), '0|0');
    await server.database.query(`UPDATE mail_recipients SET sent_at[15] = now() - interval '1 hour'
      WHERE cardinality(sent_at) = 15`);
    await propose(newcomer, email);
    await until(() => smtp.to(email).length === 16);
  });

  it('tries again later and later, and gives up on a mailbox that does not exist', async () => {
    const [busy, missing] = [newAddress(), newAddress()];
    smtp.refusals.set(busy, 451).set(missing, 550);
    await propose(await server.member(), missing);
    await propose(await server.member(), busy);
    const id = await outbox('id', busy);
    const makeDue = (attempts) =>
      server.database.query(
        `UPDATE mail_outbox SET attempts = ${attempts}, next_attempt_at = now() WHERE id = '${id}'`,
      );

    const line = await until(() => server.log.find((each) => each.mail === id));
    assert.deepEqual([line.event, line.detail], ['mail_deferred', 'the SMTP server answered 451']);
    await until(async () => (await outbox('attempts, body IS NULL, sent_at', missing)) === '1|t|');
    await until(async () => {
      if ((await outbox("next_attempt_at > now() + '5 minutes'", busy)) === 't') return true;
      if (Number(await outbox('attempts', busy)) < 20) await makeDue(20);
    });

    smtp.refusals.delete(busy);
    await makeDue(21);
    await verify((await smtp.next(busy)).code);
    assert.deepEqual([smtp.to(busy).length, smtp.to(missing).length], [1, 0]);
  });

  it('leaves no address behind when the account is deleted', async () => {
    const member = await verifiedMember();
    await askReset(member.email);
    await member.post('/v1/me/deletion', { password: member.credentials.password });
    assert.ok(!(await server.database.dump()).includes(member.email));
  });
});

describe('the way to the SMTP server', { concurrency: true }, () => {
  const cluster = useCluster();

  async function sendThrough(t, scheme, options, settings) {
    const smtp = new MailServer({ ...certificate, ...options });
    const database = await cluster.newDatabase();
    const server = newServer(t, {
      DATABASE_URL: database.url,
      SMTP_URL: `${scheme}://${await smtp.listen()}`,
      MAIL_FROM: 'club@example.org',
      ...settings,
    });
    t.after(() => smtp.close());
    const email = newAddress();
    await propose(await (await server.start()).member(), email);
    return { smtp, server, database, email };
  }

  const failure = (server) =>
    until(() => server.log.find((each) => each.event === 'mail_deferred'));

  it('may be TLS from the start', async (t) => {
    const { smtp, email } = await sendThrough(t, 'smtps', { secure: true }, { SMTP_CA_FILE: file });
    const mail = await smtp.next(email);
    assert.deepEqual([mail.secure, mail.from.name], [true, 'Botifarra']);
    assert.match(mail.raw, /^From: Botifarra$/m);
    assert.doesNotMatch(mail.text, /enllaç/);
  });

  it('is never a server whose certificate is not trusted', async (t) => {
    const { smtp, server } = await sendThrough(t, 'smtp');
    assert.match((await failure(server)).detail, /certificate/);
    assert.deepEqual(smtp.mails, []);
  });

  it('is in the clear only if told, and mail waits over a restart', async (t) => {
    const { smtp, server, database, email } = await sendThrough(t, 'smtp', { hideSTARTTLS: true });
    assert.match((await failure(server)).detail, /SSL/);
    await server.stop();
    assert.deepEqual(smtp.mails, []);
    await database.query('UPDATE mail_outbox SET next_attempt_at = now()');
    server.settings.SMTP_TLS = 'off';
    await server.start();
    assert.equal((await smtp.next(email)).secure, false);
  });

  it('keeps mail whose sender is refused, which an operator can mend', async (t) => {
    const onMailFrom = (address, session, done) => done({ message: 'no', responseCode: 553 });
    const { server, database } = await sendThrough(t, 'smtp', { onMailFrom }, { SMTP_TLS: 'off' });
    assert.equal((await failure(server)).detail, 'the SMTP server answered 553');
    assert.equal(await database.query('SELECT count(body) FROM mail_outbox'), '1');
  });

  it('keeps mail that is refused at RCPT for anything but its mailbox', async (t) => {
    const answers = [
      [550, 'Sender verify failed', '550'],
      [550, 'relay not permitted', '550'],
      [550, '5.7.1 Blocked', '550 5.7.1'],
      [552, '5.2.2 Mailbox full', '552 5.2.2'],
    ];
    const asked = [];
    const onRcptTo = ({ address }, session, done) => {
      if (!asked.includes(address)) asked.push(address);
      const [responseCode, message] = answers[asked.indexOf(address)];
      done({ responseCode, message });
    };
    const { server, database } = await sendThrough(t, 'smtp', { onRcptTo }, { SMTP_TLS: 'off' });
    const member = await server.member();
    for (let count = 1; count < answers.length; count++) await propose(member, newAddress());
    const first = () => server.log.filter(({ mail, attempt }) => mail && attempt === 1);
    await until(() => first().length === answers.length);
    assert.deepEqual(
      first().map(({ event, detail }) => [event, detail]),
      answers.map(([, , logged]) => ['mail_deferred', `the SMTP server answered ${logged}`]),
    );
    assert.equal(await database.query('SELECT count(body) FROM outbox'), '4');
  });

  for (const [silence, unsent] of [
    ['greeting', '1'],
    ['.', '1'],
    ['QUIT', '0'],
  ]) {
    it(`holds up no periodic job and no stop by never answering at ${silence}`, async (t) => {
      const relay = await silentRelay(t, silence);
      const settings = { SMTP_URL: `smtp://${relay.address}/mx.club.example`, SMTP_TLS: 'off' };
      const { server, database } = await sendThrough(t, 'smtp', {}, settings);
      await until(() => relay.fellSilent);
      await server.anonymous.post('/v1/auth/password-reset-request', { email: newAddress() });
      await until(async () => (await database.query('TABLE password_reset_requests')) === '');
      assert.ok(
        !server.log.some(({ mail }) => mail),
        'the periodic job waited for the attempt to end',
      );
      await server.stop();
      assert.equal(await database.query('SELECT count(body) FROM outbox'), unsent);
      if (silence !== 'greeting') assert.equal(relay.heard[0], 'EHLO mx.club.example');
    });
  }

  it('is no part of the reply to a request for a reset, and nor are accounts', async (t) => {
    const { server, database, email } = await sendThrough(t, 'smtp');
    const reply = await database.whileLocked('LOCK users, mail_outbox', () =>
      server.anonymous.request('POST', '/v1/auth/password-reset-request', { body: { email } }),
    );
    assert.equal(reply.status, 202);
  });

  it('is checked at the start', async () => {
    for (const [settings, cause] of [
      [{ SMTP_URL: 'localhost:25' }, /SMTP_URL .* smtp:\/\//],
      [{ SMTP_URL: 'smtp://a:secret@127.0.0.1' }, /no user or password/],
      [{ SMTP_URL: 'smtp://127.0.0.1' }, /MAIL_FROM/],
      [{ SMTP_USER: 'club' }, /SMTP_PASSWORD/],
      [{ SMTP_CA_FILE: `${file}.missing` }, /SMTP_CA_FILE.*missing: No such file/],
      [{ SMTP_CA_FILE: folder }, /SMTP_CA_FILE.*Is a directory/],
      [{ SMTP_CA_FILE: process.execPath }, /SMTP_CA_FILE.* in PEM/],
      [{ SMTP_TLS: 'off # a secret relay' }, /SMTP_TLS.*a comment needs a line of its own/],
      [{ SMTP_URL: '“smtp://secret”' }, /SMTP_URL.*Its quotes are part of the value/],
      [{ MAIL_LINK_URL: 'example.org' }, /MAIL_LINK_URL/],
      [{ MINIMUM_AGE: 'catorze' }, /MINIMUM_AGE/],
      [{ IDLE_GUEST_DAYS: '0' }, /IDLE_GUEST_DAYS/],
    ]) {
      const given = { LISTEN: '127.0.0.1:0', DATA_DIR: folder, ...settings };
      const { status, stderr } = await botifarra(['serve'], given).finish();
      assert.equal(status, 2);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /secret/);
    }
  });
});
