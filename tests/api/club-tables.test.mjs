// A club's tables are for its members alone.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { describe, it } from 'node:test';
import { Calls, send } from './support/calls.mjs';
import { refused } from './support/client.mjs';
import { at, clubWith, join, leave, playToTheCount, remove } from './support/clubs.mjs';
import { startClubGame } from './support/clubs.mjs';
import { useNodes } from './support/nodes.mjs';
import { useCluster, useServer } from './support/server.mjs';
import {
  befriend,
  chatAt,
  framesOf,
  history,
  invite,
  listed,
  listen,
  say,
} from './support/social.mjs';

describe("a club's table", () => {
  const server = useServer();
  const ids = (items) => items.map(({ id }) => id);
  const outcome = ({ status, body }) => `${status} ${body?.code ?? ''}`;

  /** Every operation that takes an id or a code answers as it does for a table that never was. */
  async function assertHiddenFrom(outsider, table, { id: otherId }) {
    const calls = new Calls(server.contract);
    const code = 'K7M2QX';
    const answers = async (named) => {
      const outcomes = {};
      for (const operation of calls.operations.filter(({ role }) => role === 'player')) {
        if (!/^\/v1\/(table|games|reports)/.test(operation.path)) continue;
        const hasCode = operation.parameters.some(
          (one) => one.name === 'code' && one.in === 'query',
        );
        for (const place of calls.idPlaces(operation)) {
          const [request] = calls.requests(operation, { place, id: named.id, otherId }).slice(-1);
          if (hasCode)
            request.path += `${request.path.includes('?') ? '&' : '?'}code=${named.code}`;
          outcomes[`${operation.name} ${place}`] = outcome(await send(outsider, request));
        }
      }
      return outcomes;
    };
    const forUnknown = await answers({ id: randomUUID(), code });
    assert.ok(Object.keys(forUnknown).length > 15);
    assert.deepEqual(await answers(table), forUnknown);

    await refused(outsider.join(table), 'table_not_found');
    await refused(outsider.get(`/v1/table-codes/${table.code}?finished=true`), 'table_not_found');
    await refused(outsider.watch(table, { code: table.code }), 'table_not_found');
    for (const path of ['/v1/tables', '/v1/tables?status=started', '/v1/invitations'])
      assert.deepEqual(await listed(outsider, path), []);
  }

  it("has the club's rules, and is listed, watched, joined and read by any member", async () => {
    const [host, watcher, stranger] = await server.guests(3);
    const { club, organiser } = await clubWith(server, [host], {
      rules: { variant: 'obligada', carrego: true, fixed_hands: 1, turn_seconds: 3600 },
      chat: 'always',
    });
    await refused(stranger.post(`${at(club)}/tables`), 'not_club_member');
    await refused(stranger.get(`${at(club)}/tables`), 'not_club_member');
    const table = await host.post(`${at(club)}/tables`);
    assert.deepEqual([table.rules, table.hints, table.chat], [club.rules, false, 'always']);

    // A socket that was open before its owner joined is let in too.
    const socket = await watcher.connect();
    await join(watcher, club);
    const [summary] = await listed(watcher, `${at(club)}/tables`);
    assert.deepEqual([summary.id, summary.club], [table.id, club.id]);
    const spectator = await socket.watch(table);
    assert.equal((await watcher.view(table)).you, null);
    await organiser.post('/v1/tables/join', { table: table.id });
    const message = await say(host, chatAt(table), 'Som-hi');
    assert.deepEqual(await history(watcher, chatAt(table)), [message]);

    await host.at(table, 'start');
    await playToTheCount(server, [await host.watch(table), await organiser.watch(table)]);
    await spectator.until(({ phase }) => phase === 'finished');
    assert.equal((await watcher.get(`/v1/games/${table.id}`)).hands.length, 1);
    assert.deepEqual(await listed(watcher, `${at(club)}/tables`), []);
  });

  it('has every rule that was chosen, after other fields change and in a rematch', async () => {
    const rules = { variant: 'obligada', carrego: true, fixed_hands: 1, extra_hands: 2 };
    const { club, organiser } = await clubWith(server, [], {
      rules: { ...rules, turn_seconds: 3600 },
    });
    const changed = await organiser.patch(at(club), { joining: 'request' });
    const [player] = await startClubGame(club, [organiser]);
    await playToTheCount(server, [player]);
    const rematch = await organiser.at(player.table, 'rematch');
    for (const one of [club, changed, player.table, rematch])
      assert.deepEqual(one.rules, { ...club.rules, ...rules });
  });

  it('is hidden from anybody else by every route, even with its code, as is its rematch', async () => {
    const [host, stranger] = await server.guests(2);
    const { club } = await clubWith(server, [host]);
    const { organiser: rival } = await clubWith(server, []);
    const table = await host.post(`${at(club)}/tables`);
    await refused(invite(host, table, stranger), 'not_club_member');
    await assertHiddenFrom(stranger, table, host);
    await host.at(table, 'start');
    await assertHiddenFrom(rival, table, host);
    await playToTheCount(server, [await host.watch(table)]);
    await assertHiddenFrom(stranger, table, host);

    const rematch = await host.at(table, 'rematch');
    assert.deepEqual(ids(await listed(host, `${at(club)}/tables`)), [rematch.id]);
    await assertHiddenFrom(stranger, rematch, host);
  });

  it("is named in nothing that a member's friend can read or is sent, nor is the chat", async () => {
    const [host, friend] = [await server.member(), await server.member()];
    const { club, members } = await clubWith(server, [host, ...(await server.guests(3))], {
      chat: 'always',
    });
    await befriend(host, friend);
    const socket = await listen(friend);
    const [played, playing] = [
      await startClubGame(club, members),
      await startClubGame(club, members),
    ];
    await playToTheCount(server, played);
    const { table } = playing[0];
    const said = [await say(host, at(club), 'Secret'), await say(host, chatAt(table), 'Secret')];
    const secrets = ids([table, played[0].table, ...said]);

    const calls = new Calls(server.contract);
    const read = new Map();
    for (const operation of calls.operations) {
      if (operation.method !== 'GET' || !operation.path.startsWith('/v1/')) continue;
      for (const place of [undefined, ...calls.idPlaces(operation)]) {
        for (const { id } of [host, club]) {
          const [request] = calls.requests(operation, { place, id, otherId: id });
          const { status, body } = await send(friend, request);
          if (status === 200) read.set(request.path, body);
        }
      }
    }
    assert.ok(read.has(at(club)) && read.has(`/v1/users/${host.id}/profile`));
    await socket.ping();
    read.set('frames', socket.frames);
    const leaks = [...read].filter(([, body]) =>
      secrets.some((id) => JSON.stringify(body ?? '').includes(id)),
    );
    assert.deepEqual(leaks, []);
  });

  for (const way of ['is removed', 'leaves', 'sees the club close']) {
    it(`turns away a spectator who ${way}, on the socket that they have open`, async () => {
      const [host, watcher] = await server.guests(2);
      const { club, organiser } = await clubWith(server, [host, watcher], { chat: 'always' });
      const [player] = await startClubGame(club, [host]);
      const { table } = player;
      const { socket } = await watcher.watch(table);
      if (way === 'is removed') await remove(organiser, club, watcher);
      else await (way === 'leaves' ? leave(watcher, club) : organiser.delete(at(club)));
      await socket.until(() => socket.frames.some(({ code }) => code === 'table_not_found'));
      const told = (await framesOf(socket, 'update')).length;

      await say(host, chatAt(table), 'Ara que no hi és');
      await playToTheCount(server, [player]);
      assert.equal((await framesOf(socket, 'update')).length, told);
      assert.deepEqual(await framesOf(socket, 'message'), []);
      await refused(socket.watch(table, { code: table.code }), 'table_not_found');
      await assertHiddenFrom(watcher, table, host);
    });
  }

  it('lets somebody who is removed finish their game, but play no other', async () => {
    const [host, removed, quitter] = await server.guests(3);
    const { club, organiser } = await clubWith(server, [host, removed, quitter]);
    const players = await startClubGame(club, [host, removed, quitter]);
    const { table } = players[0];
    for (const person of [removed, quitter]) await remove(organiser, club, person);
    await quitter.at(table, 'leave');
    const { socket } = players.pop();
    await socket.until(() => socket.frames.some(({ code }) => code === 'table_not_found'));
    await refused(quitter.join(table), 'table_not_found');

    await playToTheCount(server, players);
    assert.equal((await removed.get(`/v1/games/${table.id}`)).id, table.id);
    await refused(removed.at(table, 'rematch'), 'not_club_member');
    const rematch = await host.at(table, 'rematch');
    assert.equal(rematch.seats[1].user, null);
    await assertHiddenFrom(removed, rematch, host);
  });

  it('keeps no seat for somebody who has left the club', async () => {
    const [host, guest] = await server.guests(2);
    const { club } = await clubWith(server, [host, guest]);
    const table = await host.post(`${at(club)}/tables`);
    await host.put(`/v1/tables/${table.id}/invitations/${guest.id}`, { seat: 2 });
    const socket = await guest.connect();
    const player = await host.watch(table);
    await leave(guest, club);
    await player.until(({ seats }) => seats[2].user === null);
    await say(host, chatAt(table), 'Vens?');
    assert.deepEqual(await framesOf(socket, 'message'), []);
    await assertHiddenFrom(guest, table, host);
  });
});

describe("a club's table, at another node", () => {
  const nodes = useNodes(useCluster(), 2);

  it('is watched by a member until they are removed, and never by a stranger', async () => {
    const [a, b] = nodes.all;
    const [host, member, stranger] = await a.guests(3);
    const { club, organiser } = await clubWith(a, [host, member]);
    const [{ table }] = await startClubGame(club, [host]);
    await refused(b.as(stranger).watch(table, { code: table.code }), 'table_not_found');
    const { socket } = await b.as(member).watch(table);
    await remove(organiser, club, member);
    await socket.until(() => socket.frames.some(({ unwatched }) => unwatched === table.id));
    await refused(socket.watch(table, { code: table.code }), 'table_not_found');
  });
});
