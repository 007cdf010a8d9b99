// What clients sent and were told, held against the stored record. Each check yields its complaints.
import { isDeepStrictEqual } from 'node:util';
import { botifarra } from '../../api/support/program.mjs';
import { refereeGame } from '../../api/support/rules.mjs';

const show = JSON.stringify;

/** The refusals that a client can earn by being late. */
const TOO_LATE = { act: ['stale_turn', 'table_ended'], cut: ['stale_commitment', 'table_ended'] };

function* differences(seq, told, stored) {
  if (!isDeepStrictEqual(told, stored)) {
    yield `seq ${seq} told of ${show(told)}, but the record has ${show(stored)}`;
  }
}

/** Each action that was announced, with the `seq` of its update and the `turn` that it answered. */
function announcedActions({ updates, views }) {
  return [...updates.values()].flatMap(({ seq, events }) => {
    const acted = events.find(({ event }) => event === 'acted');
    return acted ? [{ ...acted, seq, turn: views.get(seq - 1)?.turn?.number }] : [];
  });
}

function* handAgainstRecord({ seq, hand }, { hands }) {
  const stored = hands[hand.number - 1] ?? { calls: [], tricks: [] };
  const trick = stored.tricks[hand.tricks_won[0] + hand.tricks_won[1]] ?? [];
  const { commitment, dealer, points, scored, seed, cuts } = stored;
  yield* differences(seq, [hand.commitment, hand.dealer], [commitment, dealer]);
  yield* differences(seq, hand.calls, stored.calls.slice(0, hand.calls.length));
  yield* differences(seq, hand.trick, trick.slice(0, hand.trick.length));
  if (hand.result) yield* differences(seq, hand.result, { points, scored, seed, cuts });
}

/** Every action, deal, cut and result that anybody was told of is in the record. */
export function* announcedIsStored(game) {
  const { record, actions, views } = game;
  for (const { seq, turn, seat, action, by_bot } of announcedActions(game)) {
    yield* differences(seq, { seat, action, by_bot }, actions[turn - 1]);
  }
  for (const view of views.values()) {
    const next = record.hands[view.hand?.number ?? 0];
    if (view.hand) yield* handAgainstRecord(view, record);
    if (next) {
      const cuts = next.cuts.map((cut, seat) => view.next_cuts[seat] && cut);
      yield* differences(view.seq, [view.next_commitment, view.next_cuts], [next.commitment, cuts]);
    }
    if (view.phase === 'finished') {
      yield* differences(view.seq, [view.score, view.winner], [record.score, record.winner]);
    }
  }
}

function isStored({ record, actions }, { type, seat, fields }) {
  if (type === 'act') {
    const stored = actions[fields.turn - 1];
    return stored?.seat === seat && stored.action === fields.action;
  }
  const hand = record.hands.find(({ commitment }) => commitment === fields.commitment);
  return hand && hand.cuts[seat] === fields.cut;
}

/** What got an `ok` is in the record. What was refused is not, and was only ever too late. */
export function* answersAreTrue(game) {
  for (const request of [...game.sent('act'), ...game.sent('cut')]) {
    const { type, fields, answer } = request;
    const stored = isStored(game, request);
    const what = `${type} ${show(fields)}`;
    // A cut leaves no trace if its hand is never dealt. If it is dealt, the cut's answer may be lost.
    const isMoot = type === 'cut' && (answer === 'ok' ? stored === undefined : stored);
    if (answer !== 'ok' && !TOO_LATE[type].includes(answer)) yield `${what} got ${answer}`;
    else if (isMoot) continue;
    else if (answer === 'ok' && !stored) yield `${what} was acknowledged, but is not stored`;
    else if (answer !== 'ok' && stored) yield `${what} was refused, but is stored`;
  }
}

/** No turn is announced twice, and a person's stored action is one that they sent for that turn. */
export function* appliedOnce(game) {
  const turns = new Set();
  for (const { turn, seq } of announcedActions(game)) {
    if (turns.has(turn)) yield `turn ${turn} was announced again at seq ${seq}`;
    turns.add(turn);
  }
  const sent = game.sent('act').filter((request) => isStored(game, request));
  const sentTurns = new Set(sent.map(({ fields }) => fields.turn));
  for (const [index, stored] of game.actions.entries()) {
    if (!stored.by_bot && !sentTurns.has(index + 1)) {
      yield `nobody sent ${show(stored)} for turn ${index + 1}`;
    }
  }
}

/** Some client asked for the table, the game finished, and every device there was told so. */
export function* finished({ record, logs }) {
  if (logs.length === 0) yield 'no client knows of this table';
  if (record.phase !== 'finished') yield `the game is ${record.phase}`;
  for (const { user, heard } of logs) {
    if (!heard.some((it) => (it.view ?? it).phase === 'finished')) yield `${user} saw no end`;
  }
}

/** By the tests' own referee, and by `botifarra verify`. */
export async function* lawful({ record }) {
  try {
    refereeGame(record);
  } catch (error) {
    yield `the referee objects: ${error.message}`;
  }
  const { status, stderr } = await botifarra(['verify', '-']).finish(show(record));
  if (status !== 0) yield `verify objects: ${stderr}`;
}
