import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  assertCountsAreRight,
  calendarAtHour,
  playDaily,
  playedOn,
  winnerOf,
} from './support/daily.mjs';
import { useServer } from './support/server.mjs';
import { times } from './support/wait.mjs';

const PAGE = 'https://daily.example';
const streaks = ({ streak, best_streak }) => [streak, best_streak];

describe('the daily challenge', () => {
  const { zone, daysAgo } = calendarAtHour(12);
  const today = daysAgo(0);
  const server = useServer({ TIME_ZONE: zone, CORS_ORIGINS: PAGE });
  const { anonymous } = server;
  const sql = (text) => server.database.query(text);

  it('is the same five tricks for everybody, even when they all ask first', async () => {
    const [first, ...others] = await times(8, () => anonymous.get('/v1/daily'));
    for (const other of others) assert.deepEqual(other, first);
    assert.deepEqual(await (await server.guest()).get(`/v1/daily/${today}`), first);
    assert.equal(first.date, today);
    assert.equal((await anonymous.get(`/v1/daily/${daysAgo(1)}`)).number, first.number - 1);
    assert.equal((await anonymous.get('/v1/daily/2025-01-01')).number, 1);
    assert.equal(Date.parse(first.counts_until) - Date.parse(first.ends_at), 2 * 3600_000);
  });

  it('comes from the secret and the date, and never changes once served', async () => {
    const tricksOf = async (days) => (await anonymous.get(`/v1/daily/${daysAgo(days)}`)).tricks;
    const forget = () => sql(`DELETE FROM daily_challenges WHERE day = '${daysAgo(40)}'`);
    const served = await tricksOf(40);
    assert.notDeepEqual(await tricksOf(41), served);
    await forget();
    assert.deepEqual(await tricksOf(40), served);
    await sql('UPDATE daily_secret SET secret = sha256(secret)');
    assert.deepEqual(await tricksOf(40), served);
    await forget();
    assert.notDeepEqual(await tricksOf(40), served);
  });

  it('refuses tomorrow, a day before the first, and a date that is none', async () => {
    const guest = await server.guest();
    for (const [date, code, cause] of [
      [daysAgo(-1), 'daily_not_found', RegExp(`today is ${today}`)],
      ['9999-12-31', 'daily_not_found', /has not begun/],
      ['2024-12-31', 'daily_not_found', /before the first/],
      ['2025-02-30', 'not_found', /real date/],
    ]) {
      const answers = [0, 0, 0, 0, 0];
      await refused(anonymous.get(`/v1/daily/${date}`), code, cause);
      await refused(guest.post(`/v1/daily/${date}/results`, { answers }), code, cause);
      await refused(guest.get(`/v1/me/daily/${date}`), code, cause);
    }
    assert.equal(await sql(`SELECT day FROM daily_challenges WHERE day > '${today}'`), '');
  });

  it('is graded by the server, with a reason for each solution', async () => {
    const guest = await server.guest();
    for (let days = 100; days < 118; days++) {
      const { tricks } = await guest.get(`/v1/daily/${daysAgo(days)}`);
      const result = await playDaily(guest, daysAgo(days), days % 6);
      const solutions = tricks.map(({ trump, cards }) => winnerOf(trump, cards));
      assert.deepEqual([result.score, result.solutions], [days % 6, solutions]);
      assert.deepEqual(
        result.explanations.map(({ card, traps }) => [card, traps.length > 0]),
        tricks.map(({ cards }, index) => [cards[solutions[index]], index > 0]),
      );
    }
  });

  it('gives a text to share that spoils nothing, and reasons in the language asked for', async () => {
    const guest = await server.guest();
    await refused(guest.get(`/v1/me/daily/${today}`), 'daily_not_played');
    const result = await playDaily(guest, today, 3, { 'accept-language': 'en' });
    assert.equal(result.share, `Botifarra Daily #${result.number} 3/5\n🟩🟩🟩⬛⬛`);
    assert.match(result.explanations[0].reason.text, /^The .* wins: /);
    const inSpanish = await guest.get(`/v1/me/daily/${today}`, { 'accept-language': 'es' });
    assert.match(inSpanish.explanations[0].reason.text, /^Gana /);
    assert.deepEqual({ ...inSpanish, explanations: result.explanations }, result);
  });

  it('scores one attempt, even when several race', async () => {
    const date = daysAgo(50);
    const [guest, racer] = await server.guests(2);
    const first = await playDaily(guest, date, 2);
    assert.deepEqual(await playDaily(guest, date, 5), first);
    const [won, ...others] = await times(6, (score) => playDaily(racer, date, score));
    for (const other of others) assert.deepEqual(other, won);
    const expected = [0, 0, 1, 0, 0, 0];
    expected[won.score]++;
    assert.deepEqual(won.distribution, expected);
  });

  it('does not spend the attempt on answers that are refused', async () => {
    const guest = await server.guest();
    const post = (client, answers) => client.post(`/v1/daily/${today}/results`, { answers });
    await refused(post(guest, [0, 1, 2, 3]), 'invalid_request', /answers: .*at least 5/);
    await refused(post(guest, [0, 1, 2, 3, 4]), 'invalid_request', /answers\[4\]: .*at most 3/);
    await refused(post(guest, [0, 1, null, 3, 0]), 'invalid_request', /answers\[2\]/);
    await refused(post(anonymous, [0, 1, 2, 3, 0]), 'missing_token');
    assert.equal((await playDaily(guest, today, 5)).score, 5);
  });

  it('counts days in a row, which a missed day ends and a past day does not mend', async () => {
    const guest = await server.guest();
    const now = async () => streaks(await guest.get('/v1/me/streak'));
    assert.deepEqual(await now(), [0, 0]);
    await playedOn(server, guest, [6, 5, 4].map(daysAgo));
    assert.deepEqual(await now(), [0, 3]);
    await playedOn(server, guest, [daysAgo(1)]);
    assert.deepEqual(await now(), [1, 3]);
    const late = await playDaily(guest, daysAgo(2), 5);
    assert.deepEqual([late.on_time, ...streaks(late)], [false, 1, 3]);
    const onTime = await playDaily(guest, today, 0);
    assert.deepEqual([onTime.on_time, ...streaks(onTime)], [true, 2, 3]);

    const listed = (await guest.pages('/v1/me/daily', 4)).flat();
    assert.deepEqual(
      listed.map(({ date }) => date),
      [0, 1, 2, 4, 5, 6].map(daysAgo),
    );
  });

  it('does not count yesterday once its grace period is over', async () => {
    const result = await playDaily(await server.guest(), daysAgo(1), 5);
    assert.deepEqual([result.on_time, ...streaks(result)], [false, 0, 0]);
  });

  it("keeps Madrid's days across both changes of the clocks", async () => {
    const madrid = "'Europe/Madrid'";
    for (const [moment, day, openDay] of [
      ['2026-03-28 22:59:59', '2026-03-28', '2026-03-28'],
      ['2026-03-28 23:00:00', '2026-03-29', '2026-03-28'],
      ['2026-03-29 00:59:59', '2026-03-29', '2026-03-28'],
      ['2026-03-29 01:00:00', '2026-03-29', '2026-03-29'],
      ['2026-03-29 22:00:00', '2026-03-30', '2026-03-29'],
      ['2026-10-24 22:00:00', '2026-10-25', '2026-10-24'],
      ['2026-10-25 00:00:00', '2026-10-25', '2026-10-25'],
      ['2026-10-25 22:59:59', '2026-10-25', '2026-10-25'],
      ['2026-10-25 23:00:00', '2026-10-26', '2026-10-25'],
    ]) {
      const at = `'${moment}Z', ${madrid}`;
      const found = await sql(`SELECT daily_day_at(${at}), daily_open_day(${at})`);
      assert.equal(found, `${day}|${openDay}`, moment);
    }
    const lengths = await sql(`
      SELECT extract(epoch FROM daily_ends_at(day, ${madrid}) - daily_ends_at(day - 1, ${madrid}))
             ::integer / 3600
      FROM unnest('{2026-03-29, 2026-06-01, 2026-10-25}'::date[]) AS day`);
    assert.equal(lengths, '23\n24\n25');
  });

  it('keeps a streak through the short day and the long one, played at their very edges', async () => {
    for (const [first, lastAlive] of [
      ['2026-03-28', '2026-03-31 23:59:59Z'],
      ['2026-10-24', '2026-10-28 00:59:59Z'],
    ]) {
      const { id } = await server.guest();
      const streakAt = (moment) => `SELECT daily_current_streak(s, ${moment}, 'Europe/Madrid')
                                    FROM daily_streaks s WHERE user_id = '${id}';`;
      const found = await sql(`
        SELECT daily_record('${id}', date '${first}' + n, '{0,0,0,0,0}', 1,
                            daily_ends_at(date '${first}' + n, 'Europe/Madrid') + lateness,
                            'Europe/Madrid')
        FROM (VALUES (0, interval '-23:59:59'), (1, '01:59:59'), (2, '-00:00:01'), (3, '02:00:00'))
             AS plays (n, lateness);
        ${streakAt(`'${lastAlive}'`)}
        ${streakAt(`timestamptz '${lastAlive}' + '1 second'`)}`);
      assert.equal(found, '3\n0');
    }
  });

  it('can be played from a page on another origin', async () => {
    const from = (client, method, path, body) =>
      client.request(method, path, {
        body,
        headers: { origin: PAGE, 'access-control-request-method': 'POST' },
      });
    const results = `/v1/daily/${today}/results`;
    const guest = await server.guest();
    const replies = [
      await from(anonymous, 'OPTIONS', results),
      await from(anonymous, 'GET', '/v1/daily'),
      await from(guest, 'POST', results, { answers: [0, 0, 0, 0, 0] }),
      await from(guest, 'GET', '/v1/leaderboards/streaks'),
      await from(anonymous, 'POST', '/v1/rules/score', { points: 40, trump: 'oros' }),
      await from(anonymous, 'GET', `/v1/daily/${daysAgo(-1)}`),
    ];
    assert.deepEqual(
      replies.map(({ status, headers }) => [status, headers['access-control-allow-origin']]),
      [204, 200, 200, 200, 200, 404].map((status) => [status, PAGE]),
    );
    assert.match(replies[0].headers['access-control-allow-headers'], /authorization/i);
  });

  it('shows administrators the participation by day', async () => {
    const [admin, guest, late] = [await server.staff(), ...(await server.guests(2))];
    await playedOn(server, admin, [daysAgo(20)], 5);
    await playedOn(server, guest, [daysAgo(20)], 2);
    await playDaily(late, daysAgo(20), 2);
    const path = `/v1/admin/daily?from=${daysAgo(21)}&to=${daysAgo(19)}`;
    const days = (await admin.pages(path, 2)).flat();
    assert.deepEqual(
      days.map((day) => [day.date, day.players, day.on_time, day.ranked, day.mean_score]),
      [
        [daysAgo(19), 0, 0, 0, null],
        [daysAgo(20), 3, 2, 1, 3],
        [daysAgo(21), 0, 0, 0, null],
      ],
    );
    assert.deepEqual(days[1].distribution, [0, 0, 2, 0, 0, 1]);
    assert.equal((await admin.get('/v1/admin/daily')).items[0].date, today);
    await refused(guest.get('/v1/admin/daily'), 'forbidden');
    await assertCountsAreRight(server);
  });
});

