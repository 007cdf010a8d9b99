// The rotation that the package and Compose run each day.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { backUp, FROZEN, restore, rewritten, succeeds } from './support/backups.mjs';
import { BOTIFARRA, botifarra, environmentWith, inProject } from './support/program.mjs';
import { makeFolder, Program, removeFolder } from './support/program.mjs';
import { useCluster } from './support/server.mjs';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const dateOf = (days) => daysAgo(days).toLocaleDateString('sv');
const daily = (days) => `daily-${dateOf(days)}.backup`;

/** The same backup, as if made that long ago; by a clock that was wrong, if `claimed` differs. */
const aged = (text, days, claimed = days) =>
  rewritten(text, ({ header }) => {
    header.made_at = daysAgo(claimed).toISOString();
    if (header.trusted_at) header.trusted_at = daysAgo(days).toISOString();
  });

describe('daily-backup', () => {
  const postgres = useCluster();
  let database, place, ours, others;

  before(async () => {
    database = await postgres.newDatabase();
    place = { DATABASE_URL: database.url };
    await restore(place, FROZEN);
    await database.query('UPDATE trusted_clock SET reading = now()');
    ours = await backUp(place);
    others = rewritten(ours, ({ header }) => (header.database = '0'.repeat(32)));
  });

  function folderWith(t, files) {
    const folder = makeFolder();
    t.after(() => removeFolder(folder));
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
    return folder;
  }

  const dailies = (text, days) => Object.fromEntries(days.map((n) => [daily(n), aged(text, n)]));

  async function run(folder, BACKUPS_TO_KEEP, settings = place) {
    const PATH = `${dirname(BOTIFARRA)}:${process.env.PATH}`;
    const env = { ...environmentWith(settings), PATH, BACKUPS_TO_KEEP };
    const program = new Program(inProject('.packaging/daily-backup'), [folder], { env });
    const { status, stderr } = await program.finish();
    return { status, stderr, left: fs.readdirSync(folder).sort() };
  }

  it('adds a whole backup once, keeps the newest, and leaves other files alone', async (t) => {
    const mine = `daily-${dateOf(9)}-keep.backup`;
    const files = { ...dailies(ours, [1, 2]), ...dailies(FROZEN, [3]), [mine]: aged(ours, 9) };
    const folder = folderWith(t, files);
    const expected = { status: 0, stderr: '', left: [mine, daily(1), daily(0)] };
    assert.deepEqual(await run(folder, '2'), expected);
    const { ino } = fs.statSync(join(folder, daily(0)));
    assert.deepEqual(await run(folder, '2'), expected);
    assert.equal(fs.statSync(join(folder, daily(0))).ino, ino);
    await succeeds(botifarra(['restore', join(folder, daily(0)), '--check']));
  });

  it("never deletes or replaces another database's, of 1.0.0 too, and names them", async (t) => {
    const older = rewritten(FROZEN, ({ tables }) => (tables.bus_secret.rows = [['another']]));
    const files = {
      ...dailies(older, [40]),
      ...dailies(others, [2, 0]),
      'before-restore-1.backup': aged(others, 99),
      [daily(3)]: 'damaged',
    };
    const folder = folderWith(t, files);
    const { status, stderr, left } = await run(folder, '1');
    assert.equal(status, 0);
    assert.deepEqual(left, [...Object.keys(files), `daily-${dateOf(0)}-2.backup`].sort());
    for (const [name, text] of Object.entries(files)) {
      assert.ok(stderr.includes(`${name} is not known to be of this database`));
      assert.equal(fs.readFileSync(join(folder, name), 'utf8'), text);
    }
  });

  it('fails while the database has no accounts and earlier backups have', async (t) => {
    const empty = { DATABASE_URL: (await postgres.newDatabase()).url };
    await restore(
      empty,
      rewritten(ours, (backup) => (backup.tables = onlyOwnRows(backup.tables))),
    );
    const { status, stderr, left } = await run(folderWith(t, dailies(ours, [5])), '1', empty);
    assert.deepEqual([status, left], [1, [daily(5)]]);
    assert.match(stderr, /no accounts, and earlier backups have/);
  });
  const onlyOwnRows = ({ bus_secret, trusted_clock }) => ({ bus_secret, trusted_clock });

  it('lets no days that a wrong clock made up push out real ones', async (t) => {
    const madeUp = [-400, -800, 700].map((claimed) => [daily(claimed), aged(ours, 0.1, claimed)]);
    const files = { ...dailies(ours, [1, 1.9]), ...Object.fromEntries(madeUp) };
    const { left } = await run(folderWith(t, files), '3');
    assert.deepEqual(left, [...Object.keys(files), daily(0)].sort());
  });

  it('deletes those of a wrong clock in their turn, and is not put off by their names', async (t) => {
    const files = { [daily(-400)]: aged(ours, 5, -400), [daily(0)]: aged(ours, 4, 0) };
    const { left } = await run(folderWith(t, files), '1');
    assert.deepEqual(left, [`daily-${dateOf(0)}-2.backup`]);
  });

  function folderOfLeftovers(t) {
    const folder = folderWith(t, {
      'before-upgrade-old.backup': aged(FROZEN, 31),
      'before-restore-old.backup': aged(ours, 31),
      'before-restore-young.backup': aged(ours, 29),
      'before-restore-after-downtime.backup': aged(ours, 400, 8),
      'old.partial-abcdef': ours.slice(0, 999),
      'young.partial-abcdef': ours.slice(0, 999),
      'film.partial-abcdef': 'not ours',
    });
    for (const name of ['old', 'film'])
      fs.utimesSync(join(folder, `${name}.partial-abcdef`), daysAgo(1.1), daysAgo(1.1));
    return folder;
  }

  it('deletes before-* files after 30 days, and partial ones after a day', async (t) => {
    assert.deepEqual((await run(folderOfLeftovers(t), '14')).left, [
      'before-restore-after-downtime.backup',
      'before-restore-young.backup',
      daily(0),
      'film.partial-abcdef',
      'young.partial-abcdef',
    ]);
  });

  it('counts those days by the trusted clock', async (t) => {
    await database.query("UPDATE trusted_clock SET reading = now() - interval '3 days'");
    t.after(() => database.query('UPDATE trusted_clock SET reading = now()'));
    assert.equal((await run(folderOfLeftovers(t), '14')).left.length, 8);
  });

  it('deletes nothing when the backup fails, or the number is bad', async (t) => {
    const files = dailies(ours, [3, 2, 1]);
    const folder = folderWith(t, files);
    const nowhere = { DATABASE_URL: `postgresql:///x?host=${encodeURIComponent(folder)}` };
    assert.equal((await run(folder, '1', nowhere)).status, 1);
    for (const number of ['0', '-1', 'all']) {
      const { status, stderr, left } = await run(folder, number);
      assert.deepEqual([status, left], [2, Object.keys(files)]);
      assert.match(stderr, /BACKUPS_TO_KEEP must be a number/);
    }
  });
});
