// Measuring a spell of play, and printing figures beside their targets.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const SETTLING_MS = 300;
/** A move that was never sent is not timed, so a stall must not pass for a quiet spell. */
const LEAST_SHARE_OF_DUE = 0.95;

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** The median of each field of some measurements. */
export const medians = (rounds) =>
  Object.fromEntries(
    Object.keys(rounds[0]).map((key) => [key, median(rounds.map((it) => it[key]))]),
  );

/** The players' report, with the microseconds of CPU that the server and its database gave a move. */
export async function measurePlay(server, players, periodMs, seconds) {
  players.play(periodMs);
  await sleep(SETTLING_MS);
  await players.report();
  const before = server.cpu();
  await sleep(seconds * 1000);
  const report = await players.report();
  const after = server.cpu();
  await players.rest();
  assert.ok(report.moves > 0, `nobody moved at ${server.name}`);
  assert.equal(report.lostSockets, 0, `${server.name} dropped sockets`);
  const due = periodMs && (players.tables * seconds * 1000) / periodMs;
  assert.ok(report.moves >= LEAST_SHARE_OF_DUE * due, `${report.moves} of ${due} moves were made`);
  const costOf = (part) => ((after[part] - before[part]) * 1e6) / report.moves;
  const [serverUs, databaseUs] = [costOf('server'), costOf('database')];
  const rates = { movesASecond: report.moves / seconds, bytesAMove: report.bytes / report.moves };
  return { ...report, ...rates, serverUs, databaseUs, totalUs: serverUs + databaseUs };
}

/** Takes turns among `measures`, so that a busy spell of the machine falls on all alike. */
export async function inRounds(count, measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < count; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map(medians);
}

export function describePlay(title, play) {
  const database = play.databaseUs ? ` and ${play.databaseUs.toFixed(1)} in PostgreSQL` : '';
  console.log(
    `  ${title}: ${play.serverUs.toFixed(1)} µs a move${database}; ` +
      `${play.movesASecond.toFixed(0)} moves a second, of ${play.bytesAMove.toFixed(0)} bytes; ` +
      `median ${play.medianMs.toFixed(2)} ms, 99% within ${play.p99Ms.toFixed(2)} ms`,
  );
}

/** The target is `atMost` or `atLeast`, or there is none. */
export function figure(title, value, unit, { atMost, atLeast } = {}) {
  const target = atMost ? `at most ${atMost}` : `at least ${atLeast}`;
  const isMet = atMost ? value <= atMost : value >= atLeast;
  const verdict =
    atMost || atLeast ? ` (target ${target}${unit}: ${isMet ? 'met' : 'MISSED'})` : '';
  console.log(`${title}: ${value.toFixed(2)}${unit}${verdict}`);
}
