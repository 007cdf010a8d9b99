// What processes have used, as Linux counts it.
import { readdirSync, readFileSync } from 'node:fs';

const SECONDS_A_TICK = 0.01;

/** Undefined once the process has gone. */
function statOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    const [user, system, childrenUser, childrenSystem] = fields.slice(11, 15).map(Number);
    return { parent: Number(fields[1]), own: user + system, reaped: childrenUser + childrenSystem };
  } catch {
    return undefined;
  }
}

/** User and system time, of all its threads. */
export const cpuSeconds = (pid) => statOf(pid).own * SECONDS_A_TICK;

/** With that of its children, alive or not. */
export function familyCpuSeconds(pid) {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const family = [statOf(pid), ...pids.map(statOf).filter((stat) => stat?.parent === pid)];
  // A child that was reaped in between would be in neither count.
  if (statOf(pid).reaped !== family[0].reaped) return familyCpuSeconds(pid);
  return family.reduce((sum, { own, reaped }) => sum + own + reaped, 0) * SECONDS_A_TICK;
}

export function residentBytes(pid) {
  return /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1024;
}

/** A file under /proc, which is empty for a process that has ended. */
export function readProcess(path) {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch (error) {
    if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    return '';
  }
}

/** 0 for a process that has ended. */
export const peakResidentBytes = (pid) =>
  (/VmHWM:\s*(\d+)/.exec(readProcess(`${pid}/status`))?.[1] ?? 0) * 1024;
