// The routes that read what has piled up, on a large database and on one a tenth of its size.
//   SCALE_GAMES=20000 node tests/bench/scale.mjs   tries it small
import assert from 'node:assert/strict';
import { Client, exchange } from '../api/support/client.mjs';
import { Cluster } from '../api/support/postgres.mjs';
import { Server } from '../api/support/server.mjs';
import * as daily from './scale/daily.mjs';
import { seed, sizes } from './scale/games.mjs';
import * as history from './scale/history.mjs';
import { patient } from './scale/patient.mjs';
import { playSamples } from './scale/samples.mjs';

const GAMES = Number(process.env.SCALE_GAMES ?? 1_000_000);
const GAMES_FOR_EACH_ACCOUNT = 10;
const REGULARS_GAMES = Math.min(5000, GAMES / 20);
const CALLS = 101;
const WARM_UP_CALLS = 30;
const TARGET_MS = 10;
const TARGET_GROWTH = 2;
const TARGET_BYTES = 400;
const BASELINE = { name: '/v1/me, the baseline', call: (client) => client.get('/v1/me') };

assert.ok(GAMES >= 20_000 && GAMES % 100 === 0, 'SCALE_GAMES: give whole hundreds, from 20000');

/** Without the contract's checks, which take longer than the server does. */
class BareClient extends Client {
  request(method, path, { body, headers } = {}) {
    return exchange(this.server.url, method, path, {
      payload: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${this.token}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }
}

/** On a cluster of its own, which stays up while the server is stopped for the seeding. */
class SeededServer extends Server {
  cluster = new Cluster();

  get database() {
    return this.cluster.database;
  }

  async create() {
    await this.cluster.create();
    this.settings.DATABASE_URL = this.database.url;
    await this.start();
  }

  async remove() {
    await super.remove().finally(() => this.cluster.remove());
  }
}

async function fill(server, games, samples) {
  const guests = await server.guests(1 + WARM_UP_CALLS + CALLS);
  const callers = guests.map(({ login }) => new BareClient(server, login));
  const accounts = games / GAMES_FOR_EACH_ACCOUNT;
  const database = patient(server.database);
  const start = performance.now();
  await server.stop();
  const hands = await seed(database, {
    games,
    accounts,
    callers,
    samples,
    regularsGames: REGULARS_GAMES,
  });
  await daily.seed(database, { results: games });
  await database.query('CHECKPOINT');
  await server.start();
  console.log(
    `Seeded ${count(games)} games in ${Math.round((performance.now() - start) / 1000)} s`,
  );
  const [regular, ...ordinary] = callers;
  return { server, regular, ordinary, hands };
}

/** One for each world. They take turns, so that a busy moment slows both. */
async function medians(route, worlds) {
  const times = worlds.map(() => []);
  for (let call = 0; call < WARM_UP_CALLS + CALLS; call++) {
    for (const [at, { server, regular, ordinary }] of worlds.entries()) {
      const client = route.regular ? regular : ordinary[call];
      await route.prepare?.(client);
      const start = performance.now();
      await route.call(client, server);
      if (call >= WARM_UP_CALLS) times[at].push(performance.now() - start);
    }
  }
  return times.map((some) => some.sort((a, b) => a - b)[CALLS >> 1]);
}

const verdict = (met) => (met ? 'met' : 'MISSED');
const count = (number) => number.toLocaleString('en');

function printRow(name, ...cells) {
  console.log(name.padEnd(40) + cells.map((cell) => cell.padStart(11)).join(''));
}

async function reportRoutes(worlds) {
  const accounts = count(GAMES / GAMES_FOR_EACH_ACCOUNT);
  console.log(`${accounts} accounts, ${count(GAMES)} games and as many daily results`);
  console.log(`Median of ${CALLS} calls. A regular has about ${count(REGULARS_GAMES)} games.`);
  console.log(`Targets: within ${TARGET_MS} ms, and within ${TARGET_GROWTH} times a tenth's time.`);
  printRow('', 'a tenth, ms', 'whole, ms', 'growth', '× baseline', 'targets');
  let baseline;
  for (const route of [BASELINE, ...history.routes, ...daily.routes]) {
    const [tenth, whole] = await medians(route, worlds);
    baseline ??= whole;
    const figures = [tenth, whole, whole / tenth, whole / baseline].map((it) => it.toFixed(2));
    printRow(route.name, ...figures, verdict(whole <= TARGET_MS && whole <= TARGET_GROWTH * tenth));
  }
}

async function reportBytes({ server, hands }) {
  const tables = await sizes(server.database);
  const total = tables.reduce((sum, [, bytes]) => sum + bytes, 0) / hands;
  console.log(
    `A finished hand: ${total.toFixed(0)} bytes, at ${(hands / GAMES).toFixed(1)} hands a game`,
  );
  console.log(
    `  ${tables.map(([name, bytes]) => `${name} ${(bytes / hands).toFixed(0)}`).join(', ')}`,
  );
  console.log(`  target, under ${TARGET_BYTES} bytes: ${verdict(total < TARGET_BYTES)}`);
}

const [small, large] = [new SeededServer(), new SeededServer()];
try {
  for (const server of [small, large]) await server.create();
  const samples = await playSamples(small);
  const worlds = [await fill(small, GAMES / 10, samples), await fill(large, GAMES, samples)];
  await reportRoutes(worlds);
  await reportBytes(worlds[1]);
} finally {
  await Promise.all([small.remove(), large.remove()]);
}
