// Runs one test file in a process group of its own, and leaves none of that group behind.
import { once } from 'node:events';
import { inProject, Program } from './program.mjs';
import { until } from './wait.mjs';

const groups = new Set();

/** False if none of the group is left. */
function signalGroup(leader, signal) {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

export function interruptTestFiles() {
  for (const leader of groups) signalGroup(leader, 'SIGINT');
}

/** `name` is a path under tests/. A file that runs no test, and skips none, has not passed. */
export async function runTestFile(name, env) {
  const startedAt = performance.now();
  const options = { cwd: inProject('tests'), detached: true, env };
  const program = new Program(process.execPath, ['--test-reporter=spec', name], options);
  const leader = program.child.pid;
  groups.add(leader);
  await once(program.child, 'exit');
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  signalGroup(leader, 'SIGINT');
  await until(() => !signalGroup(leader, 0)).catch(() => signalGroup(leader, 'SIGKILL'));
  groups.delete(leader);

  const { status, stdout, stderr } = await program.finish();
  const count = (kind) => Number(new RegExp(`^ℹ ${kind} (\\d+)$`, 'm').exec(stdout)?.[1] ?? 0);
  const [passed, skipped] = [count('pass'), count('skipped')];
  const isGood = status === 0 && count('suites') + count('tests') > 0;
  // A file can also fail outside its tests: in a hook, or by not loading.
  const failed = Math.max(count('fail') + count('cancelled'), isGood ? 0 : 1);
  const output = stdout.replace(/^ℹ \w+ [\d.]+\n/gm, '') + stderr;
  return { name, seconds, passed, failed, skipped, output };
}
