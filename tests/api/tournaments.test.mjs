// Setting a championship up, and each format from its first round to its standings.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { Championship, isBye, namesOf } from './support/tournaments.mjs';
import { times } from './support/wait.mjs';

const meetingOf = ({ pairs }) => pairs.slice().sort().join();
const pick = (object, ...fields) => fields.map((field) => object[field]);

async function assertNothingRepeats(championship) {
  const meetings = (await championship.list('matches')).map(meetingOf);
  assert.equal(new Set(meetings).size, meetings.length);
  return meetings;
}

describe('a championship', () => {
  const server = useServer();
  const of = (count, settings) => Championship.of(server, count, settings);

  it('is read by anybody, and changed only by its organisers', async () => {
    const swiss = await of(4, { rounds: 3 });
    const { matches } = await swiss.pair(1);
    const seen = await server.anonymous.get(swiss.path);
    assert.deepEqual(pick(seen, 'status', 'pair_count', 'open_matches', 'rounds'), [
      'running',
      4,
      2,
      3,
    ]);
    assert.deepEqual([seen.you.organiser, (await swiss.get()).you.organiser], [false, true]);
    for (const route of ['pairs', 'rounds/1', 'standings', 'matches', 'penalties'])
      assert.deepEqual(
        await server.anonymous.get(`${swiss.path}/${route}`),
        await swiss.get(`/${route}`),
      );

    const stranger = new Championship(await server.staff(), swiss);
    const [pair] = swiss.pairs;
    const as = (method, route, body) =>
      stranger.organiser.call(method, swiss.path + route, { body });
    for (const attempt of [
      () => stranger.add('Pau', 'Rosa'),
      () => stranger.import('Pau,Rosa'),
      () => stranger.change(pair, { withdrawn: true }),
      () => stranger.pair(2),
      () => stranger.undo(1),
      () => stranger.meet(1, [pair]),
      () => stranger.result(matches[0], [101, 0]),
      () => stranger.get('/log'),
      () => stranger.get('/rounds/1/slips'),
      () => as('PATCH', '', { name: 'Meu' }),
      () => as('DELETE', ''),
      () => as('DELETE', `/pairs/${pair.id}`),
      () => as('PATCH', `/matches/${matches[0].id}`, { table_number: 9 }),
      () => as('DELETE', `/matches/${matches[0].id}/result`),
      () => as('PUT', `/organisers/${stranger.organiser.id}`),
      () => as('DELETE', `/organisers/${swiss.organiser.id}`),
      () => as('PUT', '/clock', { running: true }),
      () => as('POST', '/penalties', { pair: pair.id, points: 1 }),
      () => as('DELETE', `/penalties/${randomUUID()}`),
    ])
      await refused(attempt(), 'not_organiser');
    assert.equal((await swiss.get()).version, seen.version);

    const other = new Championship(swiss.organiser, await Championship.create(swiss.organiser));
    await refused(other.result(matches[0], [101, 0]), 'match_not_found');
    await refused(other.change(pair, { seed: 1 }), 'pair_not_found');
    await swiss.organiser.delete(swiss.path);
    for (const route of ['', '/standings', '/penalties', '/log'])
      await refused(swiss.get(route), 'tournament_not_found');
  });

  it('says what is wrong with its settings', async () => {
    const organiser = await server.guest();
    for (const [settings, code, detail] of [
      [{ format: 'duplicate' }, 'format_unavailable', /^format: duplicate is played online/],
      [{ name: ' \t' }, 'invalid_request', /^name: is required/],
      [{ venue: null }, 'invalid_request', /^venue: is required/],
      [{ rounds: 33 }, 'invalid_request', /^rounds: must be at most 32/],
      [{ draw_points: 3 }, 'invalid_request', /^draw_points/],
      [{ format: 'groups', groups: 100, qualifiers: 3 }, 'invalid_request', /^qualifiers/],
      [{ starts_at: '2030-02-30T10:00:00Z' }, 'invalid_request', /^starts_at/],
      [{ starts_at: '2030-08-15 18:00' }, 'invalid_request', /^starts_at: .* with its zone/],
    ])
      await refused(Championship.create(organiser, settings), code, detail);
    assert.deepEqual((await organiser.get('/v1/me/tournaments')).items, []);
  });

  it('keeps the settings that its rounds were paired by', async () => {
    const swiss = await of(6, { rounds: 4, starts_at: '2030-08-15T18:00:00+02:00' });
    const set = (fields) => swiss.organiser.patch(swiss.path, fields);
    await refused(set({ venue: 'online' }), 'setting_fixed', /^venue/);
    await swiss.play(1);
    await swiss.play(2);
    await refused(set({ format: 'knockout' }), 'setting_fixed', /^format/);
    await refused(set({ rounds: 1 }), 'setting_fixed', /^rounds/);
    const cut = await set({ format: 'swiss', rounds: 2 });
    assert.deepEqual(pick(cut, 'status', 'starts_at'), ['finished', '2030-08-15T16:00:00.000Z']);
    await refused(swiss.pair(3), 'no_more_rounds');
    assert.equal((await set({ rounds: 3 })).status, 'running');
  });

  it('is listed only if it asks to be, and always for its own people', async () => {
    const organiser = await server.guest();
    const key = { 'idempotency-key': 'once' };
    const body = { name: 'Casino', format: 'swiss', venue: 'cafe' };
    const cafe = await organiser.post('/v1/tournaments', body, key);
    assert.equal((await organiser.post('/v1/tournaments', body, key)).id, cafe.id);
    const online = await Championship.create(organiser, { venue: 'online' });
    const ids = async (client, path) => (await client.pages(path, 1)).flat().map(({ id }) => id);
    assert.deepEqual(await ids(organiser, '/v1/me/tournaments'), [online.id, cafe.id]);
    assert.deepEqual(await ids(server.anonymous, '/v1/tournaments?status=open'), [online.id]);
    assert.deepEqual(await ids(server.anonymous, '/v1/tournaments?venue=cafe'), []);
  });

  it('pairs a round once, however many ask, and only in its turn', async () => {
    const swiss = await of(9);
    await refused(swiss.get('/rounds/1'), 'round_not_found');
    await refused(swiss.pair(2), 'round_not_next');
    const [first, ...others] = await times(6, () => swiss.pair(1));
    for (const other of others) assert.deepEqual(other, first);
    assert.deepEqual(
      first.matches.map((match) => match.table_number),
      [1, 2, 3, 4, null],
    );
    await refused(swiss.pair(2), 'round_open');
    await refused(swiss.result(first.matches[4], [1, 0]), 'impossible_match', /bye/);
    await refused((await of(1)).pair(1), 'too_few_pairs');
  });

  it('lets six pairs play five Swiss rounds, and says when a field is too small', async () => {
    const swiss = await of(6, { rounds: 6 });
    await refused(swiss.pair(1), 'field_too_small', /6 pairs can play at most 5/);
    await swiss.organiser.patch(swiss.path, { rounds: 5 });
    await swiss.playToEnd();
    assert.equal((await assertNothingRepeats(swiss)).length, 15);
    assert.deepEqual(
      (await swiss.list('standings')).map((row) => pick(row, 'number', 'wins')),
      [1, 2, 3, 4, 5, 6].map((n) => [n, 6 - n]),
    );

    const two = await of(2, { rounds: 2 });
    assert.equal((await two.pair(1, { allow_repeats: true })).repeats, 0);
    await two.play(1);
    assert.equal((await two.pair(2)).repeats, 1);
    assert.deepEqual(
      [(await (await of(4)).get()).rounds, (await (await of(41)).get()).rounds],
      [3, 6],
    );
  });

  it('counts caps, draws, byes, forfeits and penalties, and says why one is above another', async () => {
    const swiss = await of(7, { rounds: 1, score_cap: 121, bye_score: [90, 40] });
    const [capped, drawn, forfeited, bye] = (await swiss.pair(1)).matches;
    const stored = await swiss.result(capped, [125, 170]);
    assert.deepEqual(pick(stored, 'score', 'recorded', 'winner'), [
      [125, 170],
      [121, 121],
      capped.pairs[1],
    ]);
    await swiss.result(drawn, [80, 80]);
    await swiss.result(forfeited, { forfeit: 'second' });
    const penalties = `${swiss.path}/penalties`;
    const penalty = await swiss.organiser.post(penalties, {
      pair: drawn.pairs[0],
      points: 36,
      reason: 'Renúncia',
    });
    assert.deepEqual((await swiss.get('/penalties')).items, [penalty]);
    const table = async () =>
      (await swiss.list('standings')).map((row) =>
        pick(row, 'rank', 'pair', 'tie_breaks', 'above_next_by'),
      );
    assert.deepEqual(await table(), [
      [1, forfeited.pairs[0], [1, 101, 101], 'point_difference'],
      [2, bye.pairs[0], [1, 50, 90], 'point_difference'],
      [3, capped.pairs[1], [1, 0, 121], 'wins'],
      [4, drawn.pairs[1], [0.5, 0, 80], 'point_difference'],
      [5, drawn.pairs[0], [0.5, -36, 44], 'wins'],
      [6, capped.pairs[0], [0, 0, 121], 'point_difference'],
      [7, forfeited.pairs[1], [0, -101, 0], null],
    ]);
    await swiss.organiser.delete(`${penalties}/${penalty.id}`);
    await swiss.organiser.patch(swiss.path, { tie_breaks: ['points_scored'] });
    assert.deepEqual(
      (await table()).map(([rank]) => rank),
      [1, 1, 3, 4, 5, 5, 7],
    );
    assert.deepEqual(
      (await swiss.organiser.pages(`${swiss.path}/standings`, 3)).flat(),
      await swiss.list('standings'),
    );
  });

  it('has all meet all in a round robin, twice if it has two legs', async () => {
    const league = await of(4, { format: 'round_robin', legs: 2 });
    await league.playToEnd();
    const meetings = (await league.list('matches')).map(meetingOf);
    assert.deepEqual([meetings.length, new Set(meetings).size], [12, 6]);
    assert.equal((await league.list(`matches?pair=${league.pairs[0].id}`)).length, 6);
  });

  it("gives a knockout's byes to its seeds, who meet only in the final", async () => {
    const cup = await of(6, { format: 'knockout' });
    for (const pair of cup.pairs) await cup.change(pair, { seed: pair.number });
    const { matches } = await cup.pair(1);
    assert.deepEqual(
      matches
        .filter(isBye)
        .map(({ pairs }) => cup.numberOf(pairs[0]))
        .sort(),
      [1, 2],
    );
    await refused(cup.result(matches[0], [90, 90]), 'draw_in_knockout');
    await refused(cup.add('Pau', 'Rosa'), 'entries_closed', /bracket/);
    await cup.play(1);
    await cup.playToEnd();
    const final = (await cup.list('matches?bracket=true')).at(-1);
    assert.deepEqual([final.slot, final.pairs.map((id) => cup.numberOf(id))], [1, [1, 2]]);

    const { score } = await cup.get(`/matches/${matches[0].id}`);
    await refused(
      cup.result(matches[0], score.slice().reverse()),
      'winner_has_gone_on',
      /after round 1/,
    );
    await cup.result(
      matches[0],
      score.map((points) => points + 1),
    );
    assert.deepEqual(pick((await cup.list('standings'))[0], 'number', 'above_next_by'), [
      1,
      'knockout',
    ]);
  });

  it('refuses what is past its limits', async () => {
    await refused(of(65, { format: 'round_robin' }), 'tournament_full', /at most 64/);
    await refused(of(2049), 'tournament_full', /at most 2048/);
    const full = await of(2048);
    await refused(full.add('Pau', 'Rosa'), 'tournament_full');
    const appoint = ({ id }) => full.organiser.put(`${full.path}/organisers/${id}`);
    await Promise.all((await server.guests(19)).map(appoint));
    await refused(appoint(await server.guest()), 'too_many_organisers', /20/);
    assert.equal((await full.pair(1)).matches.length, 1024);

    const organiser = await server.guest();
    await times(200, () => Championship.create(organiser));
    await refused(Championship.create(organiser), 'too_many_tournaments', /200/);
  });

  describe('by the regulations of', () => {
    const rulesOf = async (championship, ...fields) =>
      pick((await championship.get()).rules, ...fields);
    const GAME = ['variant', 'target', 'max_hands', 'max_minutes', 'blind_partner', 'sant_vicenc'];

    it('a preset starts as the list of them says', async () => {
      const { items } = await server.anonymous.get('/v1/tournament-presets');
      assert.deepEqual(
        items.map(({ preset }) => preset),
        ['lloret', 'torrefarrera', 'girona', 'league'],
      );
      const organiser = await server.guest();
      for (const { preset, settings } of items) {
        const made = await times(2, (n) =>
          Championship.create(organiser, n ? { preset } : settings),
        );
        const [one, other] = await Promise.all(
          made.map(async (each) => ({ ...(await each.get()), id: 0, now: 0, created_at: 0 })),
        );
        assert.deepEqual(one, other);
      }
    });

    it('Lloret is seven rounds of up to 200 pairs, who enter before the start', async () => {
      await refused(of(201, { preset: 'lloret' }), 'tournament_full', /at most 200/);
      const lloret = await of(15, { preset: 'lloret' });
      assert.deepEqual(await rulesOf(lloret, ...GAME), ['obligada', 101, 12, 60, true, 'always']);
      await lloret.pair(1);
      await refused(lloret.add('Pau', 'Rosa'), 'entries_closed');
      await lloret.play(1, () => [140, 140]);
      await lloret.playToEnd(() => [140, 140]);
      assert.equal((await assertNothingRepeats(lloret)).length, 7 * 8);
      for (const row of await lloret.list('standings'))
        assert.deepEqual(pick(row, 'played', 'draws', 'points_against'), [
          7,
          7 - row.byes,
          121 * row.draws,
        ]);
    });

    it('Torrefarrera is five rounds, by wins, difference and points', async () => {
      const swiss = await of(41, { preset: 'torrefarrera' });
      assert.deepEqual(await rulesOf(swiss, ...GAME), ['lliure', 101, 12, 55, true, 'never']);
      await swiss.playToEnd((a, b) => ((a + b) % 5 ? [60 + 2 * a, 60 + 2 * b] : [77, 77]));
      const expected = new Map(swiss.pairs.map(({ id }) => [id, [0, 0, 0]]));
      for (const { pairs, score } of await swiss.list('matches')) {
        for (const side of pairs[1] ? [0, 1] : [0]) {
          const [own, other] = [score[side], score[1 - side]];
          const gains = [
            (Math.sign(own - other) + 1) / 2,
            Math.min(own, 121) - Math.min(other, 121),
            Math.min(own, 121),
          ];
          expected.set(
            pairs[side],
            expected.get(pairs[side]).map((sum, n) => sum + gains[n]),
          );
        }
      }
      const rows = await swiss.list('standings');
      for (const row of rows)
        assert.deepEqual([row.played, row.tie_breaks], [5, expected.get(row.pair)]);
      const values = rows.map((row) => row.tie_breaks);
      assert.deepEqual(
        values,
        values.slice().sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]),
      );
    });

    it('Girona is groups, whose best and next best fill a bracket', async () => {
      const fair = await of(12, { preset: 'girona' });
      assert.deepEqual(
        await rulesOf(fair, 'variant', 'carrego', 'fixed_hands', 'extra_hands', 'sant_vicenc'),
        ['obligada', true, 8, 2, 'suits_only'],
      );
      await fair.playToEnd();
      const groups = await fair.list('standings?stage=groups');
      assert.deepEqual(
        groups.map((row) => pick(row, 'group', 'rank', 'match_points')),
        [1, 2, 3].flatMap((group) => [1, 2, 3, 4].map((rank) => [group, rank, 8 - 2 * rank])),
      );
      const through = (await fair.get('/rounds/4')).matches.flatMap(({ pairs }) => pairs);
      assert.deepEqual(
        groups
          .filter(({ pair }) => through.includes(pair))
          .map(({ rank }) => rank)
          .sort(),
        [1, 1, 1, 2, 2, 2, 3, 3],
      );
      assert.deepEqual(
        [(await fair.get()).rounds, (await fair.list('standings'))[0].number],
        [6, 1],
      );
    });

    it('the league is matches of six games, and one who gives up counts for nobody', async () => {
      const league = await of(5, { preset: 'league' });
      assert.deepEqual(await rulesOf(league, 'carrego', 'fixed_hands'), [true, 8]);
      assert.deepEqual([league.pairs[0].name, namesOf(league.pairs[0]).length], ['Colla 1', 4]);
      await refused(league.import('Els Tres,Pau,Rosa,Joan'), 'csv_too_few_names', /^row 1.* 4 to/);
      const three = {
        players: namesOf(league.pairs[0])
          .slice(1)
          .map((name) => ({ name })),
      };
      await refused(league.change(league.pairs[0], three), 'invalid_request', /at least 4/);
      const [match, , rest] = (await league.pair(1)).matches;
      assert.deepEqual(pick(rest, 'outcome', 'winner', 'games'), ['bye', null, null]);
      const agreed = { starts_at: '2030-03-01T20:30:00.000Z' };
      assert.equal(
        (await league.organiser.patch(`${league.path}/matches/${match.id}`, agreed)).starts_at,
        agreed.starts_at,
      );
      await refused(league.result(match, { games: [4, 3] }), 'invalid_request', /^games/);
      const gamesOf = (a, b) => ({ games: a + b === 3 ? [3, 3] : a < b ? [5, 1] : [1, 5] });
      await league.play(1, gamesOf);
      await league.playToEnd(gamesOf);
      const table = async () =>
        (await league.list('standings')).map((row) =>
          pick(row, 'rank', 'match_points', 'games_won'),
        );
      assert.deepEqual(await table(), [
        [1, 10, 18],
        [1, 10, 18],
        [3, 6, 12],
        [4, 3, 8],
        [5, 0, 4],
      ]);
      await league.change(league.pairs[4], { withdrawn: true });
      assert.deepEqual(await table(), [
        [1, 7, 13],
        [1, 7, 13],
        [3, 3, 7],
        [4, 0, 3],
        [5, 0, 0],
      ]);
    });
  });
});
