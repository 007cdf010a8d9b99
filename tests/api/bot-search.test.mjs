import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { METRICS_TOKEN, scrape } from './support/metrics.mjs';
import {
  anyAction,
  finishGame,
  isMyTurn,
  playUntil,
  seatPeople,
  startGame,
} from './support/play.mjs';
import { useServer } from './support/server.mjs';
import { times, until } from './support/wait.mjs';

const AGAINST_EXPERTS = { people: 1, bot_level: 'expert' };
const LONGER_THAN_PATIENCE_MS = 300;
const MORE_THAN_THREADS = cpus().length + 6;

describe("an expert's search", () => {
  const server = useServer({ METRICS_TOKEN });

  async function counts() {
    const metrics = await scrape(server);
    const gaveWay = (cause) => metrics[`bot_give_ways_total{cause="${cause}"}`] ?? 0;
    return { searched: metrics.bot_searches_total, busy: gaveWay('busy'), late: gaveWay('late') };
  }

  it('is not made for the other levels', async () => {
    const before = await counts();
    for (const level of ['beginner', 'club'])
      await finishGame(server, { people: 1, bot_level: level });
    assert.deepEqual(await counts(), before);
  });

  it('is not made for a person who runs out of time or is away', async () => {
    const before = await counts();
    const rules = { turn_seconds: 1 };
    const { players } = await startGame(server, { bot_level: 'expert', rules });
    const [gone, ...present] = players;
    gone.socket.drop();
    const isWellAway = ({ seats, hand }) => seats[0].bot && hand.tricks_won.some((won) => won > 2);
    const { view } = await playUntil(present, isWellAway, (player) =>
      // On a slow machine their own clock may run out too.
      player.act(player.view.turn.legal[0]).catch((error) => assert.ok(error.problem, error)),
    );
    assert.deepEqual([view.bot_level, view.seats[0].bot], ['expert', 'club']);
    assert.deepEqual(await counts(), before);
    for (const { client } of players) await client.at(view, 'leave');
  });

  it('is waited for even with no pause', async () => {
    const before = await counts();
    await until(async () => {
      await finishGame(server, AGAINST_EXPERTS);
      return (await counts()).searched > before.searched;
    });
  });

  it("gives way to the club's policy under load, and every game goes on", async () => {
    const before = await counts();
    await until(async () => {
      await times(MORE_THAN_THREADS, () => finishGame(server, AGAINST_EXPERTS));
      return (await counts()).busy > before.busy;
    });
  });

  it('is named in the record at each turn where it gave way, and at no other', async () => {
    const before = await counts();
    const settings = { ...AGAINST_EXPERTS, rules: { max_hands: 2, target: 301 } };
    const hands = [];
    await until(async () => {
      for (const { host, table } of await times(MORE_THAN_THREADS, () =>
        finishGame(server, settings),
      )) {
        const record = await host.get(`/v1/games/${table.id}`);
        assert.equal(record.bot_level, 'expert');
        hands.push(...record.hands);
      }
      return hands.some(({ number, as_club }) => number === 2 && as_club.length > 0);
    });
    const { busy, late } = await counts();
    const named = hands.flatMap(({ as_club }) => as_club);
    assert.equal(named.length, busy + late - before.busy - before.late);
    for (const { as_club, by_bot } of hands) assert.ok(as_club.every((at) => by_bot.includes(at)));
  });

  it('gives way when it is late', async () => {
    const before = await counts();
    const { child } = server.program;
    await until(async () => {
      const { players } = await startGame(server, { ...AGAINST_EXPERTS, rules: { max_hands: 1 } });
      const player = await playUntil(players, (view) => isMyTurn(view) && view.phase === 'playing');
      await player.act(anyAction(player.view));
      child.kill('SIGSTOP');
      await setTimeout(LONGER_THAN_PATIENCE_MS);
      child.kill('SIGCONT');
      await playUntil(players, isMyTurn);
      return (await counts()).late > before.late;
    });
  });

  it('may outlast its game, or the server', async () => {
    const tables = await times(MORE_THAN_THREADS, () => seatPeople(server, AGAINST_EXPERTS));
    const [deserted, running] = [tables.slice(0, 4), tables.slice(4)];
    for (const { table, host } of deserted) {
      await host.at(table, 'start');
      await host.at(table, 'leave');
    }
    await Promise.all(running.map(({ table, host }) => host.at(table, 'start')));
    await server.stop();
    await server.start();
    for (const { table, host } of running)
      await until(async () => (await host.view(table)).turn?.legal);
  });
});
