// What clients were told, held against what the others were told. Each check yields its complaints.
import { isDeepStrictEqual } from 'node:util';
import { assertKeptSecrets } from '../../api/support/secrecy.mjs';
import { publicUpdate, publicView } from './game.mjs';

const show = JSON.stringify;

/** Over all its sockets, a device gets each update once and in order, and is never taken back. */
export function* sequence({ logs }) {
  for (const { heard } of logs) {
    let last;
    for (const { type, seq } of heard.filter((it) => it.type !== 'view')) {
      const follows = type === 'update' ? seq === last + 1 : !(seq < last);
      if (!follows) yield `the ${type} at seq ${seq} came after seq ${last}`;
      last = seq;
    }
  }
}

/** At each `seq` all got the same update, and every view is what the updates add up to. */
export function* oneStory({ heard, updates, views }) {
  for (const message of heard) {
    const told = message.view ? publicView(message.view) : publicUpdate(message);
    const toldOthers = (message.view ? views : updates).get(message.seq);
    if (!isDeepStrictEqual(told, toldOthers)) {
      yield `at seq ${message.seq} one was told ${show(told)}, and another ${show(toldOthers)}`;
    }
  }
}

/** Once an action is acknowledged to anybody, every node shows it. Its update precedes its `ok`. */
export function* freshness(game) {
  for (const { type, seq, view, acknowledged } of game.heard) {
    if (view && game.actionsBy(view) < acknowledged) {
      yield `the ${type} at seq ${seq} lacks turn ${acknowledged}, which had been acknowledged`;
    }
  }
  for (const { answer, fields, turnAtAnswer } of game.sent('act')) {
    if (answer === 'ok' && turnAtAnswer <= fields.turn) {
      yield `the ok for turn ${fields.turn} came before its update`;
    }
  }
}

/** Nobody was sent a card that was neither theirs nor on the table, or a seed before its time. */
export function* secrecy({ record, logs, views }) {
  const witness = { views: [...views.values()] };
  for (const { user, heard } of logs.filter((log) => log.heard.length > 0)) {
    try {
      assertKeptSecrets({ id: user, received: heard }, record, witness);
    } catch (error) {
      yield error.message;
    }
  }
}
