// Tables under a wall clock that is set, the server's and its database's together.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FakeClock } from './support/fake-clock.mjs';
import { isFinished, isMidTrick, isMyTurn, playUntil, startGame } from './support/play.mjs';
import { newServer } from './support/server.mjs';
import { until } from './support/wait.mjs';

const HOUR = 1 / 24;

function serverWithClock(t, settings) {
  const server = newServer(t, { ACCESS_TOKEN_SECONDS: 86_400, ...settings });
  const clock = new FakeClock(server.folder);
  server.environment = clock.environment;
  return { server, clock };
}

describe('when the clock is set', () => {
  it('an hour either way, the bots play on, and nobody loses a turn or the game', async (t) => {
    const { server, clock } = serverWithClock(t, { PACE_MS: 10 });
    await server.start();
    const rules = { turn_seconds: 600, max_minutes: 30, max_hands: 2, target: 301 };
    const { players, spectator } = await startGame(server, { people: 2, rules });

    for (const offset of [-HOUR, 0, HOUR]) {
      const { view } = await playUntil(players, isMidTrick);
      clock.set(offset);
      const { turn } = await spectator.until(({ seq }) => seq > view.seq);
      const left = Date.parse(turn.deadline) - Date.parse(await spectator.socket.ping());
      assert.ok(turn.number === view.turn.number && left > 500_000 && left <= 600_000);
      await playUntil(players, (now) => isMyTurn(now) && now.turn.number > view.turn.number + 4);
    }
    await playUntil(players, isFinished);
    await spectator.until(isFinished);
    assert.equal(spectator.events('hand_scored').length, 2);
    assert.ok(spectator.events('acted').every(({ seat, by_bot }) => by_bot === seat >= 2));
  });

  it('13 months ahead for one start, no table that waits is abandoned', async (t) => {
    const { server, clock } = serverWithClock(t);
    await server.start();
    const { host, players } = await startGame(server, { people: 1 });
    const solo = (await playUntil(players, isMidTrick)).table;
    players[0].socket.drop();
    await until(async () => !(await host.view(solo)).seats[0].connected);
    const tables = [solo, await host.post('/v1/tables', { visibility: 'public' })];

    for (const daysAhead of [401, 0]) {
      await server.stop();
      clock.set(daysAhead);
      await server.start();
      await host.refresh();
      for (const table of tables) await host.view(table);
      // An abandonment would wait for one commit, and so come before the last of these.
      for (let made = 0; made < 3; made++) await host.at(await host.post('/v1/tables'), 'leave');
      const phases = await Promise.all(tables.map(async (one) => (await host.view(one)).phase));
      assert.deepEqual(phases, ['playing', 'waiting']);
    }
  });
});
