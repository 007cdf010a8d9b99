// Championships whose tables all play the same deals.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { watchStart } from './support/history.mjs';
import { isMyTurn, playUntil } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { chatAt, chatWith, GENERAL, say } from './support/social.mjs';
import { endTable } from './support/staff.mjs';
import { Championship, playSeat, playTable } from './support/tournaments.mjs';
import { until } from './support/wait.mjs';

const gainOf = ({ scored }) => scored[0] - scored[1];
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

describe('a duplicate championship', { concurrency: true }, () => {
  const server = useServer();

  async function firstRound(pairs, deals, settings) {
    const online = await Championship.online(server, pairs, {
      format: 'duplicate',
      rules: { max_hands: deals },
      ...settings,
    });
    const { matches } = await online.pair(1);
    const play = (match) => playTable(online.seatsOf(match), match.table);
    const untilOpen = (round = 1) =>
      until(async () => (await online.get(`/rounds/${round}`)).open_deals);
    const sheet = (deal, round = 1) =>
      server.anonymous.get(`${online.path}/rounds/${round}/deals/${deal}`);
    return { online, matches, play, untilOpen, sheet };
  }

  it('has so many deals a round whatever the score, and refuses what would part its tables', async () => {
    const organiser = await server.guest();
    const create = (settings) =>
      organiser.post('/v1/tournaments', {
        name: 'Nit de duplicat',
        format: 'duplicate',
        venue: 'online',
        ...settings,
      });
    const usual = await create();
    assert.deepEqual([usual.rules.fixed_hands, usual.tie_breaks], [4, ['wins']]);
    const { rules } = await create({ rules: { target: 51, max_hands: 6, max_minutes: 20 } });
    assert.deepEqual([rules.fixed_hands, rules.max_minutes], [6, null]);
    await refused(create({ rules: { fixed_hands: 33 } }), 'invalid_request', /at most 32 deals/);
    await refused(create({ games_per_match: 2 }), 'invalid_request', /^games_per_match/);
    await refused(create({ wait_seconds: 901 }), 'invalid_request', /^wait_seconds/);
    const small = await Championship.online(server, 3, { format: 'duplicate' });
    await refused(small.pair(1), 'too_few_pairs', /needs 4 pairs/);
  });

  it('deals every table the same, and ranks by the matchpoints of its sheets', async () => {
    const { online, matches, play, untilOpen, sheet } = await firstRound(7, 2, { rounds: 2 });
    const earned = new Map(online.pairs.map(({ id }) => [id, { matchpoints: 0, top: 0 }]));
    const seeds = new Set();
    for (const round of [1, 2]) {
      const tables = (round === 1 ? matches : (await online.pair(2)).matches).slice(0, 3);
      await Promise.all(tables.map(play));
      assert.equal(await untilOpen(round), 2);
      const records = await Promise.all(
        tables.map((match) => online.seatsOf(match)[0].get(`/v1/games/${match.table}`)),
      );
      for (const deal of [1, 2]) {
        const hands = records.map((record) => record.hands[deal - 1]);
        const shown = await sheet(deal, round);
        seeds.add(shown.seed);
        assert.equal(shown.tables.length, 3);
        for (const [index, hand] of hands.entries()) {
          const { pairs, table, result, sides } = shown.tables[index];
          assert.deepEqual(
            [hand.deal, hand.dealer, hand.seed],
            [shown.cards, shown.dealer, shown.seed],
          );
          assert.deepEqual([pairs, table], [tables[index].pairs, tables[index].table]);
          const { declarer, trump, multiplier, points, scored } = hand;
          const lead = hand.tricks[0][0].card;
          assert.deepEqual(result, { declarer, trump, multiplier, points, scored, lead });
          const others = hands.filter((other) => other !== hand);
          const first = sumOf(
            others.map((other) => (1 + Math.sign(gainOf(hand) - gainOf(other))) / 2),
          );
          for (const [side, matchpoints] of [first, 2 - first].entries()) {
            assert.deepEqual(sides[side], { matchpoints, top: 2, percentage: 50 * matchpoints });
            earned.get(pairs[side]).matchpoints += matchpoints;
            earned.get(pairs[side]).top += 2;
          }
        }
      }
      await refused(sheet(3, round), 'sheet_not_found');
    }
    assert.equal(seeds.size, 4);
    const standings = await online.list('standings');
    assert.deepEqual(
      new Map(standings.map(({ pair, matchpoints, top }) => [pair, { matchpoints, top }])),
      earned,
    );
    const percentages = standings.map(({ percentage }) => percentage);
    assert.deepEqual(
      percentages,
      standings.map((row) => (100 * row.matchpoints) / row.top),
    );
    assert.deepEqual(
      percentages,
      percentages.slice().sort((a, b) => b - a),
    );
    assert.match(String(await online.get('/standings?format=csv')), /,percentage,matchpoints,top,/);
    assert.equal((await online.get()).status, 'finished');
  });

  it('opens no deal to anybody, its own players included, until the last table ends', async () => {
    const { online, matches, play, untilOpen, sheet } = await firstRound(4, 1);
    const [early, late] = matches;
    const [player, opponent, partner] = online.seatsOf(early);
    const [waiting] = online.seatsOf(late);
    const outsider = await server.guest();
    const { code } = await play(early);
    const match = await online.untilMatch(early);
    assert.deepEqual([match.winner, match.sides[0].percentage], [null, null]);
    assert.equal((await online.get(`/matches/${late.id}`)).table_code, null);
    assert.equal(sumOf((await online.list('standings')).map(({ played }) => played)), 0);

    const game = `/v1/games/${early.table}`;
    const records = [waiting, online.organiser, player].flatMap((client) => [
      () => client.get(`${game}?code=${code}`),
      () => client.post(`${game}/hands/1/review?code=${code}`),
    ]);
    const looks = [...records, () => waiting.get(`/v1/tables/${early.table}?code=${code}`)];
    for (const look of looks) await refused(look(), 'forbidden');
    await refused(sheet(1), 'deals_closed');
    const tips = [chatWith(waiting), GENERAL].map((chat) => () => say(player, chat, 'Canta oros'));
    for (const tip of tips) await refused(tip(), 'chat_silenced', /still playing the deals/);
    await say(opponent, chatAt({ id: early.table }), 'Ben jugat');
    await say(partner, chatWith(outsider), 'Ja hem acabat');
    await say(waiting, GENERAL, 'Ara venim');

    await play(late);
    await untilOpen();
    for (const now of [...looks, ...tips, () => sheet(1)]) await now();
  });

  it('keeps what a pair earned before it left, and compares no deal that a bot began', async () => {
    const { online, matches, play, untilOpen, sheet } = await firstRound(4, 3);
    const players = await watchStart({ id: matches[0].table }, online.seatsOf(matches[0]));
    await playUntil(players, ({ hand }) => hand.number === 2 && hand.calls.length > 0);
    const [leaver, ...others] = players;
    await leaver.client.at(leaver.view, 'leave');
    await refused(say(leaver.client, GENERAL, 'Canta oros'), 'chat_silenced');
    await Promise.all([...others.map(playSeat), play(matches[1])]);
    await untilOpen();
    const rows = await Promise.all([1, 2, 3].map(async (deal) => (await sheet(deal)).tables[0]));
    assert.deepEqual(
      rows.map(({ result, sides }) => [result !== null, sides[0].top, sides[1].top]),
      [
        [true, 1, 1],
        [true, 2, 1],
        [false, 1, 0],
      ],
    );
    const { matchpoints, top, forfeits } = await online.standingOf(matches[0].pairs[0]);
    assert.deepEqual([matchpoints, top, forfeits], [rows[0].sides[0].matchpoints, 4, 1]);
  });

  it('scores a round again after a ruling, and never deals open cards to a new table', async () => {
    const { online, matches, play, untilOpen } = await firstRound(6, 1);
    const [first, second, absent] = matches;
    const resultOf = (match) => `${online.path}/matches/${match.id}/result`;
    const tops = async ({ id }) => (await online.get(`/matches/${id}`)).sides.map(({ top }) => top);
    const later = { starts_at: '2099-01-01T00:00:00Z' };
    await refused(
      online.organiser.patch(`${online.path}/matches/${absent.id}`, later),
      'invalid_request',
    );
    await online.result(absent, { forfeit: 'second' });
    const players = await watchStart({ id: second.table }, online.seatsOf(second));
    await online.result(second, { forfeit: 'first' });
    await play(first);
    await online.untilMatch(first);
    assert.equal((await online.get('/rounds/1')).open_deals, 0);
    const [{ score }] = await Promise.all(players.map(playSeat));
    await untilOpen();
    assert.deepEqual(await Promise.all(matches.map(tops)), [
      [1, 1],
      [2, 1],
      [0, 2],
    ]);

    await online.organiser.delete(resultOf(second));
    const restored = await online.get(`/matches/${second.id}`);
    assert.deepEqual(
      [restored.score, restored.table, await tops(second)],
      [score, second.table, [1, 1]],
    );
    await refused(online.organiser.delete(resultOf(absent)), 'deals_known');
    await online.result(absent, [0, 0]);
    assert.deepEqual(await tops(absent), [0, 0]);
    await online.change(absent.pairs[0], { withdrawn: true });
    assert.equal((await online.pair(2)).matches.length, 3);
  });

  it('does not replay a game that staff end, and can retry a round that nobody came to', async () => {
    const { online, matches, play, untilOpen, sheet } = await firstRound(4, 2);
    for (const match of matches) await online.result(match, { forfeit: 'both' });
    await refused(sheet(1), 'sheet_not_found');
    for (const { id } of matches)
      await online.organiser.delete(`${online.path}/matches/${id}/result`);
    await online.undo(1);
    const [ended, other] = (await online.pair(1)).matches;
    const players = await watchStart({ id: ended.table }, online.seatsOf(ended));
    await playUntil(players, (view) => view.hand.number === 2 && isMyTurn(view));
    await endTable(await server.staff('moderator'), { id: ended.table });
    await play(other);
    await untilOpen();
    const { outcome, table, sides } = await online.get(`/matches/${ended.id}`);
    assert.deepEqual(
      [outcome, table, sides.map(({ top }) => top)],
      ['played', ended.table, [1, 1]],
    );
  });

  it('gives the players their games back when it is deleted in mid-round', async () => {
    const { online, matches, play } = await firstRound(4, 1);
    await play(matches[0]);
    await online.organiser.delete(online.path);
    const [player] = online.seatsOf(matches[0]);
    assert.equal((await player.get(`/v1/games/${matches[0].table}`)).hands.length, 1);
    await say(player, GENERAL, 'Quina llàstima');
  });
});
