// Statements for which PostgreSQL would keep a plan that reads a whole table.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newServer } from './support/server.mjs';

/** A connection reports what it has read as it ends. */
async function statistic(server, query) {
  await server.stop();
  await server.start();
  return server.database.query(query);
}

describe('the staff’s lists', () => {
  it('use the index of a rare filter, after many calls with none', async (t) => {
    const server = await newServer(t).start();
    const admin = await server.staff();
    await server.database.query(`
      INSERT INTO audit_log (id, action, input)
      SELECT gen_random_uuid(), 'adminAddWord', '{}' FROM generate_series(1, 20000);
      ANALYZE audit_log`);
    // Enough for each connection to settle on one plan, if it kept any.
    for (let n = 0; n < 40; n++) await admin.get('/v1/admin/audit?limit=20');
    assert.deepEqual((await admin.get('/v1/admin/audit?action=adminDeleteClub')).items, []);
    const scans = `SELECT idx_scan FROM pg_stat_user_indexes WHERE indexrelname = 'audit_log_by_action'`;
    assert.equal(await statistic(server, scans), '1');
  });
});

describe('a new table', () => {
  it('is made without reading all the others', async (t) => {
    const OTHERS = 5000;
    const NEW = 60; // enough for each connection to settle on a plan
    const server = await newServer(t).start();
    await (await server.guest()).post('/v1/tables');
    await server.database.query(`
      INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, chat, awaited_seats,
                          phase, ended_at)
      SELECT gen_random_uuid(), n, visibility, quick, rules, bot_level, hints, chat, awaited_seats,
             'finished', now()
      FROM tables, generate_series(1, ${OTHERS}) AS n;
      ANALYZE tables`);
    const rowsRead = `SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'tables'`;
    const before = await statistic(server, rowsRead);
    for (let n = 0; n < NEW; n++) await (await server.guest()).post('/v1/tables');
    const each = ((await statistic(server, rowsRead)) - before) / NEW;
    assert.ok(each > 0 && each < OTHERS / 4, `${each} rows were read for each`);
  });
});
