import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { playOut, progressOf, untilFolded, watchStart } from './support/history.mjs';
import { FINISHED } from './support/offline.mjs';
import { finishGame, isFinished, isMidTrick, playUntil, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const DOUBLES = ['contro', 'recontro', 'sant_vicenc'];
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const seatOf = (client, { players }) => players.findIndex((user) => user?.id === client.id);
const hasWon = (client, record) => record.winner === seatOf(client, record) % 2;

/** What somebody's progress should say, worked out from the records of their games. */
function statsOf(client, records) {
  const hands = records.flatMap((record) => {
    const seat = seatOf(client, record);
    return record.hands.map((hand) => ({ ...hand, seat, team: seat % 2 }));
  });
  const success = (some) => ({
    hands: some.length,
    won: some.filter(({ scored, team }) => scored[team] > 0).length,
  });
  const hasDoubled = ({ calls, seat }) =>
    calls.some((call) => call.seat === seat && DOUBLES.includes(call.action));
  const points = sum(hands, (hand) => hand.points[hand.team]);
  return {
    games: records.length,
    wins: records.filter((record) => hasWon(client, record)).length,
    draws: records.filter(({ winner }) => winner === null).length,
    hands: hands.length,
    points_per_hand: hands.length ? Math.round((100 * points) / hands.length) / 100 : null,
    scored: sum(hands, ({ scored, team }) => scored[team]),
    conceded: sum(hands, ({ scored, team }) => scored[1 - team]),
    declared: success(hands.filter(({ declarer, seat }) => declarer === seat)),
    doubled: success(hands.filter(hasDoubled)),
  };
}

describe('history and progress', () => {
  const server = useServer();
  const records = [];
  let clients, me;

  /** Seats the clients in order, and gives the record. */
  async function play(seated, rules) {
    const [host, ...others] = seated;
    const table = await host.post('/v1/tables', { rules: { max_hands: 2, target: 301, ...rules } });
    for (const client of others) await client.join(table);
    const players = await watchStart(await host.at(table, 'start'), seated);
    await playUntil(players, isFinished, (player) => {
      const { legal } = player.view.turn;
      return player.act(legal[randomInt(legal.length)]);
    });
    for (const { socket } of players) socket.drop();
    return host.get(`/v1/games/${table.id}`);
  }

  before(async () => {
    clients = await server.guests(4);
    const [a, b, c, d] = clients;
    me = a;
    records.push(await play([a, b, c, d]));
    records.push(await play([b, a, d, c], { variant: 'obligada' }));
    records.push(await play([a, c, b]));
    await untilFolded(server.database);
  });

  const idsOf = (some) => some.map(({ id }) => id).reverse();
  const listed = async (query) =>
    (await me.pages(`/v1/me/games?${query}`, 1)).flat().map(({ id }) => id);

  it('start from nothing', async () => {
    const none = statsOf(me, []);
    assert.deepEqual(await progressOf(await server.guest()), {
      total: none,
      variants: { lliure: none, obligada: none },
      partners: [],
      trend: [],
      standing: null,
      pairs: [],
    });
  });

  it('add up to what the records say, in all and by variant', async () => {
    for (const client of clients) {
      const own = records.filter((record) => seatOf(client, record) >= 0);
      const inVariant = (name) =>
        statsOf(
          client,
          own.filter((one) => one.rules.variant === name),
        );
      const { total, variants, trend } = await progressOf(client);
      assert.deepEqual(total, statsOf(client, own));
      assert.deepEqual(variants, { lliure: inVariant('lliure'), obligada: inVariant('obligada') });
      assert.equal(
        sum(trend, (month) => month.total.games),
        own.length,
      );
    }
  });

  it('count the games and wins with each partner', async () => {
    const { partners } = await progressOf(me);
    const winsIn = (some) => some.filter((record) => hasWon(me, record)).length;
    assert.deepEqual(
      Object.fromEntries(partners.map(({ user, games, wins }) => [user.id, [games, wins]])),
      {
        [clients[2].id]: [2, winsIn(records.slice(0, 2))],
        [clients[1].id]: [1, winsIn(records.slice(2))],
      },
    );
  });

  it('name the five partners with most wins, in the fewest games', async () => {
    const [player, ...others] = await server.guests(8);
    const results = [
      [9, 7],
      [4, 4],
      [6, 4],
      [20, 3],
      [2, 2],
      [3, 1],
      [30, 0],
    ];
    const rows = others.map(({ id }, at) => {
      const [low, high] = [id, player.id].sort();
      return `('${low}', '${high}', ${results[at]})`;
    });
    await server.database.query(`INSERT INTO partnerships VALUES ${rows.reverse()}`);
    const { partners } = await progressOf(player);
    assert.deepEqual(
      partners.map(({ user }) => user.id),
      others.slice(0, 5).map(({ id }) => id),
    );
  });

  it('filter by variant, result, company and kind', async () => {
    const [first, second, third] = records;
    const won = records.filter((record) => hasWon(me, record));
    const drawn = records.filter(({ winner }) => winner === null);
    const cases = {
      'variant=lliure': [first, third],
      'variant=%20Obligada': [second],
      'result=won': won,
      'result=drawn': drawn,
      'result=lost': records.filter((one) => !won.includes(one) && !drawn.includes(one)),
      [`with=${clients[3].id}`]: [first, second],
      [`with=${clients[3].id}&variant=lliure`]: [first],
      'rated=false&offline=false': records,
      'rated=true': [],
      'offline=true': [],
    };
    for (const [query, expected] of Object.entries(cases)) {
      assert.deepEqual(await listed(query), idsOf(expected), query);
    }
    for (const query of ['variant=free', 'result=win', 'with=me', 'from=2026-02-30', 'rated=2']) {
      const [name] = query.split('=');
      await refused(me.get(`/v1/me/games?${query}`), 'invalid_request', new RegExp(name));
    }
  });

  it("filter by days of the server's time zone", async () => {
    await server.database.query(
      `UPDATE table_seats SET finished_at = '2025-06-30T22:30Z' WHERE table_id = '${records[0].id}'`,
    );
    assert.deepEqual(await listed('from=2025-07-01&to=2025-07-01'), [records[0].id]);
    assert.deepEqual(await listed('to=2025-06-30'), []);
    assert.deepEqual(await listed('from=2025-07-02'), idsOf(records.slice(1)));
  });

  it("give the trend by months of the server's time zone, oldest first", async () => {
    const player = await server.guest();
    const played = [];
    for (const moment of ['2025-06-30T22:30Z', '2025-03-10T12:00Z']) {
      const record = await server.database.whileLocked('LOCK archives IN SHARE MODE', async () => {
        const game = await play([player], { max_hands: 1 });
        await server.database.query(
          `UPDATE tables SET ended_at = '${moment}' WHERE id = '${game.id}'`,
        );
        return game;
      });
      played.push(statsOf(player, [record]));
      await untilFolded(server.database);
    }
    const july = { month: '2025-07', total: played[0], rating: null };
    const march = { month: '2025-03', total: played[1], rating: null };
    assert.deepEqual((await progressOf(player)).trend, [march, july]);
    assert.deepEqual((await player.get('/v1/me/progress?months=1')).trend, [july]);
  });

  it('credit somebody who takes over a seat only with the hands that they held', async () => {
    const rules = { max_hands: 2, target: 301, doubling: '2-3-4', sant_vicenc: 'never' };
    const { table, players } = await startGame(server, { people: 2, rules });
    const [stayer, quitter] = players;
    await playUntil(players, isMidTrick);
    await quitter.client.at(table, 'leave');
    const newcomer = await server.guest();
    await newcomer.join(table, 1);
    await playOut([stayer, await newcomer.watch(table)]);
    await untilFolded(server.database);

    const record = await newcomer.get(`/v1/games/${table.id}`);
    const held = { ...record, hands: record.hands.slice(1) };
    assert.deepEqual((await progressOf(newcomer)).total, statsOf(newcomer, [held]));
    assert.deepEqual((await progressOf(stayer.client)).total, statsOf(stayer.client, [record]));
    assert.equal((await progressOf(quitter.client)).total.games, 0);
  });

  it('leave out a game that was abandoned', async () => {
    const { table, host, players } = await startGame(server, { people: 1, rules: { target: 301 } });
    await playUntil(players, ({ hand }) => hand.number === 2);
    await host.at(table, 'leave');
    await untilFolded(server.database);
    assert.equal((await progressOf(host)).total.games, 0);
  });

  const upload = (client, fields) =>
    client.post('/v1/me/offline-games', { data: FINISHED.toString('base64'), ...fields });

  for (const [relation, seat] of [
    ['an opponent', 1],
    ['a partner', 2],
  ]) {
    it(`count a game once when an account takes in a guest who was ${relation}`, async () => {
      const account = await server.member();
      const seated = [account, ...(await server.guests(3))];
      await play(seated, { max_hands: 1 });
      await untilFolded(server.database);
      const { partners, ...alone } = await progressOf(account);

      await seated[seat].post('/v1/auth/login', account.credentials);
      await untilFolded(server.database);
      assert.deepEqual(await progressOf(account), {
        ...alone,
        partners: seat === 2 ? [] : partners,
      });
    });
  }

  it('count once an upload that a guest and their account both made', async () => {
    const account = await server.member();
    await upload(account);
    await untilFolded(server.database);
    const alone = await progressOf(account);
    assert.equal(alone.total.games, 1);

    for (const [fields, isCounted] of [
      [{}, true],
      [{ finished_at: '2024-02-10T12:00:00Z' }, true],
      [{}, false],
    ]) {
      const guest = await server.guest();
      await upload(guest, fields);
      if (isCounted) await untilFolded(server.database);
      await guest.post('/v1/auth/login', account.credentials);
      await untilFolded(server.database);
      assert.deepEqual(await progressOf(account), alone);
    }
  });

  it('hold no row of a game while they wait for its player, who may be deleting it', async () => {
    const guest = await server.guest();
    const { id } = await upload(guest);
    await untilFolded(server.database);
    await server.database.query(
      `INSERT INTO pending_folds VALUES ('${id}', 1, false, now() + interval '1 hour')`,
    );
    const lockPlayer = `SELECT FROM users WHERE id = '${guest.id}' FOR UPDATE`;
    const row = `pending_folds WHERE table_id = '${id}'`;
    const free = await server.database.whileLocked(lockPlayer, async () => {
      await server.database.query(`UPDATE pending_folds SET due_at = now()`);
      await until(
        async () =>
          (await server.database.query('SELECT 1 FROM pg_locks WHERE NOT granted')) !== '',
      );
      return server.database.query(`SELECT table_id FROM ${row} FOR UPDATE SKIP LOCKED`);
    });
    assert.equal(free, id);
    await untilFolded(server.database);
  });

  it('follow a guest into an account, and are in its export', async () => {
    const account = await server.member();
    const { clients: seated, table } = await finishGame(server, { people: 3 });
    const [guest, opponent, partner] = seated;
    const own = await play([account, opponent, partner], { max_hands: 1 });
    await untilFolded(server.database);
    await guest.post('/v1/auth/login', account.credentials);

    const inherited = await account.get(`/v1/games/${table.id}`);
    const progress = await progressOf(account);
    assert.deepEqual(progress.total, statsOf(account, [inherited, own]));
    assert.deepEqual(
      progress.partners.map(({ user, games }) => [user.id, games]),
      [[partner.id, 2]],
    );
    assert.equal((await account.view(table)).you, 0);

    const { games: exported, pairs } = await account.get('/v1/me/export');
    const { items } = await account.get('/v1/me/games');
    assert.deepEqual(
      { ...exported, progress: { ...exported.progress, pairs: pairs.ratings } },
      {
        finished: items.reverse(),
        unfinished: [],
        walked_out: [],
        left: [],
        progress,
      },
    );
  });
});
