import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { useNodes } from './support/nodes.mjs';
import { FINISHED } from './support/offline.mjs';
import { finishGame, isFinished, playUntil, seatPeople, startGame } from './support/play.mjs';
import { useCluster } from './support/server.mjs';
import { endTable } from './support/staff.mjs';

describe('announcements and maintenance, at two nodes', () => {
  const nodes = useNodes(useCluster(), 2);
  let here, there, admin, moderator;
  before(async () => {
    [here, there] = nodes.all;
    [admin, moderator] = [await here.staff(), await here.staff('moderator')];
  });
  const statusAt = (node) => node.anonymous.get('/v1/status');
  const announce = (body, by = moderator) => by.put('/v1/admin/announcement', body);

  it('announces to all who are connected, and to those who come later', async () => {
    const guests = await nodes.guests(2);
    const sockets = await Promise.all(guests.map((one) => one.connect()));
    await refused(announce({ text: 'Hola' }, guests[0]), 'forbidden');
    await refused(announce({ text: ' \n' }), 'invalid_request', /^text: /);
    const told = await announce({ text: ' Sopar del club, dissabte ', minutes: 90 });
    const { id, text, created_at, until } = told.announcement;
    assert.deepEqual(
      [text, Date.parse(until) - Date.parse(created_at)],
      ['Sopar del club, dissabte', 90 * 60_000],
    );
    for (const socket of sockets) assert.deepEqual((await socket.next('status')).status, told);
    assert.deepEqual(await statusAt(there), told);

    assert.equal((await announce({ text, minutes: 5 })).announcement.id, id);
    await nodes.database.query('UPDATE announcement SET ends_at = now()');
    assert.equal((await statusAt(there)).announcement, null);
    assert.notEqual((await announce({ text })).announcement.id, id);
    await moderator.delete('/v1/admin/announcement');
    await sockets[1].until(() => sockets[1].frames.at(-1).status?.announcement === null);
    assert.equal((await statusAt(there)).announcement, null);
  });

  it('stops new games by every route and after a restart, and lets those under way finish', async () => {
    const ended = await finishGame(nodes);
    const offered = await finishGame(nodes);
    await offered.host.at(offered.table, 'rematch');
    const waiting = await seatPeople(nodes, { people: 2 });
    const running = await startGame(nodes, { people: 2, rules: { max_hands: 1 } });
    const guest = await there.guest();
    await refused(moderator.call('PUT', '/v1/admin/maintenance'), 'forbidden');
    const stop = () => admin.call('PUT', '/v1/admin/maintenance');
    const stopped = await stop();
    assert.deepEqual([stopped.new_games_stopped, stopped.games_under_way], [true, 1]);
    assert.deepEqual(await stop(), stopped);
    assert.equal((await running.players[1].socket.next('status')).status.new_games_stopped, true);

    const ways = [
      () => guest.post('/v1/tables'),
      () => guest.post('/v1/tables/quick'),
      () => guest.join(waiting.table),
      () => waiting.host.at(waiting.table, 'start'),
      () => ended.clients[1].at(ended.table, 'rematch'),
      () => offered.clients[1].at(offered.table, 'rematch'),
    ];
    for (const begin of ways) await refused(begin(), 'new_games_stopped');
    await guest.post('/v1/me/offline-games', { data: FINISHED.toString('base64') });
    await running.host.at(running.table, 'start');
    await running.clients[1].join(running.table);
    await playUntil(running.players, isFinished);
    assert.equal((await admin.get('/v1/admin/maintenance')).games_under_way, 0);

    await there.stop();
    await there.start();
    assert.equal((await statusAt(there)).new_games_stopped, true);
    await refused(ways[0](), 'new_games_stopped');
    await admin.delete('/v1/admin/maintenance');
    for (const begin of ways) await begin();
  });

  it('ends a table that another node holds', async () => {
    const { table, players } = await startGame(nodes);
    const elsewhere = (await nodes.ownerOf(table)) === here.name ? there : here;
    await endTable(elsewhere.as(moderator), table);
    for (const watch of players) {
      await watch.until(({ phase }) => phase === 'abandoned');
      await watch.socket.next('ended_by_staff');
    }
  });
});
