import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { backUp, placeOf, restore, succeeds } from './support/backups.mjs';
import { refused } from './support/client.mjs';
import { isFinished, isMidTrick, playUntil, seatPeople, startGame } from './support/play.mjs';
import { botifarra } from './support/program.mjs';
import { newServer } from './support/server.mjs';

const recordOf = (client, table) => client.get(`/v1/games/${table.id}`);

/** Goes back to the backup, and has the clients watch the table again. */
async function goBack(server, backup, clients, table) {
  await server.stop();
  await restore(placeOf(server), backup, '--replace');
  await server.start();
  await Promise.all(clients.map((client) => client.refresh()));
  return Promise.all(clients.map((client) => client.watch(table)));
}

describe('after a restore', () => {
  it('no deal that may have been seen is dealt again, however often it is restored', async (t) => {
    const server = await newServer(t).start();
    const rules = { max_hands: 2, target: 301 };
    const { table, host, clients, players } = await startGame(server, { people: 2, rules });
    await playUntil(players, isMidTrick);
    const backup = await backUp(placeOf(server));
    await playUntil(players, isFinished);

    const seen = [(await recordOf(host, table)).hands[1].seed];
    for (let round = 0; round < 2; round++) {
      const again = await goBack(server, backup, clients, table);
      await playUntil(again, isFinished);
      const record = await recordOf(host, table);
      assert.ok(!seen.includes(record.hands[1].seed));
      seen.push(record.hands[1].seed);
      const announced = again[0].events('reseeded').map((event) => event.next_commitment);
      assert.deepEqual(announced, [record.hands[1].commitment]);
      await succeeds(botifarra(['verify', '-']), JSON.stringify(record));
    }
  });

  it('a table that was waiting has a new first deal, which its players may cut', async (t) => {
    const server = await newServer(t).start();
    const { table, host } = await seatPeople(server, { people: 1 });
    await host.at(table, 'cuts', { cut: 'abans' });
    const backup = await backUp(placeOf(server));
    const { hand } = await host.at(table, 'start');

    const [watch] = await goBack(server, backup, [host], table);
    const stale = { cut: 'tard', commitment: hand.commitment };
    await refused(host.at(table, 'cuts', stale), 'stale_commitment');
    await host.at(table, 'cuts', { cut: 'ara' });
    await watch.assertEqualsFreshView();
    assert.equal(watch.view.next_cuts[0], 'ara');
    assert.notEqual((await host.at(table, 'start')).hand.commitment, hand.commitment);
  });

  it('a game whose hand in play may have been seen moves no rating', async (t) => {
    const server = await newServer(t).start();
    const members = await Promise.all([1, 2, 3, 4].map(() => server.member()));
    const [table] = await Promise.all(members.map((member) => member.post('/v1/tables/quick')));
    const players = await Promise.all(members.map((member) => member.watch(table)));
    assert.ok((await playUntil(players, isMidTrick)).view.rated);
    const backup = await backUp(placeOf(server));

    const again = await goBack(server, backup, members, table);
    await playUntil(again, (view) => view.hand.number === 2 || isFinished(view));
    assert.equal((await recordOf(members[0], table)).rated, false);
  });
});
