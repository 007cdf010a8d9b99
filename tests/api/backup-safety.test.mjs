// What a backup, a restore or a start must never take away without saying so.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { backUp, fails, FROZEN, parseBackup, placeOf } from './support/backups.mjs';
import { restore, rewritten, succeeds } from './support/backups.mjs';
import { Client, refused } from './support/client.mjs';
import { BOTIFARRA, botifarra, environmentWith, Program } from './support/program.mjs';
import { inProject, makeFolder, removeFolder } from './support/program.mjs';
import { assertFailsToStart, newServer, useCluster } from './support/server.mjs';
import { until } from './support/wait.mjs';

const identityOf = (text) => parseBackup(text).header.database;

describe('with an external database', () => {
  const postgres = useCluster();

  async function newClub(t, text) {
    const database = await postgres.newDatabase();
    const place = { DATABASE_URL: database.url };
    if (text) await restore(place, text);
    else await succeeds(botifarra(['admin', 'create', 'Núria'], place), 'vuit lletres');
    const folder = makeFolder();
    t.after(() => removeFolder(folder));
    return { database, place, file: join(folder, 'club.backup') };
  }

  it("a backup replaces its own database's, of 1.0.0 too, and no other's", async (t) => {
    const [club, other] = [await newClub(t, FROZEN), await newClub(t)];
    const { file } = club;
    const recent = await backUp(club.place);
    assert.match(identityOf(recent), /^[0-9a-f]{32}$/);
    for (const [content, cause] of [
      [FROZEN, /another database \(accounts: 5\)/],
      [recent, /another database \(accounts: 5\)/],
      [`\ufeff${FROZEN.replaceAll('\n', '\r\n')}`, /another database \(accounts: 5\)/],
      [gzipSync(recent), /may be another database's/],
      [FROZEN.slice(0, 2000), /may be another database's/],
      [recent.replace('backup 1', 'backup 2'), /may be another database's/],
    ]) {
      fs.writeFileSync(file, content);
      await fails(botifarra(['backup', file], other.place), cause);
      assert.deepEqual(fs.readFileSync(file), Buffer.from(content));
    }
    for (const content of [FROZEN, FROZEN.replaceAll('\n', '\r\n'), recent, '']) {
      fs.writeFileSync(file, content);
      await succeeds(botifarra(['backup', file], club.place));
      assert.equal(identityOf(fs.readFileSync(file, 'utf8')), identityOf(recent));
    }
    await restore(other.place, recent, '--replace');
    await succeeds(botifarra(['backup', file], other.place));
  });

  it("a backup through a shell's > is for its owner alone", async (t) => {
    const { place, file } = await newClub(t);
    const script = ['-c', 'umask 022; "$0" backup - >"$1"', BOTIFARRA, file];
    await succeeds(new Program('sh', script, { env: environmentWith(place) }));
    assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  });

  it('a restore brings back no signing key, and says what it does bring back', async (t) => {
    const { place } = await newClub(t);
    const server = await newServer(t, place).start();
    const { login } = await server.guest();
    const text = await backUp(place);
    await server.stop();
    assert.match(await restore(place, text, '--replace'), /deleted since then are back/);
    await server.start();
    const guest = new Client(server, login);
    await refused(guest.get('/v1/me'), 'invalid_token');
    await guest.refresh();
    await guest.get('/v1/me');
    const [, secret] = parseBackup(text).tables.signing_keys.rows[0];
    assert.ok(!(await backUp(place)).includes(secret));
  });

  const ADDITIONS = `
    CREATE ROLE auditor;
    ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO auditor;
    GRANT SELECT, UPDATE ON messages TO auditor WITH GRANT OPTION;
    GRANT SELECT (username) ON users TO auditor;
    REVOKE EXECUTE ON FUNCTION after_restore FROM PUBLIC;
    ALTER TABLE avatars OWNER TO auditor;
    ALTER TABLE users ADD dues numeric(5, 2) NOT NULL DEFAULT 12.5 CHECK (dues >= 0);
    UPDATE users SET dues = 30;
    CREATE INDEX by_dues ON users (dues, lower(bio));
    CREATE TABLE languages (code text PRIMARY KEY);
    INSERT INTO languages VALUES ('ca');
    ALTER TABLE users ADD FOREIGN KEY (language) REFERENCES languages;
    CREATE FUNCTION tell() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER tell AFTER INSERT ON reports EXECUTE FUNCTION tell();
    CREATE RULE announce AS ON INSERT TO blocks DO ALSO NOTIFY blocks;
    CREATE STATISTICS roles ON role, language FROM users;
    ALTER TABLE messages ENABLE ROW LEVEL SECURITY, SET (autovacuum_enabled = off);
    CREATE POLICY public_chat ON messages FOR SELECT TO auditor USING (recipient_id IS NULL);
    CREATE PUBLICATION mirror FOR TABLE ratings`;

  it('a restore keeps what the operator added to the tables, each time', async (t) => {
    const { database, place } = await newClub(t);
    await database.query(ADDITIONS);
    const schemaOf = async () => (await database.dump('--schema-only')).replace(/^\\.*/gm, '');
    const [schema, text] = [await schemaOf(), await backUp(place)];
    for (let round = 0; round < 2; round++) {
      await restore(place, text, '--replace');
      assert.equal(await schemaOf(), schema);
      assert.equal(await database.query('SELECT dues FROM users'), '30.00');
    }
    const elsewhere = await newClub(t, text);
    assert.equal(await elsewhere.database.query('SELECT dues FROM users'), '30.00');

    await database.query(
      'ALTER TABLE users ADD CONSTRAINT no_guests CHECK (password_hash IS NOT NULL)',
    );
    const cause = /constraint no_guests of table users is not Botifarra's/;
    await fails(botifarra(['restore', '-', '--replace'], place), cause, { input: FROZEN });
    assert.equal(await database.query('SELECT count(*) FROM users'), '1');
  });

  it("a restore revives nothing of ours in an older database's copy by pg_dump", async (t) => {
    const [old, copy] = [await postgres.newDatabase(), await postgres.newDatabase()];
    await migrateAsOfRelease(old);
    await copy.query(await old.dump());
    await restore({ DATABASE_URL: copy.url }, FROZEN);
    const indexes = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1";
    assert.equal(await copy.query(indexes), await (await newClub(t)).database.query(indexes));
  });

  /** As 1.0.0 left it: its migrations, and the server's own record of them. */
  async function migrateAsOfRelease(database) {
    const { migrations } = parseBackup(FROZEN).header;
    const names = fs.readdirSync(inProject('migrations')).sort();
    const statements = fs.readFileSync(inProject('api/db/migrate.sql'), 'utf8');
    const steps = migrations.map(
      (checksum, index) => `\\i ${inProject(`migrations/${names[index]}`)}
        INSERT INTO schema_migrations VALUES (${index + 1}, '${names[index]}', '${checksum}', false);`,
    );
    await database.query(`BEGIN;
      CREATE TABLE schema_migrations (version integer PRIMARY KEY, name text, checksum text,
                                      older_can_use boolean);
      CREATE TABLE botifarra_objects (kind text, name text, PRIMARY KEY (kind, name));
      ${steps.join('\n')}
      ${statements.split('-- name: record_objects')[1]}
      COMMIT`);
  }

  /** Lets a backup run a moment at a time, and leaves it stopped with its file begun. */
  function stopHalfWay({ child }, folder) {
    const sizeOf = (name) => fs.statSync(join(folder, name)).size;
    return until(async () => {
      child.kill('SIGCONT');
      await setTimeout(2);
      child.kill('SIGSTOP');
      return fs.readdirSync(folder).some(sizeOf);
    });
  }

  it('a migration holds up nobody behind a stalled backup, and soon ends it', async (t) => {
    const database = await postgres.newDatabase();
    const place = { DATABASE_URL: database.url };
    const { file } = await newClub(t);
    await migrateAsOfRelease(database);
    await database.query(`INSERT INTO filtered_words (word, key, is_prefix)
                          SELECT repeat('a', 100000), n, false FROM generate_series(1, 300) n`);
    const piped = botifarra(['backup', '-'], place);
    piped.child.stdout.pause();
    t.after(() => piped.child.kill('SIGKILL'));
    await until(() => piped.child.stdout.readableLength > 0);
    const saved = botifarra(['backup', file], place);
    t.after(() => saved.child.kill('SIGKILL'));
    await stopHalfWay(saved, dirname(file));

    const server = newServer(t, place);
    const starting = server.start();
    await until(async () => {
      assert.equal(
        await database.query(
          "SELECT pid FROM pg_locks WHERE NOT granted AND mode = 'AccessExclusiveLock'",
        ),
        '',
      );
      return server.url;
    });
    await starting;

    saved.child.kill('SIGCONT');
    await succeeds(saved);
    assert.ok(
      parseBackup(fs.readFileSync(file, 'utf8')).header.trusted_at,
      'it did not begin again',
    );
    await succeeds(botifarra(['restore', file, '--check']));
    piped.child.stdout.resume();
    assert.equal((await piped.finish()).status, 1);
    assert.match(piped.stderr, /upgraded meanwhile: run it again/);
  });
});

describe('a data directory that has lost its cluster', () => {
  const lose = (server) => fs.rmSync(server.clusterFolder, { recursive: true });

  async function newClub(t) {
    const server = newServer(t);
    const member = await (await server.start()).member();
    const text = await backUp(placeOf(server));
    await server.stop();
    server.settings.DATA_DIR = server.folder;
    return { server, member, text };
  }

  it('gets a new one only from a restore that succeeds', async (t) => {
    const { server, member, text } = await newClub(t);
    lose(server);
    await assertFailsToStart(server, /has held a database.*restore a backup/);
    const create = botifarra(['admin', 'create', 'Pau'], placeOf(server));
    await fails(create, /has held a database/, { input: 'vuit lletres' });
    assert.ok(!fs.existsSync(server.clusterFolder));

    const input = rewritten(text, ({ tables }) => tables.users.rows.pop());
    await fails(botifarra(['restore', '-'], placeOf(server)), /foreign key/, { input });
    await assertFailsToStart(server, /no restore has succeeded/);

    await restore(placeOf(server), text);
    await (await server.start()).logIn(member.credentials);
  });

  it('is known by what 1.0.0 left in it, unlike a first start that failed', async (t) => {
    const { server } = await newClub(t);
    const inFolder = (name) => join(server.folder, name);
    lose(server);
    fs.rmSync(inFolder('has-database'));
    assert.deepEqual(fs.readdirSync(server.folder).sort(), ['lock', 'postgres.log']);
    await assertFailsToStart(server, /has held a database/);
    fs.renameSync(inFolder('postgres.log'), inFolder('postgres.log.1'));
    await assertFailsToStart(server, /has held a database/);

    fs.writeFileSync(inFolder('postgres.log'), 'initdb: error: could not write');
    fs.mkdirSync(inFolder('postgres.new'));
    await server.start();
  });
});
