// Getting the right four people into the right seats.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { finishGame, isMidTrick, playUntil, seatPeople } from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const seated = ({ seats }) => seats.map(({ user }) => user?.id ?? null);
const idsOf = async (client, path) => (await client.get(path)).items.map(({ id }) => id);
const invite = (sender, table, guest, body) =>
  sender.put(`/v1/tables/${table.id}/invitations/${guest.id}`, body);

describe('seats', { concurrency: true }, () => {
  const server = useServer();

  it('that the host takes away end the watches of their player, and no other', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 2 });
    const pest = clients[1];
    const watch = await pest.watch(table);
    const other = await watch.socket.watch(await pest.post('/v1/tables'));
    await host.delete(`/v1/tables/${table.id}/players/${pest.id}`);
    const { code, unwatched } = await watch.socket.next('error');
    assert.deepEqual([code, unwatched], ['table_not_found', table.id]);

    await watch.socket.ping();
    const heard = watch.socket.frames.length;
    await host.post(`/v1/tables/${table.id}/messages`, { text: 'Per fi' });
    await host.at(table, 'start');
    await pest.at(other.table, 'start');
    await other.until(({ hand }) => hand);
    assert.ok(watch.socket.frames.slice(heard).every((frame) => frame.table === other.table.id));
  });

  it('are swapped by the host, at a full table or with an empty one', async () => {
    const { table, host, clients } = await seatPeople(server);
    const [a, b, c, d] = clients.map(({ id }) => id);
    const watch = await clients[1].watch(table);
    assert.deepEqual(seated(await host.at(table, 'swap', { seats: [1, 2] })), [a, c, b, d]);
    await refused(clients[1].at(table, 'swap', { seats: [1, 2] }), 'not_host');
    await clients[3].at(table, 'leave');
    const moved = await host.at(table, 'swap', { seats: [3, 0] });
    assert.deepEqual([seated(moved), moved.you, moved.seats[3].host], [[null, c, b, a], 3, true]);

    for (let sent = 0; sent < 2; sent++)
      assert.deepEqual(seated(await host.at(table, 'swap', { seats: [1, 2], player: c })), [
        null,
        b,
        c,
        a,
      ]);
    await watch.assertEqualsFreshView();
    const [summary] = (await clients[1].get('/v1/me/tables')).items;
    assert.equal(summary.you, 1);
    await host.at(table, 'start');
    await refused(host.at(table, 'swap', { seats: [1, 2] }), 'already_started');
  });

  it('are taken away by the host, from somebody who then cannot come back uninvited', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 3, visibility: 'public' });
    const [, other, pest] = clients;
    const remove = (by, whom) => by.delete(`/v1/tables/${table.id}/players/${whom.id}`);
    const socket = await pest.connect();
    await refused(remove(other, pest), 'not_host');
    await refused(remove(host, host), 'invalid_request');
    await remove(host, pest);
    await remove(host, pest);

    assert.deepEqual(seated(await host.view(table)), [host.id, other.id, null, null]);
    await refused(pest.join(table), 'table_not_found');
    await refused(pest.post('/v1/tables/join', { table: table.id }), 'table_not_found');
    await refused(socket.watch(table, { code: table.code }), 'table_not_found');
    await refused(pest.watch(table, { code: table.code }), 'table_not_found');
    await invite(other, table, pest);
    await refused(pest.join(table), 'table_not_found');
    await invite(host, table, pest);
    await socket.watch(table);
    assert.equal((await pest.join(table)).you, 2);
  });

  it('are kept by an invitation, until its guest joins or declines', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const [friend, busy, stranger] = await server.guests(3);
    const [watch, socket] = [await host.watch(table), await friend.connect()];
    assert.equal((await invite(host, table, friend, { seat: 2 })).table.you, 2);
    const declined = await invite(host, table, busy, { seat: 1 });
    assert.equal((await socket.next('invitation')).invitation.table.you, 2);
    await refused(invite(host, table, stranger, { seat: 2 }), 'seat_taken');
    await refused(stranger.join(table, 2), 'seat_taken');
    assert.deepEqual(await idsOf(stranger, '/v1/invitations'), []);

    assert.equal((await friend.view(table)).seats[2].kept, true);
    assert.deepEqual(await idsOf(friend, '/v1/me/tables'), []);
    assert.equal((await idsOf(friend, '/v1/invitations')).length, 1);
    const { you, seats } = await friend.join(table);
    assert.deepEqual([you, seats[2].kept], [2, undefined]);
    assert.deepEqual(await idsOf(friend, '/v1/me/tables'), [table.id]);
    assert.deepEqual(await idsOf(friend, '/v1/invitations'), []);

    await busy.delete(`/v1/invitations/${declined.id}`);
    assert.equal((await stranger.join(table)).you, 1);
    await watch.assertEqualsFreshView();
  });

  it('are all free at a table that is set up for others, whose first player is its host', async () => {
    const [organiser, ...players] = await server.guests(5);
    const table = await organiser.post('/v1/tables', { sit: false });
    assert.deepEqual([table.you, seated(table)], [null, [null, null, null, null]]);
    const watch = await organiser.watch(table, { code: table.code });
    for (const player of players) await player.join(table);
    assert.deepEqual(
      seated(await players[0].at(table, 'start')),
      players.map(({ id }) => id),
    );
    await watch.assertEqualsFreshView();
  });

  it('of a rematch are kept, and it waits for somebody who said yes and went', async () => {
    const { table, clients } = await finishGame(server, { people: 2, visibility: 'public' });
    const offer = await clients[0].at(table, 'rematch');
    await refused((await server.guest()).join(offer, 1), 'seat_taken');
    const [gone, waiting] = await Promise.all(clients.map((client) => client.watch(offer)));
    await waiting.until(({ seats }) => seats[0].connected);
    gone.socket.drop();
    await waiting.until(({ seats }) => !seats[0].connected);

    await clients[1].at(table, 'rematch');
    // The deal would have come before this change, had it been due.
    assert.equal((await clients[1].at(offer, 'cuts', { cut: 'ara' })).phase, 'waiting');
    await gone.reconnect();
    await waiting.until((view) => view.hand);
  });

  it('at quick play are never those that somebody has just left', async () => {
    const [stayer, leaver] = await server.guests(2);
    const quick = (client) => client.post('/v1/tables/quick', { rules: { turn_seconds: 3600 } });
    const table = await quick(stayer);
    assert.equal((await quick(leaver)).id, table.id);
    await leaver.at(table, 'leave');
    assert.notEqual((await quick(leaver)).id, table.id);
  });
});

