import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { Client, refused } from './support/client.mjs';
import { finishAndReferee, useNodes } from './support/nodes.mjs';
import {
  anyAction,
  isFinished,
  isMidTrick,
  playUntil,
  seatPeople,
  startGame,
} from './support/play.mjs';
import { whenReviewed } from './support/reviews.mjs';
import { DECK } from './support/rules.mjs';
import { useCluster } from './support/server.mjs';
import {
  befriend,
  block,
  chatAt,
  chatWith,
  framesOf,
  GENERAL,
  heard,
  invite,
  listed,
  listen,
  say,
  texts,
  untilHeard,
  untilPresence,
} from './support/social.mjs';
import { times, until } from './support/wait.mjs';

const ONE_HAND = { rules: { max_hands: 1 } };

describe('on three nodes', () => {
  const nodes = useNodes(useCluster(), 3);
  let a, b, c;
  before(() => ([a, b, c] = nodes.all));

  it('people at different nodes play one game, which is counted once', async () => {
    const game = await startGame(nodes, ONE_HAND);
    assert.equal(await nodes.ownerOf(game.table), 'a');
    await game.spectator.until(({ seats }) => seats.every(({ connected }) => connected));
    await finishAndReferee(game);
    await until(async () => !(await nodes.database.query('SELECT 1 FROM pending_folds')));
    for (const client of game.clients) {
      assert.equal((await c.as(client).get('/v1/me/games')).items.length, 1);
    }

    const next = await b.as(game.clients[1]).at(game.table, 'rematch');
    assert.equal((await c.as(game.host).at(game.table, 'rematch')).id, next.id);
    await game.spectator.until(({ rematch }) => rematch === next.id);
  });

  it('a client whose every request goes to another node always sees its own move', async () => {
    const guest = await a.guest();
    let hops = 0;
    const anywhere = () => nodes.all[++hops % 3].as(guest);
    const table = await anywhere().post('/v1/tables', ONE_HAND);
    let view = await anywhere().at(table, 'start');
    while (!isFinished(view)) {
      const turn = view.turn?.legal && view.turn.number;
      if (turn) view = await anywhere().at(table, 'actions', { turn, action: anyAction(view) });
      const { seq } = view;
      view = await anywhere().view(table);
      assert.ok(view.seq >= seq);
    }
  });

  it("a refusal keeps its code, its detail and its reason at the owner's neighbour", async () => {
    const { table, players } = await startGame(nodes);
    const { client, view } = await playUntil(players, isMidTrick);
    const move = {
      turn: view.turn.number,
      action: DECK.find((card) => !view.hand.cards.includes(card)),
    };
    const [there, here] = await times(2, async (index) => {
      const attempt = nodes.all[index].as(client).at(table, 'actions', move);
      const { detail, reason } = await refused(attempt, 'illegal_action');
      return { detail, reason };
    });
    assert.deepEqual([here, here.reason], [there, 'not_in_hand']);
    await refused((await b.guest()).view(table), 'table_not_found');
    await refused((await c.guest()).join(table), 'table_full');
  });

  it('seats show who is connected, wherever they are, and their new names', async () => {
    const { table, clients } = await seatPeople(nodes, { people: 3 });
    const [atA, atB, atC] = await times(3, (index) => clients[index].watch(table));
    await clients[1].join(table, 3);
    const connected = ({ seats }) => seats.map((seat) => Number(seat.connected)).join('');
    await atC.until((view) => connected(view) === '1011');
    atB.socket.drop();
    await atC.until((view) => connected(view) === '1010');

    await clients[1].patch('/v1/me', { username: 'Núria' });
    for (const watch of [atA, atC]) {
      await watch.until(({ seats }) => seats[3].user.username === 'Núria');
      await watch.assertEqualsFreshView();
    }
  });

  it('quick play at several nodes at once fills one table before it opens another', async () => {
    const guests = await nodes.guests(3);
    for (let round = 0; round < 8; round++) {
      const rules = { target: 150 + round };
      const views = await times(3, (index) => guests[index].post('/v1/tables/quick', { rules }));
      assert.equal(new Set(views.map(({ id }) => id)).size, 1);
    }
  });

  it('chat of each kind, and invitations, reach the other nodes once', async () => {
    const [writer, reader, hermit] = await times(3, (index) => nodes.all[index].member());
    await befriend(writer, reader);
    await block(hermit, writer);
    const table = await writer.post('/v1/tables', { visibility: 'public' });
    const [socket, deaf] = [await listen(reader), await listen(hermit)];
    await socket.watch(table);

    await say(writer, chatAt(table), 'A taula');
    await say(writer, chatWith(reader), 'En privat');
    await untilHeard(socket, await say(writer, GENERAL, 'A tothom'));
    assert.deepEqual(texts(await heard(socket)), ['A taula', 'En privat', 'A tothom']);
    await untilHeard(deaf, await say(reader, GENERAL, 'Jo també'));
    assert.deepEqual(texts(await heard(deaf)), ['Jo també']);

    await invite(writer, table, reader);
    assert.equal((await socket.next('invitation')).invitation.table.id, table.id);
  });

  it("a friend's presence is the busiest of their sockets, and is told once", async () => {
    const [me, friend] = [await a.member(), await b.member()];
    await befriend(me, friend);
    const socket = await me.connect();
    await untilPresence(socket, friend, 'offline');
    const idle = await friend.connect();
    await untilPresence(socket, friend, 'online');
    const table = await friend.at(await friend.post('/v1/tables'), 'start');
    const playing = await c.as(friend).watch(table);
    await untilPresence(socket, friend, 'playing');
    assert.equal((await listed(b.as(me), '/v1/friends'))[0].presence, 'playing');
    playing.socket.drop();
    await untilPresence(socket, friend, 'online');
    idle.drop();
    await untilPresence(socket, friend, 'offline');
    assert.deepEqual(
      (await framesOf(socket, 'presence')).map(({ presence }) => presence),
      ['offline', 'online', 'playing', 'online', 'offline'],
    );
  });

  it('a logout closes the socket at another node', async () => {
    const guest = await a.guest();
    const socket = await guest.connect();
    await b.as(guest).post('/v1/auth/logout');
    assert.equal(await socket.closed(), 4401);
  });

  it('a ban and a deletion at one node free seats at another, for all to see', async () => {
    const { players, spectator } = await startGame(nodes, ONE_HAND);
    await playUntil(players, isMidTrick);
    const [host, banned, deleted, last] = players;
    const moderator = await c.staff('moderator');
    const ban = { kind: 'ban', reason: 'Trampes' };
    await moderator.post(`/v1/admin/users/${banned.client.id}/sanctions`, ban);
    await b.as(deleted.client).post('/v1/me/deletion');

    assert.deepEqual([await banned.socket.closed(), await deleted.socket.closed()], [4403, 4401]);
    assert.equal(banned.socket.frames.findLast(({ code }) => code).detail, ban.reason);
    await spectator.until(({ seats }) => seats[1].user === null && seats[2].user === null);
    await playUntil([host, last], isFinished);
    await spectator.assertEqualsFreshView();
  });

  it("a merge at one node hands over a seat at another's table", async () => {
    const { table, players, spectator } = await startGame(nodes, { people: 2, ...ONE_HAND });
    const guest = await playUntil(players, isMidTrick);
    const { you, hand } = guest.view;
    const { credentials } = await b.member();
    const phone = new Client(c, await c.as(guest.client).post('/v1/auth/login', credentials));
    await spectator.until(({ seats }) => seats[you].user?.id === phone.id);
    const heir = await phone.watch(table);
    assert.deepEqual([heir.view.you, heir.view.hand.cards], [you, hand.cards]);
    await playUntil([heir, players.find((each) => each !== guest)], isFinished);
    await spectator.assertEqualsFreshView();
  });

  it('every node gives the same hint, and the review that one was asked for', async () => {
    const rules = { variant: 'obligada', max_hands: 1 };
    const { table, players } = await startGame(nodes, { people: 2, rules });
    const atEachNode = (client, path) => times(3, (n) => nodes.all[n].as(client).get(path));
    const hasChoice = (view) => view.phase === 'playing' && view.turn.legal?.length > 1;
    const { client, view } = await playUntil(players, hasChoice);
    const [hint, ...others] = await atEachNode(client, `/v1/tables/${table.id}/hint`);
    assert.deepEqual([hint.turn, ...others], [view.turn.number, hint, hint]);
    await playUntil(players, isFinished);

    const path = `/v1/games/${table.id}/hands/1/review`;
    assert.equal((await b.as(client).post(path)).status, 'pending');
    await whenReviewed(c.as(client), path);
    const [review, ...copies] = await atEachNode(client, path);
    assert.deepEqual(copies, [review, review]);
    for (const option of hint.options) delete option.reasons;
    assert.deepEqual(review.decisions[hint.turn - 1].options, hint.options);
  });

  it('only the oldest looks for games to fold', async () => {
    const looks = new Set();
    await until(async () => {
      const latest = await nodes.database.query(`
        SELECT split_part(application_name, ' ', 2), query_start FROM pg_stat_activity
        WHERE query LIKE '%FROM pending_folds WHERE due_at%' AND pid <> pg_backend_pid()`);
      for (const look of latest.split('\n').filter(Boolean)) looks.add(look);
      return looks.size >= 3;
    });
    const oldest = await nodes.database.query('SELECT name FROM nodes ORDER BY joined_at LIMIT 1');
    assert.deepEqual(new Set([...looks].map((look) => look.split('|')[0])), new Set([oldest]));
  });

  it('a turn still runs out, for a player at any node', async () => {
    const { spectator } = await startGame(nodes, { rules: { turn_seconds: 1 } });
    await spectator.updateWith('acted', ({ by_bot }) => by_bot);
  });
});
