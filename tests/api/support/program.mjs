// Running programs, and the temporary folders that they work in.
import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { until, wakeWaiters } from './wait.mjs';

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const BOTIFARRA = process.env.BOTIFARRA_PROGRAM ?? inProject('build/botifarra');

/** Others may pass through it: under root, PostgreSQL runs as another user. */
export function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'botifarra-test-'));
  chmodSync(folder, 0o711);
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A child process, with all that it has written so far. */
export class Program {
  stdout = '';
  stderr = '';
  /** Its exit code or the name of the signal that ended it; undefined while it runs. */
  status;

  constructor(file, args, options) {
    this.child = spawn(file, args, options);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => (this[stream] += text));
    }
    // It may exit without reading its input.
    this.child.stdin.on('error', () => {});
    this.child.on('error', (error) => (this.stderr += error.message));
    this.child.on('close', (code, signal) => {
      this.status = code ?? signal;
      wakeWaiters();
    });
  }

  get running() {
    return this.status === undefined;
  }

  /** Ends its input, and waits for it to exit. */
  async finish(input) {
    this.child.stdin.end(input);
    try {
      await until(() => !this.running);
    } finally {
      this.child.kill('SIGKILL');
    }
    return this;
  }

  signal(name) {
    this.child.kill(name);
    return this.finish();
  }
}

/** `settings` are named without BOTIFARRA_. Those of whoever runs the tests do not reach it. */
export function environmentWith(settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(BOTIFARRA_|PG)/.test(name));
  const given = Object.entries(settings).map(([name, value]) => [`BOTIFARRA_${name}`, value]);
  return Object.fromEntries([...inherited, ...given]);
}

export function botifarra(args, settings = {}, environment = {}, executable = BOTIFARRA) {
  return new Program(executable, args, { env: { ...environmentWith(settings), ...environment } });
}

export const [, VERSION] = /BOTIFARRA_VERSION "(.*)"/.exec(
  readFileSync(inProject('engine/library/botifarra.h'), 'utf8'),
);
