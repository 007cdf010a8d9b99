import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { refused } from './support/client.mjs';
import { clubWith, join, remove, startClubGame } from './support/clubs.mjs';
import { isPulse, publish } from './support/nats.mjs';
import { finishAndReferee, startNodes, useNodes } from './support/nodes.mjs';
import {
  anyAction,
  assertStallCostsNoTurn,
  isMidTrick,
  playUntil,
  seatPeople,
  startGame,
} from './support/play.mjs';
import { useCluster } from './support/server.mjs';
import {
  befriend,
  block,
  GENERAL,
  heard,
  listen,
  say,
  untilHeard,
  untilPresence,
} from './support/social.mjs';
import { until } from './support/wait.mjs';

const ONE_HAND = { rules: { max_hands: 1 } };
/** As in api/mesh/mesh.c: a node that has heard no other for this long is not ready. */
const APART_MS = 8000;
const allButPulses = (message) => !isPulse(message);

/** Has a node lose all that it is sent while `action` runs, which must be something. */
function unheardBy({ proxy }, action) {
  const { lost } = proxy;
  return proxy.whileLosing(allButPulses, async () => {
    const result = await action();
    await until(() => proxy.lost > lost);
    return result;
  });
}

const untilUnwatched = (socket, { id }) =>
  socket.until(() => socket.frames.some(({ unwatched }) => unwatched === id));

describe('when NATS loses messages', () => {
  const nodes = useNodes(useCluster(), 2);
  let a, b;
  before(() => ([a, b] = nodes.all));

  it('one in five, each way, everybody is still told the whole game', async (t) => {
    // A folded game has no updates left to give, so a lost last one would be mended by a snapshot.
    const foldAt = (time) =>
      nodes.database.query(`ALTER TABLE pending_folds ALTER due_at SET DEFAULT ${time}`);
    await foldAt(`'infinity'`);
    t.after(() => foldAt('now()'));
    const game = await startGame(nodes, ONE_HAND);
    const everyFifth = (count) => (message) => !isPulse(message) && ++count % 5 === 0;
    await a.proxy.whileLosing(everyFifth(0), () =>
      b.proxy.whileLosing(everyFifth(0), () => finishAndReferee(game)),
    );
    assert.ok(a.proxy.lost > 2 && b.proxy.lost > 2);
  });

  it('a last update, with none after it, is still noticed', async () => {
    const { table, host } = await seatPeople(a, { people: 1, visibility: 'public' });
    const watch = await (await b.guest()).watch(table);
    await unheardBy(b, () => host.at(table, 'cuts', { cut: 'perdut' }));
    assert.equal((await watch.updateWith('cut')).events[0].cut, 'perdut');
  });

  it('a read is answered from the journal, and is not stale', async () => {
    const { table, host } = await seatPeople(a, { people: 1 });
    await b.as(host).view(table);
    await unheardBy(b, async () => {
      const { seq } = await host.at(table, 'cuts', { cut: 'fresc' });
      assert.equal((await b.as(host).view(table)).seq, seq);
    });
  });

  it('a ban and a logout still close their sockets, and the seat is freed', async () => {
    const { players, spectator } = await startGame(a);
    const [banned, leaver, innocent] = players;
    const moderator = await b.staff('moderator');
    await unheardBy(a, async () => {
      const ban = { kind: 'ban', reason: 'Trampes' };
      await moderator.post(`/v1/admin/users/${banned.client.id}/sanctions`, ban);
      await b.as(leaver.client).post('/v1/auth/logout');
    });
    assert.deepEqual([await banned.socket.closed(), await leaver.socket.closed()], [4403, 4401]);
    assert.equal(banned.socket.frames.findLast(({ code }) => code).detail, 'Trampes');
    await spectator.until(({ seats }) => seats[0].user === null);
    await innocent.socket.ping();
  });

  it('somebody removed from a club still loses its tables, and a newcomer gains them', async () => {
    const [host, member, newcomer] = await a.guests(3);
    const { club, organiser } = await clubWith(a, [host, member]);
    const [{ table }] = await startClubGame(club, [host]);
    const { socket } = await b.as(member).watch(table);
    const newcomers = await b.as(newcomer).connect();
    await unheardBy(b, async () => {
      await join(newcomer, club);
      await remove(organiser, club, member);
      await untilUnwatched(socket, table);
    });
    await refused(socket.watch(table, { code: table.code }), 'table_not_found');
    await until(() => newcomers.watch(table).catch(() => false));
  });

  it('a block still hides a table, and its host can still be rid of a player', async () => {
    const { table, host } = await seatPeople(a, { people: 1, visibility: 'public' });
    const { table: other, host: otherHost } = await seatPeople(a, { people: 1 });
    const pest = await a.guest();
    await pest.join(other);
    const { socket } = await b.as(pest).watch(other);
    await unheardBy(b, async () => {
      await block(host, pest);
      await otherHost.delete(`/v1/tables/${other.id}/players/${pest.id}`);
      await untilUnwatched(socket, other);
    });
    await refused(socket.watch(table), 'table_not_found');
  });

  it('a new name still reaches the table', async () => {
    const { table, host } = await seatPeople(a, { people: 1 });
    const watch = await host.watch(table);
    await unheardBy(a, () => b.as(host).patch('/v1/me', { username: 'Rebatejada' }));
    await watch.until(({ seats }) => seats[0].user.username === 'Rebatejada');
  });

  it('sockets are told that they have missed chat, and presence is put right', async () => {
    const [writer, reader] = [await a.member(), await b.member()];
    await befriend(writer, reader);
    const socket = await listen(reader);
    await untilPresence(socket, writer, 'offline');
    const told = () => socket.frames.filter(({ type }) => type === 'missed').length;
    const earlier = told();
    const writing = await unheardBy(b, async () => {
      await say(writer, GENERAL, 'No arriba');
      return writer.connect();
    });
    await socket.until(() => told() > earlier);
    await untilPresence(socket, writer, 'online');
    await unheardBy(b, () => writing.drop());
    await untilPresence(socket, writer, 'offline');
  });
});

