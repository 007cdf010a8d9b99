import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inProject, makeFolder, Program, removeFolder } from './support/program.mjs';

describe('the check before a build', () => {
  const checkWith = (CC) =>
    new Program(inProject('.scripts/setup'), ['--check', 'build'], {
      env: { ...process.env, CC },
    }).finish();

  it('refuses in one line a C library that is not glibc, or is too old', async (t) => {
    const folder = makeFolder();
    t.after(() => removeFolder(folder));
    const compiler = join(folder, 'cc');
    writeFileSync(compiler, `#!/bin/sh\nexec cc -nostdinc -I${folder} "$@"\n`, { mode: 0o755 });
    for (const header of ['', '#define __GLIBC_PREREQ(major, minor) (minor <= 31)\n']) {
      writeFileSync(join(folder, 'stdio.h'), header);
      const { status, stderr } = await checkWith(compiler);
      assert.equal(status, 1);
      assert.match(stderr, /^The server needs glibc 2.34 or later.*\n$/);
    }
    assert.equal((await checkWith('cc')).status, 0);
  });
});
