import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { playOut, progressOf, startQuickGame, untilFolded } from './support/history.mjs';
import { finishGame, isMidTrick, playUntil, seatPeople, startGame } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { listed } from './support/social.mjs';
import { audited, endTable, sanction, voidRatings } from './support/staff.mjs';
import { times, until } from './support/wait.mjs';

describe('staff, at tables and games', () => {
  const server = useServer();
  let admin, moderator;
  before(
    async () => ([admin, moderator] = [await server.staff(), await server.staff('moderator')]),
  );

  const members = () => times(4, () => server.member());
  const tableOf = async ({ id }) => (await listed(moderator, `/v1/admin/tables?user=${id}`))[0];
  const gamesOf = ({ id }) => listed(moderator, `/v1/admin/games?user=${id}`);
  const standings = (clients) =>
    Promise.all(clients.map(async (one) => (await progressOf(one)).standing));

  /** `meanwhile` gets the players in mid-trick, and gives those who play on. */
  async function playRated(clients, meanwhile) {
    const players = await startQuickGame(clients);
    await playUntil(players, isMidTrick);
    await playOut((await meanwhile?.(players)) ?? players);
    await untilFolded(server.database);
    return players[0].table;
  }

  it('see whose turn it is and since when, which a restart does not move', async () => {
    assert.equal((await tableOf((await seatPeople(server, { people: 1 })).host)).turn, null);
    const { host, players } = await startGame(server, { visibility: 'private' });
    const earliest = await players[0].socket.ping();
    const toPlay = await playUntil(players, isMidTrick);
    const latest = await players[0].socket.ping();
    const { turn } = await tableOf(host);
    assert.deepEqual(turn, {
      seat: toPlay.view.you,
      since: turn.since,
      by_bot: false,
      connected: true,
    });
    assert.ok(earliest < turn.since && turn.since <= latest, turn.since);

    toPlay.socket.drop();
    await until(async () => !(await tableOf(host)).turn.connected);
    await server.stop();
    await server.start();
    await until(
      async () => (await host.view(toPlay.table)).turn.deadline > toPlay.view.turn.deadline,
    );
    assert.equal((await tableOf(host)).turn.since, turn.since);
  });

  it('end a private table, whose watchers are told why', async () => {
    const { table, host, players, spectator } = await startGame(server, { visibility: 'private' });
    await refused(endTable(host, table), 'forbidden');
    await refused(endTable(moderator, table, ' '), 'invalid_request', /^reason: /);
    await refused(endTable(moderator, { id: randomUUID() }), 'table_not_found');
    await endTable(moderator, table, 'Insults');
    for (const watch of [...players, spectator]) {
      await watch.until(({ phase }) => phase === 'abandoned');
      assert.deepEqual(await watch.socket.next('ended_by_staff'), {
        type: 'ended_by_staff',
        game: table.id,
        reason: 'Insults',
      });
    }
    assert.deepEqual((await audited(admin, 'adminEndTable'))[0].input, {
      id: table.id,
      reason: 'Insults',
    });
    await endTable(moderator, table);
    assert.equal((await gamesOf(host))[0].ended_by_staff, true);

    const waiting = await seatPeople(server, { people: 2 });
    await endTable(moderator, waiting.table);
    assert.deepEqual(await listed(waiting.host, '/v1/me/tables'), []);
    await refused(endTable(moderator, (await finishGame(server)).table), 'table_ended');
  });

  it('cost nobody anything by ending a rated game, not even one who was banned from it', async () => {
    const clients = await members();
    const [{ table }] = await startQuickGame(clients);
    const ban = await sanction(moderator, clients[0], { kind: 'ban', reason: 'Insults' });
    await endTable(moderator, table);
    await untilFolded(server.database);
    await moderator.delete(`/v1/admin/sanctions/${ban.id}`);
    clients[0] = await server.logIn(clients[0].credentials);
    for (const client of clients) {
      const { standing, total } = await progressOf(client);
      assert.deepEqual([standing, total.games], [null, 0]);
      const [{ id, rated, voided }] = await gamesOf(client);
      assert.deepEqual([id, rated, voided], [table.id, true, true]);
    }
  });

  it('find an unrated game among those of a guest who left it, after a merge too', async () => {
    const { table, clients, players } = await startGame(server, { rules: { max_hands: 1 } });
    await clients[3].at(table, 'leave');
    await playOut(players.slice(0, 3));
    await untilFolded(server.database);
    const member = await server.member();
    await clients[3].post('/v1/auth/login', member.credentials);
    const [{ id, walked_out }] = await gamesOf(member);
    assert.deepEqual([id, walked_out.map((one) => one.id)], [table.id, [member.id]]);
    assert.deepEqual((await member.get('/v1/me/export')).moderation.games_left, [table.id]);
  });

  it('leave to an admin the games of staff', async () => {
    const [{ table }] = await startQuickGame([moderator, ...(await members()).slice(1)]);
    await refused(endTable(moderator, table), 'forbidden', /needs an admin/);
    await endTable(admin, table);
    await refused(voidRatings(moderator, table), 'forbidden', /needs an admin/);
  });

  it('find the game that a user walked out of, and void what it did to all four', async () => {
    const clients = await members();
    await playRated(clients);
    const atFirst = await standings(clients);
    let walker;
    const table = await playRated(clients, async ([first, ...rest]) => {
      walker = first.client;
      await walker.at(first.table, 'leave');
      return rest;
    });
    const [game] = await gamesOf(walker);
    assert.deepEqual(
      [game.id, game.walked_out.map(({ id }) => id), game.voided],
      [table.id, [walker.id], false],
    );
    assert.notDeepEqual(await standings(clients), atFirst);

    const replies = await Promise.all([moderator, admin].map((one) => voidRatings(one, table)));
    assert.deepEqual(
      replies.map((one) => one.voided),
      [true, true],
    );
    for (const [n, { mu, sigma, ...rest }] of (await standings(clients)).entries()) {
      const { mu: oldMu, sigma: oldSigma, ...old } = atFirst[n];
      assert.deepEqual(rest, old);
      assert.ok(Math.abs(mu - oldMu) < 0.05 && Math.abs(sigma - oldSigma) < 1e-6, `${mu} ${sigma}`);
    }
  });

  it('void an old game so that the changes in a history still add up to the rating', async () => {
    const clients = await members();
    const tables = [await playRated(clients), await playRated(clients), await playRated(clients)];
    async function assertAddsUp(games) {
      for (const client of clients) {
        const changes = (await listed(client, '/v1/me/games')).map((one) => one.rating_change);
        const { standing, trend } = await progressOf(client);
        const sum = changes.reduce((total, change) => total + change, 1000);
        assert.deepEqual([standing?.rating ?? 1000, standing?.games ?? 0], [sum, games]);
        assert.equal(trend.at(-1).rating ?? 1000, sum);
      }
    }
    await voidRatings(moderator, tables[0]);
    await assertAddsUp(2);
    assert.deepEqual(
      (await listed(clients[0], '/v1/me/games')).map((one) => one.voided),
      [false, false, true],
    );
    tables.push(await playRated(clients));
    await assertAddsUp(3);
    for (const table of tables) await voidRatings(moderator, table);
    await assertAddsUp(0);
    assert.deepEqual(await standings(clients), [null, null, null, null]);
  });

  it('void a game that is yet to be counted, but none that is unrated or under way', async () => {
    await refused(voidRatings(moderator, { id: randomUUID() }), 'game_not_found');
    await refused(voidRatings(moderator, (await finishGame(server)).table), 'not_rated');
    const clients = await members();
    const players = await startQuickGame(clients);
    const { table } = players[0];
    await refused(voidRatings(moderator, table), 'not_finished');
    const setDelay = (delay) =>
      server.database.query(
        `ALTER TABLE pending_folds ALTER due_at SET DEFAULT now() + '${delay}'`,
      );
    await setDelay('1 day');
    await playOut(players);
    await voidRatings(moderator, table);
    await setDelay('0 s');
    // As a node that knows nothing of rulings would count it.
    await assert.rejects(server.database.query('DELETE FROM pending_folds'), /staff have ruled/);
    await server.database.query('UPDATE pending_folds SET due_at = now()');
    await untilFolded(server.database);
    assert.deepEqual(await standings(clients), [null, null, null, null]);
    assert.equal((await progressOf(clients[0])).total.games, 1);
  });
});
