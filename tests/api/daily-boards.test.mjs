import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { assertCountsAreRight, calendarAtHour, playDaily, playedOn } from './support/daily.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const DAY = '/v1/leaderboards/daily';
const STREAKS = '/v1/leaderboards/streaks';

describe('the daily leaderboards', () => {
  const { zone, daysAgo } = calendarAtHour(12);
  const today = daysAgo(0);
  const server = useServer({ TIME_ZONE: zone });
  const { anonymous } = server;
  const sql = (text) => server.database.query(text);
  const lastDays = (count, from = 0) => Array.from({ length: count }, (_, n) => daysAgo(from + n));
  const places = async (client, path, limit = 2) =>
    (await client.pages(path, limit)).flat().map(({ rank, user }) => [rank, user.id]);

  /** Registered as far as the boards can tell, without the cost of hashing a password. */
  async function players(count) {
    const clients = await server.guests(count);
    const ids = clients.map(({ id }) => id);
    await sql(`UPDATE users SET password_hash = '' WHERE id = ANY ('{${ids}}')`);
    return clients;
  }

  beforeEach(() => sql('DELETE FROM users'));
  afterEach(() => assertCountsAreRight(server));

  it('are empty before anybody plays', async () => {
    for (const path of [DAY, STREAKS]) {
      assert.deepEqual(await anonymous.get(path), { items: [], next: null, players: 0, you: null });
    }
    await refused(anonymous.get(`${DAY}?date=${daysAgo(-1)}`), 'daily_not_found');
    await refused(anonymous.get(`${DAY}?cursor=7`), 'invalid_request', /cursor/);
  });

  it("share a day's ranks among ties, the first to play first", async () => {
    const all = await players(6);
    for (const [n, score] of [3, 5, 3, 5, 0, 3].entries()) await playDaily(all[n], today, score);
    const expected = [1, 3, 0, 2, 5, 4].map((n, at) => [[1, 1, 3, 3, 3, 6][at], all[n].id]);
    for (const limit of [1, 2, 100])
      assert.deepEqual(await places(anonymous, DAY, limit), expected);
    const { you, players: count } = await all[5].get(`${DAY}?limit=1`);
    assert.deepEqual([you.rank, you.score, you.user.id, count], [3, 3, all[5].id, 6]);
  });

  it('skip and repeat nobody among results of the same moment, and leave latecomers out', async () => {
    const [late, ...all] = await players(6);
    await times(5, (n) => playedOn(server, all[n], [daysAgo(1)]));
    await playDaily(late, daysAgo(1), 5);
    const expected = all.map(({ id }) => [1, id]).sort();
    assert.deepEqual(await places(late, `${DAY}?date=${daysAgo(1)}`), expected);
    assert.equal((await late.get(`${DAY}?date=${daysAgo(1)}`)).you, null);
  });

  it('rank the streaks that are still going, whether or not today is played yet', async () => {
    const [longest, a, b, c, shortest, lapsed] = await players(6);
    await playedOn(server, longest, lastDays(4, 1));
    await playedOn(server, a, lastDays(2));
    await playedOn(server, b, lastDays(2, 1));
    await playedOn(server, c, lastDays(2));
    await playedOn(server, shortest, [today, ...lastDays(5, 2)]);
    await playedOn(server, lapsed, lastDays(9, 2));
    const tied = [a, b, c].map(({ id }) => [2, id]).sort();
    const expected = [[1, longest.id], ...tied.reverse(), [5, shortest.id]];
    for (const limit of [1, 2]) assert.deepEqual(await places(anonymous, STREAKS, limit), expected);
    const { you, players: count } = await shortest.get(`${STREAKS}?limit=1`);
    assert.deepEqual([you.rank, you.streak, you.best_streak, count], [5, 1, 5, 5]);
    assert.equal((await lapsed.get(STREAKS)).you, null);
  });

  it('take in a guest who registers, with what they had played', async () => {
    const guest = await server.guest();
    await playDaily(guest, today, 4);
    for (const path of [DAY, STREAKS]) assert.deepEqual(await places(guest, path), []);
    await guest.post('/v1/auth/register', { username: 'Roser', password: 'quatre bases fetes' });
    for (const path of [DAY, STREAKS]) {
      assert.deepEqual(await places(anonymous, path), [[1, guest.id]]);
    }
  });

  it('rank friends among themselves, guests too', async () => {
    const [me, friend, asked, stranger] = await players(4);
    const guest = await server.guest();
    for (const other of [friend, guest, asked]) await me.put(`/v1/friends/${other.id}`);
    for (const other of [friend, guest]) await other.put(`/v1/friends/${me.id}`);
    for (const [n, client] of [stranger, asked, guest, friend, me].entries()) {
      await playedOn(server, client, lastDays(5 - n, 1));
      await playDaily(client, today, 5 - n);
    }
    for (const path of [DAY, STREAKS]) {
      const expected = [guest, friend, me].map(({ id }, n) => [n + 1, id]);
      assert.deepEqual(await places(me, `${path}?among=friends`), expected);
      const { you, players: count } = await me.get(`${path}?among=friends&limit=1`);
      assert.deepEqual([you.rank, count], [3, 3]);
      await refused(anonymous.get(`${path}?among=friends`), 'missing_token');
    }
    await sql(`INSERT INTO sanctions (id, user_id, kind, reason)
               VALUES (gen_random_uuid(), '${guest.id}', 'ban', 'spam')`);
    for (const path of [DAY, STREAKS]) {
      assert.equal((await me.get(`${path}?among=friends`)).you.rank, 2);
    }
  });

  it('leave out a banned player until the ban is lifted or runs out', async () => {
    const admin = await server.staff();
    const [cheat, honest] = await players(2);
    await playedOn(server, cheat, lastDays(2), 5);
    await playedOn(server, honest, [today], 4);
    const ban = () =>
      admin.post(`/v1/admin/users/${cheat.id}/sanctions`, { kind: 'ban', reason: 'cheating' });
    const assertBoards = async (clients) => {
      const expected = clients.map(({ id }, n) => [n + 1, id]);
      for (const path of [DAY, STREAKS]) assert.deepEqual(await places(anonymous, path), expected);
    };
    const first = await ban();
    await assertBoards([honest]);
    await admin.delete(`/v1/admin/sanctions/${first.id}`);
    await assertBoards([cheat, honest]);

    await ban();
    await sql('SELECT daily_readmit()');
    await assertBoards([honest]);
    await sql('UPDATE sanctions SET ends_at = now()');
    // Periodic jobs run at each start, which saves waiting for their next minute.
    await server.stop();
    await server.start();
    await until(async () => (await anonymous.get(DAY)).players === 2);
    await assertBoards([cheat, honest]);
  });

  it('forget a deleted account, and so does the distribution', async () => {
    const [gone, stays] = [await server.member(), await server.member()];
    await playDaily(gone, today, 5);
    await playDaily(stays, today, 1);
    await gone.post('/v1/me/deletion', { password: gone.credentials.password });
    for (const path of [DAY, STREAKS]) assert.deepEqual(await places(stays, path), [[1, stays.id]]);
    assert.deepEqual((await stays.get(`/v1/me/daily/${today}`)).distribution, [0, 1, 0, 0, 0, 0]);
  });

  it('keep the earlier attempt at each day when a guest is merged, and join the streaks', async () => {
    const account = await server.member();
    const guest = await server.guest();
    await playedOn(server, account, [4, 2].map(daysAgo), 4);
    await playedOn(server, guest, [3, 1].map(daysAgo), 1);
    await playDaily(guest, daysAgo(2), 5);
    await playDaily(guest, today, 2);
    await playDaily(account, today, 5);
    await guest.post('/v1/auth/login', account.credentials);

    const result = await account.get(`/v1/me/daily/${today}`);
    assert.deepEqual(
      [result.score, result.streak, result.distribution],
      [2, 5, [0, 0, 1, 0, 0, 0]],
    );
    assert.equal((await account.get(`${DAY}?date=${daysAgo(1)}`)).you.score, 1);
    const exported = (await account.get('/v1/me/export')).daily;
    assert.deepEqual(
      [exported.best_streak, exported.results.map(({ score }) => score)],
      [5, [4, 1, 4, 1, 2]],
    );
  });

  it("take a result while somebody else's merge waits, or their deletion is open", async () => {
    const [account, guest] = [await server.member(), await server.guest()];
    const [first, second] = await players(2);
    await playDaily(guest, today, 2);
    let merged;
    await server.database.whileLocked('LOCK TABLE saves', async () => {
      merged = guest.post('/v1/auth/login', account.credentials);
      await server.database.untilBlocked();
      assert.deepEqual((await playDaily(first, today, 2)).distribution, [0, 0, 2, 0, 0, 0]);
    });
    await merged;
    await server.database.whileLocked(`DELETE FROM users WHERE id = '${first.id}'`, async () => {
      assert.deepEqual((await playDaily(second, today, 2)).distribution, [0, 0, 3, 0, 0, 0]);
    });
    assert.equal((await anonymous.get(DAY)).players, 3);
  });

  it('count everybody when many play while others are deleted', async () => {
    const [leaving, playing] = [await players(4), await players(20)];
    await times(4, (n) => playedOn(server, leaving[n], lastDays(3), n));
    await Promise.all([
      times(20, (n) => playDaily(playing[n], today, n % 5)),
      times(4, (n) => sql(`DELETE FROM users WHERE id = '${leaving[n].id}'`)),
    ]);
    const { distribution } = await playing[0].get(`/v1/me/daily/${today}`);
    assert.deepEqual(distribution, [4, 4, 4, 4, 4, 0]);
  });
});
