// A PostgreSQL with so many games, and all else in proportion.
//   SCALE_GAMES=20000   sets the largest size
//   SCALE_KEEP=folder   keeps what is filled there, so that later runs of that day only copy it
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { setPars } from '../../api/support/duplicate.mjs';
import { Cluster, tool } from '../../api/support/postgres.mjs';
import { Server } from '../../api/support/server.mjs';
import { Championship } from '../../api/support/tournaments.mjs';
import * as community from './community.mjs';
import * as daily from './daily.mjs';
import * as duplicate from './duplicate.mjs';
import { seed, sizes } from './games.mjs';
import { CROWD, daysAgo, ZONE } from './ids.mjs';
import { BULK, patient } from './patient.mjs';
import * as people from './people.mjs';
import { playSamples } from './samples.mjs';

export const GAMES = Number(process.env.SCALE_GAMES ?? 1_000_000);
export const SMALL = 1000;
const GAMES_FOR_EACH_ACCOUNT = 10;
const REGULARS_GAMES = 5000;
const NOTES = 'filled.json';
const HURRIED = ['--fsync=off', '--full_page_writes=off', '--max_wal_size=8GB', '--autovacuum=off'];

assert.ok(GAMES >= 10_000 && GAMES % 10_000 === 0, 'SCALE_GAMES: give a multiple of 10000');

/** A server on a cluster that it does not manage, which the tests' helpers can look into. */
export class ServerOn extends Server {
  #database;

  constructor(database, settings) {
    super({ DATABASE_URL: database.url, ...settings });
    this.#database = database;
  }

  get database() {
    return this.#database;
  }
}

/** What the bulk rows copy from rows that the server has made itself. */
async function makeTemplates(database) {
  const server = new ServerOn(database);
  try {
    const samples = await playSamples(await server.start());
    const credentials = { username: 'Plantilla', password: people.PASSWORD };
    await server.anonymous.post('/v1/auth/register', credentials);
    const passwordHash = await database.query('SELECT max(password_hash) FROM users');
    const championship = await Championship.create(await server.guest(), { listed: true });
    await setPars(server, daysAgo(0));
    return { samples, passwordHash, championship: championship.id, rules: samples[2].rules };
  } finally {
    await server.remove();
  }
}

/** Gives the number of `hands` in the games, and the `bytes` that each table takes for them. */
async function fill(cluster, games) {
  const database = patient(cluster.database);
  const plan = {
    ...(await makeTemplates(cluster.database)),
    games,
    accounts: Math.max(games / GAMES_FOR_EACH_ACCOUNT, CROWD.size),
    regularsGames: Math.min(REGULARS_GAMES, games / 4),
  };
  const hands = await seed(database, plan);
  const bytes = await sizes(database);
  const regulars = [people.PEOPLE.heavy.id, people.PEOPLE.twin.id];
  await daily.seed(database, { results: games, accounts: plan.accounts, regulars });
  const rest = [
    ...community.statements(plan),
    duplicate.statement(plan),
    ...people.statements(plan),
  ];
  for (const statement of rest) await database.query(`${BULK} ${statement}`);
  await database.query(`
    UPDATE clubs c SET members = (SELECT count(*) FROM club_members WHERE club_id = c.id);
    SELECT count_past_activity('${ZONE}', NULL);
    VACUUM ANALYZE`);
  return { games, hands, bytes };
}

const run = promisify(execFile);

/** It waits for the disk, so that no commit that is timed has to. */
async function copy(from, to) {
  await run('cp', ['-aT', from, to]);
  await run('sync', ['--file-system', to]);
}

/** Stops it. Its log has grown to more than its data. */
async function stopWithShortLog(cluster) {
  await cluster.stop();
  const { uid, gid } = statSync(cluster.folder);
  await run(tool('pg_resetwal'), [cluster.folder], { uid, gid, cwd: '/' });
}

/** A running cluster with PostgreSQL's defaults and these `flags`. It also has the `notes` of fill(). */
export async function filledCluster(games, flags = []) {
  const keep = process.env.SCALE_KEEP;
  const kept = keep && join(keep, `${daysAgo(0)}-${games}`);
  const cluster = new Cluster(HURRIED);
  try {
    if (kept && existsSync(join(kept, NOTES))) {
      await copy(kept, cluster.folder);
    } else {
      console.log(`Filling a database of ${games.toLocaleString('en')} games`);
      await cluster.create();
      const notes = await fill(cluster, games);
      await stopWithShortLog(cluster);
      writeFileSync(join(cluster.folder, NOTES), JSON.stringify(notes));
      if (kept) {
        mkdirSync(keep, { recursive: true });
        await copy(cluster.folder, kept);
      }
    }
    cluster.flags = flags;
    await cluster.start();
  } catch (error) {
    await cluster.remove();
    throw error;
  }
  return Object.assign(cluster, { notes: JSON.parse(readFileSync(join(cluster.folder, NOTES))) });
}
