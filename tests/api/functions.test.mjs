// migrations/functions/ in real starts and restores. tests/unit/test_functions.c edits the texts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { backUp, FROZEN, parseBackup, restore, rewritten } from './support/backups.mjs';
import { inProject } from './support/program.mjs';
import { assertFailsToStart, newServer, Server, useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const RELEASES = 'tests/compatibility/releases';
const read = (path) => readFileSync(inProject(path), 'utf8');
const VERSION = parseInt(read('migrations/functions/version'));

const ODD_LIMIT = `CREATE OR REPLACE FUNCTION most_open_tables() RETURNS integer
                   LANGUAGE sql AS 'SELECT -1';`;

const schemaOf = async (database) => ({
  dump: (await database.dump('--schema-only', '--no-owner')).replace(/^\\.*/gm, ''),
  objects: await database.query('SELECT * FROM botifarra_objects ORDER BY 1, 2'),
  functions: await database.query('SELECT version, checksum FROM schema_functions'),
});

describe('SQL functions', () => {
  const postgres = useCluster();
  let fresh;

  async function startAndStop(t, database) {
    const server = await newServer(t, { DATABASE_URL: database.url }).start();
    await server.stop();
    return server;
  }

  async function restored(text) {
    const database = await postgres.newDatabase();
    await restore({ DATABASE_URL: database.url }, text);
    return database;
  }

  async function asLeftBy(release) {
    const database = await postgres.newDatabase();
    await database.query(read(`${RELEASES}/${release}/database.sql`));
    return database;
  }

  before(async () => {
    const database = await postgres.newDatabase();
    const server = await new Server({ DATABASE_URL: database.url }).start();
    await server.remove();
    fresh = { database, schema: await schemaOf(database) };
  });

  it('have a new version for each edit', () => {
    const [, checksum] = fresh.schema.functions.split('|');
    assert.equal(
      read('migrations/functions/version').trim(),
      `${VERSION} ${checksum}`,
      `they were edited, so put this in migrations/functions/version: ${VERSION + 1} ${checksum}`,
    );
  });

  it('each have one text, which no new migration repeats', async () => {
    const namesIn = (folder, files) =>
      files.flatMap(
        (file) =>
          read(`${folder}/${file}`).match(/(?<=CREATE (OR REPLACE )?(FUNCTION|VIEW) )\w+/g) ?? [],
      );
    const current = namesIn('migrations/functions', readdirSync(inProject('migrations/functions')));
    const stored = await fresh.database.query(
      `SELECT split_part(name, '(', 1) FROM botifarra_objects WHERE kind <> 'table'`,
    );
    assert.deepEqual(stored.split('\n').sort(), current.sort());
    const migrations = readdirSync(inProject('migrations')).filter((name) => name.endsWith('.sql'));
    const since = migrations.sort().slice(parseBackup(FROZEN).header.migrations.length);
    assert.deepEqual(namesIn('migrations', since), []);
  });

  it('call no other of ours, if an index calls them', async () => {
    const indexed = await fresh.database.query(`
      SELECT DISTINCT p.proname, (SELECT string_agg(proname, ' ') FROM pg_proc other
                                  WHERE other.pronamespace = p.pronamespace
                                    AND p.prosrc ~ ('\\m' || other.proname || '\\('))
      FROM pg_proc p JOIN pg_depend ON refobjid = p.oid JOIN pg_index ON indexrelid = objid`);
    assert.match(indexed, /^search_key\|$/m);
    assert.doesNotMatch(indexed, /\|./);
  });

  for (const release of readdirSync(inProject(RELEASES))) {
    it(`and the whole schema are the same after upgrading ${release} as when new`, async (t) => {
      const database = await asLeftBy(release);
      await startAndStop(t, database);
      assert.deepEqual(await schemaOf(database), fresh.schema);
      const fromBackup = await restored(read(`${RELEASES}/${release}/database.backup`));
      assert.deepEqual(await schemaOf(fromBackup), fresh.schema);
    });
  }

  it('are applied if they are older or differ, and left if they are the same or newer', async (t) => {
    const database = await restored(FROZEN);
    for (const [change, limit] of [
      ['version = version', '-1'],
      ['version = version - 1', '50'],
      ["checksum = 'edited'", '50'],
      ["version = version + 1, checksum = 'newer'", '-1'],
    ]) {
      await database.query(`${ODD_LIMIT} UPDATE schema_functions SET ${change}`);
      await startAndStop(t, database);
      assert.equal(await database.query('SELECT most_open_tables()'), limit, change);
    }

    // Going back to this version, from the newer one.
    const place = { DATABASE_URL: database.url };
    await database.query(`CREATE FUNCTION later() RETURNS integer LANGUAGE sql AS 'SELECT 1';
                          INSERT INTO botifarra_objects VALUES ('function', 'later()')`);
    await restore(place, await backUp(place), '--replace');
    assert.deepEqual(await schemaOf(database), fresh.schema);
  });

  it('of a newer version that this one cannot call stop it, and stay', async (t) => {
    const database = await restored(FROZEN);
    await database.query(`DROP FUNCTION trim_consents;
                          UPDATE schema_functions SET version = version + 1`);
    await assertFailsToStart(newServer(t, { DATABASE_URL: database.url }), /trim_consents/);
    assert.equal(await database.query("SELECT to_regproc('trim_consents')"), '');
  });

  it('are restored from what 1.0.0 backs up of an upgraded database', async () => {
    const original = await restored(FROZEN);
    const tables = (await original.query('SELECT * FROM restored_tables')).split('\n');
    const text = rewritten(await backUp({ DATABASE_URL: original.url }), (backup) => {
      // It does not know that these are to be left out.
      const [version, checksum] = fresh.schema.functions.split('|');
      backup.tables.schema_functions = {
        columns: ['version', 'checksum'],
        rows: [[version, checksum]],
      };
      backup.tables.restored_tables = {
        columns: ['table_id', 'seq'],
        rows: tables.map((row) => row.split('|')),
      };
    });
    assert.deepEqual(await schemaOf(await restored(text)), fresh.schema);
  });

  it('give a table only to a node that can read it', async () => {
    const database = await restored(FROZEN);
    await database.query(
      "INSERT INTO nodes (name, run, clustered) VALUES ('a', gen_random_uuid(), true)",
    );
    const asked = read('api/store/claims.sql');
    const [entries, archives] = asked.match(/(?<=_version => )\d+/g);
    for (const [place, column, newest] of [
      ['journal', 'entry', entries],
      ['archives', 'folded', archives],
    ]) {
      const id = await database.query(`SELECT table_id FROM ${place} LIMIT 1`);
      const claim = (versions = '') =>
        database.query(`SELECT new_epoch > 0 FROM nodes, claim_table('${id}', run ${versions})`);
      assert.equal(await claim(), 't');
      const setVersion = (version) =>
        database.query(
          `UPDATE ${place} SET ${column} = set_byte(${column}, 0, ${version}) WHERE table_id = '${id}'`,
        );
      await setVersion(newest);
      await assert.rejects(claim(), /too new for this node/);
      assert.equal(await claim(`, ${entries}, ${archives}`), 't');
      // No version is that new, so it is damage, and waiting for another node would not help.
      await setVersion(`${newest} + 1`);
      assert.equal(await claim(`, ${entries}, ${archives}`), 't');
    }
  });

  it('are upgraded beside a node that takes its locks in another order', async (t) => {
    const database = await asLeftBy('1.0.0');
    await database.query(`DO $$ BEGIN
      EXECUTE format('ALTER DATABASE %I SET deadlock_timeout = 2000', current_database()); END $$`);
    // Its patience makes the upgrade the one that PostgreSQL fails.
    const node = database.query(`SET deadlock_timeout = '1min';
      BEGIN; LOCK tables IN ROW EXCLUSIVE MODE;
      DO $$ BEGIN
        WHILE NOT EXISTS (SELECT FROM pg_locks WHERE NOT granted) LOOP PERFORM pg_sleep(0.02); END LOOP;
      END $$;
      SELECT FROM sessions; COMMIT`);
    await until(() =>
      database.query("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"),
    );
    const server = newServer(t, { DATABASE_URL: database.url });
    await Promise.all([server.start(), node]);
    assert.match(postgres.log, /deadlock detected/);
    const begun = server.log.filter(({ migration }) => migration?.startsWith('0011'));
    assert.equal(begun.length, 1, 'work was done twice');
  });
});
