import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import {
  playOut,
  progressOf,
  startQuickGame,
  untilFolded,
  watchStart,
} from './support/history.mjs';
import { isMidTrick, playUntil } from './support/play.mjs';
import {
  assertRating,
  expectedRatings,
  FIRST_LOSS,
  FIRST_WIN,
  NEWCOMERS,
} from './support/ratings.mjs';
import { newServer, useCluster, useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const standingOf = async (client) => (await progressOf(client)).standing;
const standingsOf = (players) => Promise.all(players.map(({ client }) => standingOf(client)));
const mildMove = (player) => {
  const { legal } = player.view.turn;
  return player.act(legal.includes('pass') ? 'pass' : legal[0]);
};
const leave = ({ client, table }) => client.at(table, 'leave');

describe('ratings', () => {
  const server = useServer();
  const members = (count = 4) => times(count, () => server.member());

  it('move as OpenSkill says, game after game and in either variant', async () => {
    const clients = await members();
    for (const [played, variant] of ['lliure', 'obligada', 'lliure'].entries()) {
      const players = await startQuickGame(clients, { variant });
      const before = await standingsOf(players);
      const { view } = await playOut(players);
      assert.equal(view.rated, true);
      await untilFolded(server.database);

      const expected = expectedRatings(before, view.winner);
      for (const [seat, { client }] of players.entries()) {
        const { standing, trend, total } = await progressOf(client);
        assertRating(standing, expected[seat]);
        assert.deepEqual([standing.games, standing.wins], [played + 1, total.wins]);
        assert.equal(trend.at(-1).rating, standing.rating);
        const [game] = (await client.get('/v1/me/games?rated=true')).items;
        assert.deepEqual(
          [game.id, game.rated, game.rating_change],
          [view.id, true, standing.rating - (before[seat]?.rating ?? 1000)],
        );
      }
      assert.equal((await clients[0].get(`/v1/games/${view.id}`)).rated, true);
    }
    assert.deepEqual((await clients[0].get('/v1/me/games?rated=false')).items, []);
  });

  it('are announced by the first deal, so updates still add up to a fresh view', async () => {
    const [first, ...others] = await members();
    const early = await first.watch(await first.post('/v1/tables/quick'));
    const players = await startQuickGame(others);
    await early.until((view) => view.hand);
    assert.deepEqual([early.views[0].rated, early.view.rated], [false, true]);
    await early.assertEqualsFreshView();
    for (const player of [early, ...players]) await leave(player);
  });

  const unrated = {
    'a guest': async (clients) => startQuickGame([...clients.slice(1), await server.guest()]),
    'a guest who came first': async (clients) =>
      startQuickGame([await server.guest(), ...clients.slice(1)]),
    'another target': (clients) => startQuickGame(clients, { target: 51 }),
    'another clock': (clients) => startQuickGame(clients, { turn_seconds: 31 }),
    'somebody who joined it by its code': async ([host, friend, ...others]) => {
      await friend.join(await host.post('/v1/tables/quick'));
      return startQuickGame([host, friend, ...others]);
    },
    'somebody who changed seats': async ([host, ...others]) => {
      await host.join(await host.post('/v1/tables/quick'), 2);
      return startQuickGame([host, ...others]);
    },
    'somebody who left to draw another seat': async ([host, friend, ...others]) => {
      const table = await host.post('/v1/tables/quick');
      await friend.post('/v1/tables/quick');
      await friend.at(table, 'leave');
      return startQuickGame([host, friend, ...others]);
    },
    'a bot': async ([host, ...others]) => {
      const table = await host.post('/v1/tables/quick');
      for (const other of others.slice(1)) await other.post('/v1/tables/quick');
      return watchStart(await host.at(table, 'start'), [host, ...others.slice(1)]);
    },
    'its own settings': async (clients) => {
      const settings = { visibility: 'public', hints: false, chat: 'between_hands' };
      const table = await clients[0].post('/v1/tables', settings);
      for (const client of clients) await client.join(table);
      return watchStart(await clients[0].at(table, 'start'), clients);
    },
  };
  let regulars;
  for (const [cause, start] of Object.entries(unrated)) {
    it(`are not for a table with ${cause}`, async () => {
      const players = await start((regulars ??= await members()));
      assert.equal(players[0].view.rated, false);
      for (const player of players) await leave(player);
    });
  }

  it('are left alone by all of those tables', async () => {
    await untilFolded(server.database);
    assert.deepEqual(await Promise.all(regulars.map(standingOf)), NEWCOMERS);
  });

  it('do not let the order of arrival pick the teams', async () => {
    const [host, friend] = await server.guests(2);
    const seats = new Set();
    // The chance that one of three seats is never drawn is below one in ten billion.
    for (let round = 0; round < 60 && seats.size < 3; round++) {
      const table = await host.post('/v1/tables/quick');
      seats.add((await friend.post('/v1/tables/quick')).you);
      for (const client of [friend, host]) await client.at(table, 'leave');
    }
    assert.deepEqual([...seats].sort(), [1, 2, 3]);
  });

  it('give a loss to whoever leaves, and nothing to whoever takes their seat', async () => {
    const players = await startQuickGame(await members());
    const [quitter, ...stayers] = players;
    await leave(quitter);
    const substitute = await server.member();
    await substitute.join(quitter.table);
    const { view } = await playOut([...stayers, await substitute.watch(quitter.table)]);
    await untilFolded(server.database);

    const { standing, total } = await progressOf(quitter.client);
    assertRating(standing, FIRST_LOSS);
    assert.deepEqual([standing.wins, total.games, total.wins, total.hands], [0, 1, 0, 0]);
    assert.equal(await standingOf(substitute), null);
    const expected = expectedRatings(NEWCOMERS, view.winner);
    for (const stayer of stayers) {
      assertRating(await standingOf(stayer.client), expected[stayer.view.you]);
    }
  });

  it('give one loss to a leaver whose own guest takes the seat, and then joins them', async () => {
    const [quitter, ...stayers] = await startQuickGame(await members());
    await leave(quitter);
    const guest = await server.guest();
    await guest.join(quitter.table);
    const players = [...stayers, await guest.watch(quitter.table)];
    // The bot in that seat alone cannot make a hand worth over 72, so the guest is dealt the next.
    await playUntil(players, (view) => view.hand.number > 1, mildMove);
    await playOut(players);
    await untilFolded(server.database);
    const alone = await progressOf(quitter.client);
    assert.deepEqual([alone.total.games, (await progressOf(guest)).total.games], [1, 1]);

    await guest.post('/v1/auth/login', quitter.client.credentials);
    await untilFolded(server.database);
    assert.deepEqual(await progressOf(quitter.client), alone);
    const { games } = await quitter.client.get('/v1/me/export');
    assert.deepEqual(games.walked_out, [quitter.table.id]);
  });

  it('give a loss to somebody who is banned, and go on without a deleted partner', async () => {
    const moderator = await server.staff('moderator');
    const [banned, stayer, other, deleted] = await startQuickGame(await members());
    await playUntil([banned, stayer, other, deleted], isMidTrick);
    const ban = { kind: 'ban', reason: 'Signals' };
    await moderator.post(`/v1/admin/users/${banned.client.id}/sanctions`, ban);
    await deleted.client.post('/v1/me/deletion', { password: deleted.client.credentials.password });
    const { view } = await playOut([stayer, other]);
    await untilFolded(server.database);

    assertRating(await standingOf(stayer.client), view.winner === 1 ? FIRST_WIN : FIRST_LOSS);
    const row = `SELECT to_json(r) FROM ratings r WHERE user_id = '${banned.client.id}'`;
    assertRating(JSON.parse(await server.database.query(row)), FIRST_LOSS);
    const listed = (await stayer.client.pages('/v1/leaderboards/ratings', 100)).flat();
    assert.ok(!listed.some(({ user }) => user.id === banned.client.id));
  });

  it('give a loss to all four when all four leave', async () => {
    const players = await startQuickGame(await members());
    for (const player of players) await leave(player);
    await untilFolded(server.database);
    for (const standing of await standingsOf(players)) assertRating(standing, FIRST_LOSS);
  });
});

describe('the leaderboard', () => {
  const server = useServer();
  const RATINGS = [1300, 1200, 1200, 1200, 1100, -20, -20];
  const board = async (client, limit = 100) =>
    (await client.pages('/v1/leaderboards/ratings', limit)).flat();
  const ranksSeenBy = async (client) => (await board(client)).map(({ rank }) => rank);
  let clients;

  it('is empty at first, and the caller has no standing', async () => {
    const page = await (await server.guest()).get('/v1/leaderboards/ratings');
    assert.deepEqual(page, { items: [], next: null, you: null });
  });

  it('shares ranks, and neither repeats nor skips among ties at any page size', async () => {
    clients = await times(RATINGS.length, () => server.member());
    const rows = clients.map(({ id }, at) => `('${id}', 25, 8, ${RATINGS[at]}, 1, 0)`);
    await server.database.query(`INSERT INTO ratings VALUES ${rows}`);
    const whole = await board(clients[0]);
    assert.deepEqual(
      whole.map((one) => one.rating),
      RATINGS,
    );
    assert.deepEqual(
      whole.map((one) => one.rank),
      [1, 2, 2, 2, 5, 6, 6],
    );
    for (const limit of [1, 2, 3, 7]) assert.deepEqual(await board(clients[0], limit), whole);
    for (const client of clients) {
      const { you } = await client.get('/v1/leaderboards/ratings?limit=1');
      assert.deepEqual(
        you,
        whole.find(({ user }) => user.id === client.id),
      );
    }
  });

  it('closes up over a ban until it is over, and over a deletion', async () => {
    const moderator = await server.staff('moderator');
    const [best, second] = clients;
    const ban = { kind: 'ban', reason: 'Signals', minutes: 60 };
    await moderator.post(`/v1/admin/users/${best.id}/sanctions`, ban);
    assert.deepEqual(await ranksSeenBy(second), [1, 1, 1, 4, 5, 5]);
    assert.equal((await standingOf(second)).rank, 1);

    await server.database.query(`UPDATE sanctions SET ends_at = now() + interval '0.2 s'`);
    await until(async () => (await board(second)).length === RATINGS.length);
    await second.post('/v1/me/deletion', { password: second.credentials.password });
    assert.deepEqual(await ranksSeenBy(moderator), [1, 2, 2, 4, 5, 5]);
  });

  it('refuses a cursor that is not one of its own', async () => {
    const guest = await server.guest();
    for (const cursor of ['1200', `${'9'.repeat(10)}_${'0'.repeat(32)}`]) {
      await refused(
        guest.get(`/v1/leaderboards/ratings?cursor=${cursor}`),
        'invalid_request',
        /cursor/,
      );
    }
  });
});

describe('a game', () => {
  const cluster = useCluster();

  it('is counted once, with kill -9 in the middle of its counting and again after', async (t) => {
    const { database } = cluster;
    const server = await newServer(t, { DATABASE_URL: database.url }).start();
    const players = await startQuickGame(await times(4, () => server.member()));
    // Ratings come last, so by then the journal is folded and progress is added, uncommitted.
    const { view } = await database.whileLocked('LOCK rating_counts IN SHARE MODE', async () => {
      const last = await playOut(players);
      await until(() =>
        database.query(
          `SELECT pid FROM pg_stat_activity
           WHERE wait_event_type = 'Lock' AND query LIKE '%INSERT INTO ratings%'`,
        ),
      );
      await server.stop('SIGKILL');
      assert.equal(await database.query('SELECT count(*) FROM progress'), '0');
      return last;
    });

    for (const signal of ['SIGKILL', 'SIGTERM']) {
      await server.start();
      // Each visit changes the ended table, which is then folded again.
      await (await players[0].client.watch(view)).until(({ seats }) => seats[0].connected);
      await untilFolded(database);
      for (const [seat, { client }] of players.entries()) {
        const { total, standing, partners } = await progressOf(client);
        assert.deepEqual([total.games, standing.games, partners[0].games], [1, 1, 1]);
        assertRating(standing, seat % 2 === view.winner ? FIRST_WIN : FIRST_LOSS);
      }
      await server.stop(signal);
    }
  });
});
