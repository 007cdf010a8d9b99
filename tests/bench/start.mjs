// How long the server takes to be ready, beside PostgreSQL alone, and its memory when idle.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { exchange } from '../api/support/client.mjs';
import { Cluster } from '../api/support/postgres.mjs';
import { Server } from '../api/support/server.mjs';

const ROUNDS = 5;
/** Long enough for the periodic jobs that follow a start. */
const IDLE_MS = 2000;
const TARGET_SECONDS = 3;
const TARGET_MEGABYTES = 25;

async function secondsOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

async function measurePostgres() {
  const cluster = new Cluster();
  try {
    const bareFirst = await secondsOf(() => cluster.create());
    await cluster.stop();
    return { bareFirst, bareLater: await secondsOf(() => cluster.start()) };
  } finally {
    await cluster.remove();
  }
}

async function becomeReady(server) {
  assert.ok(await server.launch(), server.program.stderr);
  assert.equal((await exchange(server.url, 'GET', '/readyz')).status, 200);
}

function residentMegabytes(pid) {
  const [, kibibytes] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return (kibibytes * 1024) / 1e6;
}

async function measureServer() {
  const server = new Server({ RATE_LIMITS: 'on' });
  try {
    const first = await secondsOf(() => becomeReady(server));
    await sleep(IDLE_MS);
    const megabytes = residentMegabytes(server.program.child.pid);
    await server.stop();
    return { first, megabytes, later: await secondsOf(() => becomeReady(server)) };
  } finally {
    await server.remove();
  }
}

const rounds = [];
while (rounds.length < ROUNDS) {
  rounds.push({ ...(await measurePostgres()), ...(await measureServer()) });
}
const median = (name) => rounds.map((round) => round[name]).sort((a, b) => a - b)[ROUNDS >> 1];

function reportStart(title, seconds, baseline, baselineName) {
  const ratio = (seconds / baseline).toFixed(2);
  console.log(
    `${title}: ${seconds.toFixed(2)} s, ${ratio} times ${baselineName} (${baseline.toFixed(2)} s)`,
  );
}

function reportTarget(value, target, unit) {
  console.log(`  target, under ${target} ${unit}: ${value < target ? 'met' : 'MISSED'}`);
}

console.log(`The server's start, to a 200 from /readyz (median of ${ROUNDS})`);
reportStart('first start', median('first'), median('bareFirst'), 'initdb and postgres alone');
reportTarget(median('first'), TARGET_SECONDS, 's');
reportStart('later start', median('later'), median('bareLater'), 'postgres alone');
console.log(`idle memory: ${median('megabytes').toFixed(1)} MB resident, PostgreSQL aside`);
reportTarget(median('megabytes'), TARGET_MEGABYTES, 'MB');
