import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { backUp, fails, parseBackup, placeOf, succeeds } from './support/backups.mjs';
import { BOTIFARRA, botifarra, environmentWith, Program } from './support/program.mjs';
import { assertFailsToStart, failTestFile, Server } from './support/server.mjs';
import { until } from './support/wait.mjs';

function pathsIn(path) {
  const names = fs.lstatSync(path).isDirectory() ? fs.readdirSync(path) : [];
  return [path, ...names.flatMap((name) => pathsIn(join(path, name)))];
}

const fingerprint = (folder) =>
  pathsIn(folder).map((path) => {
    const status = fs.lstatSync(path);
    const bytes = status.isFile() ? fs.readFileSync(path) : '';
    return [path, status.mode, status.ctimeMs, createHash('sha1').update(bytes).digest('hex')];
  });

describe('the data directory', () => {
  const server = new Server();
  const isRoot = process.getuid() === 0;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  let folder;

  before(async () => {
    folder = server.settings.DATA_DIR = join(server.folder, "l'arxiu $HOME");
    fs.mkdirSync(folder, 0o700);
    if (isRoot) fs.chownSync(folder, idOf('-u'), idOf('-g'));
    await succeeds(botifarra(['admin', 'create', 'Núria'], placeOf(server)), 'vuit lletres');
  });
  after(() => server.remove().catch(failTestFile));

  it("stays its owner's when root works in it", { skip: !isRoot && 'needs root' }, async () => {
    await backUp(placeOf(server));
    const others = pathsIn(folder).filter((path) => fs.lstatSync(path).uid !== idOf('-u'));
    assert.deepEqual(others, []);
    assert.equal(fs.statSync(folder).mode & 0o777, 0o700);
  });

  it("keeps only the end of PostgreSQL's log, once that is large", async (t) => {
    const log = join(folder, 'postgres.log');
    const write = (text) => server.database.query(`DO $$ BEGIN RAISE WARNING '%', ${text}; END $$`);
    await server.start();
    t.after(() => server.stop());
    await write("repeat('a', 9000000) || 'z'");
    await until(() => {
      const text = fs.readFileSync(log, 'utf8');
      return text.length < 2000000 && text.includes('aaz');
    });
    await write("'afterwards'");
    assert.match(fs.readFileSync(log, 'utf8'), /aaz\n.*afterwards\n$/);
    assert.ok(fs.statSync(log).size < 2000000);
  });

  it('of another major version is not touched, and the steps given upgrade it', async () => {
    const versionFile = join(server.clusterFolder, 'PG_VERSION');
    const major = fs.readFileSync(versionFile, 'utf8');
    fs.writeFileSync(versionFile, '11\n');
    for (const name of ['lock', 'postgres.log']) fs.rmSync(join(folder, name));
    const untouched = fingerprint(folder);
    const cause = new RegExp(`PostgreSQL 11 made it, .* has ${major.trim()}\\..*postgresql-11`);
    await assertFailsToStart(server, cause);
    const message = await fails(botifarra(['backup', '-'], placeOf(server)), cause);
    assert.deepEqual(fingerprint(folder), untouched);

    // For the first step, which is to install the version that made it.
    fs.writeFileSync(versionFile, major);
    const env = { ...environmentWith({}), PATH: `${dirname(BOTIFARRA)}:${process.env.PATH}` };
    const steps = message.split('run: ')[1];
    await server.start();
    assert.equal((await new Program('sh', ['-c', steps], { env }).finish()).status, 1);
    await server.guest();
    await server.stop();

    await succeeds(new Program('sh', ['-c', steps], { env }));
    assert.ok(fs.existsSync(join(folder, 'postgres-11', 'PG_VERSION')));
    assert.equal(parseBackup(await backUp(placeOf(server))).header.accounts, 2);
  });
});
