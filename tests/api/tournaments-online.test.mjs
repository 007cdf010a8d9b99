// Championships whose tables the server makes.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { watchStart } from './support/history.mjs';
import { isMyTurn, playUntil } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { chatAt, say } from './support/social.mjs';
import { endTable, sanction } from './support/staff.mjs';
import { Championship, playSeat, playTable } from './support/tournaments.mjs';
import { until } from './support/wait.mjs';

describe('an online championship', { concurrency: true }, () => {
  const server = useServer();

  /** The one match of two pairs, with the clients by seat. */
  async function firstMatch(settings) {
    const online = await Championship.online(server, 2, settings);
    const [match] = (await online.pair(1)).matches;
    return { online, match, table: { id: match.table }, seats: online.seatsOf(match) };
  }

  const untilReplayed = (online, match) =>
    online.untilMatch(match, ({ table }) => table && table !== match.table);

  it('runs 16 pairs from its set time to its end, with nobody in charge', async () => {
    const online = await Championship.online(server, 16, {
      rounds: 4,
      automatic: true,
      break_seconds: 0,
    });
    const scores = new Map();
    const sockets = await Promise.all(
      online.pairs.flatMap(({ clients }) => clients.map((one) => one.connect())),
    );
    assert.equal((await online.get()).next_round_at, null);
    await online.organiser.patch(online.path, { starts_at: new Date().toISOString() });
    await Promise.all(
      sockets.map(async (socket) => {
        for (let round = 1; round <= 4; round++) {
          const { game } = await socket.next('tournament_game');
          scores.set(game, (await playSeat(await socket.watch({ id: game }))).score);
        }
      }),
    );
    await until(async () => (await online.get()).status === 'finished');
    const matches = await online.list('matches');
    assert.deepEqual(new Map(matches.map(({ table, score }) => [table, score])), scores);
    assert.equal(new Set(matches.map(({ pairs }) => pairs.slice().sort().join())).size, 32);
    for (const { played, forfeits } of await online.list('standings'))
      assert.deepEqual([played, forfeits], [4, 0]);
  });

  it('keeps each seat, and allows no hints, no chat in mid-hand and no stranger', async () => {
    const { online, match, table, seats } = await firstMatch({ rules: { variant: 'obligada' } });
    await refused(
      (await server.guest()).post('/v1/tables/join', { table: table.id }),
      'table_full',
    );
    const players = await watchStart(table, seats);
    assert.deepEqual(
      players.map(({ client }) => client),
      seats,
    );
    assert.deepEqual([players[0].view.rules.variant, players[0].view.rated], ['obligada', false]);
    const { client } = await playUntil(players, isMyTurn);
    await refused(client.get(`/v1/tables/${table.id}/hint`), 'hints_not_allowed');
    await refused(say(client, chatAt(table), 'Tinc la manilla'), 'chat_silenced');
    await refused(online.undo(1), 'match_begun', /being played/);
    const [{ score }] = await Promise.all(players.map(playSeat));
    assert.deepEqual((await online.untilMatch(match)).score, score);
  });

  it('lets the public watch a game, but not sit or see a card, and names its championship', async () => {
    const { online, match, table, seats } = await firstMatch({ listed: false });
    const stranger = await server.guest();
    const { table_code: code } = await stranger.get(`${online.path}/matches/${match.id}`);
    await refused(stranger.post('/v1/tables/join', { code }), 'table_full');
    const players = await watchStart(table, seats);
    const seen = await stranger.get(`/v1/tables/${table.id}?code=${code}`);
    assert.deepEqual([seen.you, seen.phase], [null, 'declaring']);
    assert.ok(players.some(({ view }) => view.hand.cards.length > 0));
    assert.deepEqual(seen.hand.cards, []);
    await Promise.all(players.map(playSeat));
    assert.equal((await online.untilMatch(match)).table_code, null);
    const makersOf = async (id) =>
      (await stranger.get(`/v1/tournaments?table=${id}`)).items.map((one) => one.id);
    assert.deepEqual([await makersOf(table.id), await makersOf(match.id)], [[online.id], []]);
  });

  it('has whoever does not come forfeit after the wait', async () => {
    const { online, match } = await firstMatch({ wait_seconds: 3 });
    assert.equal((await online.untilMatch(match)).forfeit, 'both');
    assert.equal((await online.get()).status, 'finished');
  });

  it('gives the match to the pair that came', async () => {
    const { online, match, table, seats } = await firstMatch();
    for (const client of seats.slice(0, 3)) await client.view(table);
    await server.database.query(
      `UPDATE tables SET starts_at = now() + interval '3 seconds', epoch = epoch + 1, wake_at = 'epoch' WHERE id = '${table.id}'`,
    );
    await seats[0].watch(table);
    const { forfeit, score } = await online.untilMatch(match);
    assert.deepEqual([forfeit, score], ['second', [101, 0]]);
  });

  it('has a pair forfeit at once if it gives up its seat, or has a banned player', async () => {
    const { online, match, table, seats } = await firstMatch({ format: 'round_robin', legs: 2 });
    await seats[2].at(table, 'leave');
    assert.equal((await online.untilMatch(match)).forfeit, 'first');
    await sanction(await server.staff(), seats[1], { kind: 'ban', reason: 'Trampes' });
    const [second] = (await online.pair(2)).matches;
    assert.deepEqual([second.table, second.winner], [null, match.pairs[0]]);
  });

  it('gives a pair nothing by the bot that stands in, whether it left or only vanished', async () => {
    const left = async () => {
      const game = await firstMatch();
      const [leaver, ...rest] = await watchStart(game.table, game.seats);
      await leaver.client.at(game.table, 'leave');
      await refused(
        (await server.guest()).post('/v1/tables/join', { table: game.table.id }),
        'table_full',
        /kept/,
      );
      await Promise.all(rest.map(playSeat));
      return game;
    };
    const vanished = async () => {
      const game = await firstMatch({ rules: { turn_seconds: 4 } });
      await game.seats[0].view(game.table);
      await playTable(game.seats.slice(1), game.table.id);
      return game;
    };
    for (const { online, match, table, seats } of await Promise.all([left(), vanished()])) {
      const { score } = await seats[1].view(table);
      const result = await online.untilMatch(match);
      assert.deepEqual(
        [result.score, result.winner],
        [[0, Math.max(101, score[1])], match.pairs[1]],
      );
    }
  });

  it('blames whoever left first, even if they played last and the others leave at once', async () => {
    const { online, match, table, seats } = await firstMatch({ rules: { max_hands: 2 } });
    const players = await watchStart(table, seats);
    const { view } = await playUntil(players, ({ hand }) => hand.trick.length === 3);
    const first = view.hand.trick.at(-1).seat;
    for (const after of [0, 1, 3, 2]) await seats[(first + after) % 4].at(table, 'leave');
    assert.equal((await online.untilMatch(match)).winner, match.pairs[1 - (first % 2)]);
  });

  it('plays a match again if staff end its table, or its result is taken away', async () => {
    const { online, match, table, seats } = await firstMatch();
    await watchStart(table, seats);
    await endTable(await server.staff(), table);
    const again = await untilReplayed(online, match);
    await playTable(seats, again.table);
    await online.untilMatch(match);
    const cleared = await online.organiser.delete(`${online.path}/matches/${match.id}/result`);
    assert.equal(new Set([match.table, again.table, cleared.table, null]).size, 4);
  });

  it('plays a drawn knockout game again', async () => {
    const { online, match } = await firstMatch({ format: 'knockout' });
    // No deal can be relied on to end 36 to 36.
    await server.database.query(
      `UPDATE tournament_games SET state = 'ended', is_news = true WHERE table_id = '${match.table}'`,
    );
    assert.equal((await untilReplayed(online, match)).outcome, 'pending');
  });

  it('calls off the tables of a round that is undone, and of a match that is put off', async () => {
    const { online, table, seats } = await firstMatch();
    const tablesOf = async (client) =>
      (await client.get('/v1/me/tables')).items.map(({ id }) => id);
    assert.deepEqual(await tablesOf(seats[0]), [table.id]);
    const waiting = await seats[0].watch(table);
    await online.undo(1);
    assert.deepEqual(await tablesOf(seats[0]), []);
    await waiting.until(({ phase }) => phase === 'abandoned');

    const [match] = (await online.pair(1)).matches;
    const setTime = (time) =>
      online.organiser.patch(`${online.path}/matches/${match.id}`, { starts_at: time });
    assert.equal((await setTime('2999-01-01T00:00:00Z')).table, null);
    assert.deepEqual(await tablesOf(seats[0]), []);
    await setTime(new Date(Date.now() + 2000).toISOString());
    const { table: remade } = await untilReplayed(online, match);
    assert.deepEqual(await tablesOf(seats[0]), [remade]);
    await online.organiser.delete(online.path);
    assert.deepEqual(await tablesOf(seats[0]), []);
  });

  it("has a team's players take the games of a match in turn", async () => {
    const league = await Championship.online(server, 0, { preset: 'league', games_per_match: 2 });
    const teams = [await server.guests(4), await server.guests(4)];
    for (const team of teams) await league.enter(team);
    let [match] = (await league.pair(1)).matches;
    const [home, away] = match.pairs.map((id) => teams[league.numberOf(id) - 1]);
    const one = await playTable([...home.slice(0, 2), ...away.slice(0, 2)], match.table);
    match = await untilReplayed(league, match);
    const two = await playTable([...home.slice(2), ...away.slice(2)], match.table);
    const { score, games } = await league.untilMatch(match);
    assert.deepEqual(
      score,
      [0, 1].map((team) => one.score[team] + two.score[team]),
    );
    assert.deepEqual(
      games,
      [0, 1].map((team) => [one, two].filter(({ winner }) => winner === team).length),
    );
  });

  it('shortens an automatic Swiss whose field is too small, and waits for a second pair', async () => {
    const online = await Championship.online(server, 1, {
      rounds: 7,
      automatic: true,
      break_seconds: 0,
      starts_at: new Date().toISOString(),
    });
    await until(async () => (await online.get()).next_round_at === null);
    await online.enter(await server.guests(2));
    await until(async () => (await online.get()).status === 'running');
    assert.equal((await online.get()).rounds, 1);
  });

  it('is not stopped for good by a pair that sits out the only match left', async () => {
    const online = await Championship.online(server, 2, {
      format: 'groups',
      automatic: true,
      break_seconds: 0,
    });
    const [pair] = online.pairs;
    await new Championship(pair.clients[0], online).change(pair, { sitting_out: true });
    await online.organiser.patch(online.path, { starts_at: new Date().toISOString() });
    await until(async () => (await online.get()).status === 'running');
    assert.equal((await online.get('/rounds/1')).matches.length, 1);
    assert.deepEqual(
      (await online.list('pairs')).map(({ group }) => group),
      [1, 1],
    );
  });
});

describe('an online championship during maintenance', () => {
  const server = useServer();

  it('takes the results of games under way, and makes no table until it is over', async () => {
    const admin = await server.staff();
    const online = await Championship.online(server, 2, { format: 'round_robin', legs: 2 });
    const [first] = (await online.pair(1)).matches;
    const [second] = (await online.pair(2)).matches;
    assert.equal(second.table, null);
    const players = await watchStart({ id: first.table }, online.seatsOf(first));
    await admin.call('PUT', '/v1/admin/maintenance');
    await refused((await Championship.online(server, 2)).pair(1), 'new_games_stopped');
    await Promise.all(players.map(playSeat));
    await online.untilMatch(first);
    assert.equal((await online.get(`/matches/${second.id}`)).table, null);
    await admin.delete('/v1/admin/maintenance');
    await online.untilMatch(second, ({ table }) => table);
  });
});