describe('a host who is away', () => {
  const server = useServer();

  it('is replaced by somebody who is there, and by nobody who is not', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 3 });
    // As if the table had been left a minute ago: an entry's time is its bytes 3 to 8.
    await server.database.query(`
      UPDATE journal SET entry = overlay(entry PLACING substring(int8send(
        ('x0000' || encode(substring(entry FROM 3 FOR 6), 'hex'))::bit(64)::bigint - 60000) FROM 3)
        FROM 3)`);
    await server.stop();
    await server.start();
    const watch = await clients[2].watch(table);
    await watch.until(({ seats }) => seats[2].host);
    assert.deepEqual(
      watch.view.seats.map((seat) => seat.host),
      [false, false, true, false],
    );
    await refused(host.at(table, 'start'), 'not_host');
    await clients[2].at(table, 'start');
  });
});

describe('a block', { concurrency: true }, () => {
  const server = useServer();
  const block = (one, other) => one.put(`/v1/blocks/${other.id}`);

  for (const [who, blocks] of [
    ['the player has blocked', block],
    ['has blocked the player', (player, other) => block(other, player)],
  ]) {
    it(`hides a table from somebody who ${who}, by every route`, async () => {
      const { table, host, clients } = await seatPeople(server, {
        people: 2,
        visibility: 'public',
      });
      const other = await server.guest();
      const socket = await other.connect();
      await blocks(clients[1], other);

      assert.ok(!(await idsOf(other, '/v1/tables')).includes(table.id));
      for (const attempt of [
        () => other.join(table),
        () => other.post('/v1/tables/join', { table: table.id }),
        () => other.get(`/v1/table-codes/${table.code}`),
        () => other.get(`/v1/tables/${table.id}?code=${table.code}`),
        () => other.get(`/v1/tables/${table.id}/messages?code=${table.code}`),
        () => socket.watch(table, { code: table.code }),
        () => other.watch(table),
      ])
        await refused(attempt(), 'table_not_found');
      await refused(other.get(`/v1/games/${table.id}`), 'game_not_found');

      // The host, who knows of no block, is told of none.
      await invite(host, table, other, { seat: 2 });
      await socket.ping();
      assert.deepEqual(
        socket.frames.filter(({ type }) => type === 'invitation'),
        [],
      );
      assert.deepEqual(await idsOf(other, '/v1/invitations'), []);
      assert.equal((await host.view(table)).seats[2].user, null);

      await clients[1].at(table, 'leave');
      await socket.watch(table);
      await other.join(table);
    });
  }

  it('seats only one of two who come at the same moment', async () => {
    const { table } = await seatPeople(server, { people: 1 });
    const pair = await server.guests(2);
    await block(...pair);
    const results = await Promise.allSettled(pair.map((guest) => guest.join(table)));
    const codes = results.map(({ reason }) => reason?.problem.code ?? 'ok');
    assert.deepEqual(codes.sort(), ['ok', 'table_not_found']);
  });

  it('lets a game under way go on, and keeps the two out of one rematch', async () => {
    const { table, host, clients } = await seatPeople(server, {
      people: 2,
      rules: { max_hands: 1 },
    });
    await host.at(table, 'start');
    await block(...clients);
    const players = await Promise.all(clients.map((client) => client.watch(table)));
    await playUntil(players, isMidTrick);
    await playUntil(players, (view) => view.phase === 'finished');

    assert.deepEqual(seated(await host.at(table, 'rematch')), [host.id, null, null, null]);
    await refused(clients[1].at(table, 'rematch'), 'table_not_found');
    await host.delete(`/v1/blocks/${clients[1].id}`);
    await until(() => clients[1].at(table, 'rematch'));
  });
});