describe('the daily challenge, just after midnight', () => {
  const { zone, daysAgo } = calendarAtHour(0);
  const server = useServer({ TIME_ZONE: zone });

  it('still counts yesterday, before today or after it, but not the day before', async () => {
    assert.equal((await server.anonymous.get('/v1/daily')).date, daysAgo(0));
    for (const order of [
      [1, 0],
      [0, 1],
    ]) {
      const guest = await server.guest();
      await playedOn(server, guest, [3, 2].map(daysAgo));
      assert.deepEqual(streaks(await guest.get('/v1/me/streak')), [2, 2]);
      assert.ok((await playDaily(guest, daysAgo(order[0]), 4)).on_time);
      assert.deepEqual(streaks(await playDaily(guest, daysAgo(order[1]), 4)), [4, 4]);
    }
    assert.ok(!(await playDaily(await server.guest(), daysAgo(2), 4)).on_time);
  });

  it('counts both days when they are posted at once', async () => {
    for (const guest of await server.guests(5)) {
      await times(2, (days) => playDaily(guest, daysAgo(days), 1));
      assert.deepEqual(streaks(await guest.get('/v1/me/streak')), [2, 2]);
    }
  });

  it('ranks together the streaks of all three days that are still going', async () => {
    for (const days of [[0], [2, 1], [4, 3, 2], [6, 5, 4, 3]]) {
      await playedOn(server, await server.member(), days.map(daysAgo));
    }
    const places = (await server.anonymous.pages('/v1/leaderboards/streaks', 1)).flat();
    assert.deepEqual(
      places.map(({ rank, streak }) => `${rank}: ${streak}`),
      ['1: 3', '2: 2', '3: 1'],
    );
    await assertCountsAreRight(server);
  });
});

