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

/** Lines of the settings, and what systemd makes of each. */
const UNDERSTOOD = [
  [' BOTIFARRA_PACE_MS = "0" \r', 'BOTIFARRA_PACE_MS=0'],
  ['BOTIFARRA_NODE=', 'BOTIFARRA_NODE='],
  ['BOTIFARRA_MAIL_FROM=El Club <a@club.example>', 'BOTIFARRA_MAIL_FROM=El Club <a@club.example>'],
  ["BOTIFARRA_SMTP_PASSWORD=l'as#de$oros=", "BOTIFARRA_SMTP_PASSWORD=l'as#de$oros="],
  ['BOTIFARRA_SMTP_PASSWORD=#1', 'BOTIFARRA_SMTP_PASSWORD=#1'],
  ["BOTIFARRA_SMTP_PASSWORD='a\\b #$(c)'", 'BOTIFARRA_SMTP_PASSWORD=a\\b #$(c)'],
  ['BOTIFARRA_SMTP_PASSWORD="a\\\\b #\\"à\\""', 'BOTIFARRA_SMTP_PASSWORD=a\\b #"à"'],
  ['PGSSLMODE=require', 'PGSSLMODE=require'],
];

const MISREAD = [
  ['\ufeffBOTIFARRA_NODE=secret', /byte-order mark/],
  ['export BOTIFARRA_NODE=secret', /take out "export"/],
  ['\texport\tBOTIFARRA_NODE="secret"', /take out "export"/],
  ['set BOTIFARRA_NODE=secret', /take out "set"/],
  ['BOTIFARRA_NODE: secret', /write it as NAME=value/],
  ['BOTIFARRA_NODE secret', /write it as NAME=value/],
  ['BOTIFARRA-NODE=secret', /write it as NAME=value/],
  ['--node=secret', /write it as NAME=value/],
  ['BOTIFARRA_NODE\u00a0=secret', /no-break space/],
  ['DATABASE_URL=secret', /no setting DATABASE_URL: write BOTIFARRA_DATABASE_URL$/],
  ['BOTIFARA_NODE=secret', /write BOTIFARRA_NODE$/],
  ['botifarra_node=secret', /write BOTIFARRA_NODE$/],
  ['backups_to_keep=3', /write BACKUPS_TO_KEEP$/],
  ['BOTIFARRA_NODE=secret # ours', /comment needs a line of its own/],
  ['BOTIFARRA_NODE= # ours', /comment needs a line of its own/],
  ['BOTIFARRA_NODE="secret" # ours', /comment needs a line of its own/],
  ['BOTIFARRA_NODE="secret', /quote must end the line/],
  ["BOTIFARRA_NODE='l'secret'", /quote must end the line/],
  ['BOTIFARRA_NODE=“secret”', /curly/],
  ['BOTIFARRA_NODE=a\\secret', /backslash needs 'single quotes'/],
  ['BOTIFARRA_NODE=secret \\', /must end on its line/],
  ['# secret \\', /hide the next line/],
  ['BOTIFARRA_NODE=$(cat secret)', /nothing is expanded/],
  ['BOTIFARRA_NODE="${secret}"', /nothing is expanded/],
  ['BOTIFARRA_NODE=secret BOTIFARRA_PACE_MS=0', /each setting needs a line/],
];

const linesOf = (cases) => cases.map(([line]) => `${line}\n`).join('');

describe("the package's", () => {
  const postgres = useCluster();

  async function install(t) {
    const root = makeFolder();
    t.after(() => removeFolder(root));
    const database = await postgres.newDatabase();
    for (const folder of ['bin', 'etc/botifarra', 'var/backups/botifarra', 'run/systemd/system'])
      fs.mkdirSync(join(root, folder), { recursive: true });
    const settings = `BOTIFARRA_DATABASE_URL=${database.url}\n`;
    const settingsFile = join(root, 'etc/botifarra/botifarra.env');
    fs.writeFileSync(settingsFile, settings);

    const add = (name, text) => fs.writeFileSync(join(root, 'bin', name), text, { mode: 0o755 });
    for (const [name, text] of Object.entries(STAND_INS)) add(name, `#!/bin/sh\n${text}\n`);
    for (const name of ['preinst', 'botifarractl', 'read-settings']) {
      const text = fs.readFileSync(inProject(`.packaging/deb/${name}`), 'utf8');
      const moved = text.replace(/\/(etc|var|run)\//g, `${root}$&`);
      add(name, moved.replaceAll('/usr/share/botifarra', `${root}/bin`));
    }

    const PATH = `${root}/bin:${dirname(BOTIFARRA)}:${process.env.PATH}`;
    const env = { ...environmentWith({}), PATH };
    const backups = join(root, 'var/backups/botifarra');
    return {
      root,
      backups,
      settingsFile,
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

  it('settings are read as systemd reads them, and so is all of the example', async (t) => {
    const { run, settingsFile } = await install(t);
    fs.writeFileSync(settingsFile, `\ufeff# Ours\n\n; Old\nTZ=UTC\n${linesOf(UNDERSTOOD)}`);
    const { stdout } = await run('read-settings', settingsFile).finish();
    assert.equal(stdout, UNDERSTOOD.map(([, read]) => `${read}\n`).join(''));

    const example = fs.readFileSync(inProject('.packaging/deb/botifarra.env'), 'utf8');
    const sender = 'BOTIFARRA_MAIL_FROM="El Club" <a@club.example>\n';
    fs.writeFileSync(settingsFile, example.replace(/^#(?=\w)/gm, '') + sender);
    const checked = await run('botifarractl', 'check-settings').finish();
    assert.deepEqual([checked.status, checked.stdout, checked.stderr], [0, '', '']);
  });

  it('settings are refused where systemd would misread them, by line and cause', async (t) => {
    const { run, settingsFile, backups } = await install(t);
    fs.writeFileSync(settingsFile, linesOf(MISREAD));
    for (const command of [['check-settings'], ['backup', join(backups, 'club.backup')]]) {
      const { status, stderr } = await run('botifarractl', ...command).finish();
      const causes = stderr.trimEnd().split('\n');
      assert.deepEqual([status, causes.length], [2, MISREAD.length], stderr);
      for (const [index, [, cause]] of MISREAD.entries()) {
        assert.ok(causes[index].startsWith(`${settingsFile}, line ${index + 1}: `));
        assert.match(causes[index], cause);
      }
      assert.doesNotMatch(stderr, /secret/);
    }
    assert.deepEqual(fs.readdirSync(backups), []);
  });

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
