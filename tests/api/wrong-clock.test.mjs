// "A wrong clock" in docs/operations.md. The clock that counts is PostgreSQL's.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { FROZEN, restore } from './support/backups.mjs';
import { calendarAtHour, playedOn } from './support/daily.mjs';
import { FakeClock } from './support/fake-clock.mjs';
import { MailServer } from './support/mail.mjs';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import { Cluster } from './support/postgres.mjs';
import { inProject, makeFolder, removeFolder } from './support/program.mjs';
import { failTestFile, newServer } from './support/server.mjs';
import { GENERAL, say } from './support/social.mjs';
import { until } from './support/wait.mjs';

const DAY_SECONDS = 86_400;
const THIRTEEN_MONTHS = 401;
const TEN_YEARS = 3650;
const LETTERS_AN_HOUR = 5;

/** How many rows there are in each table that has a purge. */
const COUNTS = `SELECT ${[
  ...['users', 'sessions', 'refresh_tokens', 'messages', 'account_codes', 'password_guesses'],
  ...['mail_outbox', 'idempotency_keys', 'sanctions', 'reports', 'audit_log'],
].map((table) => `(SELECT count(*) FROM ${table})`)}`;

const BUSY = `SELECT pid FROM pg_stat_activity
              WHERE state = 'active' AND datname = current_database() AND pid <> pg_backend_pid()`;