describe('the daily challenge, for somebody abroad', () => {
  const server = useServer({ TIME_ZONE: 'UTC' });
  const answers = [0, 0, 0, 0, 0];
  const dateAt = (offset, daysAgo = 0) =>
    new Date(Date.now() + (offset - daysAgo * 1440) * 60_000).toISOString().slice(0, 10);

  // Their hours are far from any midnight, and between them they have two dates.
  for (const hour of [3, 11, 21]) {
    for (const minutes of [0, 45]) {
      const offset = calendarAtHour(hour).utcOffset + minutes;
      it(`follows their own days, ${offset} minutes from UTC`, async () => {
        const own = `utc_offset=${offset}`;
        const guest = await server.guest();
        await playedOn(server, guest, [dateAt(offset, 2), dateAt(offset, 1)]);
        assert.deepEqual(streaks(await guest.get(`/v1/me/streak?${own}`)), [2, 2]);

        const going = await guest.get(`/v1/leaderboards/streaks?among=friends&${own}`);
        assert.equal(going.you.streak, 2);

        const { date, ends_at } = await guest.get(`/v1/daily?${own}`);
        assert.equal(date, dateAt(offset));
        assert.equal(Date.parse(ends_at), Date.parse(date) + (1440 - offset) * 60_000);
        const result = await guest.post(`/v1/daily/${date}/results?${own}`, { answers });
        assert.deepEqual([result.on_time, ...streaks(result)], [true, 3, 3]);
        assert.deepEqual(await guest.get(`/v1/me/daily/${date}?${own}`), result);
        const { you } = await guest.get(`/v1/leaderboards/daily?among=friends&${own}`);
        assert.equal(you.score, result.score);
        await refused(guest.get(`/v1/daily/${dateAt(offset, -1)}?${own}`), 'daily_not_found');
        await assertCountsAreRight(server);
      });
    }
  }

  it('keeps the streak of one who plays early one day and late the next', async () => {
    const { id } = await server.guest();
    // In New York, whose evening is the next day in Madrid.
    const plays = ['2026-01-05 08:00', '2026-01-06 23:30', '2026-01-07 00:30', '2026-01-08 21:00'];
    await server.database.query(`
      SELECT daily_record('${id}', at::date, '{0,0,0,0,0}', 3, at AT TIME ZONE 'OWN05:00', 'OWN05:00')
      FROM unnest('{${plays}}'::timestamp[]) AS at`);
    const best = `SELECT best_streak FROM daily_streaks WHERE user_id = '${id}'`;
    assert.equal(await server.database.query(best), '4');
  });

  it('refuses an offset that no place has', async () => {
    await refused(
      server.anonymous.get('/v1/daily?utc_offset=900'),
      'invalid_request',
      /utc_offset/,
    );
  });
});
