// Processes that stand still: their connections stay open, and nothing is answered.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { postmasterOf } from './postgres.mjs';
import { until } from './wait.mjs';

const statusOf = (path) => readFile(`/proc/${path}/status`, 'utf8').catch(() => '');

/** A signal is not instant: on a busy machine some threads run on for a while after SIGSTOP. */
export async function hasStopped(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  const states = await Promise.all(threads.map((thread) => statusOf(`${pid}/task/${thread}`)));
  return states.every((text) => /^State:\s+[TZ]/m.test(text));
}

async function childrenOf(pid) {
  const pids = readdirSync('/proc').filter(Number).map(Number);
  const states = await Promise.all(pids.map(statusOf));
  return pids.filter((_, i) => Number(/^PPid:\s+(\d+)/m.exec(states[i])?.[1]) === pid);
}

/** Runs `during` with every process of the PostgreSQL cluster in `folder` frozen. */
export async function whileClusterFrozen(folder, during) {
  const frozen = [];
  async function freeze(pid) {
    process.kill(pid, 'SIGSTOP');
    frozen.push(pid);
    await until(() => hasStopped(pid));
  }
  try {
    // The postmaster goes first, so that no child is started or reaped meanwhile.
    const { pid } = postmasterOf(folder);
    await freeze(pid);
    await Promise.all((await childrenOf(pid)).map(freeze));
    return await during();
  } finally {
    for (const pid of frozen.reverse()) process.kill(pid, 'SIGCONT');
  }
}
