import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isMyTurn, playUntil, startGame, assertStallCostsNoTurn } from './support/play.mjs';
import { newServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const SLOW_JOURNAL = `
  CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(1.1); RETURN NEW; END';
  CREATE TRIGGER dawdle BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION dawdle()`;

const FULL_DISK = `
  CREATE SEQUENCE attempts;
  CREATE FUNCTION refuse_entries() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM nextval('attempts'); RAISE disk_full; END $$;
  CREATE TRIGGER full_disk BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION refuse_entries()`;

/** Every commit that writes waits for a standby that is not there, while reads go on. */
async function whileCommitsHang({ database }, during) {
  const standby = (name) =>
    database.query(`ALTER SYSTEM SET synchronous_standby_names = '${name}';
                    SELECT pg_reload_conf()`);
  await standby('absent');
  try {
    await until(() =>
      database.query(`SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'`),
    );
    return await during();
  } finally {
    await standby('');
  }
}

describe('with a slow database', () => {
  it('play goes on when every commit takes over a second', async (t) => {
    const server = await newServer(t).start();
    const { players, spectator } = await startGame(server);
    await server.database.query(SLOW_JOURNAL);
    await playUntil(players, (view) => view.turn.number === 4);
    assert.ok(spectator.events('resumed').length > 0);
  });

  it('no turn is taken while commits hang, though the database answers', async (t) => {
    const server = await newServer(t).start();
    await assertStallCostsNoTurn(server, (during) => whileCommitsHang(server, during));
  });

  it('a journal that cannot grow is one outage, though other writes succeed', async (t) => {
    const server = await newServer(t).start();
    server.expectedErrors.add('disk_full');
    const { players } = await startGame(server);
    const player = await playUntil(players, isMyTurn);
    const outages = () => server.log.filter(({ event }) => event.startsWith('tables_'));
    await server.database.query(FULL_DISK);
    const held = player.act('oros');
    await until(() => outages().length > 0);
    await until(async () => {
      assert.equal((await server.anonymous.request('GET', '/readyz')).status, 503);
      return (await server.database.query('SELECT last_value FROM attempts')) >= 4;
    });
    await server.database.query('DROP TRIGGER full_disk ON journal');
    await held;
    await until(() => outages().length > 1);
    assert.deepEqual(
      outages().map(({ event }) => event),
      ['tables_paused', 'tables_resumed'],
    );
  });

  it('a table that is not in memory can be read while commits hang', async (t) => {
    const server = await newServer(t).start();
    const host = await server.guest();
    const table = await host.post('/v1/tables');
    await server.stop();
    await server.start();
    assert.equal((await whileCommitsHang(server, () => host.view(table))).seq, table.seq);
  });

  it('login checks that are still queued are dropped at a stop', async (t) => {
    const server = await newServer(t).start();
    const guest = await server.guest();
    await server.database.whileLocked('LOCK TABLE sessions', async () => {
      // At 5 s for each pair, to run them all would outlast the test's patience.
      const sockets = await times(60, () => guest.open({ authorization: `Bearer ${guest.token}` }));
      await server.database.untilBlocked();
      server.program.child.kill('SIGTERM');
      await until(() => !server.program.running);
      for (const socket of sockets) assert.equal(await socket.closed(), 1001);
    });
    await server.stop();
  });
});
