// How long each test file took last time, so that no long one is left to run alone at the end.
// The times are kept outside the checkout, and only ever decide the order.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const FILE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'botifarra/tests.json');

function readDurations() {
  try {
    return JSON.parse(readFileSync(FILE));
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    return {};
  }
}

/** Files that have never run come first, in the order given. */
export function longestFirst(names) {
  const durations = readDurations();
  const secondsOf = (name) => durations[name] ?? Number.MAX_SAFE_INTEGER;
  return [...names].sort((a, b) => secondsOf(b) - secondsOf(a));
}

export function keepDurations(results) {
  const durations = Object.fromEntries(results.map(({ name, seconds }) => [name, seconds]));
  const draft = `${FILE}.${process.pid}`;
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(draft, JSON.stringify(durations, null, 2));
  renameSync(draft, FILE);
}
