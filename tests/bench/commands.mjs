// `backup`, `restore`, `verify` and the upgrade from 1.0.0, on a filled database.
// scale/filled.mjs has its settings.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { longGame } from '../api/support/offline.mjs';
import { postmasterOf, tool } from '../api/support/postgres.mjs';
import {
  botifarra,
  inProject,
  makeFolder,
  Program,
  removeFolder,
} from '../api/support/program.mjs';
import { until } from '../api/support/wait.mjs';
import { figure } from './load/figures.mjs';
import { cpuSeconds, familyCpuSeconds, peakResidentBytes } from './load/usage.mjs';
import { filledCluster, GAMES, ServerOn } from './scale/filled.mjs';
import { idOf } from './scale/ids.mjs';
import { BULK, patient } from './scale/patient.mjs';

const PATIENCE_MS = 3_600_000;
const PSQL = ['-Xq', '--set=ON_ERROR_STOP=1'];
/** The tables that 1.0.0 keeps about itself, and the rows of others that it could not have. */
const ITS_OWN = [
  'account_parts',
  'botifarra_objects',
  'journal_beats',
  'nodes',
  'schema_migrations',
];
const WITHIN_ITS_CHECKS = { sanctions: `kind <> 'warning'` };

/**
 * Until the program has ended well, or `isDone`: the `seconds`, the `cpuSeconds` that it and
 * PostgreSQL used, and its peak in `megabytes`.
 */
async function run(program, isDone = () => false) {
  const [{ pid }, postmaster] = [program.child, postmasterOf(cluster.folder).pid];
  const [start, before] = [performance.now(), familyCpuSeconds(postmaster)];
  let [peak, own] = [0, 0];
  await until(() => {
    const resident = peakResidentBytes(pid);
    if (resident) [peak, own] = [resident, cpuSeconds(pid)];
    return !program.running || isDone();
  }, PATIENCE_MS);
  assert.ok(program.running || program.status === 0, program.stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: own + familyCpuSeconds(postmaster) - before,
    megabytes: peak / 1e6,
  };
}

function report(title, used, [name, baseline] = []) {
  const shown = (field) =>
    `${used[field].toFixed(1)} s${baseline ? ` (${(used[field] / baseline[field]).toFixed(2)} times ${name})` : ''}`;
  console.log(
    `${title}: ${shown('seconds')}; CPU ${shown('cpuSeconds')}; ${used.megabytes.toFixed(0)} MB resident at most`,
  );
}

/** Each copy takes gigabytes. */
const drop = (cluster, { url }) =>
  cluster.database.query(`DROP DATABASE ${new URL(url).pathname.slice(1)}`);

async function assertHasEveryGame(database) {
  assert.equal(await patient(database).query('SELECT count(*) FROM archives'), `${GAMES}`);
}

/** Gives the time of the baseline's restore. */
async function timeBackupAndRestore(cluster, folder) {
  const [ours, theirs] = [join(folder, 'backup'), join(folder, 'dump')];
  const { url } = cluster.database;
  const dump = await run(new Program(tool('pg_dump'), ['--file', theirs, url]));
  report('backup', await run(botifarra(['backup', ours], { DATABASE_URL: url })), [
    'pg_dump',
    dump,
  ]);
  figure('  its file', statSync(ours).size / 1e6, ' MB');
  report('restore --check', await run(botifarra(['restore', ours, '--check'])));

  const loaded = await cluster.newDatabase();
  const load = await run(new Program(tool('psql'), [...PSQL, '--file', theirs, loaded.url]));
  await drop(cluster, loaded);
  const restored = await cluster.newDatabase();
  const restore = await run(botifarra(['restore', ours], { DATABASE_URL: restored.url }));
  await assertHasEveryGame(restored);
  await drop(cluster, restored);
  report('restore', restore, ["psql with pg_dump's file", load]);
  return load;
}

async function timeVerify(cluster, folder) {
  const server = new ServerOn(cluster.database);
  try {
    const guest = await (await server.start()).guest();
    const longest = await guest.post('/v1/me/offline-games', { data: longGame(500) });
    const played = await guest.get(`/v1/games/${idOf('game', 0)}`);
    for (const record of [played, await guest.get(`/v1/games/${longest.id}`)]) {
      const file = join(folder, 'record.json');
      writeFileSync(file, JSON.stringify(record));
      // Its own exit is awaited, since it ends sooner than run() looks again.
      const start = performance.now();
      const { status, stderr } = await botifarra(['verify', file]).finish();
      assert.equal(status, 0, stderr);
      figure(`verify, ${record.hands.length} hands`, performance.now() - start, ' ms');
    }
  } finally {
    await server.remove();
  }
}

async function copyRows(from, to, { table, columns }) {
  const rows = `SELECT ${columns} FROM ${table} WHERE ${WITHIN_ITS_CHECKS[table] ?? true}`;
  const reader = spawn(tool('psql'), [...PSQL, '-c', `COPY (${rows}) TO STDOUT`, from.url], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const writer = spawn(
    tool('psql'),
    [...PSQL, '-c', BULK, '-c', `COPY ${table} (${columns}) FROM STDIN`, to.url],
    { stdio: [reader.stdout, 'ignore', 'inherit'] },
  );
  const ends = await Promise.all([reader, writer].map((child) => once(child, 'exit')));
  assert.deepEqual(
    ends.map(([status]) => status),
    [0, 0],
    `${table} was not copied`,
  );
}

/** The schema that 1.0.0 left, with all the rows and columns of the filled database that it has room for. */
async function asLeftByFirstRelease(cluster) {
  const old = await cluster.newDatabase();
  await old.query(
    readFileSync(inProject('tests/compatibility/releases/1.0.0/database.sql'), 'utf8'),
  );
  const tables = JSON.parse(
    await old.query(`
      SELECT json_agg(listed) FROM (
        SELECT table_name AS table, string_agg(quote_ident(column_name), ', ') AS columns
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND is_generated = 'NEVER'
          AND table_name <> ALL ('{${ITS_OWN}}')
        GROUP BY table_name) AS listed`),
  );
  await old.query(`TRUNCATE ${tables.map(({ table }) => table)}`);
  for (const table of tables) await copyRows(cluster.database, old, table);
  await patient(old).query('VACUUM ANALYZE');
  return old;
}

async function timeUpgrade(old, load) {
  const program = botifarra(['serve'], { DATABASE_URL: old.url, LISTEN: '127.0.0.1:0' });
  try {
    const upgrade = await run(program, () => program.stdout.includes('is ready'));
    await assertHasEveryGame(old);
    report('the first start on a database of 1.0.0', upgrade, ["psql with pg_dump's file", load]);
  } finally {
    await program.signal('SIGTERM');
  }
}

const cluster = await filledCluster(GAMES);
const folder = makeFolder();
try {
  console.log(`Commands, with ${GAMES.toLocaleString('en')} games and all else in proportion`);
  const load = await timeBackupAndRestore(cluster, folder);
  await timeUpgrade(await asLeftByFirstRelease(cluster), load);
  await timeVerify(cluster, folder);
} finally {
  removeFolder(folder);
  await cluster.remove();
}