describe('a wrong clock', () => {
  const folder = makeFolder();
  const clock = new FakeClock(folder);
  const cluster = new Cluster([], clock.environment);
  const calendar = calendarAtHour(12);
  before(() => cluster.create());
  after(() => cluster.remove().then(() => removeFolder(folder), failTestFile));

  async function open(t) {
    clock.set(0);
    const database = await cluster.newDatabase();
    const settings = { DATABASE_URL: database.url, METRICS_TOKEN, TIME_ZONE: calendar.zone };
    return { server: Object.assign(newServer(t, settings), { external: database }), database };
  }

  const logged = (server, name) => until(() => server.log.findLast(({ event }) => event === name));

  /** Starts it again, and waits for the purges of that start. */
  async function restart(server, daysAhead, whileStopped) {
    if (server.program?.running) await server.stop();
    clock.set(daysAhead);
    await whileStopped?.();
    const tick = () => server.external.query('SELECT xmin FROM trusted_clock');
    const lastTick = await tick();
    await server.start();
    await until(async () => (await tick()) !== lastTick);
    await until(async () => (await scrape(server))['queue_depth{queue="chores"}'] === 0);
    await until(async () => !(await server.external.query(BUSY)));
    await server.stop();
  }

  async function fill(server, database) {
    const guest = await server.guest();
    await say(guest, GENERAL, 'bon dia');
    await guest.post('/v1/tables', {}, { 'idempotency-key': 'key' });
    const { id } = guest;
    await database.query(`
      INSERT INTO password_guesses VALUES ('guess', now() + '1 hour');
      INSERT INTO account_codes (hash, user_id, purpose, expires_at)
        VALUES ('code', '${id}', 'verify_email', now() + '1 hour');
      INSERT INTO mail_outbox (user_id, kind, recipient, subject, expires_at)
        VALUES ('${id}', '', '', '', now() + '1 hour');
      INSERT INTO sanctions (id, user_id, kind, reason, ends_at)
        VALUES ('${id}', '${id}', 'mute', '', now());
      INSERT INTO reports (id, user_id, kind, reason, evidence)
        VALUES ('${id}', '${id}', 'user', '', '');
      INSERT INTO audit_log (actor_id, input, action) VALUES ('${id}', '{}', '')`);
    const counts = await database.query(COUNTS);
    assert.doesNotMatch(counts, /\b0\b/);
    return { guest, counts };
  }

  const runFor = (database, span) =>
    database.query(`SELECT advance_trusted_clock('0'); SELECT advance_trusted_clock('${span}')`);

  it('deletes nothing, however often the server starts with it, and is logged', async (t) => {
    const { server, database } = await open(t);
    const { guest, counts } = await fill(await server.start(), database);
    for (const days of [THIRTEEN_MONTHS, THIRTEEN_MONTHS, TEN_YEARS]) {
      await restart(server, days);
      assert.equal(await database.query(COUNTS), counts);
      const { level, gap_seconds } = await logged(server, 'clock_doubted');
      assert.deepEqual([level, Math.round(gap_seconds / DAY_SECONDS)], ['warning', days]);
    }
    clock.set(0);
    await server.start();
    await guest.refresh();
  });

  it('that jumps under a running server is doubted until it is mended', async (t) => {
    const { server, database } = await open(t);
    await server.start();
    clock.set(TEN_YEARS);
    await logged(server, 'clock_doubted');
    assert.equal(Math.round((await scrape(server)).clock_gap_seconds / DAY_SECONDS), TEN_YEARS);
    await until(() => database.query("SELECT 1 FROM trusted_clock WHERE doubted_for > '0'"));
    const trusted = Number(await database.query('SELECT extract(epoch FROM trusted_now())'));
    assert.ok(Math.abs(trusted - Date.now() / 1000) < 600);

    clock.set(0);
    await logged(server, 'clock_trusted');
    assert.equal((await scrape(server)).clock_gap_seconds, 0);
  });

  it('is believed after a week of running, but a later jump is not', async (t) => {
    const { server, database } = await open(t);
    await fill(await server.start(), database);
    const left = () =>
      database.query(`SELECT (SELECT count(*) FROM users), (SELECT count(*) FROM messages),
                             (SELECT count(*) FROM audit_log)`);
    await restart(server, THIRTEEN_MONTHS, () => runFor(database, '6 days 23 hours'));
    assert.equal(await left(), '1|1|1');

    await restart(server, TEN_YEARS, () => runFor(database, '2 hours'));
    assert.equal(await left(), '0|0|1');
  });

  it('that is slow makes nothing look old once it is mended', async (t) => {
    const { server, database } = await open(t);
    const early = await (await server.start()).guest();
    await server.stop();
    clock.set(-TEN_YEARS);
    await server.start();
    await early.refresh();
    await say(await server.guest(), GENERAL, 'bon dia');
    assert.ok((await logged(server, 'clock_doubted')).gap_seconds < 0);
    const counts = await database.query(COUNTS);
    await restart(server, 0);
    assert.equal(await database.query(COUNTS), counts);
  });

  it('deletes nothing at the start that upgrades the database', async (t) => {
    const { server, database } = await open(t);
    const daysAhead = 11 * TEN_YEARS; // since the frozen club is dated a century ahead
    clock.set(daysAhead);
    await restore(server.settings, FROZEN);
    await restart(server, daysAhead);
    await logged(server, 'clock_doubted');
    assert.match(await database.query(COUNTS), /^5\|6\|\d+\|5\|/);
  });

  for (const [kind, days] of Object.entries({ fast: THIRTEEN_MONTHS, slow: -THIRTEEN_MONTHS })) {
    it(`that is ${kind} loses no letter, and holds back none once it is mended`, async (t) => {
      const { server, database } = await open(t);
      const smtp = new MailServer({ disabledCommands: ['STARTTLS'] });
      t.after(() => smtp.close());
      const SMTP_URL = `smtp://${await smtp.listen()}`;
      Object.assign(server.settings, { SMTP_URL, SMTP_TLS: 'off', MAIL_FROM: 'club@example.org' });
      const member = await (await server.start()).member();
      const email = 'soci@example.org';
      const ask = () =>
        member.put('/v1/me/email', { email, password: member.credentials.password });

      // A relay's certificate is refused too while the clock is wrong.
      smtp.refusals.set(email, 451);
      await server.stop();
      clock.set(days);
      await server.start();
      for (let letter = 0; letter < LETTERS_AN_HOUR; letter++) await ask();
      await until(async () => !(await database.query('SELECT 1 FROM outbox WHERE attempts = 0')));
      await server.stop();

      smtp.refusals.clear();
      clock.set(0);
      await server.start();
      const { code } = await smtp.next(email);
      await ask();
      await server.anonymous.post('/v1/auth/email-verification', { code });
    });
  }

  it('costs nobody a streak, and ends no ban on the boards', async (t) => {
    const { server, database } = await open(t);
    const [player, banned] = [await (await server.start()).member(), await server.member()];
    const play = (client, days) =>
      playedOn({ settings: server.settings, database }, client, days.map(calendar.daysAgo));
    await play(player, [2, 1, 0]);
    await play(banned, [0]);
    await database.query(`INSERT INTO sanctions (id, user_id, kind, reason, ends_at)
                          VALUES ('${banned.id}', '${banned.id}', 'ban', '', now() + '30 days')`);
    await restart(server, THIRTEEN_MONTHS, () => play(player, [-THIRTEEN_MONTHS]));
    await restart(server, 0);
    const streaks = 'SELECT streak, ranked FROM daily_streaks ORDER BY streak';
    assert.equal(await database.query(streaks), '1|f\n3|t');
  });
});

describe('a statement that purges', () => {
  it('never reads the wall clock', () => {
    const purges = readdirSync(inProject('api'), { recursive: true })
      .filter((path) => path.endsWith('.sql'))
      .flatMap((path) => readFileSync(inProject(`api/${path}`), 'utf8').split(/^-- name: /m))
      .filter((text) => /^\w*purge|^\w*idle_guest/.test(text));
    assert.ok(purges.length > 10);
    const wallClock = /\bnow\(\)|current_(date|time)|_timestamp\(\)/;
    assert.deepEqual(
      purges.filter((text) => wallClock.test(text)),
      [],
    );
  });
});
