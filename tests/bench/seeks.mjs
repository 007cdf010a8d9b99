// How soon a crowd that waits for rated games is seated. Each seeker has a real socket.
// Usage: node tests/bench/seeks.mjs [SEEKERS]
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { exchange } from '../api/support/client.mjs';
import { until } from '../api/support/wait.mjs';
import { figure, median } from './load/figures.mjs';
import { Botifarra, inBatches, withServers } from './load/servers.mjs';

const [SEEKERS = 10_000] = process.argv.slice(2).map(Number);
const ROUNDS = 5;

/** A third want each variant, a fifth have a partner, ratings vary, and everybody blocks somebody. */
const PEOPLE = `
  CREATE TABLE crowd AS
  SELECT n, id, (ARRAY['lliure', 'obligada', NULL])[1 + (n - 1) / 20 % 3] AS variant,
         CASE WHEN n % 10 = 1 THEN lead(id) OVER byn WHEN n % 10 = 2 THEN lag(id) OVER byn END AS partner,
         lead(id, 7) OVER byn AS blocked
  FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM users) AS u WINDOW byn AS (ORDER BY n);
  UPDATE users SET kind = 'registered', password_hash = 'none';
  INSERT INTO ratings SELECT id, 25, 8, 800 + 400 * (random() + random() + random()), 1, 0 FROM crowd;
  INSERT INTO blocks SELECT id, blocked FROM crowd WHERE blocked IS NOT NULL;
  ANALYZE`;

let seatedAt = [];

async function connect(server) {
  const { id, token } = await server.guest();
  const headers = { authorization: `Bearer ${token}` };
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/v1/ws`, { headers });
  await once(socket, 'message');
  socket.on('message', (frame) => frame.includes('seek_found') && seatedAt.push(performance.now()));
  return { id, headers, socket };
}

/** Seconds from the end of `seek` until all are told but the few whom nobody near can play with. */
async function timeSeating(server, seek) {
  // Nobody comes to the last round's tables, and calling them off would be timed with this one.
  await server.database.query('UPDATE tables SET starts_at = NULL; DELETE FROM seeks');
  await setTimeout(1000 + 1000 * Math.random());
  seatedAt = [];
  await seek();
  const start = performance.now();
  await until(() => seatedAt.length >= SEEKERS * 0.998);
  return (seatedAt.at(-1) - start) / 1000;
}

await withServers([new Botifarra()], async (server) => {
  const { database } = server;
  const crowd = await inBatches(SEEKERS, () => connect(server));
  await database.query(PEOPLE);

  const atOnce = [];
  while (atOnce.length < ROUNDS) {
    const all = 'INSERT INTO seeks SELECT id, variant, partner FROM crowd';
    atOnce.push(await timeSeating(server, () => database.query(all)));
  }
  console.log(`${SEEKERS} seekers; ${seatedAt.length} were told of a table in the last round`);
  figure('all at one instant, median', median(atOnce), ' s', { atMost: 2 });
  figure('all at one instant, slowest', Math.max(...atOnce), ' s', { atMost: 2 });

  const waiting = [...crowd];
  const afterLast = await timeSeating(server, async () => {
    const start = performance.now();
    await inBatches(SEEKERS, async () => {
      const { status } = await exchange(server.url, 'PUT', '/v1/me/seek', waiting.pop());
      assert.equal(status, 200);
    });
    figure('asking by REST', (1000 * SEEKERS) / (performance.now() - start), ' a second');
  });
  figure('seated after the last has asked', afterLast, ' s', { atMost: 2 });
  for (const { socket } of crowd) socket.terminate();
});
