import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { newServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Moves a table's whole past back in time. An entry's time is its bytes 3 to 8. */
const age = (table, ms) => `
  UPDATE journal SET entry = overlay(entry PLACING substring(int8send(
      ('x0000' || encode(substring(entry FROM 3 FOR 6), 'hex'))::bit(64)::bigint - ${ms}) FROM 3)
    FROM 3)
  WHERE table_id = '${table.id}';
  UPDATE tables SET wake_at = wake_at - interval '${ms / 1000} seconds' WHERE id = '${table.id}';`;

describe('after a long time', () => {
  it('deserted tables have ended by themselves, and the others go on', async (t) => {
    const server = await newServer(t).start();
    const owner = await server.guest();
    const solo = async () => {
      const watch = await owner.watch(await owner.at(await owner.post('/v1/tables'), 'start'));
      await playUntil([watch], isMidTrick);
      watch.socket.drop();
      await until(async () => !(await owner.view(watch.table)).seats[0].connected);
      return watch;
    };
    const [lastWeek, lastSeason] = await Promise.all([solo(), solo()]);
    const lobby = await owner.post('/v1/tables', { visibility: 'public' });
    const invitation = await owner.post('/v1/tables');
    const timed = await startGame(server, { rules: { max_minutes: 30, target: 301 } });
    const { view: before } = await playUntil(timed.players, isMidTrick);

    await server.stop('SIGKILL');
    await server.database.query(
      age(lastWeek.table, 8 * DAY) +
        age(lastSeason.table, 91 * DAY) +
        age(lobby, 31 * MINUTE) +
        age(invitation, 31 * MINUTE) +
        age(timed.table, 120 * MINUTE),
    );
    await server.start();

    // The list loads no table, so it is the server that woke them.
    const open = async () => (await owner.get('/v1/me/tables')).items.map(({ id }) => id);
    await until(async () => (await open()).length === 2);
    assert.deepEqual(await open(), [invitation.id, lastWeek.table.id]);
    assert.equal((await owner.view(lobby)).phase, 'abandoned');

    const { cards } = lastWeek.view.hand;
    await lastWeek.reconnect();
    assert.deepEqual((await owner.view(lastWeek.table)).hand.cards, cards);
    await playUntil([lastWeek], isFinished);

    // Two hours of downtime are neither desertion nor time played.
    await Promise.all(timed.players.map((player) => player.reconnect()));
    assert.equal((await timed.host.view(timed.table)).turn.number, before.turn.number);
    await playUntil(timed.players, (view) => view.hand.number === 2);
  });
});

describe('after a night switched off', () => {
  const NIGHT = "UPDATE trusted_clock SET reading = reading - interval '12 hours';";

  it('a public table is deserted in half an hour, as ever', async (t) => {
    const server = await newServer(t).start();
    await server.database.query(NIGHT);
    const host = await server.guest();
    const open = (visibility) => host.post('/v1/tables', { visibility });
    const [old, recent, invitation] = await Promise.all(['public', 'public', 'private'].map(open));

    await server.stop('SIGKILL');
    await server.database.query(
      age(old, 31 * MINUTE) + age(recent, 20 * MINUTE) + age(invitation, 31 * MINUTE),
    );
    await server.start();
    await until(async () => (await host.get('/v1/me/tables')).items.length === 2);
    const phases = [old, recent, invitation].map(async (table) => (await host.view(table)).phase);
    assert.deepEqual(await Promise.all(phases), ['abandoned', 'waiting', 'waiting']);
  });

  it('a sleeping table whose seat has changed hands is woken, and not abandoned', async (t) => {
    const server = await newServer(t).start();
    await server.database.query(NIGHT);
    const [merged, deleted, heir, friend] = await times(4, () => server.guest());
    const lobby = await merged.post('/v1/tables', { visibility: 'public' });
    const shared = await deleted.post('/v1/tables', { visibility: 'public' });
    await friend.join(shared);

    // Only the database knows, as when a node dies between the commit and its notice.
    await server.stop('SIGKILL');
    await server.database.query(`SELECT absorb_guest('${merged.id}', '${heir.id}');
                                 DELETE FROM users WHERE id = '${deleted.id}'`);
    const due = 'SELECT count(*) FROM tables WHERE wake_at < trusted_now()';
    assert.equal(await server.database.query(due), '2');
    await server.start();
    await until(async () => (await server.database.query(due)) === '0');
    assert.equal((await heir.view(lobby)).phase, 'waiting');
    assert.equal((await friend.view(shared)).phase, 'waiting');
  });
});
