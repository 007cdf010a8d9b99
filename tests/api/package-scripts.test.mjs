// The package's scripts, moved into a folder, with the real program and database but no systemd and
// no change of user. `make prove-install` runs them where they belong.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { FROZEN, parseBackup, succeeds } from './support/backups.mjs';
import { BOTIFARRA, botifarra, environmentWith, inProject } from './support/program.mjs';
import { makeFolder, Program, removeFolder } from './support/program.mjs';
import { useCluster } from './support/server.mjs';

const STAND_INS = { systemctl: 'true', id: 'echo 0', setpriv: 'shift 6; exec "$@"' };

describe("the package's", () => {
  const postgres = useCluster();

  async function install(t) {
    const root = makeFolder();
    t.after(() => removeFolder(root));
    const database = await postgres.newDatabase();
    for (const folder of ['bin', 'etc/botifarra', 'var/backups/botifarra', 'run/systemd/system'])
      fs.mkdirSync(join(root, folder), { recursive: true });
    const settings = `BOTIFARRA_DATABASE_URL=${database.url}\n`;
    fs.writeFileSync(join(root, 'etc/botifarra/botifarra.env'), settings);

    const add = (name, text) => fs.writeFileSync(join(root, 'bin', name), text, { mode: 0o755 });
    for (const [name, text] of Object.entries(STAND_INS)) add(name, `#!/bin/sh\n${text}\n`);
    for (const name of ['preinst', 'botifarractl']) {
      const text = fs.readFileSync(inProject(`.packaging/deb/${name}`), 'utf8');
      add(name, text.replace(/\/(etc|var|run)\//g, `${root}$&`));
    }

    const PATH = `${root}/bin:${dirname(BOTIFARRA)}:${process.env.PATH}`;
    const env = { ...environmentWith({}), PATH };
    const backups = join(root, 'var/backups/botifarra');
    return {
      root,
      backups,
      run: (name, ...args) => new Program(join(root, 'bin', name), args, { env }),
      addAccount: (name) =>
        succeeds(
          botifarra(['admin', 'create', name], { DATABASE_URL: database.url }),
          'vuit lletres',
        ),
      accounts: async () => Number(await database.query('SELECT count(*) FROM users')),
      accountsSaved: () =>
        fs
          .readdirSync(backups)
          .sort()
          .map((name) => parseBackup(fs.readFileSync(join(backups, name), 'utf8')).header.accounts),
    };
  }

  it('backup from before an upgrade outlives going back to the older version', async (t) => {
    const { run, addAccount, accountsSaved } = await install(t);
    await addAccount('Núria');
    await succeeds(run('preinst', 'upgrade', '1.0.0', '1.1.0'));
    await addAccount('Pau');
    await succeeds(run('preinst', 'upgrade', '1.1.0', '1.0.0'));
    assert.deepEqual(accountsSaved(), [1, 2]);
  });

  it('restore with --replace works where there is no database to save', async (t) => {
    const { run, accounts } = await install(t);
    const { status } = await run('botifarractl', 'restore', '-', '--replace').finish(FROZEN);
    assert.deepEqual([status, await accounts()], [0, 5]);
  });

  it('restore replaces nothing that it has not saved', async (t) => {
    const { root, backups, run, addAccount, accounts, accountsSaved } = await install(t);
    const file = join(root, 'club.backup');
    await addAccount('Núria');
    await succeeds(run('botifarractl', 'backup', file));
    await addAccount('Pau');

    fs.rmdirSync(backups);
    const { status, stderr } = await run('botifarractl', 'restore', file, '--replace').finish();
    assert.deepEqual([status, await accounts()], [1, 2]);
    assert.match(stderr, /could not be saved, so it was not replaced/);

    fs.mkdirSync(backups);
    await succeeds(run('botifarractl', 'restore', file, '--replace'));
    assert.deepEqual([await accounts(), accountsSaved()], [1, [2]]);
  });
});
