// How fast pushes go out, alone and beside a service that never answers; and what looking for turns
// to push costs the tables' thread. The stand-in shares the machine, and checks and decrypts every
// push, so the rate is the least that the server can do.
// Usage: node tests/bench/push.mjs [DEVICES] [TABLES] [STUCK]
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isMyTurn } from '../api/support/play.mjs';
import { postmasterOf } from '../api/support/postgres.mjs';
import { held, PushServices } from '../api/support/push.mjs';
import { Server } from '../api/support/server.mjs';
import { chatWith, say } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
import { figure, inRounds } from './load/figures.mjs';
import { inBatches } from './load/servers.mjs';
import { cpuSeconds, familyCpuSeconds } from './load/usage.mjs';

const [DEVICES = 2000, TABLES = 2000, STUCK = 4000] = process.argv.slice(2).map(Number);
const ROUNDS = 3;
const WATCHED_SECONDS = 10;

const push = await new PushServices().start();
const server = new Server(push.webSettings);

async function crowdAt(origin, count) {
  return inBatches(count, async () => {
    const client = await server.guest();
    return Object.assign(client, { device: await push.subscribe(client, 'web', origin) });
  });
}

const cpu = () => ({
  server: cpuSeconds(server.program.child.pid),
  database: familyCpuSeconds(postmasterOf(server.clusterFolder).pid),
});

/** Queues a push for each, in that order, to wait until it is released. */
async function queueFor(people) {
  const [friend, unwritten] = [await server.guest(), [...people]];
  for (const { device } of people) device.requests.length = 0;
  await held(server, () =>
    inBatches(people.length, () => say(friend, chatWith(unwritten.shift()), 'Hola')),
  );
}

/** A push to each of `quick`, timed from the first to arrive. Those to `stuck` are ahead of them. */
async function deliver(quick, stuck) {
  const { database } = server;
  let endSilence;
  const lateAnswer = new Promise((resolve) => (endSilence = () => resolve({ status: 201 })));
  for (const { device } of stuck) device.answers = [lateAnswer];
  await queueFor([...stuck, ...quick]);
  await database.query('UPDATE outbox SET next_attempt_at = created_at');
  const before = cpu();
  const hasArrived = ({ device }) => device.requests.length > 0;
  await until(() => [quick, stuck].some((people) => people.some(hasArrived)));
  const start = performance.now();
  await until(() => (push.check(), quick.every(hasArrived)));
  const perSecond = (1000 * quick.length) / (performance.now() - start);
  const after = cpu();
  assert.equal(stuck.some(hasArrived), stuck.length > 0, 'the silent service was not called');

  // So that nothing of this round is under way in the next.
  endSilence();
  await until(async () => (await database.query('SELECT count(*) FROM outbox')) === '0');
  const costOf = (part) => ((after[part] - before[part]) * 1e6) / quick.length;
  return { perSecond, serverUs: costOf('server'), databaseUs: costOf('database') };
}

/** Milliseconds that the tables' thread runs in each second. */
async function loopLoad() {
  const tasks = `/proc/${server.program.child.pid}/task`;
  const read = (task, name) => readFileSync(`${tasks}/${task}/${name}`, 'utf8');
  const loop = readdirSync(tasks).find((task) => read(task, 'comm') === 'loop\n');
  const before = parseInt(read(loop, 'schedstat'));
  await setTimeout(1000 * WATCHED_SECONDS);
  return (parseInt(read(loop, 'schedstat')) - before) / 1e6 / WATCHED_SECONDS;
}

try {
  await server.start();
  const quick = await crowdAt(push.url, DEVICES);
  const stuck = await crowdAt(await push.listen(), STUCK);
  const [alone, beside] = await inRounds(ROUNDS, [
    () => deliver(quick, []),
    () => deliver(quick, stuck),
  ]);
  await server.database.query('DELETE FROM push_subscriptions');
  figure('Web Pushes', alone.perSecond, ' a second');
  figure("the server's CPU for one", alone.serverUs, ' µs');
  figure("PostgreSQL's", alone.databaseUs, ' µs');
  const share = beside.perSecond / alone.perSecond;
  figure(`behind ${stuck.length} to a silent service`, share, ' of that rate');
  const putOff = server.log.filter(({ event }) => event === 'push_web_deferred');
  console.log(`put off, and sent again: ${putOff.length}`, new Set(putOff.map((it) => it.detail)));

  const players = await inBatches(TABLES, async () => {
    const client = await server.guest();
    const table = await client.post('/v1/tables', {
      visibility: 'public',
      rules: { turn_seconds: 3600 },
    });
    return client.watch(table);
  });
  const waiting = await loopLoad();
  const unstarted = [...players];
  await inBatches(TABLES, async () => {
    const watch = unstarted.pop();
    await watch.client.at(watch.table, 'start');
    await watch.until(isMyTurn);
  });
  figure(`the tables' thread, with ${TABLES} tables that wait to start`, waiting, ' ms a second');
  figure('and with each on a turn', await loopLoad(), ' ms a second');
} finally {
  await server.remove();
  await push.stop();
}
