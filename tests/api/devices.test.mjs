import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  anyAction,
  inStep,
  isFinished,
  isMidTrick,
  playUntil,
  startGame,
} from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { timeless } from './support/watch.mjs';

describe('a seat belongs to the account', { concurrency: true }, () => {
  const server = useServer();

  it('so two devices can take turns at one game', async () => {
    const phone = await server.member();
    const laptop = await server.logIn(phone.credentials);
    const table = await phone.post('/v1/tables', { rules: { max_hands: 1 } });
    assert.equal((await laptop.join(table)).you, 0);
    const devices = [await phone.watch(table), await laptop.watch(table)];
    await laptop.at(table, 'start');

    let moves = 0;
    await playUntil(devices, isFinished, async ({ view }) => {
      await devices[moves++ % 2].act(anyAction(view), view.turn.number);
      await inStep(devices);
    });
    assert.deepEqual(timeless(devices[0].view), timeless(devices[1].view));
  });

  it('so it stays connected when the old socket goes after the new one has come', async () => {
    const { table, players, spectator } = await startGame(server);
    const [first, second] = players;
    await first.client.watch(table);
    first.socket.drop();
    // By the time that this later loss shows, the earlier one would have.
    second.socket.drop();
    const { seats } = await spectator.until((view) => !view.seats[1].connected);
    assert.equal(seats[0].connected, true);
  });

  it('so a player who reconnects in mid-move loses nothing and plays nothing twice', async () => {
    const { table, players, spectator } = await startGame(server, { rules: { max_hands: 1 } });
    await playUntil(players, isFinished, async (player) => {
      const [action, turn] = [anyAction(player.view), player.view.turn.number];
      player.socket.send({ type: 'act', table: table.id, turn, action });
      player.socket.drop();
      await player.socket.closed();
      await player.reconnect();
      await player.act(action, turn);
    });
    await spectator.until(isFinished);
    assert.equal(spectator.events('acted').filter(({ by_bot }) => by_bot).length, 0);
    for (const player of players) await player.assertEqualsFreshView();
  });

  it('so it is shown as disconnected, and waits for its player', async () => {
    const { players, spectator } = await startGame(server);
    const player = await playUntil(players, isMidTrick);
    const { you, turn } = player.view;
    player.socket.drop();
    await spectator.until(({ seats }) => !seats[you].connected);

    await player.reconnect();
    const view = await player.until(({ seats }) => seats[you].connected);
    assert.deepEqual([view.turn.number, view.turn.legal], [turn.number, turn.legal]);
  });
});
