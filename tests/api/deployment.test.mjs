import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inProject, makeFolder, Program, removeFolder } from './support/program.mjs';

function newFolder(t) {
  const folder = makeFolder();
  t.after(() => removeFolder(folder));
  return folder;
}

describe('docker/make-env', () => {
  function copy(t) {
    const folder = newFolder(t);
    copyFileSync(inProject('docker/make-env'), join(folder, 'make-env'));
    const bin = newFolder(t);
    writeFileSync(join(bin, 'docker'), '#!/bin/sh\necho docker "$@" >&2\n', { mode: 0o755 });
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const run = (...args) =>
      new Program('sh', [join(folder, 'make-env'), ...args], { env }).finish();
    return { run, file: join(folder, '.env'), folder };
  }

  it('writes all that compose demands, for its owner alone, and never twice', async (t) => {
    const { run, file } = copy(t);
    const { status, stderr } = await run(' https://Club.Example/ ');
    assert.deepEqual([status, stderr], [0, 'docker volume create botifarra_backups\n']);
    const text = readFileSync(file, 'utf8');
    assert.match(text, /^DOMAIN=club\.example$/m);
    assert.equal(new Set(text.match(/=[0-9a-f]{48}$/gm)).size, 3);
    assert.equal(statSync(file).mode & 0o777, 0o600);

    for (const name of ['compose.yaml', 'compose.cluster.yaml']) {
      const compose = readFileSync(inProject(`docker/${name}`), 'utf8');
      for (const [, variable, operator] of compose.matchAll(/\$\{(\w*PASSWORD|DOMAIN)(..)/g)) {
        assert.equal(operator, ':?', `${variable} has a default`);
        assert.match(text, new RegExp(`^${variable}=.`, 'm'));
      }
    }
    assert.equal((await run('club.example')).status, 1);
    assert.equal(readFileSync(file, 'utf8'), text);
  });

  it('refuses what is not one domain', async (t) => {
    const { run, folder } = copy(t);
    for (const args of [[], [''], ['a b'], ['a', 'b'], ['club.example/x'], ['--help'], ['$(id)']]) {
      const { status, stderr } = await run(...args);
      assert.equal(status, 2, `${args}`);
      assert.match(stderr, /give one domain/);
    }
    assert.deepEqual(readdirSync(folder), ['make-env']);
  });
});
