import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { backUp, fails, parseBackup, placeOf } from './support/backups.mjs';
import { restore, rewritten, succeeds } from './support/backups.mjs';
import { Client } from './support/client.mjs';
import { isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { postmasterOf } from './support/postgres.mjs';
import { BOTIFARRA, botifarra, environmentWith, Program } from './support/program.mjs';
import { failTestFile, newServer, Server, useCluster } from './support/server.mjs';
import { GENERAL, history, say, texts } from './support/social.mjs';
import { until } from './support/wait.mjs';

const AWKWARD_TEXT = "\\. \\N '); DROP TABLE users; -- ŀl 🃏";

/** The tables of a backup, but for those that a restore changes on purpose. */
function keptTables(text) {
  const { tables } = parseBackup(text);
  delete tables.signing_keys;
  return tables;
}

describe('backups', () => {
  const postgres = useCluster();
  const origin = new Server({ NODE: 'origin' });
  const inFolder = (name) => join(origin.folder, name);
  const tablesOf = async (place) => keptTables(await backUp(place));
  const drafts = () => fs.readdirSync(origin.folder).filter((name) => name.includes('partial'));
  /** A database that is shared with another program, and whose user is no superuser. */
  let shared, club;
  let game, view, text;

  before(async () => {
    await origin.start();
    game = await startGame(origin, { people: 2, rules: { max_hands: 1 } });
    ({ view } = await playUntil(game.players, isMidTrick));
    await say(game.host, GENERAL, AWKWARD_TEXT);
    text = await backUp(placeOf(origin));

    await postgres.database.query(`
      CREATE ROLE "el club" LOGIN;
      ALTER ROLE "el club" SET DateStyle = 'SQL, DMY';
      ALTER ROLE "el club" SET TimeZone = 'Asia/Kolkata'`);
    shared = await postgres.newDatabase('OWNER "el club"');
    club = { DATABASE_URL: shared.url.replace('user=botifarra', 'user=el%20club') };
    await shared.query(`
      SET ROLE "el club";
      CREATE TABLE dues (member text);
      INSERT INTO dues VALUES ('Pep');
      CREATE FUNCTION refuse(integer) RETURNS integer LANGUAGE sql AS 'SELECT 7'`);
    await restore(club, text);
  });
  after(() => origin.remove().catch(failTestFile));

  it('go to an external database and back, and the game in progress is played out', async (t) => {
    assert.deepEqual(await tablesOf(club), keptTables(text));
    const file = inFolder('moved.backup');
    assert.match(await succeeds(botifarra(['backup', file], club)), /accounts: 3/);
    assert.equal(fs.statSync(file).mode & 0o777, 0o600);

    const server = newServer(t, { NODE: 'elsewhere' });
    await succeeds(botifarra(['restore', '--data-dir', server.folder, file]));
    assert.deepEqual(await tablesOf(placeOf(server)), keptTables(text));
    assert.equal(postmasterOf(server.clusterFolder), undefined);

    await server.start();
    const clients = game.clients.map(({ login }) => new Client(server, login));
    await Promise.all(clients.map((client) => client.refresh()));
    assert.deepEqual(texts(await history(clients[0], GENERAL)), [AWKWARD_TEXT]);
    const players = await Promise.all(clients.map((client) => client.watch(game.table)));
    assert.deepEqual(players[view.you].view.hand, view.hand);
    await playUntil(players, isFinished);
    const record = await clients[0].get(`/v1/games/${game.table.id}`);
    await succeeds(botifarra(['verify', '-']), JSON.stringify(record));
  });

  it('leave the schema as the migrations make it, which is all that they know', async () => {
    const schemaOf = async (database) =>
      (await database.dump('--schema-only', '--no-owner', '--exclude-table=dues'))
        .replace(/^CREATE FUNCTION public.refuse\(integer\)[^;]*;|^(--|\\).*/gm, '')
        .replace(/\n+/g, '\n');
    const schema = await schemaOf(origin.database);
    assert.equal(await schemaOf(shared), schema);
    // Another kind, such as a sequence, would be neither saved nor dropped.
    const kinds = schema.match(/(?<=^CREATE (UNIQUE |CONSTRAINT )?)(?!UNIQUE|CONSTRAINT)\w+/gm);
    assert.deepEqual([...new Set(kinds)].sort(), ['FUNCTION', 'INDEX', 'TABLE', 'TRIGGER', 'VIEW']);
    assert.doesNotMatch(schema, /AS IDENTITY/);

    const saved = Object.keys(parseBackup(text).tables);
    const all = schema.match(/(?<=^CREATE TABLE public\.)\w+/gm);
    assert.deepEqual(all.filter((name) => !saved.includes(name)).sort(), [
      'activity_days',
      'botifarra_objects',
      'journal_beats',
      'nodes',
      'restored_tables',
      'schema_functions',
      'schema_migrations',
      'seat_holds',
    ]);
  });

  /** Runs `during` while a backup has its snapshot, and is waiting to read `users`. */
  const whileBackupWaits = (file, during) =>
    shared.whileLocked('LOCK users', async () => {
      const program = botifarra(['backup', file], club);
      await shared.untilBlocked();
      await during(program);
      return program;
    });

  it('are of one moment', async () => {
    const program = await whileBackupWaits('-', () =>
      shared.query(`INSERT INTO filtered_words (word, key, is_prefix) VALUES ('a', 'a', false)`),
    );
    assert.deepEqual(parseBackup(await succeeds(program)).tables.filtered_words.rows, []);
    await shared.query('DELETE FROM filtered_words');
  });

  it('never spoil the earlier file', async () => {
    const file = inFolder('nightly.backup');
    fs.writeFileSync(file, text);

    const limited = ['-c', 'ulimit -f 2; exec "$0" backup "$1"', BOTIFARRA, file];
    await fails(new Program('sh', limited, { env: environmentWith(club) }), /cannot write it/);
    await whileBackupWaits(file, async (program) => {
      assert.equal(drafts().length, 1);
      assert.equal((await program.signal('SIGTERM')).status, 'SIGTERM');
    });
    const cutOff = await whileBackupWaits(file, () =>
      shared.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE usename = 'el club'`),
    );
    await fails(cutOff, /no backup was made/);

    assert.equal(fs.readFileSync(file, 'utf8'), text);
    assert.deepEqual(drafts(), []);
  });

  it('are not made of a database that is not there, or into what is not a file', async () => {
    const typo = inFolder('typo');
    for (const args of [
      ['backup', inFolder('never')],
      ['admin', 'promote', 'Pep'],
      ['admin', 'rotate-key'],
    ]) {
      await fails(botifarra(args, { DATA_DIR: typo }), /no database in .*typo/);
    }
    assert.ok(!fs.existsSync(typo) && !fs.existsSync(inFolder('never')));

    const unused = { DATABASE_URL: `${postgres.database.url}&password=contrasenya` };
    const message = await fails(botifarra(['backup', '-'], unused), /never used .*"postgres"/);
    assert.doesNotMatch(message, /contrasenya/);

    fs.symlinkSync('elsewhere', inFolder('link'));
    await fails(botifarra(['backup', inFolder('link')], club), /a link/);
    await fails(botifarra(['backup', join(typo, 'file')], club), /its folder: No such/);
    await fails(botifarra(['backup', typo, '--keep', '3'], club), /cannot read the folder/);
    await fails(botifarra(['backup', typo, '--keep=0'], club), /--keep must be/, { status: 2 });
    for (const args of [[], ['a', 'b'], [''], ['-f'], ['a', '--replace']]) {
      await fails(botifarra(['backup', ...args], club), /--help/, { status: 2 });
    }
  });

  it('are not restored under a running server, nor over accounts unless asked', async () => {
    const over = (place, ...flags) => botifarra(['restore', '-', ...flags], place);
    await fails(over(placeOf(origin), '--replace'), /\(origin\).*stop every node/, { input: text });
    await fails(over(club), /holds accounts.*--replace/, { input: text });
  });

  it("replace all that is ours, even if damaged or a newer version's, and nothing else", async () => {
    await shared.query(`
      SET ROLE "el club";
      DELETE FROM messages;
      DROP TABLE saves CASCADE;
      CREATE TABLE later_prizes (winner uuid REFERENCES users);
      INSERT INTO botifarra_objects VALUES ('table', 'later_prizes');
      INSERT INTO schema_migrations VALUES (9999, 'later_prizes.sql', '', false);
      CREATE VIEW members AS SELECT username FROM users`);
    const replace = botifarra(['restore', '-', '--replace'], club);
    await fails(replace, /view members is not Botifarra's/, { input: text });
    await shared.query('DROP VIEW members');

    await restore(club, text, '--replace');
    assert.deepEqual(await tablesOf(club), keptTables(text));
    assert.equal(
      await shared.query("SELECT member, refuse(1), to_regclass('later_prizes') FROM dues"),
      'Pep|7|',
    );
  });

  it('of an older schema are migrated, and a database with no accounts needs no flag', async () => {
    const database = await postgres.newDatabase();
    const place = { DATABASE_URL: database.url };
    const older = rewritten(text, ({ header, tables }) => {
      header.migrations.length = 2;
      for (const name of Object.keys(tables)) if (name !== 'bus_secret') delete tables[name];
    });
    await restore(place, older);
    const { header, tables } = parseBackup(await backUp(place));
    assert.equal(header.migrations.length, parseBackup(text).header.migrations.length);
    assert.deepEqual(tables.bus_secret, parseBackup(text).tables.bus_secret);

    const file = inFolder('only-copy.backup');
    fs.writeFileSync(file, text);
    await fails(botifarra(['backup', file], place), /did you mean botifarra restore/);
    await succeeds(botifarra(['restore', file], place));
    assert.equal(await database.query('SELECT count(*) FROM users'), '3');
  });

  it('keep two names that only a later PostgreSQL finds alike', async () => {
    const database = await postgres.newDatabase();
    const input = rewritten(text, ({ tables: { users } }) => {
      const name = users.columns.indexOf('username');
      users.rows[0][name] = 'coco';
      users.rows[1][name] = 'сосо'; // Cyrillic
    });
    await restore({ DATABASE_URL: database.url }, input);
    const alike = "SELECT count(*) FROM users WHERE name_skeleton(username) = 'coco'";
    assert.equal(await database.query(alike), '2');
  });

  it('wait for a commit that takes longer than a request may', async () => {
    const database = await postgres.newDatabase();
    const awaitStandby = (name) =>
      database.query(`ALTER SYSTEM SET synchronous_standby_names = '${name}';
                      SELECT pg_reload_conf()`);
    const late = `SELECT pid FROM pg_stat_activity
                  WHERE wait_event = 'SyncRep' AND query_start < now() - interval '7 seconds'`;
    await awaitStandby('absent');
    const release = until(() => database.query(late)).finally(() => awaitStandby(''));
    await Promise.all([restore({ DATABASE_URL: database.url }, text), release]);
  });

  it('change nothing when they fail half-way', async () => {
    for (const [change, cause] of [
      [({ tables }) => tables.users.rows.pop(), /foreign key/],
      [({ tables }) => tables.users.rows[0].pop(), /missing data/],
      [({ tables }) => (tables.dues = { columns: ['member'], rows: [] }), /dues is not one of/],
      [({ tables }) => (tables.users.columns[0] = 'id) TO STDOUT --'), /foreign key/],
    ]) {
      const input = rewritten(text, change);
      await fails(botifarra(['restore', '-', '--replace'], club), cause, { input });
    }
    assert.deepEqual(await tablesOf(club), keptTables(text));
  });

  it('that are not whole are refused before any database is made', async () => {
    const place = { DATA_DIR: inFolder('untouched') };
    const lastLine = text.lastIndexOf('sha256');
    for (const [input, cause] of [
      ['', /empty/],
      [text.slice(0, 30), /cut short/],
      [text.slice(0, lastLine / 2), /cut short/],
      [text.slice(0, lastLine), /cut short/],
      [text.slice(0, -9), /cut short/],
      [text.replace('Convidat', 'Convidad'), /damaged/],
      [text.replace('Convidat', 'Conv\0idat'), /damaged/],
      [text.replaceAll('\n', ' \n'), /damaged/],
      [text + text, /damaged/],
      [gzipSync(text), /compressed.*gzip -dc/],
      [Buffer.from(`\ufeff${text}`, 'utf16le'), /UTF-16/],
      ['--\n-- PostgreSQL database dump\n', /pg_dump/],
      ['{"format": "botifarra-game"}', /not made by botifarra backup/],
      [text.replace('backup 1', 'backup 2'), /newer version/],
      [rewritten(text, ({ header }) => header.migrations.push('0')), /newer version/],
      [rewritten(text, ({ header }) => header.migrations.reverse()), /another build/],
    ]) {
      await fails(botifarra(['restore', '-'], place), cause, { input });
    }
    await fails(botifarra(['restore', inFolder('absent')], place), /absent: No such file/);
    await fails(botifarra(['restore', origin.folder], place), /Is a directory/);
    assert.match(await restore(place, text, '--check'), /is whole \(accounts: 3\)/);
    assert.ok(!fs.existsSync(place.DATA_DIR));
  });

  it("survive Windows' line ends and an editor", async () => {
    await restore(club, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, '--replace');
    assert.deepEqual(await tablesOf(club), keptTables(text));
    await restore({}, text.trimEnd(), '--check');
  });

  it('that had to start the private cluster take it with them when they are killed', async () => {
    await origin.database.query(
      `INSERT INTO filtered_words (word, key, is_prefix) VALUES (repeat('a', 1000000), 'a', false)`,
    );
    await origin.stop();
    const program = botifarra(['backup', '-'], placeOf(origin));
    program.child.stdout.pause();
    await until(() => program.child.stdout.readableLength > 0);
    assert.ok(postmasterOf(origin.clusterFolder));
    program.child.kill('SIGKILL');
    program.child.stdout.resume();
    await until(() => !postmasterOf(origin.clusterFolder));
  });
});
