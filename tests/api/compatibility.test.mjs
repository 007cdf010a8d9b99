// Today's program against what each release froze: see docs/compatibility.md.
import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { assertHolds, resume } from '../compatibility/answers.mjs';
import { lostNames, namesIn, readSources } from '../compatibility/names.mjs';
import { breaksBetween, flatten } from '../compatibility/specs.mjs';
import { parseBackup, succeeds } from './support/backups.mjs';
import { doNotCountAsExercise } from './support/coverage.mjs';
import { anyPlay, handsIn, play } from './support/offline.mjs';
import { isFinished, playUntil } from './support/play.mjs';
import { botifarra, inProject, Program, VERSION } from './support/program.mjs';
import { failTestFile, Server, useCluster, useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const RELEASES = inProject('tests/compatibility/releases');

doNotCountAsExercise();

function describeRelease(version, postgres) {
  const pathOf = (name) => join(RELEASES, version, name);
  const textOf = (name) => readFileSync(pathOf(name), 'utf8');
  const jsonOf = (name) => JSON.parse(textOf(name));
  const club = jsonOf('club.json');
  const server = new Server();
  let clients;

  before(async () => {
    const database = await postgres.newDatabase();
    server.settings.DATABASE_URL = database.url;
    await succeeds(botifarra(['restore', pathOf('database.backup')], server.settings));
    clients = await resume(await server.start(), database, club.refreshTokens);
  });
  after(() => server.remove().catch(failTestFile));

  it('has a database that shows all that it did', async () => {
    for (const { as, path, body } of club.answers) {
      assertHolds(await clients[as].get(path), body, `${path} as ${as}: body`);
    }
    assert.equal((await server.logIn(club.credentials)).id, clients.nuria.id);
  });

  it("has a review whose mistakes count toward its players' progress", async () => {
    const { decisions, you } = club.answers.find(({ path }) => path.endsWith('/review')).body;
    const own = decisions.filter(({ seat, verdict }) => seat === you && verdict === 'mistake');
    const { kinds } = await until(async () => {
      const found = await clients.nuria.get('/v1/me/progress/mistakes');
      return found.hands === 1 && found;
    });
    const offered = kinds.flatMap(({ positions }) =>
      positions.map(({ decision }) => decisions[decision]),
    );
    assert.ok(offered.length > 0 && offered.every((decision) => own.includes(decision)));
  });

  it('has a game in progress that can be finished', async () => {
    const table = { id: club.games.inProgress };
    await playUntil([await clients.nuria.watch(table), await clients.pau.watch(table)], isFinished);
    const record = await clients.pau.get(`/v1/games/${table.id}`);
    assert.equal(record.hands.length, 2);
    await succeeds(botifarra(['verify', '-']), JSON.stringify(record));
  });

  it('has a record that verifies', async () => {
    const report = await succeeds(botifarra(['verify', pathOf('game.json')]));
    for (const { commitment } of jsonOf('game.json').hands) assert.ok(report.includes(commitment));
  });

  it('has a saved game that is taken by the server, and played on in the terminal', async () => {
    const save = readFileSync(pathOf('game.save'));
    const data = save.toString('base64');
    const stored = await clients.pau.put(`/v1/me/saves/${randomUUID()}`, { data });
    assert.deepEqual([stored.hand_number, stored.finished], [handsIn(save).length, false]);

    const file = join(server.folder, 'game.save');
    copyFileSync(pathOf('game.save'), file);
    await succeeds(play(server.folder, ['--save', file, '--pace-ms', '0']), anyPlay(40));
    const hands = handsIn(readFileSync(file));
    assert.ok(hands.length === 2 && hands[1].actions.length > 48);
    for (const [index, { deal, actions }] of handsIn(save).entries()) {
      assert.deepEqual(hands[index].deal, deal);
      assert.deepEqual(hands[index].actions.slice(0, actions.length), actions);
    }
  });

  it('has an example client that still plays a game', async () => {
    await clients.nuria.call('DELETE', '/v1/admin/maintenance');
    const args = ['--input-type=module', '--eval', textOf('example.txt'), 'play.mjs', server.url];
    const example = new Program(process.execPath, args, { cwd: inProject('tests') });
    const { status, stdout, stderr } = await example.finish();
    assert.equal(status, 0, stderr);
    assert.match(stdout, /Score: .*\n+Game over\.\n$/);
  });

  it('has specs that still hold', () => {
    const old = flatten({ openapi: jsonOf('openapi.json'), asyncapi: jsonOf('asyncapi.json') });
    assert.deepEqual(breaksBetween(old, flatten(server.contract.documents)), []);
  });

  it('has commands, flags, settings, errors, metrics and a library that are all still there', async () => {
    const old = textOf('names.txt').trim().split('\n');
    assert.deepEqual(lostNames(old, namesIn(await readSources())), []);
  });
}

describe('the release', () => {
  const postgres = useCluster();
  for (const version of readdirSync(RELEASES)) {
    it(`${version} has migrations that nobody has edited since`, () => {
      const backup = readFileSync(join(RELEASES, version, 'database.backup'), 'utf8');
      const { migrations } = parseBackup(backup).header;
      const files = readdirSync(inProject('migrations')).sort();
      for (const [index, checksum] of migrations.entries()) {
        const text = readFileSync(inProject(`migrations/${files[index]}`), 'utf8');
        const actual = createHash('sha256').update(text.replaceAll('\r', '')).digest('hex');
        assert.equal(actual, checksum, `${files[index]} was released: add a migration instead`);
      }
    });

    describe(version, () => describeRelease(version, postgres));
  }
});

describe('during a rolling upgrade', () => {
  const server = useServer();
  const versions = readdirSync(RELEASES).sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );

  /** The migrations since that release which keep its nodes from starting. */
  function migrationsAgainst(version) {
    const backup = readFileSync(join(RELEASES, version, 'database.backup'), 'utf8');
    const { length } = parseBackup(backup).header.migrations;
    const files = readdirSync(inProject('migrations')).filter((name) => name.endsWith('.sql'));
    const letsOlderIn = (name) =>
      /^-- Older versions can still use this database\.$/m.test(
        readFileSync(inProject(`migrations/${name}`), 'utf8'),
      );
    return files
      .sort()
      .slice(length)
      .filter((name) => !letsOlderIn(name));
  }

  const lastRelease = versions.findLast((one) => one !== VERSION);

  it('the release before this version is let in by every later migration', () => {
    assert.deepEqual(migrationsAgainst(lastRelease), []);
  });

  it('the release before this version is the one that the upgrade checks build', () => {
    const named = readFileSync(inProject('tests/compatibility/last-release'), 'utf8');
    assert.equal(named.split(' ')[0], lastRelease);
  });

  for (const version of versions.filter((one) => migrationsAgainst(one).length === 0)) {
    it(`${version} has statements that all still fit the database`, async () => {
      const script = readFileSync(join(RELEASES, version, 'statements.sql'), 'utf8');
      const prepared = await server.database.query(
        `${script} SELECT count(*) FROM pg_prepared_statements`,
      );
      assert.equal(Number(prepared), script.match(/^PREPARE /gm).length);
    });
  }
});

describe('make freeze', () => {
  it('refuses a version that is frozen, with no git to ask', async () => {
    const folder = join(RELEASES, '1.0.0');
    const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name)));
    const frozen = contents();
    const script = inProject('tests/compatibility/freeze.mjs');
    const freeze = new Program(process.execPath, [script, '1.0.0'], { env: { PATH: '' } });
    const { status, stderr } = await freeze.finish();
    assert.equal(status, 1);
    assert.match(stderr, /1\.0\.0 is already frozen/);
    assert.deepEqual(contents(), frozen);
  });
});