describe('NATS', () => {
  const postgres = useCluster();

  it('can restart: nobody is ready meanwhile, no turn is lost, and a move waits', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const game = await startGame(nodes, ONE_HAND);
    const mover = await playUntil(game.players, (view) => isMidTrick(view) && view.you === 1);
    const doomed = await nodes.all[0].guest();
    const socket = await doomed.connect();
    const move = { turn: mover.view.turn.number, action: anyAction(mover.view) };
    let held;
    await assertStallCostsNoTurn(nodes, (during) =>
      nodes.nats.whileStopped(async () => {
        held = mover.act(move.action);
        for (const node of nodes.all) {
          assert.equal((await node.untilReadiness(503)).code, 'cluster_unavailable');
        }
        await refused(mover.client.at(game.table, 'actions', move), 'cluster_unavailable');
        await nodes.all[1].as(doomed).post('/v1/auth/logout');
        assert.equal(await socket.closed(), 4401);
        return during();
      }),
    );
    await held;
    for (const node of nodes.all) await node.untilReadiness(200);
    await finishAndReferee(game);
  });

  it('lost to one node alone, has that node give up its tables and its sockets', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const [a, b] = nodes.all;
    const game = await startGame(nodes, ONE_HAND);
    await playUntil(game.players, isMidTrick);
    await a.proxy.whileCut(async () => {
      for (const watch of [...game.players, game.spectator]) {
        if (watch.client.server !== a) continue;
        assert.equal(await watch.socket.closed(), 1013);
        await b.adopt(watch);
      }
      await a.untilReadiness(503);
      await b.untilReadiness(200);
      await finishAndReferee(game);
    });
    await a.untilReadiness(200);
    assert.equal((await a.as(game.host).view(game.table)).phase, 'finished');
  });

  it('back for one node alone after a long outage, has that node serve', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const [a, b] = nodes.all;
    await a.proxy.whileCut(async () => {
      await b.proxy.whileCut(() => setTimeout(APART_MS + 500));
      await a.untilLogged('node_evicted');
      await b.untilReadiness(200);
    });
    await a.untilReadiness(200);
  });

  it('shows no text to others, and what they replay or forge is ignored', async (t) => {
    const nodes = await startNodes(t, postgres, 2);
    const [a, b] = nodes.all;
    const [writer, socket] = [await a.member(), await listen(await b.member())];
    const seen = [];
    await b.proxy.whileLosing(
      (message) => !seen.push(message),
      async () => untilHeard(socket, await say(writer, GENERAL, 'Un sol cop')),
    );
    assert.ok(seen.some(allButPulses));
    for (const { subject, payload } of seen) {
      assert.ok(!payload.includes('Un sol cop'));
      const laterVersion = Buffer.concat([Buffer.from([2]), payload.subarray(1)]);
      for (const bytes of [payload, laterVersion, payload.subarray(0, 30), Buffer.alloc(0)]) {
        await publish(nodes.nats, subject, bytes);
      }
    }
    await b.untilLogged('bus_unreadable');
    await untilHeard(socket, await say(writer, GENERAL, 'I prou'));
    assert.equal((await heard(socket)).length, 2);
  });
});
