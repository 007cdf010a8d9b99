// What happens in a real hall, and the faults that other sites' Swiss events have had.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useServer } from './support/server.mjs';
import { Championship, isBye, namesOf } from './support/tournaments.mjs';

const matchOf = ({ matches }, pair) => matches.find(({ pairs }) => pairs.includes(pair.id ?? pair));
const placed = ({ matches }) => matches.flatMap(({ pairs }) => pairs).filter(Boolean);

describe('an evening', () => {
  const server = useServer();
  const of = (count, settings) => Championship.of(server, count, settings);
  const latestLog = async (championship) => (await championship.get('/log?limit=1')).items[0];

  it('takes its time as programs write one', async () => {
    const { organiser, path } = await of(2);
    for (const starts_at of [
      '2030-08-15 18:00:00.000000+02:00',
      '2030-08-15t16:00:00z',
      ' 2030-08-15T18:00+02 ',
    ])
      assert.equal(
        (await organiser.patch(path, { starts_at })).starts_at,
        '2030-08-15T16:00:00.000Z',
      );
  });

  it('takes in a late pair from the next round, and does not show it as absent', async () => {
    const swiss = await of(6, { rounds: 3 });
    await swiss.play(1);
    const late = await swiss.add('Pau', 'Rosa');
    assert.equal(late.joins_at, 2);
    assert.ok(!isBye(matchOf(await swiss.play(2), late)));
    const { played, absences } = await swiss.standingOf(late);
    assert.deepEqual([played, absences], [1, 0]);
  });

  it('seats a late pair in the round under way, against the pair that had the bye', async () => {
    const swiss = await of(5, { rounds: 3 });
    const before = await swiss.pair(1);
    const [late, later] = [await swiss.add('Pau', 'Rosa'), await swiss.add('Quim', 'Laia')];
    const rested = before.matches[2].pairs[0];
    const after = await swiss.meet(1, [late, rested]);
    assert.deepEqual(after.matches.slice(0, 2), before.matches.slice(0, 2));
    assert.deepEqual(
      [after.matches[2].table_number, after.matches[2].pairs],
      [3, [late.id, rested]],
    );
    assert.equal(matchOf(after, later), undefined);
  });

  it('sets a match by hand, and pairs those whom that displaces', async () => {
    for (const format of ['swiss', 'round_robin', 'knockout']) {
      const championship = await of(8, { format });
      const before = await championship.pair(1);
      const [one, two, three] = before.matches;
      await championship.result(three, [101, 3]);
      await refused(
        championship.meet(1, [one.pairs[0], three.pairs[0]]),
        'match_begun',
        /^table 3 has a result/,
      );
      const after = await championship.meet(1, [one.pairs[0], two.pairs[0]]);
      assert.deepEqual(after.matches[0].pairs, [one.pairs[0], two.pairs[0]], format);
      assert.deepEqual(
        after.matches[1].pairs.slice().sort(),
        [one.pairs[1], two.pairs[1]].sort(),
        format,
      );
      assert.deepEqual(placed(after).sort(), placed(before).sort());
      assert.deepEqual(await championship.meet(1, [two.pairs[0], one.pairs[0]]), after);
      await refused(championship.meet(1, one.pairs, { version: before.version }), 'edit_conflict');
      await refused(championship.result(one, [101, 0]), 'match_not_found');
      await championship.play(1);
      await championship.playToEnd();
    }
  });

  it('leaves the earlier rounds, and whoever sits out, as they were after a match set by hand', async () => {
    const swiss = await of(9, { rounds: 3 });
    await swiss.play(1);
    const first = await swiss.get('/rounds/1');
    const [resting] = first.matches[0].pairs;
    await swiss.organiser.patch(`${swiss.path}/pairs/${resting}`, { sitting_out: true });
    const before = await swiss.pair(2);
    const [one, two, ...others] = before.matches;
    const after = await swiss.meet(2, [one.pairs[0], two.pairs[0]]);
    assert.deepEqual(after.matches[1].pairs.slice().sort(), [one.pairs[1], two.pairs[1]].sort());
    assert.deepEqual(after.matches.slice(2), others);
    assert.equal(matchOf(after, resting), undefined);
    assert.deepEqual((await swiss.get('/rounds/1')).matches, first.matches);
  });

  it('gives the bye to another pair by hand', async () => {
    const swiss = await of(5, { rounds: 3 });
    const { matches } = await swiss.pair(1);
    const after = await swiss.meet(1, [matches[0].pairs[0]]);
    assert.deepEqual(
      after.matches.filter(isBye).map(({ pairs }) => pairs[0]),
      [matches[0].pairs[0]],
    );
    assert.ok(matchOf(after, matches[0].pairs[1]).pairs.includes(matches[2].pairs[0]));
  });

  it('sits a pair out of one round, which earns it no bye', async () => {
    const swiss = await of(7, { rounds: 4 });
    const rested = (await swiss.play(1)).matches.at(-1).pairs[0];
    const idle = swiss.pairs.findLast(({ id }) => id !== rested);
    assert.equal((await swiss.change(idle, { sitting_out: true })).sitting_out, true);
    assert.equal(matchOf(await swiss.play(2), idle), undefined);
    for (const round of [3, 4]) assert.ok(!isBye(matchOf(await swiss.play(round), idle)));
    const { played, absences, byes } = await swiss.standingOf(idle);
    assert.deepEqual([played, absences, byes], [3, 1, 0]);
  });

  it('gives no pair a second bye', async () => {
    const swiss = await of(5, { rounds: 5 });
    await swiss.playToEnd();
    assert.deepEqual(
      (await swiss.list('standings')).map(({ byes }) => byes),
      [1, 1, 1, 1, 1],
    );
  });

  it('closes a round whose last match a pair has left, and lets that pair come back', async () => {
    const swiss = await of(4, { rounds: 3 });
    const [played, left] = (await swiss.pair(1)).matches;
    await swiss.result(played, [101, 20]);
    assert.equal((await swiss.change(left.pairs[1], { withdrawn: true })).status, 'withdrawn');
    await refused(
      swiss.organiser.delete(`${swiss.path}/pairs/${left.pairs[1]}`),
      'pair_has_played',
    );
    assert.equal(matchOf(await swiss.play(2), left.pairs[1]), undefined);
    await swiss.change(left.pairs[1], { withdrawn: false });
    const { forfeit, score } = await swiss.get(`/matches/${left.id}`);
    assert.deepEqual([forfeit, score], ['second', [101, 0]]);
    assert.equal(placed(await swiss.pair(3)).length, 4);
  });

  it('keeps the rounds that were fitted to its field when a pair leaves in the first', async () => {
    const swiss = await of(33);
    const [match] = (await swiss.pair(1)).matches;
    await swiss.change(match.pairs[0], { withdrawn: true });
    assert.equal((await swiss.get()).rounds, 6);
  });

  it('ends when everybody withdraws', async () => {
    for (const format of ['swiss', 'knockout', 'round_robin', 'groups']) {
      const championship = await of(8, { format, automatic: true, break_seconds: 0 });
      await championship.pair(1);
      for (const pair of championship.pairs) await championship.change(pair, { withdrawn: true });
      let now = await championship.get();
      while (now.status !== 'finished') now = await championship.get(`?after=${now.version}`);
      assert.equal((await championship.list('standings')).filter((row) => row.withdrawn).length, 8);
    }
  });

  it('has the last game in the final standings', async () => {
    const swiss = await of(2, { rounds: 1 });
    const [match] = (await swiss.pair(1)).matches;
    const { version } = await swiss.get('/standings');
    const watching = server.anonymous.get(`${swiss.path}/standings?after=${version}`);
    await swiss.result(match, [60, 104]);
    const { items } = await watching;
    assert.deepEqual([items[0].pair, items[0].points_for], [match.pairs[1], 104]);
    assert.equal((await swiss.get()).status, 'finished');
  });

  it('changes a player, and keeps the results', async () => {
    const swiss = await of(4, { rounds: 3 });
    await swiss.play(1);
    await swiss.change(swiss.pairs[0], {
      players: [{ name: 'Joan 1' }, { name: '  Mercè   Roca ' }],
    });
    const row = await swiss.standingOf(swiss.pairs[0]);
    assert.deepEqual([namesOf(row), row.wins], [['Joan 1', 'Mercè Roca'], 1]);
    assert.deepEqual((await latestLog(swiss)).details, {
      pairs: [1],
      before: { players: ['Joan 1', 'Anna 1'] },
      after: { players: ['Joan 1', 'Mercè Roca'] },
    });
  });

  it('corrects a result from two rounds ago, and leaves the pairings as they were', async () => {
    const swiss = await of(8, { rounds: 4 });
    const [wrong] = (await swiss.play(1, () => [101, 50])).matches;
    await swiss.play(2);
    const third = await swiss.pair(3);
    const before = await swiss.standingOf(wrong.pairs[1]);
    await swiss.result(wrong, [50, 101]);
    const after = await swiss.standingOf(wrong.pairs[1]);
    assert.deepEqual([after.wins - before.wins, after.points_for - before.points_for], [1, 51]);
    assert.deepEqual((await swiss.get('/rounds/3')).matches, third.matches);
    const { action, by, details } = await latestLog(swiss);
    assert.deepEqual([action, by.id], ['result_corrected', swiss.organiser.id]);
    assert.deepEqual(
      [details.round, details.before, details.after],
      [1, { score: [101, 50] }, { score: [50, 101] }],
    );
  });

  it('undoes the latest round while it has no results', async () => {
    const swiss = await of(6, { rounds: 3 });
    await swiss.play(1);
    const [match] = (await swiss.pair(2)).matches;
    const late = await swiss.add('Pau', 'Rosa');
    await swiss.result(match, [101, 0]);
    await refused(swiss.undo(1), 'round_not_latest');
    await refused(swiss.undo(2), 'match_begun');
    await swiss.organiser.delete(`${swiss.path}/matches/${match.id}/result`);
    await swiss.undo(2);
    await swiss.undo(2);
    await refused(swiss.get('/rounds/2'), 'round_not_found');
    assert.ok(matchOf(await swiss.pair(2), late));
  });

  it('keeps two organisers from overwriting each other unawares, and logs who did what', async () => {
    const swiss = await of(4, { rounds: 3 });
    const other = new Championship(await server.guest(), swiss);
    const organisers = (one, whom) => `${one.path}/organisers/${whom.organiser.id}`;
    await swiss.organiser.put(organisers(swiss, other));
    const [match] = (await other.pair(1)).matches;
    const { revision } = match;
    await swiss.result(match, { score: [101, 40], revision });
    await other.result(match, { score: [101, 40], revision });
    await refused(other.result(match, { score: [101, 44], revision }), 'edit_conflict');
    await refused(
      other.organiser.delete(`${swiss.path}/matches/${match.id}/result?revision=${revision}`),
      'edit_conflict',
    );
    assert.deepEqual((await other.result(match, [101, 44])).score, [101, 44]);

    const [pair] = swiss.pairs;
    await swiss.change(pair, { seed: 1, revision: pair.revision });
    await refused(other.change(pair, { seed: 2, revision: pair.revision }), 'edit_conflict');
    await swiss.organiser.patch(swiss.path, { score_cap: 121, revision: 0 });
    await refused(
      other.organiser.patch(swiss.path, { score_cap: 131, revision: 0 }),
      'edit_conflict',
    );

    await refused(other.organiser.delete(organisers(swiss, swiss)), 'not_organiser', /longer/);
    await swiss.organiser.delete(organisers(swiss, other));
    await refused(swiss.organiser.delete(organisers(swiss, swiss)), 'only_organiser');
    await refused(other.pair(2), 'not_organiser');
    const log = (await swiss.organiser.pages(`${swiss.path}/log`, 4)).flat().reverse();
    assert.deepEqual(
      log.map(({ action, by }) => (by.id === other.organiser.id ? `other: ${action}` : action)),
      [
        'created',
        'pairs_imported',
        'organiser_added',
        'other: round_paired',
        'result_entered',
        'other: result_corrected',
        'pair_changed',
        'settings_changed',
        'organiser_removed',
      ],
    );
    assert.equal(log.at(-1).details.user.id, other.organiser.id);
  });

  it("takes a table's own result from its slip, and counts it once it is confirmed", async () => {
    const swiss = await of(5, { rounds: 3 });
    const round = await swiss.pair(1);
    const [match] = round.matches;
    const [slip, another, ...rest] = (await swiss.get('/rounds/1/slips')).items;
    assert.deepEqual([slip.match, rest], [match.id, []]);
    assert.ok(!JSON.stringify(round).includes(slip.secret));
    const send = (secret, score) =>
      server.anonymous.put(`${swiss.path}/matches/${match.id}/report`, { secret, score });
    await refused(send(another.secret, [101, 7]), 'wrong_slip');
    const sent = await send(slip.secret, [101, 7]);
    assert.deepEqual([sent.reported, sent.score], [{ score: [101, 7] }, null]);
    assert.equal((await swiss.standingOf(match.pairs[0])).played, 0);
    assert.equal(
      (await swiss.organiser.delete(`${swiss.path}/matches/${match.id}/result`)).reported,
      null,
    );

    await swiss.result(match, (await send(slip.secret, [101, 70])).reported);
    assert.equal((await swiss.standingOf(match.pairs[0])).points_against, 70);
    assert.equal((await send(slip.secret, [101, 70])).reported, null);
    await refused(send(slip.secret, [0, 101]), 'result_is_in');
  });

  it('moves a match to another table', async () => {
    const swiss = await of(4, { rounds: 3 });
    const [one, two] = (await swiss.pair(1)).matches;
    await swiss.organiser.patch(`${swiss.path}/matches/${two.id}`, { table_number: 1 });
    assert.deepEqual(
      (await swiss.get('/rounds/1')).matches.map((match) => [match.id, match.table_number]),
      [
        [two.id, 1],
        [one.id, 2],
      ],
    );
  });

  it("runs the round's clock, which the next round clears", async () => {
    const swiss = await of(4, { rounds: 3, rules: { max_minutes: 55 } });
    const set = (body) => swiss.organiser.put(`${swiss.path}/clock`, body);
    await swiss.play(1);
    const { clock, now } = await set({ running: true });
    assert.ok(
      Date.parse(clock.ends_at) - Date.parse(now) <= 55 * 60_000 && clock.seconds_left > 50 * 60,
    );
    assert.equal((await set({ running: true })).clock.ends_at, clock.ends_at);
    await set({ running: false, seconds: 90 });
    assert.deepEqual((await server.anonymous.get(swiss.path)).clock, {
      running: false,
      ends_at: null,
      seconds_left: 90,
    });
    await swiss.pair(2);
    assert.equal((await swiss.get()).clock, null);
  });
});
