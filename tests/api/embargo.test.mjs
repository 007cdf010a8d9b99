import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isFinished, playUntil, seatPeople } from './support/play.mjs';
import { newServer } from './support/server.mjs';

describe('an embargo', () => {
  it('keeps a table, its record and its reviews to its players, until it ends', async (t) => {
    const server = await newServer(t).start();
    const settings = { people: 2, visibility: 'public', rules: { max_hands: 1 } };
    const { table, host, clients } = await seatPeople(server, settings);
    const stranger = await server.guest();
    await server.database.query(`
      INSERT INTO embargoes DEFAULT VALUES;
      UPDATE tables SET embargo_id = (SELECT id FROM embargoes)`);
    await server.stop();
    await server.start();

    const game = `/v1/games/${table.id}`;
    const ways = [
      () => stranger.get(`/v1/tables/${table.id}?code=${table.code}`),
      () => stranger.watch(table, { code: table.code }),
      () => stranger.get(`${game}?code=${table.code}`),
      () => stranger.post(`${game}/hands/1/review`),
    ];
    const readChat = () => stranger.get(`/v1/tables/${table.id}/messages?code=${table.code}`);
    const [player, leaver] = await Promise.all(clients.map((client) => client.watch(table)));
    await host.at(table, 'start');
    await leaver.client.at(table, 'leave');
    assert.equal((await leaver.socket.next('error')).unwatched, table.id);
    await refused(stranger.join(table), 'forbidden');
    for (const look of ways) await refused(look(), 'forbidden', /still to play its deals/);

    await refused(readChat(), 'table_not_found');

    await playUntil([player], isFinished);
    await leaver.socket.ping();
    assert.deepEqual(leaver.events('hand_scored'), []);
    assert.equal((await host.get(game)).hands.length, 1);
    for (const look of ways) await refused(look(), 'forbidden');

    await server.database.query('UPDATE embargoes SET ends_at = now()');
    for (const look of [...ways, readChat]) await look();
  });
});
