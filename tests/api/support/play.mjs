// Getting people to a table, and playing for them.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { until } from './wait.mjs';

/** So long that no clock runs out unless a test asks for a shorter one. */
const UNHURRIED = { turn_seconds: 3600 };

export const isFinished = (view) => view.phase === 'finished';
export const isMyTurn = (view) => Boolean(view.turn?.legal);
export const isMidTrick = (view) =>
  isMyTurn(view) && view.hand.tricks_won.some(Boolean) && view.hand.trick.length > 0;

/** Any legal action but a double, so that games last several hands. */
export function anyAction({ turn: { legal } }) {
  return legal.includes('pass') ? 'pass' : legal[randomInt(legal.length)];
}

/** A table that has not started, with `people` new guests in its first seats. */
export async function seatPeople(server, { people = 4, rules, ...settings } = {}) {
  const clients = await server.guests(people);
  const [host, ...others] = clients;
  const table = await host.post('/v1/tables', { ...settings, rules: { ...UNHURRIED, ...rules } });
  for (const client of others) await client.join(table);
  return { table, host, clients };
}

/** Waits until every watch has seen as much as any of them. */
export async function inStep(watches) {
  const latest = Math.max(...watches.map(({ view }) => view.seq));
  for (const watch of watches) await watch.until(({ seq }) => seq >= latest);
}

/** A started table. `players` are its people's watches, and `spectator` is a stranger's. */
export async function startGame(server, settings) {
  const { table, host, clients } = await seatPeople(server, settings);
  const spectator = await (await server.guest()).watch(table, { code: table.code });
  const players = await Promise.all(clients.map((client) => client.watch(table)));
  const { seq } = await host.at(table, 'start');
  for (const watch of [...players, spectator]) await watch.until((view) => view.seq >= seq);
  return { table, host, clients, players, spectator };
}

/** Plays for `players` until one of their views meets `isDone`, and returns that player. */
export async function playUntil(players, isDone, move = (it) => it.act(anyAction(it.view))) {
  for (;;) {
    const isDue = ({ view }) => isDone(view) || isMyTurn(view) || isFinished(view);
    const player = await players[0].socket.until(() => players.find(isDue));
    if (isDone(player.view)) {
      await inStep(players);
      return player;
    }
    if (isFinished(player.view)) throw new Error(`the game finished before ${isDone}`);
    await move(player);
  }
}

/** A game of one hand, played out. */
export async function finishGame(server, { rules, ...settings } = {}) {
  const game = await startGame(server, { ...settings, rules: { max_hands: 1, ...rules } });
  await playUntil(game.players, isFinished);
  await inStep([...game.players, game.spectator]);
  return game;
}

/** Waits until the server's own clock has passed `time`. */
export async function untilServerTime(socket, time) {
  // The server is on this machine, so asking it is only to make sure.
  await until(async () => Date.now() > Date.parse(time) && (await socket.ping()) > time);
}

/** Has a turn's deadline pass well inside `whileStalled(during)`: the turn must start afresh. */
export async function assertStallCostsNoTurn(server, whileStalled) {
  const { spectator } = await startGame(server, { rules: { turn_seconds: 3 } });
  const stalled = await whileStalled(async () => {
    const wellPast = Math.max(Date.now(), Date.parse(spectator.view.turn.deadline)) + 1500;
    await untilServerTime(spectator.socket, new Date(wellPast).toISOString());
    return spectator.view;
  });
  await spectator.until(({ seq }) => seq > stalled.seq);
  const { events, turn } = spectator.updates.find(({ seq }) => seq === stalled.seq + 1);
  assert.deepEqual([events, turn.number], [[{ event: 'resumed' }], stalled.turn.number]);
}
