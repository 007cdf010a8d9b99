import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playOut, progressOf, startQuickGame, untilFolded } from './support/history.mjs';
import { assertRating, expectedRatings, FIRST_LOSS } from './support/ratings.mjs';
import { seekers, startSoughtGame } from './support/seeks.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const BOARD = '/v1/leaderboards/pairs';
const pairOf = async (client) => (await progressOf(client)).pairs[0] ?? null;
const lastGameOf = async (client) => (await client.get('/v1/me/games')).items[0];

describe("a pair's rating", () => {
  const server = useServer();

  async function play(parties) {
    const players = await startSoughtGame(parties);
    const clients = players.map(({ client }) => client);
    const standings = await Promise.all(clients.map(progressOf));
    const { view } = await playOut(players);
    await untilFolded(server.database);
    return { view, clients, standings };
  }

  it('moves as OpenSkill says, against another pair or against two who came alone', async () => {
    const [a, b, c, d] = await seekers(server);
    for (const [played, rivals] of [[[c, d]], [[c, d]], [c, d]].entries()) {
      const { view, clients, standings } = await play([[a, b], ...rivals]);
      const isPaired = (client) => rivals.length === 1 || client === a || client === b;
      const before = standings.map(({ pairs, standing }, seat) =>
        isPaired(clients[seat]) ? (pairs[0] ?? null) : standing,
      );
      const expected = expectedRatings(before, view.winner);
      for (const [seat, client] of clients.entries()) {
        const [pair, game] = [await pairOf(client), await lastGameOf(client)];
        if (!isPaired(client)) {
          assert.deepEqual([pair.games, game.pair_rating_change], [2, null]);
          continue;
        }
        assertRating(pair, expected[seat]);
        assert.equal(pair.games, played + 1);
        assert.equal(game.pair_rating_change, pair.rating - (before[seat]?.rating ?? 1000));
      }
    }
    const { items, you } = await a.get(BOARD);
    assert.deepEqual([items.length, you], [2, await pairOf(b)]);
    assert.ok(items[0].rating >= items[1].rating);
    assert.deepEqual(
      you.users.map(({ id }) => id),
      [a.id, b.id].sort(),
    );
    const { pairs } = await a.get('/v1/me/export');
    assert.deepEqual([pairs.ratings, pairs.games.length], [[you], 3]);
  });

  it('takes a loss if either of the two walks out', async () => {
    const [a, b, c, d] = await seekers(server);
    const players = await startSoughtGame([[a, b], c, d]);
    await b.at(players[0].table, 'leave');
    await playOut(players.filter(({ client }) => client !== b));
    await untilFolded(server.database);
    assertRating(await pairOf(a), FIRST_LOSS);
    assert.equal((await lastGameOf(b)).pair_rating_change, (await pairOf(a)).rating - 1000);
  });

  it('is taken back with a voided game', async () => {
    const moderator = await server.staff('moderator');
    const [a, b, c, d] = await seekers(server);
    const first = await play([[a, b], c, d]);
    const before = await pairOf(a);
    const second = await play([
      [a, b],
      [c, d],
    ]);
    for (let again = 0; again < 2; again++) {
      await moderator.delete(`/v1/admin/games/${second.view.id}/ratings`);
      const { rating, games, wins, sigma } = await pairOf(a);
      assert.deepEqual([rating, games, wins], [before.rating, 1, before.wins]);
      assert.ok(Math.abs(sigma - before.sigma) < 1e-9);
      assert.deepEqual([await pairOf(c), (await lastGameOf(a)).pair_rating_change], [null, 0]);
    }
    await moderator.delete(`/v1/admin/games/${first.view.id}/ratings`);
    assert.equal(await pairOf(a), null);
  });
});

