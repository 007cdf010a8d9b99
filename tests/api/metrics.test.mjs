import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { residentMegabytes } from './support/memory.mjs';
import { METRICS_TOKEN, scrape, scrapeText } from './support/metrics.mjs';
import { finishGame } from './support/play.mjs';
import { inProject, Program } from './support/program.mjs';
import { assertFailsToStart, newServer, useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const UNPACKED = inProject('build/tools/promtool');
const manual = readFileSync(inProject('docs/monitoring.md'), 'utf8');
const bearer = (token) => ({ authorization: `Bearer ${token}` });

async function promtool(args, input) {
  const program = new Program(existsSync(UNPACKED) ? UNPACKED : 'promtool', args);
  const { status, stdout, stderr } = await program.finish(input);
  assert.equal(status, 0, stdout + stderr);
}

describe('/metrics with no token set', () => {
  const server = useServer();

  it('is closed to loopback and to an admin, and says how to open it', async () => {
    const detail = /BOTIFARRA_METRICS_TOKEN, which is not set/;
    await refused(server.anonymous.get('/metrics'), 'missing_token', detail);
    await refused((await server.staff()).get('/metrics'), 'invalid_token', detail);
    await refused(server.anonymous.get('/metrics', bearer('')), 'invalid_token', detail);
  });

  it('is not opened by a token that could be guessed', async (t) => {
    const weak = newServer(t, { METRICS_TOKEN: 'secret' });
    await assertFailsToStart(weak, /METRICS_TOKEN.*16 bytes/, { status: 2 });
  });
});

describe('/metrics', () => {
  const server = useServer({ METRICS_TOKEN });

  /** How much each series grows while `action` runs. */
  async function growthOf(action) {
    const before = await scrape(server);
    await action();
    const after = await scrape(server);
    return (series) => after[series] - (before[series] ?? 0);
  }

  it('takes only its own token, which opens nothing else and is never logged', async () => {
    for (const wrong of [METRICS_TOKEN.slice(0, -1), `${METRICS_TOKEN}s`]) {
      await refused(server.anonymous.get('/metrics', bearer(wrong)), 'invalid_token');
    }
    await refused(server.anonymous.get('/v1/me', bearer(METRICS_TOKEN)), 'invalid_token');
    const headers = bearer(METRICS_TOKEN);
    const reply = await server.anonymous.request('GET', '/metrics', { headers });
    assert.equal(reply.headers['content-type'], 'text/plain; version=0.0.4; charset=utf-8');
    await server.logLineOf(reply);
    assert.ok(!server.program.stderr.includes(METRICS_TOKEN));
  });

  it("counts requests by operation and status, and never by a client's text", async () => {
    const guest = await server.guest();
    const growth = await growthOf(async () => {
      await times(30, () => guest.get('/v1/me'));
      await refused(server.anonymous.get('/v1/me'), 'missing_token');
      await refused(guest.get('/made-up'), 'not_found');
    });
    assert.equal(growth('http_requests_total{operation="getMe",status="200"}'), 30);
    assert.equal(growth('http_requests_total{operation="getMe",status="401"}'), 1);
    assert.equal(growth('http_requests_total{operation="none",status="404"}'), 1);
    assert.equal(growth('http_request_duration_seconds_count{operation="getMe"}'), 31);
    assert.ok(growth('http_request_duration_seconds_sum{operation="getMe"}') > 0);
    assert.doesNotMatch(await scrapeText(server), /made-up/);
  });

  it("counts a game's sockets, moves and journal entries", async () => {
    let game;
    const growth = await growthOf(async () => (game = await finishGame(server, { people: 2 })));
    const moves = game.spectator.updates.filter(({ events }) =>
      events.some(({ event }) => event === 'acted'),
    );
    const [person, bot] = ['person', 'bot'].map((by) => growth(`moves_total{by="${by}"}`));
    assert.ok(person >= 24 && bot >= 24);
    assert.equal(person + bot, moves.length);
    assert.equal(growth('move_duration_seconds_count'), person);
    assert.ok(growth('journal_batch_entries_sum') >= moves.length);
    assert.equal(
      growth('journal_batch_duration_seconds_count'),
      growth('journal_batch_entries_count'),
    );
    assert.deepEqual(['tables', 'sockets', 'sockets_opened_total'].map(growth), [1, 3, 3]);

    for (const { socket } of [...game.players, game.spectator]) socket.drop();
    await until(async () => (await scrape(server)).sockets === 0);
  });

  it('shows every queue empty once nothing is happening', async () => {
    const depths = async () =>
      Object.entries(await scrape(server)).filter(([series]) => /^queue_depth/.test(series));
    assert.ok((await depths()).length >= 15);
    await until(async () => (await depths()).every(([, depth]) => depth === 0));
  });

  it('agrees with the kernel about the process', async () => {
    const descriptors = () => readdirSync(`/proc/${server.program.child.pid}/fd`).length;
    await until(async () => (await scrape(server)).process_open_fds === descriptors());
    const metrics = await scrape(server);
    const ratio = metrics.process_resident_memory_bytes / 1e6 / residentMegabytes(server);
    assert.ok(ratio > 0.9 && ratio < 1.1, `${ratio}`);
    const { version } = server.log.find(({ event }) => event === 'listening');
    assert.equal(metrics[`build_info{version="${version}"}`], 1);
    assert.equal(metrics.ready, 1);
  });

  it('is accepted by promtool', async () => {
    await promtool(['check', 'metrics'], await scrapeText(server));
  });

  it('has each metric in the manual, which names no other', async () => {
    const types = (await scrapeText(server)).matchAll(/^# TYPE (\w+)/gm);
    const published = [...types].map(([, name]) => name);
    assert.deepEqual(
      published.filter((name) => !manual.includes(`\`${name}\``)),
      [],
    );
    const named = manual.match(/\b(botifarra|process)_\w+/g);
    assert.deepEqual(
      named.filter((name) => !published.includes(name.replace(/_bucket$/, ''))),
      [],
    );
  });

  it("has a scrape's settings and alerts in the manual that promtool accepts", async () => {
    const [config, rules] = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml);
    writeFileSync(join(server.folder, 'metrics-token'), METRICS_TOKEN);
    for (const [kind, yaml] of Object.entries({ config, rules })) {
      writeFileSync(join(server.folder, kind), yaml);
      await promtool(['check', kind, join(server.folder, kind)]);
    }
  });
});
