// People come and go for so many minutes. It fails unless the server's memory and descriptors stay
// flat, and unless it has let go of every socket and table once they have all left.
//   node soak.mjs MINUTES
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { METRICS_TOKEN, scrape } from '../api/support/metrics.mjs';
import { Server } from '../api/support/server.mjs';
import { BEHIND_PROXY, Visitor } from '../api/support/visitor.mjs';
import { until } from '../api/support/wait.mjs';
import { VISITS } from './visits.mjs';

const MINUTES = Number(process.argv[2]);
const SAMPLES = 240;
const PAUSE_MS = 1000;
const ADDRESSES = 100;
/** How much the last quarter of the run may exceed the second. The first is for warming up. */
const ALLOWED_GROWTH = { megabytes: 1, descriptors: 2, connections: 16 };

/** The server as one visit sees it, so that what the visit opened can be closed after it. */
function forOneVisit(server) {
  const seen = { connections: new Set(), noteSecrets() {} };
  for (const field of ['url', 'contract', 'faults']) seen[field] = server[field];
  seen.guest = () => Visitor.signUp(seen, randomInt(ADDRESSES));
  seen.guests = (count) => Promise.all(Array.from({ length: count }, seen.guest));
  seen.anonymous = new Visitor(seen, randomInt(ADDRESSES));
  return seen;
}

async function repeat(visit, server, run) {
  let count = 0;
  for (; !run.isOver; count++) {
    const seen = forOneVisit(server);
    await visit(seen).finally(() => seen.connections.forEach((connection) => connection.drop()));
    await sleep(PAUSE_MS);
  }
  return `${count} ${visit.name}`;
}

async function sample(server) {
  const metrics = await scrape(server);
  const { sockets, tables, http_connections: connections } = metrics;
  const megabytes = metrics.process_resident_memory_bytes / 1e6;
  // Those of clients come and go, and are checked apart.
  const descriptors = metrics.process_open_fds - sockets - connections;
  return { megabytes, descriptors, sockets, connections, tables };
}

function medians(samples) {
  const median = (name) => samples.map((it) => it[name]).sort((a, b) => a - b)[samples.length >> 1];
  return Object.fromEntries(Object.keys(samples[0]).map((it) => [it, +median(it).toFixed(2)]));
}

async function measureQuarters(server, run) {
  const start = Date.now();
  const quarters = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const samples = [];
    while (samples.length < SAMPLES / 4 && !run.isOver) {
      const taken = (quarter * SAMPLES) / 4 + samples.push(await sample(server));
      await sleep(Math.max(0, start + (taken / SAMPLES) * MINUTES * 60_000 - Date.now()));
      server.check();
    }
    if (run.isOver) break;
    quarters.push(medians(samples));
    console.log(`quarter ${quarter + 1}, medians: ${JSON.stringify(quarters.at(-1))}`);
  }
  run.isOver = true;
  return quarters;
}

async function assertAllLetGo(server, last) {
  const isEmpty = ({ sockets, tables }) => sockets === 0 && tables === 0;
  await until(async () => isEmpty(await sample(server)));
  const after = await sample(server);
  console.log(`after everybody left: ${JSON.stringify(after)}`);
  assert.ok(after.descriptors <= last.descriptors + ALLOWED_GROWTH.descriptors);
}

async function soak(server, run) {
  const [quarters, ...visits] = await Promise.all([
    measureQuarters(server, run),
    ...Object.values(VISITS).map((visit) => repeat(visit, server, run)),
  ]);
  const metrics = await scrape(server);
  const moves = metrics['moves_total{by="person"}'] + metrics['moves_total{by="bot"}'];
  console.log(`${visits.join(', ')}; ${metrics.sockets_opened_total} sockets, ${moves} moves`);
  await assertAllLetGo(server, quarters[3]);
  for (const [name, allowed] of Object.entries(ALLOWED_GROWTH)) {
    const growth = quarters[3][name] - quarters[1][name];
    console.log(`${name} grew by ${+growth.toFixed(2)}; ${allowed} is allowed`);
    assert.ok(growth <= allowed, `the server's ${name} are not flat`);
  }
}

assert.ok(MINUTES >= 1, 'MINUTES must be a number of at least 1');
const progress = { isOver: false };
const settings = { RATE_LIMITS: 'on', PACE_MS: 50, LOG_LEVEL: 'warning', METRICS_TOKEN };
const subject = new Server({ ...BEHIND_PROXY, ...settings });
try {
  await soak(await subject.start(), progress);
} finally {
  progress.isOver = true;
  await subject.remove();
}