describe('the leaderboard of pairs', () => {
  const server = useServer();
  const RATINGS = [1300, 1200, 1200, 1200, 900];

  it('shares ranks at any page size, and closes up over a ban and a deletion', async () => {
    const [me, ...partners] = await seekers(server, 1 + RATINGS.length);
    const rows = partners.map(({ id }, at) => {
      const [low, high] = [me.id, id].sort();
      return `('${low}', '${high}', DEFAULT, 25, 8, ${RATINGS[at]}, 1, 0)`;
    });
    await server.database.query(`INSERT INTO pair_ratings VALUES ${rows}`);
    const board = async (limit = 100) => (await me.pages(BOARD, limit)).flat();
    const ranks = async () => (await board()).map(({ rank }) => rank);
    assert.deepEqual(await ranks(), [1, 2, 2, 2, 5]);
    for (const limit of [1, 2, 3]) assert.deepEqual(await board(limit), await board());
    assert.deepEqual((await progressOf(me)).pairs, await board());
    assert.equal((await me.get(`${BOARD}?limit=1`)).you.rating, 1300);
    assert.equal((await (await server.guest()).get(BOARD)).you, null);

    const moderator = await server.staff('moderator');
    const ban = { kind: 'ban', reason: 'Signals', minutes: 60 };
    await moderator.post(`/v1/admin/users/${partners[0].id}/sanctions`, ban);
    assert.deepEqual(await ranks(), [1, 1, 1, 4]);
    await server.database.query(`UPDATE sanctions SET ends_at = now() + interval '0.2 s'`);
    await until(async () => (await board()).length === RATINGS.length);
    await partners[1].post('/v1/me/deletion', { password: partners[1].credentials.password });
    assert.deepEqual(await ranks(), [1, 2, 2, 4]);
  });
});

describe('the same four', () => {
  const server = useServer();
  const age = (interval) =>
    server.database.query(`UPDATE meetings SET ended_at = ended_at - interval '${interval}'`);

  /** Whether a game of theirs moved ratings. All walk out, which is the quickest way to lose one. */
  async function counts(start, clients) {
    const before = await Promise.all(clients.map(progressOf));
    for (const { client, table } of await start(clients)) await client.at(table, 'leave');
    await untilFolded(server.database);
    const { met_too_often } = await lastGameOf(clients[0]);
    for (const [at, client] of clients.entries()) {
      const [{ standing, pairs }, game] = [await progressOf(client), await lastGameOf(client)];
      assert.equal(standing.games, (before[at].standing?.games ?? 0) + !met_too_often);
      if (!met_too_often) continue;
      assert.deepEqual([standing.rating, game.rating_change], [before[at].standing.rating, 0]);
      assert.deepEqual(pairs, before[at].pairs);
    }
    return !met_too_often;
  }

  it('move ratings in three games of an evening and ten of a month, however they meet', async () => {
    const [newcomer, ...four] = await seekers(server, 5);
    const inPairs = ([a, b, c, d]) =>
      startSoughtGame([
        [a, c],
        [b, d],
      ]);
    for (const start of [startQuickGame, inPairs, startSoughtGame]) {
      assert.equal(await counts(start, four.reverse()), true);
    }
    for (const start of [startQuickGame, inPairs]) assert.equal(await counts(start, four), false);
    const warned = four[0].socket.frames.filter(({ type }) => type === 'seek_found');
    assert.deepEqual(
      warned.map(({ met_too_often }) => met_too_often),
      [false, false, true],
    );
    assert.equal(await counts(startSoughtGame, [newcomer, ...four.slice(1)]), true);

    for (let games = 3; games <= 10; games++) {
      await age('13 hours');
      assert.equal(await counts(startSoughtGame, four), games < 10);
    }
    await age('30 days');
    assert.equal(await counts(startSoughtGame, four), true);
  });

  it('are held to what they were told, and are not charged for a voided game', async () => {
    const four = await seekers(server);
    for (let games = 0; games < 3; games++) await counts(startSoughtGame, four);
    const { id } = await lastGameOf(four[0]);
    await age('11 hours 50 minutes');
    async function takingAnHour(clients) {
      const players = await startSoughtGame(clients);
      await age('1 hour');
      await server.database.query(`UPDATE tables SET created_at = created_at - interval '1 hour'`);
      return players;
    }
    assert.equal(await counts(takingAnHour, four), false);

    await age('-12 hours');
    await (await server.staff()).delete(`/v1/admin/games/${id}/ratings`);
    assert.equal(await counts(startSoughtGame, four), true);
  });
});
