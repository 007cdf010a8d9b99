// Runs every test file, and then fails if some part of the contract went unexercised.
//   npm test                    all of them
//   npm test -- tables clocks   only tables.test.mjs and clocks.test.mjs
//   npm test -- browser/shell   only browser/shell.test.mjs
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { unexercised } from './coverage.mjs';
import { initdb, stopStrayCluster } from './postgres.mjs';
import { inProject, makeFolder, removeFolder } from './program.mjs';
import { until } from './wait.mjs';

const folder = inProject('tests');
const topics = process.argv.slice(2);
const testsIn = (kind) =>
  readdirSync(join(folder, kind))
    .filter((name) => name.endsWith('.test.mjs'))
    .map((name) => join(kind, name));
const names = topics.length
  ? topics.map((topic) => `${topic.includes('/') ? '' : 'api/'}${topic}.test.mjs`)
  : ['chaos', 'api', 'browser'].flatMap(testsIn);

const scratch = makeFolder();
const notes = join(scratch, 'coverage');
mkdirSync(notes);
const blank = join(scratch, 'blank');
await initdb(blank);

// More files than cores, since many of them wait on the server's clocks.
const concurrency = Math.min(2 * availableParallelism(), 8);
const runner = spawn(
  process.execPath,
  ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`, ...names],
  {
    cwd: folder,
    stdio: 'inherit',
    detached: true,
    env: { ...process.env, TMPDIR: scratch, CONTRACT_COVERAGE: notes, BLANK_CLUSTER: blank },
  },
);

/** Signals the runner and all that it started. False if none of them is left. */
function signalGroup(signal) {
  try {
    return process.kill(-runner.pid, signal);
  } catch {
    return false;
  }
}

// An interrupted run leaves no server behind either.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => signalGroup('SIGINT'));
const [status] = await once(runner, 'exit');
signalGroup('SIGINT');
await until(() => !signalGroup(0)).catch(() => signalGroup('SIGKILL'));

const missing = status === 0 && topics.length === 0 ? unexercised(notes) : [];
for (const name of missing) console.error(`✖ no test exercises ${name}`);
process.exitCode = status === 0 && missing.length === 0 ? 0 : 1;

for (const name of readdirSync(scratch)) await stopStrayCluster(join(scratch, name, 'postgres'));
removeFolder(scratch);
