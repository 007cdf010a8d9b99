import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import {
  BOTIFARRA,
  botifarra,
  environmentWith,
  inProject,
  makeFolder,
  Program,
  removeFolder,
} from './support/program.mjs';
import { useServer } from './support/server.mjs';

function newFolder(t) {
  const folder = makeFolder();
  t.after(() => removeFolder(folder));
  return folder;
}

describe('daily-backup', () => {
  const server = useServer();
  const OLD = ['2020-01-01', '2020-01-02', '2020-01-03'].map((day) => `daily-${day}.backup`);

  function backUp(folder, BACKUPS_TO_KEEP, settings = { DATA_DIR: server.folder }) {
    const PATH = `${dirname(BOTIFARRA)}:${process.env.PATH}`;
    const env = { ...environmentWith(settings), PATH, BACKUPS_TO_KEEP };
    return new Program(inProject('.packaging/daily-backup'), [folder], { env }).finish();
  }

  function folderWith(t, names) {
    const folder = newFolder(t);
    for (const name of names) writeFileSync(join(folder, name), '');
    return folder;
  }

  it('adds a whole backup, keeps the newest, and leaves other files alone', async (t) => {
    const folder = folderWith(t, [...OLD, 'mine.backup']);
    const { status, stderr } = await backUp(folder, '2');
    assert.equal(status, 0, stderr);
    const [old, today, ...others] = readdirSync(folder).sort();
    assert.deepEqual([old, others], [OLD[2], ['mine.backup']]);
    assert.equal((await botifarra(['restore', join(folder, today), '--check']).finish()).status, 0);
  });

  it("keeps today's when others are dated later", async (t) => {
    const folder = folderWith(t, ['daily-2999-01-01.backup']);
    await backUp(folder, '1');
    assert.match(readdirSync(folder).join(), /^daily-2[01]\d\d-\d\d-\d\d\.backup$/);
  });

  it("does not let an empty database's backups push out those with accounts", async (t) => {
    const folder = folderWith(t, []);
    const club = inProject('tests/compatibility/releases/1.0.0/database.backup');
    copyFileSync(club, join(folder, OLD[0]));
    const { status, stderr } = await backUp(folder, '1');
    assert.deepEqual([status, readdirSync(folder)], [1, [OLD[0]]]);
    assert.match(stderr, /no accounts, and earlier backups have/);

    await server.guest();
    assert.equal((await backUp(folder, '1')).status, 0);
    assert.ok(!readdirSync(folder).includes(OLD[0]));
  });

  it('deletes nothing when the backup fails, or the number is bad', async (t) => {
    const folder = folderWith(t, OLD);
    const nowhere = { DATABASE_URL: `postgresql:///x?host=${encodeURIComponent(folder)}` };
    assert.equal((await backUp(folder, '1', nowhere)).status, 1);
    for (const number of ['0', '-1', 'all']) {
      const { status, stderr } = await backUp(folder, number);
      assert.equal(status, 2);
      assert.match(stderr, /BACKUPS_TO_KEEP must be a number/);
    }
    assert.deepEqual(readdirSync(folder).sort(), OLD);
  });
});

describe('docker/make-env', () => {
  function copy(t) {
    const folder = newFolder(t);
    copyFileSync(inProject('docker/make-env'), join(folder, 'make-env'));
    const run = (...args) => new Program('sh', [join(folder, 'make-env'), ...args]).finish();
    return { run, file: join(folder, '.env'), folder };
  }

  it('writes all that compose demands, for its owner alone, and never twice', async (t) => {
    const { run, file } = copy(t);
    assert.equal((await run(' https://Club.Example/ ')).status, 0);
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
