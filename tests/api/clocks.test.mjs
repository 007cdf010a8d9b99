import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refused } from './support/client.mjs';
import { isMyTurn, playUntil, seatPeople, startGame, untilServerTime } from './support/play.mjs';
import { useServer } from './support/server.mjs';

const HURRIED = { turn_seconds: 1 };

describe('turn clocks', { concurrency: true }, () => {
  const server = useServer();

  it('give each turn the time that the table asked for', async () => {
    const { table, host } = await seatPeople(server, { rules: { turn_seconds: 45 } });
    const before = await host.view(table);
    const { now, turn } = await host.at(table, 'start');
    const began = new Date(Date.parse(turn.deadline) - 45_000).toISOString();
    assert.ok(before.now <= began && began <= now, `${began} is not from ${before.now} to ${now}`);
  });

  it('have a bot act for a player who lets the time run out, and leave them the seat', async () => {
    const { players, spectator } = await startGame(server, { rules: HURRIED });
    const { turn } = spectator.views.find(({ hand }) => hand);
    const { events } = await spectator.updateWith('acted');
    assert.ok((await spectator.socket.ping()) >= turn.deadline);
    assert.deepEqual(
      events.map(({ event, seat, by_bot }) => [event, seat, by_bot]),
      [['acted', turn.seat, true]],
    );

    const other = events[0].action === 'oros' ? 'copes' : 'oros';
    await refused(players[turn.seat].act(other, turn.number), 'stale_turn');
  });

  const returns = {
    'on a socket': (player) => player.reconnect(),
    'by looking at the table': (player) => player.client.view(player.table),
  };
  for (const [how, comeBack] of Object.entries(returns)) {
    it(`hand the seat of a player who is gone to a bot, until they return ${how}`, async () => {
      const { clients, players, spectator } = await startGame(server, {
        people: 2,
        rules: HURRIED,
      });
      players[1].socket.drop();
      const { seats, seq } = await spectator.until((view) => view.seats[1].bot);
      assert.deepEqual([seats[1].user.id, seats[1].connected], [clients[1].id, false]);

      await comeBack(players[1]);
      await spectator.until(() =>
        spectator.views.some((view) => view.seq > seq && !view.seats[1].bot),
      );
    });
  }

  it('run for one person at a public table', async () => {
    const { spectator } = await startGame(server, {
      people: 1,
      visibility: 'public',
      rules: HURRIED,
    });
    await spectator.updateWith('acted', ({ seat, by_bot }) => seat === 0 && by_bot);
  });

  it('do not run for one person alone with bots at a private table', async () => {
    const { table, host, players, spectator } = await startGame(server, {
      people: 1,
      rules: HURRIED,
    });
    const { view } = await playUntil(players, isMyTurn);
    assert.equal(view.turn.deadline, null);

    players[0].socket.drop();
    await spectator.until(({ seats }) => !seats[0].connected);
    await untilServerTime(spectator.socket, new Date(Date.now() + 2000).toISOString());
    const later = await host.view(table);
    assert.deepEqual([later.turn, later.seats[0].bot], [view.turn, null]);
  });

  it('start when a second person joins such a table', async () => {
    const { table, players } = await startGame(server, { people: 1 });
    await playUntil(players, isMyTurn);
    assert.notEqual((await (await server.guest()).join(table)).turn.deadline, null);
  });
});
