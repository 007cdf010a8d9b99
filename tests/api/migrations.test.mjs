import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { inProject } from './support/program.mjs';
import { assertFailsToStart, newServer, useCluster } from './support/server.mjs';

const FILES = readdirSync(inProject('migrations')).filter((name) => name.endsWith('.sql'));

const addMigration = (olderCanUse) => `
  INSERT INTO schema_migrations (version, name, checksum, older_can_use)
  VALUES (${FILES.length + 1}, 'from_the_future.sql', '', ${olderCanUse})`;

describe('migrations', () => {
  const cluster = useCluster();
  const applied = (database) =>
    database.query('SELECT name FROM schema_migrations ORDER BY version');

  /** A stopped server, whose database has been migrated and then changed by `sql`. */
  async function migratedThen(t, sql) {
    const database = await cluster.newDatabase();
    const server = await newServer(t, { DATABASE_URL: database.url }).start();
    await server.stop();
    await database.query(sql);
    return server;
  }

  it('are all applied at the first start, and none at the next', async (t) => {
    const database = await cluster.newDatabase();
    const server = await newServer(t, { DATABASE_URL: database.url }).start();
    const guest = await server.guest();
    assert.equal(await applied(database), FILES.join('\n'));
    await server.stop();
    await server.start();
    assert.equal(await applied(database), FILES.join('\n'));
    assert.equal((await guest.get('/v1/me')).id, guest.id);
  });

  it('wait for whoever holds their lock', async (t) => {
    const database = await cluster.newDatabase();
    const server = newServer(t, { DATABASE_URL: database.url });
    let started;
    await database.whileLocked(
      "SELECT pg_advisory_xact_lock(hashtext('botifarra migrations'))",
      async () => {
        started = server.start();
        await database.untilBlocked();
        assert.equal(await database.query("SELECT to_regclass('users')"), '');
      },
    );
    await started;
  });

  it('leave nothing behind when one fails', async (t) => {
    const database = await cluster.newDatabase();
    await database.query('CREATE TABLE journal (of_another_program text)');
    await assertFailsToStart(
      newServer(t, { DATABASE_URL: database.url }),
      /migration 0002.*journal/,
    );
    assert.equal(await database.query("SELECT to_regclass('users')"), '');
  });

  for (const [name, sql, cause] of [
    ['from a newer version', addMigration(false), /newer version.*from_the_future/],
    [
      'with a changed migration',
      "UPDATE schema_migrations SET checksum = 'x' WHERE version = 1",
      /0001.*differs/,
    ],
    ['with a column dropped', 'ALTER TABLE tables DROP COLUMN wake_at', /wake_at/],
  ]) {
    it(`refuse a database ${name}`, async (t) => {
      await assertFailsToStart(await migratedThen(t, sql), cause);
    });
  }

  it('accept a newer database that says it is still usable', async (t) => {
    const server = await migratedThen(t, addMigration(true));
    await (await server.start()).guest();
  });

  it('refuse a database that is not UTF-8', async (t) => {
    const database = await cluster.newDatabase("ENCODING 'LATIN1'");
    await assertFailsToStart(newServer(t, { DATABASE_URL: database.url }), /LATIN1.*UTF8/);
  });
});
